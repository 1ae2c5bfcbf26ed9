/* libcheck tests that enrol themselves: each file is a suite, and each test starts in a new folder.
 */
#ifndef SUPPORT_TEST_H
#define SUPPORT_TEST_H

#include <check.h>
#include <stdbool.h>
#include <string.h>

#include "base/alloc.h"

void test_enrol(const TTest *test, int cases);

/* Runs `cases` times, with `each` counting from 0. */
#define TEST_EACH(name, cases)                                                                     \
    static void name(int each);                                                                    \
    __attribute__((constructor)) static void enrol_##name(void)                                    \
    {                                                                                              \
        static const TTest test = {#name, name, __FILE__, __LINE__};                               \
        test_enrol(&test, cases);                                                                  \
    }                                                                                              \
    static void name(__attribute__((unused)) int each)

#define TEST(name) TEST_EACH(name, 1)

/* Like ck_assert_msg(), but free when it holds: for loops that run millions of times. */
#define EXPECT(condition, ...)                                                                     \
    do {                                                                                           \
        if (!(condition))                                                                          \
            ck_abort_msg(__VA_ARGS__);                                                             \
    } while (0)

#define EXPECT_BETWEEN(value, low, high)                                                           \
    do {                                                                                           \
        const double got = (double)(value);                                                        \
        EXPECT(got >= (double)(low) && got <= (double)(high), "%s is %g, not from %g to %g",       \
               #value, got, (double)(low), (double)(high));                                        \
    } while (0)

#define EXPECT_NEAR(value, wanted, tolerance)                                                      \
    EXPECT_BETWEEN(value, (double)(wanted) - (double)(tolerance),                                  \
                   (double)(wanted) + (double)(tolerance))

#define EXPECT_CONTAINS(text, part)                                                                \
    EXPECT(strstr(text, part), "\"%s\" is not in \"%.2000s\"", part, text)

/* False, with a notice, if something is missing. With CI set, that fails the test instead. */
bool test_has(const char *need, bool present);
bool test_can_run(const char *program);

/* A count from the environment, for running a test at length; or else `usual`. */
long test_length(const char *variable, long usual);

#endif
