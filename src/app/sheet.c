#include "app/sheet.h"

#include <string.h>
#include <sys/stat.h>

#include "base/alloc.h"
#include "base/file.h"
#include "scene/gallery.h"

/* FNV-1a */
uint64_t sheet_hash(const Buffer *text)
{
    uint64_t hash = 0xcbf29ce484222325U;
    for (size_t i = 0; i < text->length; i++)
        hash = (hash ^ (unsigned char)text->bytes[i]) * 0x100000001b3U;
    return hash;
}

void sheet_free(Sheet *sheet)
{
    free(sheet->path);
    free(sheet->kept_path);
}

void sheet_set_path(Sheet *sheet, const char *path)
{
    char *copy = alloc_text(path);
    free(sheet->path);
    sheet->path = copy;
}

bool sheet_has_changes(const Sheet *sheet, const Buffer *text)
{
    return sheet_hash(text) != sheet->saved_hash;
}

const char *sheet_name(const Sheet *sheet)
{
    if (sheet->path)
        return basename(sheet->path);
    return sheet->exhibit == NO_EXHIBIT ? "untitled" : GALLERY[sheet->exhibit].name;
}

Sheet sheet_for(const Scene *scene, int exhibit)
{
    Buffer text = {0};
    scene_write(scene, &text);
    const Sheet sheet = {.saved_hash = sheet_hash(&text), .exhibit = exhibit};
    buffer_free(&text);
    return sheet;
}

bool sheet_open(Sheet *sheet, Scene *scene, const char *path, Error *error)
{
    Buffer text = {0};
    struct stat status;
    const bool opened =
        file_read(path, &text, error) && scene_read(scene, file_display_name(path), &text, error);
    if (opened) {
        *sheet = sheet_for(scene, NO_EXHIBIT);
        sheet->disk_hash = sheet_hash(&text);
        if (strcmp(path, "-") != 0 && stat(path, &status) == 0 && S_ISREG(status.st_mode))
            sheet_set_path(sheet, path);
    }
    buffer_free(&text);
    return opened;
}

const char *sheet_objection(const Sheet *sheet, const char *path)
{
    struct stat target;
    struct stat own;
    if (stat(path, &target) != 0)
        return NULL;
    if (!sheet->path || stat(sheet->path, &own) != 0 || own.st_dev != target.st_dev ||
        own.st_ino != target.st_ino)
        return "already exists";

    Buffer text = {0};
    Error unused;
    const bool same = file_read(path, &text, &unused) && sheet_hash(&text) == sheet->disk_hash;
    buffer_free(&text);
    return same ? NULL : "has changed on disk";
}

bool sheet_save(Sheet *sheet, const char *path, const Buffer *text, Error *error)
{
    if (!file_replace(path, text, WRITE_DURABLE, error))
        return false;
    sheet_set_path(sheet, path);
    sheet->disk_hash = sheet->saved_hash = sheet_hash(text);
    return true;
}
