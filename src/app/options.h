/* One table of options, for the command line, the config file and the help. */
#ifndef APP_OPTIONS_H
#define APP_OPTIONS_H

#include <stdio.h>

#include "scene/object.h"
#include "term/probe.h"

typedef enum { STATUS_OK, STATUS_FAILED, STATUS_BAD_CALL } Status;

/* A number that was not given is UNSET, and a choice that was not given is one past the last. */
#define UNSET (-1.0)

typedef struct {
    const char *scene, *text, *art, *output;
    bool clock, resume;
    Mode mode;
    bool mix, screensaver, no_mouse, stats;
    bool list, print_scene, help, version;
    double seed, particles, duration, fps, speed, bandwidth, scale;
    Size size;
    Wishes wishes;
    char *config; /* holds the strings that came from the config file */
} Options;

typedef enum {
    VALUE_FLAG,
    VALUE_TEXT,
    VALUE_NUMBER,
    VALUE_WHOLE,
    VALUE_CHOICE,
    VALUE_SIZE,
    VALUE_BACKGROUND
} ValueType;

typedef struct {
    const char *name;
    char letter;   /* or 0 */
    bool one_time; /* it makes no sense as a default */
    ValueType type;
    size_t offset; /* in Options */
    const char *argument;
    const char *help;
    Range range;
    const char *const *choices;
} Option;

extern const Option OPTIONS[];
extern const int OPTION_COUNT;

#define SLOWEST_SPEED 0.01
#define FASTEST_SPEED 100.0

Options options_default(void);
void options_free(Options *options);

/* `value` is NULL for a flag that has none, and must outlive the options. */
bool option_set(const Option *option, Options *options, const char *value, Error *error);

/* Reads the config file, and then the command line, which wins. */
Status options_load(Options *options, int argc, char **argv, Error *error);

/* One long option a line, with or without its dashes. */
bool options_read_config(Options *options, const char *name, const Buffer *text, Error *error);
void options_print_help(FILE *stream);

#endif
