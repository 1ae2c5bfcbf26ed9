#include "app/desk.h"

#include <glob.h>
#include <string.h>
#include <sys/stat.h>

#include "base/alloc.h"
#include "base/file.h"
#include "scene/gallery.h"

enum { MOST_LISTED = 100 };

/* Changes within this many seconds of each other are kept with one write. */
static const double KEEPING_DELAY = 0.2;

static int add_sheet(Desk *desk, Sheet sheet)
{
    RESIZE(desk->sheets, desk->sheet_count + 1);
    desk->sheets[desk->sheet_count] = sheet;
    return desk->sheet_count++;
}

static Sheet *current_sheet(const Desk *desk, const Ui *ui)
{
    return &desk->sheets[ui->editor.history.bookmark.sheet];
}

void desk_init(Desk *desk, Sheet sheet, const Ui *ui)
{
    *desk = (Desk){.keep_at = HUGE_VAL};
    add_sheet(desk, sheet);
    buffer_add_text(&desk->noted, buffer_text(&ui->editor.history.text));
}

bool desk_has_changes(const Desk *desk, const Ui *ui)
{
    return sheet_has_changes(current_sheet(desk, ui), &ui->editor.history.text);
}

static bool keep(Desk *desk, Error *error)
{
    desk->keep_at = HUGE_VAL;
    desk->keeping_failed = !unsaved_keep(&desk->sheets[desk->noted_sheet], &desk->noted, error);
    return !desk->keeping_failed;
}

void desk_watch(Desk *desk, Ui *ui, double now)
{
    const History *history = &ui->editor.history;
    const bool same_sheet = history->bookmark.sheet == desk->noted_sheet;
    Error error;
    if (!isinf(desk->keep_at) && !same_sheet && !keep(desk, &error))
        ui_warn(ui, &error);
    if (!same_sheet || !buffer_equal(&history->text, &desk->noted)) {
        desk->keep_at = fmin(desk->keep_at, now + KEEPING_DELAY);
        desk->noted_sheet = history->bookmark.sheet;
        buffer_clear(&desk->noted);
        buffer_add_text(&desk->noted, buffer_text(&history->text));
    }
    if (now >= desk->keep_at && !keep(desk, &error))
        ui_warn(ui, &error);
}

static void forget_choices(Desk *desk)
{
    while (desk->choice_count > 0)
        free(desk->choices[--desk->choice_count].path);
}

void desk_close(Desk *desk)
{
    Error error;
    bool kept_any = false;
    if ((!isinf(desk->keep_at) || desk->keeping_failed) && !keep(desk, &error))
        fprintf(stderr, PACKAGE ": %s\nHere it is, to copy into a file:\n%s", error.message,
                buffer_text(&desk->noted));
    for (int i = 0; i < desk->sheet_count; i++) {
        kept_any |= desk->sheets[i].kept_path && file_exists(desk->sheets[i].kept_path);
        sheet_free(&desk->sheets[i]);
    }
    if (kept_any)
        fputs("Your unsaved work is kept: '" PACKAGE " --resume' reopens it.\n", stderr);
    forget_choices(desk);
    buffer_free(&desk->noted);
    free(desk->sheets);
    free(desk->save_path);
}

static void show(Desk *desk, Ui *ui, Sheet sheet, Scene scene)
{
    ui_let_go(ui);
    desk_watch(desk, ui, 0);
    editor_open(&ui->editor, scene, add_sheet(desk, sheet));
    if (sheet.exhibit == NO_EXHIBIT)
        ui_say(ui, "%s", sheet_name(&sheet));
    else
        ui_say(ui, "%s: %s", sheet_name(&sheet), GALLERY[sheet.exhibit].description);
}

static void open_choice(Desk *desk, Ui *ui, Choice choice)
{
    Sheet sheet;
    Scene scene;
    Error error;
    if (choice.kind == CHOICE_EMPTY || choice.kind == CHOICE_EXHIBIT) {
        scene = choice.kind == CHOICE_EMPTY ? scene_new() : gallery_scene(choice.exhibit);
        sheet = sheet_for(&scene, choice.kind == CHOICE_EMPTY ? NO_EXHIBIT : choice.exhibit);
    } else if (!(choice.kind == CHOICE_FILE ? sheet_open : unsaved_open)(&sheet, &scene,
                                                                         choice.path, &error)) {
        ui_warn(ui, &error);
        return;
    }
    if (choice.kind == CHOICE_UNSAVED)
        unsaved_adopt(&sheet, choice.path);
    show(desk, ui, sheet, scene);
}

static void offer(Desk *desk, Panel *panel, Choice choice, const char *label, const char *detail)
{
    choice.path = choice.path ? alloc_text(choice.path) : NULL;
    desk->choices[desk->choice_count++] = choice;
    panel_add(panel, label, detail);
}

