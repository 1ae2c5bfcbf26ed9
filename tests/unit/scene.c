/* Reading and writing scene files. */
#include "base/rng.h"
#include "support/files.h"
#include "support/play.h"
#include "support/test.h"

static const char *written(const Scene *scene)
{
    Buffer text = {0};
    scene_write(scene, &text);
    const char *lasting = format("%s", buffer_text(&text));
    buffer_free(&text);
    return lasting;
}

static const char *rewritten(const char *text)
{
    Scene scene = scene_from(text);
    const char *result = written(&scene);
    scene_free(&scene);
    return result;
}

/* Files that leave fields out rely on these, so they may never change. */
TEST(defaults_are_those_of_format_1)
{
    ck_assert_str_eq(
        rewritten("fountain at=1,2\nbumper at=1,2\npool at=1,2\nwell at=1,2\ndrain at=1,2\n"
                  "dye at=1,2\ntext at=1,2\nclock at=1,2"),
        "termfounts 1\n"
        "stage size=160,90 gravity=100 mode=fountains mix=off\n"
        "fountain at=1,2 angle=90 speed=100 spread=4 rate=200 color=sky spin=0\n"
        "bumper at=1,2 size=30,3 angle=0 bounce=0.7 color=gray spin=0\n"
        "pool at=1,2 size=36,24 angle=0 color=#2070ff\n"
        "well at=1,2 strength=1\n"
        "drain at=1,2 size=20,4 angle=0\n"
        "dye at=1,2 size=20,4 angle=0 color=yellow\n"
        "text at=1,2 height=14 say=\"Hello\" angle=0 bounce=0.7 color=silver spin=0\n"
        "clock at=1,2 height=26 angle=0 bounce=0.7 color=silver spin=0\n");
}

TEST(fields_land_in_their_members)
{
    Scene scene =
        scene_from("stage size=120,60 gravity=9.5 mode=water mix=on\n"
                   "fountain at=3,-4 angle=70 speed=11 spread=2 rate=5 color=#102030 spin=-6\n"
                   "text at=1,1 say=\"a \\\"#\\\\ b\" height=8 bounce=0.25 color=rainbow");
    const Object *jet = &scene.objects[0];
    const Object *text = &scene.objects[1];
    ck_assert(vec_equal(scene.stage.size, (Vec){120, 60}) && scene.stage.gravity == 9.5F);
    ck_assert(scene.stage.mode == MODE_WATER && scene.stage.mix);
    ck_assert(vec_equal(jet->at, (Vec){3, -4}) && jet->angle == 70 && jet->speed == 11);
    ck_assert(jet->spread == 2 && jet->rate == 5 && jet->color == 0x102030 && jet->spin == -6);
    ck_assert(text->height == 8 && text->bounce == 0.25F && text->color == PAINT_RAINBOW);
    ck_assert_str_eq(text->say, "a \"#\\ b");
    scene_free(&scene);
}

TEST(files_read_the_same_however_people_type_them)
{
    static const char *const VARIANTS[] = {
        "\xef\xbb\xbftermfounts 1\r\nbumper at=1.5,2 color=red\r\nwell at=3,4\r\n",
        "bumper at=1.5,2 color=red\rwell at=3,4",
        "\n \n\tbumper\tat=1.5,2\t\tcolor=red \t\n\n\nwell at=3,4\n\n",
        "TermFounts 1\nBUMPER At=1.5,2 Colour=RED\nWell AT=3,4\n",
        "bumper at = 1.5 , 2 color = #FF0000\nwell at= 3, 4\n",
        "\u00a0bumper\u00a0at=1.5,\u00a02\u00a0color=red\u00a0\nwell at=3,4\n",
        "bumper color=\"red\" at=+1.50,2e0\nwell at=3 ,4.\n",
    };
    for (int i = 0; i < COUNT(VARIANTS); i++)
        ck_assert_str_eq(rewritten(VARIANTS[i]),
                         rewritten("bumper at=1.5,2 color=red\nwell at=3,4\n"));
}

