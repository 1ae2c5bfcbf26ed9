/* The config file: what it sets must be within the options' ranges. */
#include "app/options.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Buffer text = fuzz_text(data, size);
    Options options = options_default();
    Error error;
    if (options_read_config(&options, "fuzz", &text, &error)) {
        REQUIRE(options.speed >= SLOWEST_SPEED && options.speed <= FASTEST_SPEED);
        REQUIRE(options.size.columns >= 1 && options.size.columns <= MAX_COLUMNS);
        REQUIRE(options.mode <= MODE_COUNT && !options.output);
        REQUIRE(!options.text || strlen(options.text) <= size);
    } else {
        require_clean(&error);
    }
    options_free(&options);
    buffer_free(&text);
    return 0;
}
