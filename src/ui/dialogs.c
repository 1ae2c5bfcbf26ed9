#include "ui/dialogs.h"

#include <stdio.h>
#include <string.h>

#include "ui/help.h"
#include "ui/toolbox.h"

static const char MENU_KEYS[] = "arrows and Enter, or click; Esc closes";

typedef enum { ANSWER_RENAME, ANSWER_REPLACE } Answer;

static Panel *open_dialog(Ui *ui, Dialog dialog, const char *title, const char *footer)
{
    ui->dialog = dialog;
    panel_start(&ui->panel, title, footer);
    return &ui->panel;
}

void dialog_open_help(Ui *ui)
{
    ui->dialog = DIALOG_HELP;
    if (help_fits(ui->size))
        return;
    Panel *panel = open_dialog(ui, DIALOG_KEY_LIST, "Keys (q quits)", "Esc closes");
    for (int i = 0; i < BINDING_COUNT; i++)
        panel_add(panel, BINDINGS[i].label, BINDINGS[i].help);
}

void dialog_open_parts(Ui *ui)
{
    Panel *panel = open_dialog(ui, DIALOG_PARTS, "Insert a part", MENU_KEYS);
    for (int i = 0; i < PART_COUNT; i++)
        panel_add(panel, PARTS[i].name, PARTS[i].about);
}

Panel *ui_ask_scene(Ui *ui)
{
    Panel *panel = open_dialog(ui, DIALOG_BROWSE, "Open a scene", MENU_KEYS);
    panel_add(panel, "file...", "type a file's name");
    return panel;
}

static void ask_for_file(Ui *ui, Dialog dialog, const char *title, const char *name)
{
    Panel *panel = open_dialog(ui, dialog, title, "Enter accepts; Ctrl-U clears; Esc cancels");
    panel_add(panel, "name", "");
    panel_type(panel, name);
}

void ui_ask_name(Ui *ui, const char *name, const Error *problem)
{
    ask_for_file(ui, DIALOG_SAVE_NAME, "Save as", name);
    if (problem)
        panel_set_footer(&ui->panel, problem->message, true);
}

void ui_ask_overwrite(Ui *ui, const char *path, const char *reason)
{
    char title[sizeof ui->panel.title];
    const char *slash = strrchr(path, '/');
    snprintf(title, sizeof title, "%.200s %s. Replace it?", slash ? slash + 1 : path, reason);
    Panel *panel = open_dialog(ui, DIALOG_OVERWRITE, title, "y or n; Esc cancels");
    panel_add(panel, "no", "save under another name");
    panel_add(panel, "yes", "replace it");
}

static const Field *current_field(const Ui *ui)
{
    return KINDS[editor_subject(&ui->editor)->kind].slots[ui->panel.cursor].field;
}

static void list_fields(Ui *ui)
{
    const Object *subject = editor_subject(&ui->editor);
    Panel *panel = &ui->panel;
    Buffer text = {0};
    panel->count = 0;
    for (const Slot *slot = KINDS[subject->kind].slots; slot->field; slot++) {
        buffer_clear(&text);
        field_format(slot->field, subject, &text);
        panel_add(panel, slot->field->name, buffer_text(&text));
    }
    buffer_clear(&text);
    buffer_printf(&text, "%-36s", current_field(ui)->help); /* so that the box keeps its width */
    panel_set_footer(panel, buffer_text(&text), false);
    buffer_free(&text);
}

void dialog_open_fields(Ui *ui)
{
    const Object *subject = editor_subject(&ui->editor);
    char title[64];
    snprintf(title, sizeof title, "%s: type, or Left and Right", KINDS[subject->kind].name);
    Panel *panel = open_dialog(ui, DIALOG_FIELDS, title, "");
    panel->align = subject->at.x > ui->editor.scene.stage.size.x / 2 ? ALIGN_LEFT : ALIGN_RIGHT;
    /* What people most often want to change. */
    panel->cursor = subject->kind == KIND_TEXT ? 2 : 0;
    list_fields(ui);
}

/* False if what was typed is refused. */
static bool enter_field(Ui *ui)
{
    Object object = *editor_subject(&ui->editor);
    const Field *field = current_field(ui);
    char *input = ui->panel.input;
    Error error;
    if (field_parse(field, &object, field->type == TYPE_WORDS ? input : text_trim(input), &error)) {
        editor_replace(&ui->editor, &object);
        if (editor_commit(&ui->editor, &error)) {
            ui->panel.typing = false;
            list_fields(ui);
            return true;
        }
    }
    panel_set_footer(&ui->panel, error.message, true);
    return false;
}