static void expect_refusal(const Buffer *text, const char *message)
{
    Scene scene;
    Error error;
    EXPECT(!scene_read(&scene, "f", text, &error), "no complaint, for \"%s\"", message);
    EXPECT_CONTAINS(error.message, message);
}

TEST(mistakes_name_their_line_and_cause)
{
    static const char *const MISTAKES[][2] = {
        {"\n\nfontain at=1,1", "f:3: unknown object 'fontain'; did you mean 'fountain'?"},
        {"fountain at=1,1 sped=3", "f:1: unknown field 'sped'; did you mean 'speed'?"},
        {"well at=1,1 color=red", "(a well has at, strength)"},
        {"dye at=1,1 color=yelow", "did you mean 'yellow'?"},
        {"dye at=1,1 color=rainbo", "did you mean 'rainbow'?"},
        {"dye at=1,1 color=#fff", "six hex digits"},
        {"stage mode=watter", "did you mean 'water'?"},
        {"stage mix=yes", "choose from off, on"},
        {"bumper at=1,1 bounce=3", "bounce must be a number from 0 to 2, not '3'"},
        {"fountain at=1,1 speed=nan", "speed must be a number from 0 to 5000"},
        {"fountain at=1,1 speed=1,5", "speed must be a number"},
        {"fountain speed=5", "a fountain needs at="},
        {"fountain at=1", "at needs two numbers"},
        {"fountain at=1,2,3", "at needs two numbers"},
        {"fountain at=1,1 at=2,2", "at is given twice"},
        {"fountain at 1,1", "at needs '='"},
        {"fountain at=", "at has no value"},
        {"text at=1,1 say=\"open", "the closing \" is missing"},
        {"stage\r\nstage", "f:2: there is already a stage"},
        {"stage\ntermfounts 1", "must come before"},
        {"termfounts 2\nwormhole at=1,1", "f:1: this is format version 2, from a later termfounts"},
        {"termfounts 1 2", "unexpected '2'"},
        {"# caf\xe9", "f:1: this is not UTF-8 text"},
        {"\xff\xfes", "not UTF-8 text"},
        {"text at=1,1 say=\"\033]0;x\a\"", "there is a control code (U+001B)"},
        {"# \xc2\x9b", "there is a control code (U+009B)"},
    };
    for (int i = 0; i < COUNT(MISTAKES); i++)
        expect_refusal(buffer_of(MISTAKES[i][0]), MISTAKES[i][1]);
    expect_refusal(&(Buffer){(char[]){"s\0t\0"}, 4}, "not UTF-8 text");
}

TEST(each_limit_is_named)
{
    const char *const TOO_MUCH[][2] = {
        {repeat("well at=1,1\n", MAX_OBJECTS + 1),
         "f:20001: there are more objects than the limit of 20000"},
        {repeat("#", 65537), "the line is longer than the limit of 65536 bytes"},
        {repeat("# comment\n", 220000), "the comments are longer than the limit of 2 MiB"},
        {format("text at=1,1 say=%s", repeat("é", 128)), "longer than the limit of 255 bytes"},
        {repeat("text at=1,1 height=1 say=abcdefghij\n", 1001),
         "more letters than the limit of 10000"},
        {repeat("pool at=80,45 size=160,90\n", 101), "cover the stage more than the limit of 100"},
        {repeat("bumper at=1,1 size=9999,0.01\n", 3000), "cover the stage more than the limit"},
        {"stage size=4000,100", "past the limit of 20 to 1"},
        {"stage size=4001,4000", "from 16 to 4000"},
        {"stage gravity=2001", "from 0 to 2000"},
        {"fountain at=1,1 rate=6e6", "from 0 to 5000000"},
    };
    for (int i = 0; i < COUNT(TOO_MUCH); i++)
        expect_refusal(buffer_of(TOO_MUCH[i][0]), TOO_MUCH[i][1]);
    ck_assert_int_eq(count_of(rewritten(repeat("well at=1,1\n", MAX_OBJECTS)), "\n"),
                     MAX_OBJECTS + 2);
}

