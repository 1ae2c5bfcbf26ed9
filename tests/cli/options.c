/* The command line and the config file. */
#include "scene/gallery.h"
#include "support/files.h"
#include "support/test.h"

TEST(help_and_version_succeed_quietly)
{
    const Outcome help = run("termfounts --help");
    ck_assert(help.status == 0 && !help.err[0] && !strchr(help.out, '\033'));
    EXPECT_CONTAINS(help.out, "--mode=fountains|water|spiral|ants|triangles");
    ck_assert_str_eq(run("termfounts --help | awk 'length > 79'").out, "");
    ck_assert_str_eq(run("termfounts -V").out, "termfounts " VERSION "\n");
    ck_assert_int_eq(run("termfounts --help >/dev/full").status, 1);
}

TEST(a_bad_call_has_status_2_and_a_cause)
{
    static const char *const CALLS[][2] = {
        {"--screensavr", "did you mean 'screensaver'?"},
        {"-Z", "unknown option '-Z'"},
        {"--mode", "--mode needs a value"},
        {"--mode=fire", "choose from fountains, water"},
        {"--fps=0", "--fps must be a number from 1 to 1000"},
        {"--seed=1.5", "must be a whole number"},
        {"--particles=4000001", "from 1 to 4000000"},
        {"--size=1001x10", "from 1x1 to 1000x300"},
        {"--size=80", "from 1x1 to 1000x300"},
        {"--background=blak", "did you mean 'black'?"},
        {"--output=x.jpg", ".png, .gif or .ans"},
        {"-o x.png --size=1000x300 --scale=9", "limit of 8192 pixels a side or 32 megapixels"},
        {"-o x.gif --duration=4000", "limit of 3600 seconds"},
        {"--text=' '", "there are no words"},
        {"garden dam", "one scene at a time"},
        {"garden --clock", "choose one of"},
        {"--mode=\"$(printf '\\033[2J')\"", "'?[2J'"},
    };
    for (int i = 0; i < COUNT(CALLS); i++) {
        const Outcome outcome = run("termfounts %s", CALLS[i][0]);
        EXPECT_CONTAINS(outcome.err, CALLS[i][1]);
        ck_assert(outcome.status == 2 && !outcome.out[0]);
    }
    ck_assert_int_eq(count_files("*"), 0);
}

TEST(a_bad_file_has_status_1_and_a_cause)
{
    static const char *const CALLS[][2] = {
        {"termfounts bad.scene", "bad.scene:2: unknown object 'bumpre'; did you mean 'bumper'?"},
        {"termfounts - <bad.scene", "standard input:2: "},
        {"termfounts none.scene", "termfounts: none.scene: No such file or directory\n"},
        {"termfounts gardn", "did you mean 'garden'?"},
        {"termfounts /", "Is a directory"},
        {"termfounts /dev/zero", "larger than the limit of 8 MiB"},
        {"yes | termfounts --art=-", "larger than the limit of 8 MiB"},
        {"yes $(yes .# | head -n 200 | tr -d '\\n') | head -n 200 | termfounts --art=-",
         "the drawing is too detailed"},
        {"termfounts --resume", "there is no unsaved work"},
        {"termfounts", "standard output is not a terminal; --output"},
        {"termfounts -o none/x.ans", "cannot write none/x.ans: No such file"},
    };
    write_file("bad.scene", "stage\nbumpre at=1,1\n");
    for (int i = 0; i < COUNT(CALLS); i++) {
        const Outcome outcome = run("%s", CALLS[i][0]);
        EXPECT_CONTAINS(outcome.err, CALLS[i][1]);
        ck_assert(outcome.status == 1 && !outcome.out[0] && count_of(outcome.err, "\n") == 1);
    }
}

TEST(the_list_names_scenes_that_print_and_read_back)
{
    const char *list = run("termfounts --list").out;
    ck_assert(GALLERY_COUNT >= 12 && count_of(list, "\n") == GALLERY_COUNT);
    for (int i = 0; i < GALLERY_COUNT; i++, list = strchr(list, '\n') + 1) {
        const char *name = format("%.*s", (int)strcspn(list, " "), list);
        const char *printed = run("termfounts --print-scene %s | tee copy.scene", name).out;
        EXPECT_CONTAINS(printed, GALLERY[i].description);
        ck_assert_str_eq(run("termfounts -p copy.scene").out, printed);
    }
}

TEST(a_file_comes_before_a_built_in_scene)
{
    write_file("dam", "stage gravity=7");
    EXPECT_CONTAINS(run("termfounts -p dam").out, "gravity=7 ");
}

TEST(options_shape_the_scene)
{
    EXPECT_CONTAINS(run("termfounts -p --mode=ants --mix").out, "mode=ants mix=on");
    EXPECT_CONTAINS(run("LC_ALL=C termfounts -p --text=Olá").out, "say=\"Olá\"");
    EXPECT_CONTAINS(run("termfounts -p --text=\"$(printf 'a\\033b')\"").out, "say=\"a?b\"");
    EXPECT_CONTAINS(run("termfounts -p --clock").out, "\nclock at=");
    ck_assert_int_eq(count_of(run("echo '# # #' | termfounts -p --art=-").out, "\nbumper "), 3);
}

TEST(the_config_file_gives_defaults_and_the_command_line_wins)
{
    static const char CONFIG[] =
        "\xef\xbb\xbf# mine\r\n--mode=ants\r\n\r\nmix  # yes\r\ntext = \"a # b\"";
    write_file(".config/termfounts/config", CONFIG);
    EXPECT_CONTAINS(run("termfounts -p").out, "mode=ants mix=on");
    EXPECT_CONTAINS(run("termfounts -p | grep -o 'say=\"[^\"]*'").out, "#");
    EXPECT_CONTAINS(run("termfounts -p --mode=water --mix=off").out, "mode=water mix=off");
    ck_assert(!strstr(run("termfounts -p dam").out, "say="));
    ck_assert(!strstr(run("XDG_CONFIG_HOME=/none termfounts -p").out, "mode=ants"));
    ck_assert_str_eq(read_file(".config/termfounts/config"), CONFIG);
}

TEST(a_bad_config_file_names_its_line)
{
    write_file(".config/termfounts/config", "mix\nfsp=30\n");
    EXPECT_CONTAINS(run("termfounts -p").err,
                    "config:2: unknown option 'fsp'; did you mean 'fps'?");
    ck_assert_int_eq(run("termfounts --help").status, 0);
    write_file(".config/termfounts/config", "output=x.png\n");
    EXPECT_CONTAINS(run("termfounts -p").err, "only for the command line");
}

static const char *completions(const char *line)
{
    return run("bash -c '. \"$0\"; COMP_LINE=$1 COMP_POINT=${#1}; _termfounts termfounts; "
               "echo \"${COMPREPLY[*]}\"' '%s/completion/termfounts' 'termfounts %s'",
               SOURCE_FOLDER, line)
        .out;
}

TEST(bash_completes_options_values_scenes_and_files)
{
    if (!test_can_run("bash"))
        return;
    write_file("game.scene", "");
    write_file("game.txt", "");
    ck_assert_str_eq(completions("--sc"), "--screensaver --scale=\n");
    ck_assert_str_eq(completions("--mode=w"), "water\n");
    ck_assert_str_eq(completions("-M t"), "triangles\n");
    ck_assert_str_eq(completions("--glyphs a"), "auto ascii\n");
    ck_assert_str_eq(completions("--fps="), "\n");
    ck_assert_str_eq(completions("--art=game.t"), "game.txt\n");
    ck_assert_str_eq(completions("--mix ga"), "garden galton game.scene\n");
}
