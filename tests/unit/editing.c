/* The interface, driven by events. On its 160x45 screen a cell is one unit wide and two high. */
#include "support/files.h"
#include "support/play.h"
#include "support/test.h"
#include "ui/toolbox.h"
#include "ui/ui.h"

static Ui ui;

static void open_text(const char *text)
{
    editor_free(&ui.editor);
    ui = (Ui){.size = {160, 45}, .scene_shown = true};
    editor_init(&ui.editor, scene_from(text));
}

static const Object *object(int index)
{
    EXPECT(index < ui.editor.scene.count, "there is no object %d", index);
    return &ui.editor.scene.objects[index];
}

static Action press(Key key)
{
    return ui_handle(&ui, (Event){EVENT_KEY, key}).action;
}

static void type(const char *keys)
{
    for (; *keys; keys++)
        press(*keys);
}

static Action mouse(EventType event, int column, int row)
{
    return ui_handle(&ui, (Event){event, .spot = {column, row}}).action;
}

static void drag(int column, int row, int to_column, int to_row)
{
    mouse(EVENT_PRESS, column, row);
    mouse(EVENT_DRAG, (column + to_column) / 2, (row + to_row) / 2);
    mouse(EVENT_DRAG, to_column, to_row);
    mouse(EVENT_RELEASE, to_column, to_row);
}

TEST(no_key_is_bound_twice_and_case_changes_nothing)
{
    for (int i = 0; i < BINDING_COUNT; i++) {
        for (const Key *key = BINDINGS[i].keys; *key; key++) {
            ck_assert_int_eq(key_action(*key), BINDINGS[i].action);
            if (*key >= 'a' && *key <= 'z')
                ck_assert_int_eq(key_action(*key - 'a' + 'A'), BINDINGS[i].action);
        }
    }
}

TEST(every_part_can_be_dragged_out_or_inserted)
{
    for (int part = 0; part < PART_COUNT; part++) {
        Object wanted;
        Error error;
        ck_assert(scene_read_object(PARTS[part].line, &wanted, &error));
        open_text("");
        drag(part % 2 ? 1 : 6, part, 40, 30);
        wanted.at = (Vec){40.5F, 29};
        ck_assert(object_equal(object(0), &wanted));
        type(format("i%s\r", repeat("\t", part)));
        ck_assert_int_eq(object(1)->kind, wanted.kind);
    }
}

TEST(markers_move_and_aim)
{
    open_text("fountain at=80.5,29\nbumper at=40.5,49");
    drag(80, 23, 87, 30); /* 14 units above it */
    ck_assert(object(0)->angle == 0 && object(0)->speed == 50);
    drag(81, 30, 101, 20);
    ck_assert(vec_equal(object(0)->at, (Vec){100.5F, 49}));
    drag(55, 20, 40, 10);
    ck_assert(object(1)->angle == 90 && vec_equal(object(1)->size, (Vec){40, 3}));
    drag(40, 26, 30, 26); /* by its body */
    ck_assert(vec_equal(object(1)->at, (Vec){30.5F, 49}));
}

TEST(a_wells_marker_sets_its_strength_and_a_texts_its_size)
{
    open_text("well at=80.5,29\ntext at=40.5,69 say=H height=28");
    drag(89, 30, 62, 30);
    drag(50, 10, 45, 10);
    ck_assert(object(0)->strength == -2 && object(1)->height == 14);
}

TEST(a_marker_can_be_missed_by_a_cell_or_two)
{
    open_text("fountain at=80.5,29");
    drag(82, 24, 87, 30);
    ck_assert(object(0)->angle == 0);
}

TEST(the_wheel_turns_what_is_under_it)
{
    open_text("bumper at=40,49\nwell at=100,49");
    mouse(EVENT_WHEEL_UP, 33, 20);
    mouse(EVENT_WHEEL_DOWN, 100, 20);
    mouse(EVENT_WHEEL_DOWN, 70, 40);
    ck_assert(object(0)->angle == 5 && object(1)->strength == 0.75F);
}