TEST(comments_survive_reading_editing_and_writing)
{
    Scene scene =
        scene_from("# Title\ntermfounts 1 # version\n\n# one\n# two\nwell at=1,1 # beside\n"
                   "# three\nwell at=2,2  #fff\n# end\n");
    scene_remove(&scene, 0);
    scene.objects[0].strength = 2;
    ck_assert_str_eq(written(&scene),
                     "# Title\ntermfounts 1  # version\n"
                     "stage size=160,90 gravity=100 mode=fountains mix=off\n"
                     "\n# one\n# two\n# three\nwell at=2,2 strength=2  #fff\n\n# end\n");
    scene_free(&scene);
}

static double random_number(Rng *rng, Range range)
{
    const double share = pow((double)rng_unit(rng), 1 + rng_below(rng, 6));
    return rng_below(rng, 9) ? range.low + (range.high - range.low) * share : range.low;
}

static const char *random_value(const Field *field, Rng *rng)
{
    static const char *const PIECES[] = {"a", " ", "\"", "\\", "#", "=", ",", "é", "水", "say=x"};
    const char *words = "";
    switch (field->type) {
    case TYPE_NUMBER:
        return format("%.12g", random_number(rng, field->range));
    case TYPE_PAIR:
        return format("%.12g,%.12g", random_number(rng, field->range),
                      random_number(rng, field->range));
    case TYPE_PAINT:
        return rng_below(rng, 5) ? format("#%06x", rng_below(rng, 1 << 24)) : "rainbow";
    case TYPE_MODE:
        return MODE_NAMES[rng_below(rng, MODE_COUNT)];
    case TYPE_SWITCH:
        return rng_below(rng, 2) ? "on" : "off";
    case TYPE_WORDS:
        for (int i = rng_below(rng, 12); i > 0; i--)
            words = format("%s%s", words, PIECES[rng_below(rng, COUNT(PIECES))]);
    }
    return words;
}

static Object random_object(Kind kind, Rng *rng)
{
    Object object = object_new(kind);
    Error error;
    for (const Slot *slot = KINDS[kind].slots; slot->field; slot++)
        EXPECT(field_parse(slot->field, &object, random_value(slot->field, rng), &error), "%s",
               error.message);
    return object;
}

TEST(any_scene_reads_back_as_it_was_written)
{
    Rng rng = {2};
    for (int round = 0; round < 300; round++) {
        Scene scene = scene_new();
        scene.stage = random_object(KIND_STAGE, &rng);
        scene.stage.size.y = scene.stage.size.x;
        for (int i = rng_below(&rng, 12); i > 0; i--)
            scene_add(&scene,
                      (Object[]){random_object((Kind)(1 + rng_below(&rng, KIND_COUNT - 1)), &rng)});

        Scene again = scene_from(written(&scene));
        EXPECT(again.count == scene.count && object_equal(&again.stage, &scene.stage), "%s",
               written(&scene));
        for (int i = 0; i < scene.count; i++)
            EXPECT(object_equal(&again.objects[i], &scene.objects[i]), "%s", written(&scene));
        scene_free(&scene);
        scene_free(&again);
    }
}

TEST(objects_differ_if_any_field_does)
{
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        for (const Slot *slot = KINDS[kind].slots; slot->field; slot++) {
            const Object usual = object_new(kind);
            Object changed = usual;
            Error error;
            field_nudge(slot->field, &changed, 1);
            if (slot->field->type == TYPE_PAIR || slot->field->type == TYPE_WORDS)
                ck_assert(field_parse(slot->field, &changed, "77,77", &error));
            EXPECT(!object_equal(&usual, &changed), "%s is ignored", slot->field->name);
        }
    }
}
