#include "support/files.h"

#include <glob.h>
#include <stdarg.h>
#include <sys/wait.h>

#include "base/file.h"
#include "support/test.h"

/* Kept on a list, so that the leak checker reports only the program's own leaks. */
static Buffer *lasting_buffer(void)
{
    static Buffer **all;
    static int count;
    all = alloc_resized(all, (size_t)count + 1, sizeof(Buffer *));
    all[count] = NEW(Buffer, 1);
    buffer_add_text(all[count], "");
    return all[count++];
}

static __attribute__((format(printf, 1, 0))) char *format_list(const char *template, va_list list)
{
    char *text = NULL;
    EXPECT(vasprintf(&text, template, list) >= 0, "out of memory");
    char *lasting = buffer_of(text)->bytes;
    free(text);
    return lasting;
}

char *format(const char *template, ...)
{
    va_list arguments;
    va_start(arguments, template);
    char *text = format_list(template, arguments);
    va_end(arguments);
    return text;
}

char *repeat(const char *text, int times)
{
    Buffer *buffer = lasting_buffer();
    for (int i = 0; i < times; i++)
        buffer_add_text(buffer, text);
    return buffer->bytes;
}

const Buffer *buffer_of(const char *text)
{
    Buffer *buffer = lasting_buffer();
    buffer_add_text(buffer, text);
    return buffer;
}

int count_of(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text += strlen(part))
        count++;
    return count;
}

void write_file(const char *path, const char *text)
{
    Error error;
    EXPECT(file_make_parents(path, &error) &&
               file_replace(path, buffer_of(text), WRITE_QUICK, &error),
           "%s", error.message);
}

const Buffer *read_bytes(const char *path)
{
    Buffer *contents = lasting_buffer();
    Error error;
    EXPECT(file_read(path, contents, &error), "%s", error.message);
    return contents;
}

const char *read_file(const char *path)
{
    return buffer_text(read_bytes(path));
}

int count_files(const char *pattern)
{
    glob_t found = {0};
    glob(pattern, GLOB_PERIOD | GLOB_MARK, NULL, &found);
    int count = 0;
    for (size_t i = 0; i < found.gl_pathc; i++)
        count += !file_has_suffix(found.gl_pathv[i], "./");
    globfree(&found);
    return count;
}

Outcome run(const char *template, ...)
{
    va_list arguments;
    va_start(arguments, template);
    const char *command = format_list(template, arguments);
    va_end(arguments);

    const char *out = format("%s.out", getenv("HOME"));
    const char *err = format("%s.err", getenv("HOME"));
    const int status = system(format("(%s\n) </dev/null >%s 2>%s", command, out, err));
    return (Outcome){WEXITSTATUS(status), read_file(out), read_file(err)};
}