TEST(a_colour_marker_paints_what_is_brought_to_it_or_selected)
{
    open_text("fountain at=80,29");
    drag(80, 30, 1, 44);
    ck_assert(object(0)->color == 0xff0000 && vec_equal(object(0)->at, (Vec){80, 29}));
    drag(10, 44, 10, 44);
    ck_assert_uint_eq(object(0)->color, 0x00ff00);
    press('c');
    ck_assert_uint_eq(object(0)->color, 0x00ffff);
}

TEST(there_are_three_ways_to_delete_and_one_to_take_it_back)
{
    open_text("well at=30,29\nwell at=60,29\nwell at=90,29");
    mouse(EVENT_RIGHT_PRESS, 60, 30);
    ck_assert(object(1)->at.x == 90);
    drag(90, 30, 3, 1);
    type("\tx");
    ck_assert_int_eq(ui.editor.scene.count, 0);
    type("uuu");
    ck_assert(object(2)->at.x == 90);
}

TEST(empty_space_is_stirred_even_inside_a_pool)
{
    open_text("pool at=80,45 size=100,60");
    ck_assert_int_eq(mouse(EVENT_PRESS, 60, 30), ACTION_STIR_PRESS);
    ck_assert_int_eq(mouse(EVENT_DRAG, 62, 30), ACTION_STIR_DRAG);
    ck_assert_int_eq(mouse(EVENT_RELEASE, 62, 30), ACTION_STIR_RELEASE);
    ck_assert_int_eq(ui.editor.history.count, 0);
}

TEST(a_lost_release_or_a_wild_position_does_no_harm)
{
    open_text("well at=80.5,29");
    mouse(EVENT_PRESS, 80, 30);
    mouse(EVENT_DRAG, 9999, -5);
    ck_assert(vec_equal(object(0)->at, (Vec){159.5F, 89}));
    drag(50, 20, 60, 20);
    ck_assert(object(0)->at.x == 159.5F && ui.editor.history.count == 1);
}

TEST(what_is_out_of_sight_can_be_picked_up_at_the_edge)
{
    open_text("bumper at=900,29");
    drag(159, 30, 100, 30);
    EXPECT_NEAR(object(0)->at.x, 101, 1);
}

TEST(the_keyboard_moves_aims_and_duplicates)
{
    open_text("bumper at=20,20");
    press('f');
    press(KEYCODE_LEFT);
    press(KEYCODE_UP);
    ck_assert(vec_equal(object(1)->at, (Vec){79, 46}));
    press('d');
    ck_assert(object(2)->kind == KIND_FOUNTAIN && vec_distance(object(1)->at, object(2)->at) > 4);
    press(KEYCODE_BACK_TAB);
    press(KEYCODE_BACK_TAB);
    ui_handle(&ui, (Event){EVENT_KEY, KEYCODE_RIGHT, .shift = true});
    ck_assert(object(0)->size.x == 32);
}

TEST(the_property_editor_changes_the_selection_or_the_stage)
{
    open_text("text at=80,45");
    type("e\t50\r\t");
    press(KEYCODE_RIGHT);
    type("\033\tequiet\r\033");
    ck_assert(ui.editor.scene.stage.gravity == 50 && ui.editor.scene.stage.mode == MODE_WATER);
    ck_assert_str_eq(object(0)->say, "quiet");
    ck_assert_int_eq(ui.dialog, DIALOG_NONE);
}

TEST(in_the_property_editor_moving_on_accepts_and_stray_letters_do_nothing)
{
    open_text("fountain at=80,45");
    type("\te\t45\t99\tx");
    ck_assert(press('s') == ACTION_NONE && ui.dialog == DIALOG_FIELDS);
    ck_assert(object(0)->angle == 45 && object(0)->speed == 99);
    press('e');
    ck_assert_int_eq(ui.dialog, DIALOG_NONE);
}

TEST(menus_follow_a_word_as_it_is_typed)
{
    open_text("");
    type("idye\ridd\ripaddle\r");
    ck_assert(object(0)->kind == KIND_DYE && object(1)->kind == KIND_DYE && object(2)->spin != 0);
}

