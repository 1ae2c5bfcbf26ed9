/* Cutting a terminal's bytes into events. */
#include "term/input.h"
#include "support/files.h"
#include "support/test.h"

static void describe(const Input *input, Buffer *out)
{
    static const char *const REPLIES[] = {"",         "status",     "attributes",
                                          "position", "background", "sync"};
    static const char *const EVENTS[] = {"",     "paste",   "press", "right",
                                         "drag", "release", "up",    "down"};
    static const char *const KEYS[] = {"Up",     "Down",   "Right",    "Left", "BackTab",
                                       "Delete", "PageUp", "PageDown", "Other"};
    const Event event = input->event;
    if (input->type == INPUT_BACKGROUND)
        buffer_printf(out, "<background %06x>", input->background);
    else if (input->type != INPUT_EVENT)
        buffer_printf(out, "<%s>", REPLIES[input->type]);
    else if (event.type == EVENT_PASTE)
        buffer_printf(out, "<paste %x>", (unsigned)event.key);
    else if (event.type != EVENT_KEY)
        buffer_printf(out, "<%s %d,%d>", EVENTS[event.type], event.spot.column, event.spot.row);
    else if (event.key >= KEYCODE_UP)
        buffer_printf(out, "<%s%s>", event.shift ? "Shift-" : "", KEYS[event.key - KEYCODE_UP]);
    else
        buffer_printf(out, event.key > ' ' && event.key < 0x7f ? "%c" : "<%x>", event.key);
}

/* The bytes come `gap` seconds apart; \377 stands for a pause of 0.1 s, and \376 for one of 2 s. */
static const char *parsed(const char *bytes, double gap)
{
    Parser parser = {0};
    Buffer out = {0};
    double now = 100;
    for (; *bytes; bytes++) {
        const bool pause = *bytes == '\377' || *bytes == '\376';
        now += !pause ? gap : *bytes == '\377' ? 0.1 : 2;
        for (int i = 0, count = parser_wait(&parser, now); i < count; i++)
            describe(&parser.found[i], &out);
        for (int i = 0, count = pause ? 0 : parser_feed(&parser, (unsigned char)*bytes, now);
             i < count; i++)
            describe(&parser.found[i], &out);
    }
    const char *lasting = format("%s", buffer_text(&out));
    buffer_free(&out);
    return lasting;
}

static const char *const SEQUENCES[][2] = {
    /* Keys. */
    {"mé\n\b", "m<e9><d><7f>"},
    {"\033[A\033OB\033[1;2C\033[1;5D\033[d", "<Up><Down><Shift-Right><Left><Shift-Left>"},
    {"\033[Z\033[3~\033[3$\033[5~\033[6~", "<BackTab><Delete><Delete><PageUp><PageDown>"},
    {"\033OP\033[[A\033[15~\033[H\033m", "<Other><Other><Other><Other><Other>"},
    /* The mouse, in both encodings. Column 77 is an 'm' in the old one. */
    {"\033[<0;250;3M\033[<32;251;4M\033[<0;251;4m", "<press 249,2><drag 250,3><release 250,3>"},
    {"\033[<2;1;1M\033[<2;1;1m\033[<64;2;2M\033[<69;2;2M", "<right 0,0><up 1,1><down 1,1>"},
    {"\033[<66;1;1M\033[<66;1;1m\033[<1;1;1M\033[<128;1;1M", ""},
    {"\033[M m!\033[M@\360\"\033[M#\360\"", "<press 76,0><drag 207,1><release 207,1>"},
    {"\033[<32;-5;99999999999M", "<drag -2,99998>"},
    /* Replies. */
    {"\033[0n\033[?64;1;2c\033[1;2R", "<status><attributes><position>"},
    {"\033[?2026;2$y\033[?2026;0$y", "<sync>"},
    {"\033]11;rgb:0000/2b2b/ffff\033\\\033]11;rgb:f/80/0\a",
     "<background 002bff><background ff8000>"},
    /* Things that are not keys. */
    {"\033[I\033[O\033[>1;2;3q\033P1$rqm\033\\\033_Gq\033\\\033]52;c;qq\a\033(B", ""},
    {"\033[200~q\033[A\033[<0;1;1M\033[201~x", "<paste 71>x"},
    {"\xe2\x96m\x80\xf8\x88\x80\x80\x80\xed\xa0\x80x", "mx"},
    {"\033[12\030x\033[12\033[A", "x<Up>"},
};

TEST_EACH(sequences_are_whole_however_they_are_split, 2)
{
    for (int i = 0; i < COUNT(SEQUENCES); i++)
        ck_assert_str_eq(parsed(SEQUENCES[i][0], each * 0.04), SEQUENCES[i][1]);
}

TEST(esc_is_a_key_only_after_a_short_silence)
{
    ck_assert_str_eq(parsed("\033", 0), "");
    ck_assert_str_eq(parsed("\033\377m", 0), "<1b>m");
    ck_assert_str_eq(parsed("\033\033[A", 0), "<1b><Up>");
}

TEST(a_sequence_that_stalls_is_still_not_taken_for_keys)
{
    ck_assert_str_eq(parsed("\033[<0;5\377\377\377;5m", 0), "<release 4,4>");
    ck_assert_str_eq(parsed("\033\377[<0;5;5m", 0), "<1b><release 4,4>");
    ck_assert_str_eq(parsed(format("\033[%sqx", repeat("1;", 500)), 0), "x");
}

TEST(an_unfinished_sequence_or_paste_does_not_deafen_it)
{
    ck_assert_str_eq(parsed("\033]never ends\376q", 0), "q");
    ck_assert_str_eq(parsed("\033[200~\376q", 0), "q");
}
