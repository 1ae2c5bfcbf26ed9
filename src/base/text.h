/* UTF-8 text, numbers in text, and words that were nearly right. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <wchar.h>

#include "base/error.h"

enum { UTF8_MAX = 4, REPLACEMENT_CHARACTER = 0xfffd };

/* Makes the C library read and write UTF-8, whatever the user's locale. Call it first. */
void text_init(void);

/* Reads one character and steps over it. A broken byte reads as REPLACEMENT_CHARACTER. */
wchar_t text_next(const char **text);

/* Writes one character, with a NUL after it, and gives its length in bytes. */
size_t text_encode(wchar_t character, char bytes[static UTF8_MAX + 1]);

bool text_is_utf8(const char *text);

/* True for anything that a terminal might obey instead of showing. */
bool text_is_control(wchar_t character);

/* Overwrites control codes and broken bytes with '?'. */
void text_sanitize(char *text);

/* The nearest ASCII: "e" for e acute, "ss" for sharp s, "?" where there is none. */
void text_to_ascii(const char *text, char *ascii, size_t size);

/* Copies as many whole characters as fit. */
void text_copy(char *to, size_t size, const char *from);

/* Cuts blanks off both ends, in place. */
char *text_trim(char *text);

typedef struct {
    double low, high;
} Range;

/* Reads a decimal number that must lie in `range`. `name` is for the message. */
bool text_to_number(const char *text, const char *name, Range range, double *number, Error *error);

enum { MOST_CANDIDATES = 64 };

/* Finds a word among candidates, offered one by one, and remembers the misses. */
typedef struct {
    const char *word;
    int count;
    const char *misses[MOST_CANDIDATES];
} Guess;

/* True if the candidate is the word itself, in any letter case. */
bool guess_offer(Guess *guess, const char *candidate);

/* Sets a message such as "unknown colour 'rde'; did you mean 'red'?". */
void guess_explain(const Guess *guess, const char *what, Error *error);

/* The choices for anything that is on or off. */
extern const char *const SWITCH_NAMES[3];

/* The index of `word` in a list that ends with NULL, or -1 with a message. */
int text_choose(const char *word, const char *const *choices, const char *what, Error *error);

#endif