TEST(a_menu_scrolls_by_wheel_and_page_and_a_click_outside_closes_it)
{
    open_text("");
    press('i');
    press(KEYCODE_PAGE_DOWN);
    mouse(EVENT_WHEEL_UP, 80, 22);
    ck_assert_int_eq(ui.panel.cursor, PART_COUNT - 2);
    mouse(EVENT_PRESS, 0, 44);
    ck_assert(ui.dialog == DIALOG_NONE && ui.editor.scene.count == 0);
}

TEST(help_is_a_list_in_a_small_window)
{
    open_text("");
    ui.size = (Size){40, 12};
    press('?');
    press(KEYCODE_UP);
    ck_assert(ui.dialog == DIALOG_KEY_LIST && ui.panel.cursor == BINDING_COUNT - 1);
    ck_assert_int_eq(press('q'), ACTION_QUIT);
}

TEST(a_bad_value_is_explained_and_left_to_be_mended)
{
    open_text("");
    type("e\t50000\r");
    EXPECT_CONTAINS(ui.panel.footer, "from 0 to 2000");
    type("\177\177\r");
    ck_assert(ui.editor.scene.stage.gravity == 500);
    type("\t\t\t4000,16\r");
    EXPECT_CONTAINS(ui.panel.footer, "limit of 20 to 1");
    ck_assert(ui.editor.scene.stage.size.x == 160);
}

TEST(pasted_text_is_text_in_a_prompt_and_nothing_elsewhere)
{
    open_text("");
    ck_assert_int_eq(ui_handle(&ui, (Event){EVENT_PASTE, 'q'}).action, ACTION_NONE);
    ui_ask_name(&ui, "", NULL);
    for (const char *next = "a\033\rq"; *next; next++)
        ui_handle(&ui, (Event){EVENT_PASTE, *next});
    ck_assert_str_eq(ui_handle(&ui, (Event){EVENT_KEY, KEYCODE_ENTER}).text, "aq");
}

TEST(undo_and_redo_go_a_drag_at_a_time_and_hundreds_deep)
{
    enum { STEPS = 300 };
    const char *texts[STEPS + 1];
    open_text("# mine\nwell at=20.5,29 # too");
    for (int step = 0; step <= STEPS; step++) {
        texts[step] = format("%s", buffer_text(&ui.editor.history.text));
        if (step < STEPS)
            drag(20 + step % 100, 30, 20 + (step + 1) % 100, 30);
    }
    for (int step = STEPS - 1; step >= 0; step--) {
        press('u');
        ck_assert_str_eq(buffer_text(&ui.editor.history.text), texts[step]);
        EXPECT_NEAR(object(0)->at.x, 20.5 + step % 100, 0);
    }
    type(repeat("\022", STEPS + 5));
    ck_assert_str_eq(buffer_text(&ui.editor.history.text), texts[STEPS]);
    type("uf\022");
    ck_assert_str_eq(ui.message, "nothing to redo");
    press('u');
    ck_assert_str_eq(buffer_text(&ui.editor.history.text), texts[STEPS - 1]);
    press('u');
    ck_assert_str_eq(buffer_text(&ui.editor.history.text), texts[STEPS - 2]);
}

TEST(a_full_history_forgets_only_the_oldest)
{
    open_text("well at=20,29");
    press('\t');
    for (int step = 0; step < HISTORY_DEPTH + 1; step++)
        press(step % 2 ? KEYCODE_LEFT : KEYCODE_RIGHT);
    type(repeat("u", HISTORY_DEPTH + 1));
    ck_assert(object(0)->at.x == 21);
}

TEST(the_tools_are_small_and_fold_away)
{
    ck_assert_int_eq(toolbox_part_at(SMALL, (Spot){12, PART_COUNT - 1}), PART_COUNT - 1);
    ck_assert_int_eq(toolbox_part_at(SMALL, (Spot){13, 0}), NO_TOOL);
    ck_assert_int_eq(toolbox_part_at((Size){40, 12}, (Spot){0, 2}), NO_TOOL);
    ck_assert_int_eq(toolbox_part_at((Size){20, 6}, (Spot){0, 0}), NO_TOOL);
    ck_assert_int_eq(toolbox_swatch_at((Size){20, 6}, (Spot){0, 5}), NO_TOOL);
}
