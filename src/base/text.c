#include "base/text.h"

#include <iconv.h>
#include <limits.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/buffer.h"
#include "base/vec.h"

enum { LAST_CHARACTER = 0x10ffff, LONGEST_WORD = 32 };

const char *const SWITCH_NAMES[] = {"off", "on", NULL};

void text_init(void)
{
    setlocale(LC_CTYPE, "C.UTF-8");
}

/* The length of the character at `text`, or 0 if it is broken. */
static size_t decode(const char *text, wchar_t *character)
{
    *character = (unsigned char)*text;
    if (*character > 0 && *character < 0x80) /* nearly always, and much quicker */
        return 1;
    mbstate_t state = {0};
    const size_t length = mbrtowc(character, text, strnlen(text, UTF8_MAX), &state);
    return length <= UTF8_MAX && *character <= LAST_CHARACTER ? length : 0;
}

wchar_t text_next(const char **text)
{
    wchar_t character = 0;
    const size_t length = decode(*text, &character);
    *text += length ? length : 1;
    return length ? character : REPLACEMENT_CHARACTER;
}

size_t text_encode(wchar_t character, char bytes[static UTF8_MAX + 1])
{
    char encoded[MB_LEN_MAX];
    mbstate_t state = {0};
    size_t length = wcrtomb(encoded, character, &state);
    if (length > UTF8_MAX)
        length = 0;
    *(char *)mempcpy(bytes, encoded, length) = '\0';
    return length;
}

bool text_is_utf8(const char *text)
{
    wchar_t character = 0;
    for (size_t length = 0; *text; text += length) {
        length = decode(text, &character);
        if (!length)
            return false;
    }
    return true;
}

bool text_is_control(wchar_t character)
{
    return character < 0x20 || (character >= 0x7f && character < 0xa0);
}

void text_sanitize(char *text)
{
    while (*text) {
        wchar_t character = 0;
        const size_t length = decode(text, &character);
        if (length && !text_is_control(character))
            text += length;
        else
            *text++ = '?';
    }
}

void text_to_ascii(const char *text, char *ascii, size_t size)
{
    iconv_t converter = iconv_open("ASCII//TRANSLIT", "UTF-8");
    char *in = (char *)text; /* iconv only reads it */
    size_t in_left = strlen(text);
    size_t out_left = size - 1;
    iconv(converter, &in, &in_left, &ascii, &out_left);
    *ascii = '\0';
    iconv_close(converter);
}

void text_copy(char *to, size_t size, const char *from)
{
    size_t length = strnlen(from, size - 1);
    while (length > 0 && (from[length] & 0xc0) == 0x80)
        length--;
    memmove(to, from, length);
    to[length] = '\0';
}

char *text_trim(char *text)
{
    text += strspn(text, " \t");
    size_t length = strlen(text);
    while (length > 0 && strchr(" \t", text[length - 1]))
        text[--length] = '\0';
    return text;
}

bool text_to_number(const char *text, const char *name, Range range, double *number, Error *error)
{
    char *end = NULL;
    *number = strtod(text, &end);
    const bool decimal = text[strspn(text, "+-0123456789.eE")] == '\0';
    if (end == text || *end || !decimal || *number < range.low || *number > range.high)
        return fail(error, "%s must be a number from %.10g to %.10g, not '%.40s'", name, range.low,
                    range.high, text);
    return true;
}

static bool same_letter(char a, char b)
{
    return strncasecmp(&a, &b, 1) == 0;
}

/* Letters to add, drop, change or swap to turn one word into the other. */
static int edit_distance(const char *a, const char *b)
{
    const int rows = (int)strnlen(a, LONGEST_WORD);
    const int columns = (int)strnlen(b, LONGEST_WORD);
    int cost[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = mini(mini(cost[i - 1][j], cost[i][j - 1]) + 1,
                              cost[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1]))
                cost[i][j] = mini(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[rows][columns];
}

bool guess_offer(Guess *guess, const char *candidate)
{
    if (strcasecmp(guess->word, candidate) == 0)
        return true;
    if (guess->count < MOST_CANDIDATES)
        guess->misses[guess->count++] = candidate;
    return false;
}

void guess_explain(const Guess *guess, const char *what, Error *error)
{
    const char *nearest = NULL;
    int least = INT_MAX;
    for (int i = 0; i < guess->count; i++) {
        const int distance = edit_distance(guess->word, guess->misses[i]);
        nearest = distance < least ? guess->misses[i] : nearest;
        least = mini(least, distance);
    }
    error_set(error, "unknown %s '%.40s'", what, guess->word);
    if (nearest && least <= 1 + (int)strlen(nearest) / 3)
        error_set(error, "%s; did you mean '%s'?", error->message, nearest);
}

int text_choose(const char *word, const char *const *choices, const char *what, Error *error)
{
    Guess guess = {.word = word};
    for (int i = 0; choices[i]; i++)
        if (guess_offer(&guess, choices[i]))
            return i;

    Buffer list = {0};
    for (int i = 0; choices[i]; i++)
        buffer_printf(&list, "%s%s", i ? ", " : "", choices[i]);
    guess_explain(&guess, what, error);
    error_set(error, "%s (choose from %s)", error->message, buffer_text(&list));
    buffer_free(&list);
    return -1;
}
