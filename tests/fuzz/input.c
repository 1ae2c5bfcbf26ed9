/* Bytes from a terminal, through the parser and on into the editor. */
#include "term/input.h"
#include "base/alloc.h"
#include "fuzz.h"
#include "ui/ui.h"

/* This byte stands for a silence, long enough for Esc to be a key. */
enum { SILENCE = 0xff };

static void deliver(Ui *ui, const Parser *parser, int count)
{
    REQUIRE(count <= MOST_INPUTS_A_BYTE);
    for (int i = 0; i < count; i++)
        if (parser->found[i].type == INPUT_EVENT)
            ui_handle(ui, parser->found[i].event);
}

static void draw(const Ui *ui)
{
    Cells cells = {0};
    Screening *screening = screening_create((Look){COLORS_8, GLYPHS_BLOCKS});
    cells_resize(&cells, ui->size);
    ui_draw(ui, (Overlay){&cells, screening});
    for (int i = 0; i < ui->size.columns * ui->size.rows; i++)
        REQUIRE(!cells.cells[i].glyph || !text_is_control(cells.cells[i].glyph));
    screening_destroy(screening);
    cells_free(&cells);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const Size SIZES[] = {{80, 24}, {1, 1}, {30, 9}, {120, 3}};
    text_init();
    Ui *ui = NEW(Ui, 1);
    ui->size = SIZES[size % COUNT(SIZES)];
    ui->scene_shown = true;
    editor_init(&ui->editor, scene_new());

    Parser parser = {0};
    double now = 0;
    for (size_t i = 0; i < size; i++) {
        now += data[i] == SILENCE ? 0.4 : 0;
        deliver(ui, &parser,
                data[i] == SILENCE ? parser_wait(&parser, now)
                                   : parser_feed(&parser, data[i], now));
    }
    draw(ui);

    ui_let_go(ui);
    while (editor_undo(&ui->editor))
        continue;
    REQUIRE(ui->editor.scene.count == 0 || ui->editor.history.count == HISTORY_DEPTH);
    editor_free(&ui->editor);
    free(ui);
    return 0;
}
