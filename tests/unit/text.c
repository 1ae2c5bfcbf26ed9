#include "base/text.h"
#include "base/rng.h"
#include "support/files.h"
#include "support/test.h"

TEST(random_numbers_are_splitmix64s)
{
    Rng rng = {0}; /* the reference implementation's first two */
    ck_assert_uint_eq(rng_next(&rng), 0xe220a8397b1dcdafU);
    ck_assert_uint_eq(rng_next(&rng), 0x6e789e6aa1b965f4U);
}

TEST(sanitizing_removes_every_kind_of_control_code)
{
    char text[] = "a\033[1m\xc2\x9b\x9b\x7f é▀\xed\xa0\x80\xe2\x96";
    text_sanitize(text);
    ck_assert_str_eq(text, "a?[1m???? é▀?????");
}

TEST(copying_never_cuts_a_character)
{
    char copy[5];
    text_copy(copy, sizeof copy, "ab▀");
    ck_assert_str_eq(copy, "ab");
    text_copy(copy, sizeof copy, "a▀b");
    ck_assert_str_eq(copy, "a▀");
}

TEST(numbers_are_plain_decimals_in_range)
{
    static const char *const BAD[] = {"",   "nan", "inf",  "0x5", "1,5",
                                      "5x", " 5",  "10.1", "-1",  "1e999"};
    double number = 0;
    Error error;
    ck_assert(text_to_number("+.25e1", "n", (Range){0, 10}, &number, &error) && number == 2.5);
    for (int i = 0; i < COUNT(BAD); i++) {
        ck_assert_msg(!text_to_number(BAD[i], "n", (Range){0, 10}, &number, &error), "%s", BAD[i]);
        EXPECT_CONTAINS(error.message, "n must be a number from 0 to 10");
    }
}

TEST(only_a_near_miss_is_suggested)
{
    static const char *const WORDS[] = {"water", "spiral", "ants", NULL};
    Error error;
    ck_assert_int_eq(text_choose("SPIRAL", WORDS, "mode", &error), 1);
    ck_assert_int_eq(text_choose("wtaer", WORDS, "mode", &error), -1);
    EXPECT_CONTAINS(error.message, "unknown mode 'wtaer'; did you mean 'water'?");
    text_choose("zebra", WORDS, "mode", &error);
    ck_assert_str_eq(error.message, "unknown mode 'zebra' (choose from water, spiral, ants)");
}
