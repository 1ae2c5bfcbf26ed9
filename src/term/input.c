#include "term/input.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

enum { ESC = 0x1b, BEL = 0x07, CANCEL = 0x18, SUBSTITUTE = 0x1a, MOST_NUMBERS = 4 };

/* Seconds of silence after which... */
static const double LONE_ESCAPE = 0.05; /* Esc is the key */
static const double ABANDONED = 1.5;    /* an unfinished sequence or paste is given up */

static void found(Parser *parser, Input input)
{
    parser->found[parser->found_count++] = input;
}

static void found_key(Parser *parser, Key key, bool shift)
{
    if (!parser->pasting)
        found(parser, (Input){.event = {EVENT_KEY, key, shift}});
}

static void found_character(Parser *parser, wchar_t character)
{
    if (parser->pasting)
        found(parser, (Input){.event = {EVENT_PASTE, character}});
    else if (character == '\n' || character == '\b')
        found_key(parser, character == '\n' ? KEYCODE_ENTER : KEYCODE_BACKSPACE, false);
    else
        found_key(parser, character, false);
}

static void found_mouse(Parser *parser, int code, Spot spot, bool released)
{
    enum { MODIFIERS = 4 | 8 | 16, LEFT = 0, RIGHT = 2, ANY_RELEASE = 3, MOTION = 32, WHEEL = 64 };
    Event event = {.spot = spot};
    code &= ~MODIFIERS;
    if (code == ANY_RELEASE || (code == LEFT && released))
        event.type = EVENT_RELEASE;
    else if (code == LEFT || code == RIGHT)
        event.type = code == LEFT ? EVENT_PRESS : EVENT_RIGHT_PRESS;
    else if (code == MOTION + LEFT)
        event.type = EVENT_DRAG;
    else if (code == WHEEL || code == WHEEL + 1)
        event.type = code == WHEEL ? EVENT_WHEEL_UP : EVENT_WHEEL_DOWN;
    else
        return;
    if (!parser->pasting && (!released || event.type == EVENT_RELEASE))
        found(parser, (Input){.event = event});
}

static void begin(Parser *parser, ParseState state)
{
    parser->state = state;
    parser->length = 0;
    parser->held[0] = '\0';
}

static void hold(Parser *parser, unsigned char byte)
{
    if (parser->length < LONGEST_SEQUENCE) {
        parser->held[parser->length] = (char)byte;
        parser->held[parser->length + 1] = '\0';
    }
    parser->length += parser->length <= LONGEST_SEQUENCE;
}

/* Gives how many there were. */
static int read_numbers(const char *text, int numbers[MOST_NUMBERS])
{
    int count = 0;
    for (char *end = NULL; *text && count < MOST_NUMBERS; text = end + 1) {
        const long number = strtol(text, &end, 10);
        numbers[count++] = (int)(number < -1 ? -1 : number > 99999 ? 99999 : number);
        if (*end != ';')
            break;
    }
    return count;
}

static void end_tilde(Parser *parser, int number)
{
    enum { DELETE = 3, PAGE_UP = 5, PAGE_DOWN = 6, LAST_KEY = 34, PASTE = 200, PASTE_END = 201 };
    if (number == PASTE || number == PASTE_END)
        parser->pasting = number == PASTE;
    else if (number == DELETE)
        found_key(parser, KEYCODE_DELETE, false);
    else if (number == PAGE_UP || number == PAGE_DOWN)
        found_key(parser, number == PAGE_UP ? KEYCODE_PAGE_UP : KEYCODE_PAGE_DOWN, false);
    else if (number > 0 && number <= LAST_KEY)
        found_key(parser, KEYCODE_OTHER, false);
}

