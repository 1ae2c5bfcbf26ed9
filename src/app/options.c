#include "app/options.h"

#include <string.h>
#include <strings.h>

#include "base/alloc.h"
#include "engine/engine.h"

static const char *const COLORS_NAMES[] = {"auto", "truecolor", "256", "16", "8", "none", NULL};
static const char *const GLYPHS_NAMES[] = {"auto", "blocks", "ascii", NULL};
static const char *const PAINTER_NAMES[] = {"auto", "curses", "fast", NULL};

#define IN(type, member) type, offsetof(Options, member)

/* clang-format off */
const Option OPTIONS[] = {
    {"mode",        'M', false, IN(VALUE_CHOICE, mode),        NULL,
     "the engine to start in", .choices = MODE_NAMES},
    {"mix",         'm', false, IN(VALUE_FLAG, mix),           NULL,
     "start with colours blending", {0, 0}, NULL},
    {"text",        't', false, IN(VALUE_TEXT, text),          "WORDS",
     "build a scene round some words", {0, 0}, NULL},
    {"clock",       'c', false, IN(VALUE_FLAG, clock),         NULL,
     "build a scene round the time", {0, 0}, NULL},
    {"art",         'a', false, IN(VALUE_TEXT, art),           "FILE",
     "build a scene round a text drawing", {0, 0}, NULL},
    {"screensaver", 's', false, IN(VALUE_FLAG, screensaver),   NULL,
     "tour the scenes until a key is pressed", {0, 0}, NULL},
    {"resume",      'r', true,  IN(VALUE_FLAG, resume),        NULL,
     "reopen the last unsaved work", {0, 0}, NULL},
    {"list",        'l', true,  IN(VALUE_FLAG, list),          NULL,
     "name the built-in scenes", {0, 0}, NULL},
    {"print-scene", 'p', true,  IN(VALUE_FLAG, print_scene),   NULL,
     "write the scene to standard output", {0, 0}, NULL},
    {"seed",        0,   false, IN(VALUE_WHOLE, seed),         "N",
     "same seed, same run", {0, UINT32_MAX}, NULL},
    {"particles",   'n', false, IN(VALUE_WHOLE, particles),    "N",
     "the most balls, or the drops in the pools", {1, MAX_BALLS}, NULL},
    {"duration",    'd', false, IN(VALUE_NUMBER, duration),    "SECONDS",
     "stop after this much simulated time", {0, 1e6}, NULL},
    {"speed",       0,   false, IN(VALUE_NUMBER, speed),       "FACTOR",
     "the pace of time", {SLOWEST_SPEED, FASTEST_SPEED}, NULL},
    {"fps",         'f', false, IN(VALUE_NUMBER, fps),         "N",
     "the most frames a second", {1, 1000}, NULL},
    {"bandwidth",   'b', false, IN(VALUE_NUMBER, bandwidth),   "KB",
     "the most kilobytes a second", {0.1, 1e6}, NULL},
    {"output",      'o', true,  IN(VALUE_TEXT, output),        "FILE",
     "write a .png, .gif or .ans file; - is text", {0, 0}, NULL},
    {"size",        0,   false, IN(VALUE_SIZE, size),          "COLSxROWS",
     "the terminal that --output imitates", {0, 0}, NULL},
    {"scale",       0,   false, IN(VALUE_WHOLE, scale),        "N",
     "image pixels for each of the canvas's", {1, 64}, NULL},
    {"colors",      0,   false, IN(VALUE_CHOICE, wishes.colors),  NULL,
     "how many colours to use", .choices = COLORS_NAMES},
    {"glyphs",      0,   false, IN(VALUE_CHOICE, wishes.glyphs),  NULL,
     "what to draw with", .choices = GLYPHS_NAMES},
    {"background",  0,   false, IN(VALUE_BACKGROUND, wishes.background), "auto|keep|COLOR",
     "what lies behind the picture", {0, 0}, NULL},
    {"painter",     0,   false, IN(VALUE_CHOICE, wishes.painter), NULL,
     "how frames are sent", .choices = PAINTER_NAMES},
    {"no-mouse",    0,   false, IN(VALUE_FLAG, no_mouse),      NULL,
     "leave the mouse to the terminal", {0, 0}, NULL},
    {"stats",       0,   false, IN(VALUE_FLAG, stats),         NULL,
     "print some figures at exit", {0, 0}, NULL},
    {"help",        'h', true,  IN(VALUE_FLAG, help),          NULL,
     "show this help", {0, 0}, NULL},
    {"version",     'V', true,  IN(VALUE_FLAG, version),       NULL,
     "show the version", {0, 0}, NULL},
};
/* clang-format on */