static void offer_unsaved(Desk *desk, Panel *panel)
{
    Keepsakes list = unsaved_list();
    for (int i = 0; i < list.count && i < MOST_LISTED; i++) {
        const char *name = basename(list.items[i].path);
        struct tm local = {0};
        char when[32];
        char detail[96];
        strftime(when, sizeof when, "%F %T", localtime_r(&list.items[i].written.tv_sec, &local));
        snprintf(detail, sizeof detail, "%s, %.*s", when, (int)strcspn(name, "."), name);
        offer(desk, panel, (Choice){CHOICE_UNSAVED, .path = list.items[i].path}, "unsaved", detail);
    }
    unsaved_list_free(&list);
}

static void browse(Desk *desk, Ui *ui)
{
    ui_let_go(ui);
    desk_watch(desk, ui, HUGE_VAL);
    forget_choices(desk);
    Panel *panel = ui_ask_scene(ui);
    offer(desk, panel, (Choice){CHOICE_EMPTY}, "empty", "a bare stage to build on");
    for (int i = 0; i < GALLERY_COUNT; i++)
        offer(desk, panel, (Choice){CHOICE_EXHIBIT, .exhibit = i}, GALLERY[i].name,
              GALLERY[i].description);

    glob_t files = {0};
    glob("*.scene", 0, NULL, &files);
    for (size_t i = 0; i < files.gl_pathc && i < MOST_LISTED; i++)
        offer(desk, panel, (Choice){CHOICE_FILE, .path = files.gl_pathv[i]}, files.gl_pathv[i],
              "in this folder");
    globfree(&files);
    offer_unsaved(desk, panel);
}

/* A name as typed: ~ is home, and ".scene" may be left off. The caller frees it. */
static char *expand(const char *name)
{
    Buffer path = {0};
    const char *home = getenv("HOME");
    const bool at_home = home && strncmp(name, "~/", 2) == 0;
    buffer_printf(&path, "%s%s%s", at_home ? home : "", name + at_home,
                  strchr(basename(name), '.') ? "" : ".scene");
    return path.bytes;
}

/* Reading or writing a pipe or a device could wait for ever. */
static bool refuse_special(const char *path, Error *error)
{
    struct stat status;
    return stat(path, &status) != 0 || S_ISREG(status.st_mode) ||
           fail(error, "%s is not an ordinary file", path);
}

static void open_named(Desk *desk, Ui *ui, const char *name)
{
    char *path = expand(name);
    Error error;
    if (refuse_special(path, &error))
        open_choice(desk, ui, (Choice){CHOICE_FILE, .path = path});
    else
        ui_warn(ui, &error);
    free(path);
}

static void save(Desk *desk, Ui *ui)
{
    Error error;
    if (!refuse_special(desk->save_path, &error) ||
        !sheet_save(current_sheet(desk, ui), desk->save_path, &ui->editor.history.text, &error)) {
        ui_ask_name(ui, desk->save_path, &error);
        return;
    }
    ui_say(ui, "saved %s", desk->save_path);
    desk->keep_at = 0; /* which removes the copy */
}

/* Takes the path over. */
static void save_unless_asked(Desk *desk, Ui *ui, char *path)
{
    const char *objection = sheet_objection(current_sheet(desk, ui), path);
    free(desk->save_path);
    desk->save_path = path;
    if (objection)
        ui_ask_overwrite(ui, path, objection);
    else
        save(desk, ui);
}

void desk_handle(Desk *desk, Ui *ui, Request request)
{
    const Sheet *sheet = current_sheet(desk, ui);
    const Choice next = {CHOICE_EXHIBIT, .exhibit = (sheet->exhibit + 1) % GALLERY_COUNT};
    switch (request.action) {
    case ACTION_NEXT_SCENE:
        open_choice(desk, ui, next);
        break;
    case ACTION_NUMBERED_SCENE:
        open_choice(desk, ui, (Choice){CHOICE_EXHIBIT, .exhibit = request.number % GALLERY_COUNT});
        break;
    case ACTION_BROWSE:
        browse(desk, ui);
        break;
    case ACTION_OPEN_CHOICE:
        open_choice(desk, ui, desk->choices[request.number]);
        break;
    case ACTION_OPEN_FILE:
        open_named(desk, ui, request.text);
        break;
    case ACTION_SAVE:
        if (sheet->path)
            save_unless_asked(desk, ui, alloc_text(sheet->path));
        else
            ui_ask_name(ui, "", NULL);
        break;
    case ACTION_SAVE_AS:
        save_unless_asked(desk, ui, expand(request.text));
        break;
    case ACTION_OVERWRITE:
        save(desk, ui);
        break;
    default:
        break;
    }
}