/* A control sequence that has only numbers before its final byte. */
static void end_plain_control(Parser *parser, char final, const int *numbers, int count)
{
    const bool shift = count == 2 && (numbers[1] - 1) % 2 == 1;
    const bool keylike = count == 0 || (count == 2 && numbers[0] == 1);
    if (final >= 'A' && final <= 'D' && keylike)
        found_key(parser, KEYCODE_UP + final - 'A', shift);
    else if (final >= 'a' && final <= 'd' && count == 0) /* rxvt */
        found_key(parser, KEYCODE_UP + final - 'a', true);
    else if (final == 'Z' && keylike)
        found_key(parser, KEYCODE_BACK_TAB, false);
    else if (strchr("~$^@", final))
        end_tilde(parser, numbers[0]);
    else if (final == 'n' && count == 1)
        found(parser, (Input){.type = INPUT_STATUS});
    else if (final == 'R' && count == 2)
        found(parser, (Input){INPUT_POSITION, .event.spot = {numbers[1] - 1, numbers[0] - 1}});
    else if (strchr("EFGHPQS", final) && keylike)
        found_key(parser, KEYCODE_OTHER, false);
}

static void end_control(Parser *parser, char final)
{
    enum { SYNC_MODE = 2026, MODE_SET = 1, MODE_RESET = 2 };
    const char *text = parser->held;
    const bool marked = text[0] == '<' || text[0] == '?';
    int numbers[MOST_NUMBERS] = {0};
    const int count = read_numbers(text + marked, numbers);
    parser->state = PARSE_GROUND;

    if (parser->length == 0 && (final == 'M' || final == '['))
        begin(parser, final == 'M' ? PARSE_OLD_MOUSE : PARSE_ONE_MORE);
    else if (parser->length > LONGEST_SEQUENCE)
        return;
    else if (text[0] == '<' && count == 3 && (final == 'M' || final == 'm'))
        found_mouse(parser, numbers[0], (Spot){numbers[1] - 1, numbers[2] - 1}, final == 'm');
    else if (text[0] == '?' && final == 'c')
        found(parser, (Input){.type = INPUT_ATTRIBUTES});
    else if (text[0] == '?' && final == 'y' && numbers[0] == SYNC_MODE &&
             (numbers[1] == MODE_SET || numbers[1] == MODE_RESET))
        found(parser, (Input){.type = INPUT_CAN_SYNC});
    else if (text[strspn(text, "0123456789;")] == '\0')
        end_plain_control(parser, final, numbers, count);

    if (parser->state == PARSE_ONE_MORE)
        hold(parser, '[');
}

/* Such as "]11;rgb:1c1c/1c1c/1c1c", with one to four digits a channel. */
static void end_string(Parser *parser)
{
    const char *text = strchr(parser->held, ':');
    parser->state = PARSE_GROUND;
    if (!text || strncmp(parser->held, "]11;rgb", strlen("]11;rgb")) != 0)
        return;
    Rgb rgb = 0;
    for (int i = 0; i < 3; i++) {
        const size_t digits = *text ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
        if (digits < 1 || digits > 4)
            return;
        rgb = rgb << 8 | (Rgb)(strtoul(text + 1, NULL, 16) * 255 / ((1UL << 4 * digits) - 1) & 255);
        text += 1 + digits;
    }
    found(parser, (Input){INPUT_BACKGROUND, .background = rgb});
}

static void in_ground(Parser *parser, unsigned char byte)
{
    parser->state = PARSE_GROUND;
    if (byte == ESC) {
        parser->state = PARSE_ESCAPE;
    } else if (byte < 0x80) {
        found_character(parser, byte);
    } else if (byte >= 0xc0) {
        begin(parser, PARSE_CHARACTER);
        hold(parser, byte);
    }
}

static void in_character(Parser *parser, unsigned char byte)
{
    if ((byte & 0xc0) != 0x80) {
        in_ground(parser, byte);
        return;
    }
    hold(parser, byte);
    if (text_is_utf8(parser->held)) {
        const char *text = parser->held;
        found_character(parser, text_next(&text));
        parser->state = PARSE_GROUND;
    } else if (parser->length == UTF8_MAX) {
        parser->state = PARSE_GROUND;
    }
}

static void in_escape(Parser *parser, unsigned char byte)
{
    if (byte == '[' || byte == 'O') {
        begin(parser, byte == '[' ? PARSE_CONTROL : PARSE_ONE_MORE);
    } else if (byte && strchr("]PX^_", byte)) {
        begin(parser, PARSE_STRING);
        hold(parser, byte);
    } else if (byte < ' ') {
        found_key(parser, KEYCODE_ESCAPE, false);
        in_ground(parser, byte);
    } else if (strchr("#%()*", byte)) {
        parser->state = PARSE_INTERMEDIATE;
    } else { /* a key with Alt */
        parser->state = PARSE_GROUND;
        found_key(parser, KEYCODE_OTHER, false);
    }
}

