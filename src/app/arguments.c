/* Where options come from: the config file, and then the command line. */
#include <getopt.h>
#include <string.h>

#include "app/options.h"
#include "base/alloc.h"
#include "base/file.h"
#include "base/lines.h"

enum { FIRST_LONG = 256, MOST_OPTIONS = 64 };

static const Option *find_option(const char *name, Error *error)
{
    Guess guess = {.word = name};
    for (int i = 0; i < OPTION_COUNT; i++)
        if (guess_offer(&guess, OPTIONS[i].name))
            return &OPTIONS[i];
    guess_explain(&guess, "option", error);
    return NULL;
}

static bool read_config_line(Options *options, char *line, Error *error)
{
    char *name = line + strspn(line, " \t-");
    if (*name == '\0' || *name == '#')
        return true;
    char *name_end = name + strcspn(name, " \t=");
    char *value = name_end + strspn(name_end, " \t");
    value = text_trim(value + (*value == '='));
    const bool has_value = *value != '\0';
    *name_end = '\0';

    char *quote = *value == '"' ? strchr(value + 1, '"') : NULL;
    char *comment = has_value ? strstr(value, " #") : NULL;
    if (quote || comment)
        *(quote ? quote : comment) = '\0';
    value = quote ? value + 1 : text_trim(value);

    const Option *option = find_option(name, error);
    if (!option)
        return false;
    if (option->one_time)
        return fail(error, "--%s is only for the command line", option->name);
    const bool only_comment = option->type == VALUE_FLAG && *value == '#';
    return option_set(option, options, has_value && !only_comment ? value : NULL, error);
}

bool options_read_config(Options *options, const char *name, const Buffer *text, Error *error)
{
    char *kept = options->config = NEW(char, text->length + 2);
    Lines lines;
    for (lines_open(&lines, name, text); lines_remain(&lines);) {
        char *line = kept;
        const bool read = lines_read(&lines, error);
        if (read)
            kept = mempcpy(line, lines.text, strlen(lines.text) + 1);
        if (!read || !read_config_line(options, line, error)) {
            lines_blame(&lines, error);
            return false;
        }
    }
    return true;
}

static bool load_config(Options *options, Error *error)
{
    char folder[PATH_MAX];
    Buffer path = {0};
    Buffer text = {0};
    if (file_xdg_folder("XDG_CONFIG_HOME", ".config", folder))
        buffer_printf(&path, "%s/config", folder);
    const bool loaded = !file_exists(buffer_text(&path)) ||
                        (file_read(buffer_text(&path), &text, error) &&
                         options_read_config(options, buffer_text(&path), &text, error));
    buffer_free(&path);
    buffer_free(&text);
    return loaded;
}

/* `code` is what getopt_long() gave, or left in optopt. */
static const Option *option_for(int code)
{
    for (int i = 0; i < OPTION_COUNT; i++)
        if (code == FIRST_LONG + i || (code && code == OPTIONS[i].letter))
            return &OPTIONS[i];
    return NULL;
}

static bool refuse(const char *argument, Error *error)
{
    char name[64];
    if (optopt)
        return fail(error, "unknown option '-%c'", optopt);
    text_copy(name, sizeof name, argument + strspn(argument, "-"));
    name[strcspn(name, "=")] = '\0';
    const Option *option = find_option(name, error);
    return option && fail(error, "unknown option '%s'; did you mean '%s'?", name, option->name);
}

static bool read_arguments(Options *options, int argc, char **argv, Error *error)
{
    struct option longs[MOST_OPTIONS] = {{0}};
    char shorts[2 * MOST_OPTIONS] = ":";
    for (int i = 0, length = 1; i < OPTION_COUNT; i++) {
        const bool flag = OPTIONS[i].type == VALUE_FLAG;
        longs[i] = (struct option){OPTIONS[i].name, flag ? optional_argument : required_argument,
                                   NULL, FIRST_LONG + i};
        if (OPTIONS[i].letter)
            shorts[length++] = OPTIONS[i].letter;
        if (OPTIONS[i].letter && !flag)
            shorts[length++] = ':';
    }

    optind = 0;
    for (int code = 0; (code = getopt_long(argc, argv, shorts, longs, NULL)) != -1;) {
        const Option *option = option_for(code == ':' ? optopt : code);
        if (!option)
            return refuse(argv[optind - 1], error);
        if (!option_set(option, options, code == ':' ? NULL : optarg, error))
            return false;
    }
    if (optind < argc)
        options->scene = argv[optind++];
    return optind == argc || fail(error, "one scene at a time: '%s' is one too many", argv[optind]);
}

static int count_sources(const Options *options)
{
    return (options->scene != NULL) + (options->art != NULL) + options->resume +
           (options->text || options->clock);
}

Status options_load(Options *options, int argc, char **argv, Error *error)
{
    *options = options_default();
    if (!read_arguments(options, argc, argv, error))
        return STATUS_BAD_CALL;
    if (options->help || options->version)
        return STATUS_OK;

    const bool has_source = count_sources(options) > 0;
    *options = options_default();
    if (!load_config(options, error))
        return STATUS_FAILED;
    if (has_source) {
        options->text = options->art = NULL;
        options->clock = false;
    }
    read_arguments(options, argc, argv, error);
    if (count_sources(options) <= 1)
        return STATUS_OK;
    error_set(error, "choose one of SCENE, --art, --resume, and --text or --clock");
    return STATUS_BAD_CALL;
}
