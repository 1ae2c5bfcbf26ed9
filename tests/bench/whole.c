/* The whole program, measured from outside. */
#include "bench.h"

static double show_process(const char *command, bool is_peer, const char *peer, double peer_cpu)
{
    const Findings found =
        trial_run((Trial){command, LARGE, .warm_up = 3, .seconds = 6, .is_peer = is_peer});
    const double cpu = found.cpu / found.frames;
    printf("%-40s %6.1f %7.3f %7.1f %5.1f", command, found.frames, cpu * 1e3,
           found.bytes / found.frames / 1e3, found.mebibytes);
    if (peer)
        printf("   %.2f of %s", cpu / peer_cpu, peer);
    putchar('\n');
    return cpu;
}

void bench_peers(void)
{
    printf("%-40s %6s %7s %7s %5s   %s\n", "Whole process at 200x50, a frame", "fps", "CPU ms",
           "kB", "MiB", "CPU ratio");
    const double cmatrix = show_process("cmatrix", true, NULL, 0);
    show_process("termfounts", false, "cmatrix", cmatrix);
    show_process("termfounts --mix", false, "cmatrix", cmatrix);
    const double cacafire = show_process("env CACA_DRIVER=ncurses cacafire", true, NULL, 0);
    show_process("termfounts -M spiral", false, "cacafire", cacafire);
    show_process("termfounts -M ants", false, "cacafire", cacafire);
    show_process("termfounts -M triangles", false, "cacafire", cacafire);
    show_process("termfounts -M water -n 8000", false, "cacafire", cacafire);
}

static void show_link(const char *name, Trial trial)
{
    trial.warm_up = 1;
    trial.seconds = 2;
    const Findings found = trial_run(trial);
    printf("%-40s %6.1f %7.0f %7.0f %5.0f %5.0f\n", name, found.frames, found.bytes / 1e3,
           found.first_frame * 1e3, found.key_lag * 1e3, found.quit_lag * 1e3);
}

void bench_links(void)
{
    printf("%-40s %6s %7s %7s %5s %5s\n", "Links; lags in ms", "fps", "kB/s", "start", "key", "q");
    show_link("local, 80x24", (Trial){"termfounts", {80, 24}});
    show_link("local, 200x50", (Trial){"termfounts", LARGE});
    show_link("local, 200x50, water", (Trial){"termfounts -M water", LARGE});
    show_link("local, 200x50, ants", (Trial){"termfounts -M ants", LARGE});
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        char command[64];
        char name[64];
        snprintf(command, sizeof command, "termfounts -M %s", MODE_NAMES[mode]);
        snprintf(name, sizeof name, "100 kB/s, 50 ms, 120x36, %s", MODE_NAMES[mode]);
        show_link(name, (Trial){command, {120, 36}, 100e3, 0.05});
    }
    show_link("fast, 150 ms, 120x36", (Trial){"termfounts", {120, 36}, 0, 0.15});
    show_link("never answers, 80x24", (Trial){"termfounts", {80, 24}, .mute = true});
}

void bench_water(void)
{
    enum { SECONDS = 5 };
    printf("%-40s %8s %9s\n", "Dam break, CPU s a simulated second", "default", "plain -O2");
    for (int drops = 6000; drops <= 60000; drops *= 10) {
        double cpu[2];
        for (int plain = 0; plain < 2; plain++)
            cpu[plain] = trial_cpu("%s tank.scene -n %d -d %d -o - >/dev/null",
                                   plain ? "plain/termfounts" : "termfounts", drops, SECONDS);
        printf("%6d %-33s %8.4f %9.4f\n", drops, "drops", cpu[0] / SECONDS, cpu[1] / SECONDS);
    }
}

void bench_files(void)
{
    static const char *const JOBS[][3] = {
        {"load 10 and 20,000 objects", "few.scene -p", "many.scene -p"},
        {"--art, 40x6 and 400x100", "--art=small.txt -p", "--art=large.txt -p"},
        {"5 s to .ans, 80x24 and 1000x300", "-o x.ans", "-o x.ans --size=1000x300"},
        {"5 s to .png, 80x24 and 1000x300", "-o x.png", "-o x.png --size=1000x300 --scale=4"},
        {"5 s to .gif, 80x24 and 400x100", "-o x.gif", "-o x.gif --size=400x100 --scale=4"},
    };
    printf("%-40s %8s %9s\n", "Files, CPU ms", "small", "large");
    for (int i = 0; i < COUNT(JOBS); i++)
        printf("%-40s %8.1f %9.1f\n", JOBS[i][0],
               trial_cpu("termfounts %s >/dev/null", JOBS[i][1]) * 1e3,
               trial_cpu("termfounts %s >/dev/null", JOBS[i][2]) * 1e3);
}