const int OPTION_COUNT = COUNT(OPTIONS);

Options options_default(void)
{
    return (Options){.mode = MODE_COUNT,
                     .seed = UNSET,
                     .duration = UNSET,
                     .fps = UNSET,
                     .speed = 1,
                     .scale = UNSET,
                     .size = {80, 24}};
}

void options_free(Options *options)
{
    free(options->config);
}

static bool parse_size(const char *text, Size *size, Error *error)
{
    char *end = NULL;
    const long columns = strtol(text, &end, 10);
    const long rows = *end == 'x' || *end == 'X' ? strtol(end + 1, &end, 10) : 0;
    if (*end || columns < 1 || columns > MAX_COLUMNS || rows < 1 || rows > MAX_ROWS)
        return fail(error, "--size must be from 1x1 to %dx%d, not '%.40s'", MAX_COLUMNS, MAX_ROWS,
                    text);
    *size = (Size){(int)columns, (int)rows};
    return true;
}

static bool parse_background(const char *text, Background *background, Error *error)
{
    background->kind = strcasecmp(text, "auto") == 0   ? BACKGROUND_AUTO
                       : strcasecmp(text, "keep") == 0 ? BACKGROUND_KEEP
                                                       : BACKGROUND_COLOR;
    return background->kind != BACKGROUND_COLOR ||
           rgb_parse(text, "keep", &background->color, error) ||
           fail(error, "--background: %s", error->message);
}

bool option_set(const Option *option, Options *options, const char *value, Error *error)
{
    void *member = (char *)options + option->offset;
    char name[32];
    char what[48];
    int choice = 1;
    snprintf(name, sizeof name, "--%s", option->name);
    snprintf(what, sizeof what, "%s value", name);
    if (!value && option->type != VALUE_FLAG)
        return fail(error, "%s needs a value", name);

    switch (option->type) {
    case VALUE_FLAG:
        choice = value ? text_choose(value, SWITCH_NAMES, what, error) : 1;
        *(bool *)member = choice == 1;
        break;
    case VALUE_TEXT:
        *(const char **)member = value;
        break;
    case VALUE_NUMBER:
    case VALUE_WHOLE:
        if (!text_to_number(value, name, option->range, member, error))
            return false;
        return option->type == VALUE_NUMBER || fmod(*(double *)member, 1) == 0 ||
               fail(error, "%s must be a whole number, not '%.40s'", name, value);
    case VALUE_CHOICE: /* the member is an enum, in the order of the choices */
        choice = text_choose(value, option->choices, what, error);
        *(unsigned *)member = (unsigned)maxi(choice, 0);
        break;
    case VALUE_SIZE:
        return parse_size(value, member, error);
    case VALUE_BACKGROUND:
        return parse_background(value, member, error);
    }
    return choice >= 0;
}

static void print_option(const Option *option, FILE *stream)
{
    enum { HELP_COLUMN = 28 };
    int width =
        option->letter ? fprintf(stream, "  -%c, ", option->letter) : fprintf(stream, "      ");
    width += fprintf(stream, "--%s", option->name);
    if (option->argument)
        width += fprintf(stream, "=%s", option->argument);
    for (int i = 0; option->choices && option->choices[i]; i++)
        width += fprintf(stream, "%c%s", i ? '|' : '=', option->choices[i]);
    if (width > HELP_COLUMN - 2) {
        fputc('\n', stream);
        width = 0;
    }
    fprintf(stream, "%*s%s\n", HELP_COLUMN - width, "", option->help);
}

void options_print_help(FILE *stream)
{
    fputs("Usage: " PACKAGE " [OPTION]... [SCENE]\n"
          "Fountains, water and other toys for the terminal.\n"
          "SCENE is a file, - for standard input, or the name of a built-in scene.\n\n",
          stream);
    for (int i = 0; i < OPTION_COUNT; i++)
        print_option(&OPTIONS[i], stream);
    fputs("\nWhile it runs, drag things with the mouse; ? lists the keys and q quits.\n"
          "The manual is " PACKAGE "(6); scene files are in " PACKAGE "-scene(5).\n",
          stream);
}
