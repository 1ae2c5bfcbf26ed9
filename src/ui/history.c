#include "ui/history.h"

#include <string.h>

static void forget_from(History *history, int first)
{
    while (history->count > first)
        buffer_free(&history->patches[--history->count].text);
}

void history_free(History *history)
{
    forget_from(history, 0);
    buffer_free(&history->text);
}

static void swap(History *history, Patch *patch)
{
    const char *old = buffer_text(&history->text);
    const size_t rest = patch->start + patch->length;
    Patch inverse = {patch->start, patch->text.length, .bookmark = history->bookmark};
    buffer_add(&inverse.text, old + patch->start, patch->length);

    Buffer text = {0};
    buffer_add(&text, old, patch->start);
    buffer_add_text(&text, buffer_text(&patch->text));
    buffer_add(&text, old + rest, history->text.length - rest);
    buffer_free(&history->text);
    buffer_free(&patch->text);
    history->text = text;
    history->bookmark = patch->bookmark;
    *patch = inverse;
}

static bool is_full(const History *history)
{
    size_t bytes = 0;
    for (int i = 0; i < history->count; i++)
        bytes += history->patches[i].text.length;
    return history->count == HISTORY_DEPTH ||
           (history->count >= LEAST_HISTORY_DEPTH && bytes > (size_t)HISTORY_MIB << 20);
}

bool history_record(History *history, const Buffer *text, Bookmark bookmark)
{
    if (buffer_equal(text, &history->text) && bookmark.sheet == history->bookmark.sheet)
        return false;
    forget_from(history, history->done);
    while (is_full(history)) {
        buffer_free(&history->patches[0].text);
        history->count--;
        memmove(history->patches, history->patches + 1, (size_t)history->count * sizeof(Patch));
    }

    /* Only what lies between the common start and the common end is kept. */
    const char *old = buffer_text(&history->text);
    const char *new = buffer_text(text);
    size_t old_end = history->text.length;
    size_t new_end = text->length;
    size_t start = 0;
    while (start < old_end && start < new_end && old[start] == new[start])
        start++;
    for (; old_end > start && new_end > start && old[old_end - 1] == new[new_end - 1]; old_end--)
        new_end--;

    Patch *patch = &history->patches[history->count++];
    *patch = (Patch){start, old_end - start, .bookmark = bookmark};
    buffer_add(&patch->text, new + start, new_end - start);
    swap(history, patch);
    history->done = history->count;
    return true;
}

bool history_undo(History *history)
{
    if (history->done == 0)
        return false;
    swap(history, &history->patches[--history->done]);
    return true;
}

bool history_redo(History *history)
{
    if (history->done == history->count)
        return false;
    swap(history, &history->patches[history->done++]);
    return true;
}
