/* Runs the parts that are named, or all of them. The script `run` sets the scene for it. */
#include "bench.h"

#include <string.h>

#include "base/text.h"

static const struct {
    const char *name;
    void (*run)(void);
} PARTS[] = {
    {"peers", bench_peers}, {"painters", bench_painters}, {"water", bench_water},
    {"balls", bench_balls}, {"dragging", bench_dragging}, {"links", bench_links},
    {"files", bench_files}, {"frames", bench_frames},
};

int main(int argc, char **argv)
{
    text_init();
    setvbuf(stdout, NULL, _IOLBF, 0);
    for (int i = 0; i < COUNT(PARTS); i++) {
        bool wanted = argc == 1;
        for (int argument = 1; argument < argc; argument++)
            wanted |= strcmp(argv[argument], PARTS[i].name) == 0;
        if (wanted) {
            PARTS[i].run();
            putchar('\n');
        }
    }
    return EXIT_SUCCESS;
}
