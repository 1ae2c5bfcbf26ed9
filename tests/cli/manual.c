/* The manual pages, held to the program's own tables. */
#include "app/headless.h"
#include "base/file.h"
#include "base/lines.h"
#include "engine/engine.h"
#include "export/export.h"
#include "scene/gallery.h"
#include "support/files.h"
#include "support/test.h"
#include "ui/history.h"
#include "ui/keys.h"

/* The page's source, less its backslashes. */
static const char *page(const char *name)
{
    return run("tr -d '\\\\' <'%s/man/%s'", SOURCE_FOLDER, name).out;
}

TEST(every_option_is_in_the_manual_with_its_values)
{
    const char *manual = page("termfounts.6");
    for (const Option *option = OPTIONS; option < OPTIONS + OPTION_COUNT; option++) {
        const char *entry = option->letter ? format(".It Fl %c , -%s", option->letter, option->name)
                                           : format(".It Fl -%s", option->name);
        EXPECT_CONTAINS(manual, entry);
        char *text = format("%s\n.It ", strstr(manual, entry));
        *strstr(text, "\n.It ") = '\0';
        for (int i = 0; option->choices && option->choices[i]; i++)
            EXPECT_CONTAINS(text, option->choices[i]);
        if (option->range.high > 0)
            EXPECT_CONTAINS(text, format("%.10g to %.10g", option->range.low, option->range.high));
    }
    ck_assert_int_eq(count_of(manual, ".It Fl "), OPTION_COUNT);
}

TEST(every_key_and_scene_is_in_the_manual)
{
    const char *manual = page("termfounts.6");
    for (int i = 0; i < BINDING_COUNT; i++)
        EXPECT_CONTAINS(manual, format(".It Ic \"&%s\"\n", BINDINGS[i].label));
    ck_assert_int_eq(count_of(manual, ".It Ic "), BINDING_COUNT);
    for (int i = 0; i < GALLERY_COUNT; i++)
        EXPECT_CONTAINS(manual, format(".Cm %s", GALLERY[i].name));
}

TEST(the_limits_in_the_manual_are_the_programs)
{
    const char *manual = page("termfounts.6");
    const char *const LIMITS[] = {
        format("file Ta %d MiB", MAX_FILE_MIB),
        format("line Ta %d bytes", MAX_LINE_BYTES),
        format("objects Ta %d\n", MAX_OBJECTS),
        format("text Ta %d bytes each, and %d letters", MAX_TEXT_BYTES, MAX_LETTERS),
        format("comments Ta %d MiB", MAX_COMMENTS_MIB),
        format("at most %d to 1", MAX_STAGE_ASPECT),
        format("%d times the stage", MAX_COVER),
        format("%d balls, or %d drops", MAX_BALLS, MAX_WATER),
        format("%d columns by %d rows", MAX_COLUMNS, MAX_ROWS),
        format("%d pixels a side, and %d megapixels", MAX_IMAGE_SIDE, MAX_IMAGE_MEGAPIXELS),
        format("GIF Ta %d seconds", MAX_GIF_SECONDS),
        format("undo Ta %d steps", HISTORY_DEPTH),
    };
    for (int i = 0; i < COUNT(LIMITS); i++)
        EXPECT_CONTAINS(manual, LIMITS[i]);
}

TEST(the_scene_manual_matches_the_field_table)
{
    const char *manual = page("termfounts-scene.5");
    for (const KindInfo *kind = KINDS; kind < KINDS + KIND_COUNT; kind++) {
        const char *entry = format(".It Ic %s Li", kind->name);
        for (const Slot *slot = kind->slots; slot->field; slot++) {
            const Field *field = slot->field;
            entry = format("%s %s=%s", entry, field->name, slot->initial ? slot->initial : "X,Y");
            EXPECT_CONTAINS(manual, field->range.high > 0
                                        ? format(".It Cm %s Pq %.10g to %.10g\n", field->name,
                                                 field->range.low, field->range.high)
                                        : format(".It Cm %s\n", field->name));
        }
        EXPECT_CONTAINS(manual, format("%s\n", entry));
    }
    ck_assert_int_eq(count_of(manual, ".It Ic "), KIND_COUNT);
    for (int i = 0; rgb_name(i); i++)
        EXPECT_CONTAINS(manual, format(" %s", rgb_name(i)));
}

TEST(the_example_in_the_scene_manual_is_a_scene)
{
    const Outcome outcome = run("sed -n '/^termfounts 1/,/^\\.Ed/p' '%s/man/termfounts-scene.5' | "
                                "grep -v '^\\.' | termfounts -p -",
                                SOURCE_FOLDER);
    ck_assert_str_eq(outcome.err, "");
    EXPECT_CONTAINS(outcome.out, "\nfountain ");
}