static void in_control(Parser *parser, unsigned char byte)
{
    /* rxvt ends some keys with '$', which elsewhere is not a final byte. */
    const bool rxvt_final =
        byte == '$' && parser->length > 0 && parser->length <= 2 && parser->held[0] != '?';
    if (byte == ESC)
        parser->state = PARSE_ESCAPE;
    else if (byte == CANCEL || byte == SUBSTITUTE)
        parser->state = PARSE_GROUND;
    else if ((byte >= '@' && byte <= '~') || rxvt_final)
        end_control(parser, (char)byte);
    else if (byte >= ' ')
        hold(parser, byte);
}

static void in_one_more(Parser *parser, unsigned char byte)
{
    const bool arrow = byte >= 'A' && byte <= 'D' && parser->held[0] != '[';
    if (byte < ' ') {
        in_ground(parser, byte);
    } else if (byte < '@') {
        hold(parser, byte); /* modifiers */
    } else {
        parser->state = PARSE_GROUND;
        found_key(parser,
                  arrow         ? KEYCODE_UP + byte - 'A'
                  : byte == 'M' ? KEYCODE_ENTER
                                : KEYCODE_OTHER,
                  strchr(parser->held, '2') != NULL);
    }
}

static void in_old_mouse(Parser *parser, unsigned char byte)
{
    enum { BIAS = 32, LAST_PLACE = 255 };
    hold(parser, byte ? byte : LAST_PLACE); /* xterm sends NUL for what it cannot say */
    if (parser->length < 3)
        return;
    const unsigned char *report = (const unsigned char *)parser->held;
    parser->state = PARSE_GROUND;
    found_mouse(parser, report[0] - BIAS, (Spot){report[1] - BIAS - 1, report[2] - BIAS - 1},
                false);
}

static void in_string(Parser *parser, unsigned char byte)
{
    if (byte == ESC)
        parser->state = PARSE_STRING_ESCAPE;
    else if (byte == BEL || byte == CANCEL || byte == SUBSTITUTE)
        end_string(parser);
    else
        hold(parser, byte);
}

int parser_feed(Parser *parser, unsigned char byte, double now)
{
    parser->found_count = 0;
    if (now - parser->last_byte_time > ABANDONED && parser->state != PARSE_ESCAPE) {
        parser->state = PARSE_GROUND;
        parser->pasting = false;
    }
    parser->last_byte_time = now;

    switch (parser->state) {
    case PARSE_GROUND:
        in_ground(parser, byte);
        break;
    case PARSE_CHARACTER:
        in_character(parser, byte);
        break;
    case PARSE_ESCAPE:
        in_escape(parser, byte);
        break;
    case PARSE_LATE_ESCAPE:
        (byte == '[' || byte == ']' ? in_escape : in_ground)(parser, byte);
        break;
    case PARSE_CONTROL:
        in_control(parser, byte);
        break;
    case PARSE_ONE_MORE:
        in_one_more(parser, byte);
        break;
    case PARSE_INTERMEDIATE:
        parser->state = byte == ESC ? PARSE_ESCAPE : PARSE_GROUND;
        break;
    case PARSE_OLD_MOUSE:
        in_old_mouse(parser, byte);
        break;
    case PARSE_STRING:
        in_string(parser, byte);
        break;
    case PARSE_STRING_ESCAPE:
        if (byte == '\\')
            end_string(parser);
        else
            in_escape(parser, byte);
        break;
    }
    return parser->found_count;
}

double parser_deadline(const Parser *parser)
{
    return parser->state == PARSE_ESCAPE ? parser->last_byte_time + LONE_ESCAPE : HUGE_VAL;
}

int parser_wait(Parser *parser, double now)
{
    parser->found_count = 0;
    if (now >= parser_deadline(parser)) {
        parser->state = PARSE_LATE_ESCAPE;
        found_key(parser, KEYCODE_ESCAPE, false);
    }
    return parser->found_count;
}
