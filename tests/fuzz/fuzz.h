/* What the libFuzzer targets share. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/text.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline Buffer fuzz_text(const uint8_t *data, size_t size)
{
    Buffer text = {0};
    text_init();
    buffer_add(&text, (const char *)data, size);
    return text;
}

#define REQUIRE(condition) ((condition) ? (void)0 : abort())

/* A refusal must say something, and nothing that a terminal would obey. */
static inline void require_clean(const Error *error)
{
    REQUIRE(error->message[0] && text_is_utf8(error->message));
    for (const char *next = error->message; *next;)
        REQUIRE(!text_is_control(text_next(&next)));
}

#endif