/* A key that is not for moving about: it nudges the value, or starts a new one. */
static bool field_key(Ui *ui, Event event)
{
    const Field *field = current_field(ui);
    if (event.key == KEYCODE_LEFT || event.key == KEYCODE_RIGHT) {
        Object object = *editor_subject(&ui->editor);
        field_nudge(field, &object, event.key == KEYCODE_RIGHT ? 1 : -1);
        editor_replace(&ui->editor, &object);
        ui_commit(ui);
        list_fields(ui);
        return true;
    }
    const bool numeric = field->type == TYPE_NUMBER || field->type == TYPE_PAIR;
    const bool is_digit = event.key > 0 && event.key < '~' && strchr("0123456789.-", event.key);
    const bool is_text = !text_is_control(event.key) && event.key < KEYCODE_UP &&
                         (field->type == TYPE_WORDS || key_action(event.key) != ACTION_QUIT);
    if (event.key != KEYCODE_BACKSPACE && !is_text)
        return false;
    if (is_text && numeric && !is_digit) { /* a slip of the fingers must not act as a command */
        panel_set_footer(&ui->panel, "type a number; Esc closes", true);
        return key_action(event.key) != ACTION_EDIT;
    }
    panel_type(&ui->panel,
               event.key == KEYCODE_BACKSPACE ? ui->panel.rows[ui->panel.cursor].detail : "");
    panel_handle(&ui->panel, ui->size, event);
    return true;
}

static bool handle_fields(Ui *ui, Event event, PanelResult result)
{
    Panel *panel = &ui->panel;
    if (result == PANEL_IGNORED)
        return field_key(ui, event);
    const bool moves_on = panel->typing && event.type == EVENT_KEY && panel_rows_moved(event.key);
    if (result == PANEL_ENTERED || moves_on) {
        if (enter_field(ui) && moves_on) {
            panel_handle(panel, ui->size, event);
            list_fields(ui);
        }
        return true;
    }
    if (result == PANEL_CHOSEN)
        panel_type(panel, panel->rows[panel->cursor].detail);
    else if (result == PANEL_CANCELLED && !panel->typing)
        ui->dialog = DIALOG_NONE;
    else if (result == PANEL_CANCELLED)
        panel->typing = false;
    if (!panel->typing || result == PANEL_CHOSEN)
        list_fields(ui);
    return true;
}

static Request conclude(Ui *ui)
{
    const Dialog dialog = ui->dialog;
    Panel *panel = &ui->panel;
    if (panel->typing && text_trim(panel->input)[0] == '\0')
        return (Request){ACTION_NONE};
    ui->dialog = DIALOG_NONE;
    switch (dialog) {
    case DIALOG_PARTS:
        ui_place_part(ui, panel->cursor);
        break;
    case DIALOG_BROWSE:
        if (panel->cursor > 0)
            return (Request){ACTION_OPEN_CHOICE, .number = panel->cursor - 1};
        ask_for_file(ui, DIALOG_OPEN_NAME, "Open a file", "");
        break;
    case DIALOG_OPEN_NAME:
        return (Request){ACTION_OPEN_FILE, .text = text_trim(panel->input)};
    case DIALOG_SAVE_NAME:
        return (Request){ACTION_SAVE_AS, .text = text_trim(panel->input)};
    case DIALOG_OVERWRITE:
        if (panel->cursor == ANSWER_REPLACE)
            return (Request){ACTION_OVERWRITE};
        ui_ask_name(ui, "", NULL);
        break;
    default:
        break;
    }
    return (Request){ACTION_NONE};
}

/* Any key or click puts the help away, and a key then does what it says. */
static bool handle_help(Ui *ui, Event event)
{
    if (event.type != EVENT_KEY && event.type != EVENT_PRESS)
        return true;
    const Action action = event.type == EVENT_KEY ? key_action(event.key) : ACTION_NONE;
    ui->dialog = action == ACTION_REPAINT ? DIALOG_HELP : DIALOG_NONE;
    return action == ACTION_NONE || action == ACTION_HELP || action == ACTION_BACK;
}

bool dialog_handle(Ui *ui, Event event, Request *request)
{
    if (ui->dialog == DIALOG_HELP)
        return handle_help(ui, event);
    if (event.type == EVENT_KEY && (event.key == CONTROL('L') || event.key == CONTROL('C')))
        return false;

    PanelResult result = panel_handle(&ui->panel, ui->size, event);
    if (ui->dialog == DIALOG_FIELDS) {
        if (handle_fields(ui, event, result))
            return true;
        ui->dialog = key_action(event.key) == ACTION_NONE ? DIALOG_FIELDS : DIALOG_NONE;
        return ui->dialog == DIALOG_FIELDS || key_action(event.key) == ACTION_EDIT;
    }
    if (result == PANEL_IGNORED) {
        if (key_action(event.key) == ACTION_QUIT)
            return false;
        if (panel_seek(&ui->panel, event.key) && ui->dialog == DIALOG_OVERWRITE)
            result = PANEL_CHOSEN;
    }
    if (result == PANEL_CHOSEN || result == PANEL_ENTERED)
        *request = conclude(ui);
    else if (result == PANEL_CANCELLED)
        ui->dialog = DIALOG_NONE;
    return true;
}

void dialog_draw(const Ui *ui, Overlay overlay)
{
    if (ui->dialog == DIALOG_HELP)
        help_draw(overlay);
    else if (ui->dialog != DIALOG_NONE)
        panel_draw(&ui->panel, overlay);
}
