#include <string.h>

#include "base/file.h"
#include "export/export.h"

bool export_format(const char *path, Format *format, Error *error)
{
    if (file_has_suffix(path, ".png"))
        *format = FORMAT_PNG;
    else if (file_has_suffix(path, ".gif"))
        *format = FORMAT_GIF;
    else if (file_has_suffix(path, ".ans") || strcmp(path, "-") == 0)
        *format = FORMAT_TEXT;
    else
        return fail(error, "--output needs a .png, .gif or .ans file, or -; not '%s'", path);
    return true;
}

bool export_available(Format format, Error *error)
{
    if (format == FORMAT_PNG && !HAVE_PNG)
        return fail(error, "this build cannot write PNG files: it was made without libpng");
    if (format == FORMAT_GIF && !HAVE_CGIF)
        return fail(error, "this build cannot write GIF files: it was made without libcgif");
    return true;
}
