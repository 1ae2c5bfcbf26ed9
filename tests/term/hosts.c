/* Inside real tmux, screen and ssh, each with private sockets that end with the test. */
#include <arpa/inet.h>
#include <signal.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "rig.h"

#define SCREEN "mkdir -m 700 sockets; SCREENDIR=$PWD/sockets exec screen -U -c screenrc"
#define TMUX "tmux -u -S socket -f tmux.conf"

static void configure(void)
{
    write_file("a.scene", "stage size=300,60\nbumper at=250.5,29");
    write_file("tmux.conf", "set -g status off\nset -g exit-unattached on\nset -g escape-time 10\n"
                            "set -g lock-command 'termfounts --screensaver -M spiral'\n");
    write_file("screenrc", "startup_message off\nautodetach off\nbindkey ^B blanker\n"
                           "blankerprg termfounts --screensaver -M spiral\n");
}

TEST_EACH(dragging_works_in_a_multiplexer_at_column_250, 2)
{
    if (!test_can_run(each ? "screen" : "tmux"))
        return;
    configure();
    rig_start((Wiring){{300, 30}},
              each ? SCREEN " termfounts a.scene" : "exec " TMUX " new-session termfounts a.scene");
    UNTIL(rig.display.mouse == VTERM_PROP_MOUSE_DRAG &&
          display_cell(&rig.display, (Spot){250, 15}).glyph == '+');
    ck_assert_uint_eq(display_cell(&rig.display, (Spot){0, 29}).back, RED);
    rig_drag((Spot){250, 15}, (Spot){270, 10});
    UNTIL(strstr(rig_kept(), "at=270.5,39 "));
    ck_assert(!rig_shows("blending"));
    rig_type("q");
    ck_assert_int_eq(rig_wait(), 0);
}

TEST_EACH(the_screensaver_is_a_lock_command_for_tmux_and_a_blanker_for_screen, 2)
{
    if (!test_can_run(each ? "screen" : "tmux"))
        return;
    configure();
    rig_start((Wiring){0}, format("%s sh -c 'echo ready; head -n 1 >typed'",
                                  each ? SCREEN : "exec " TMUX " new-session"));
    UNTIL(rig_shows("ready"));
    if (each)
        rig_type("\002");
    else
        run(TMUX " lock-server");
    UNTIL(rig_count(SPIRAL_BLUE) > 10 && rig.received.length > 60000); /* it stays */
    ck_assert(!rig_shows("ready"));
    rig_type("x");
    UNTIL(rig_shows("ready"));
    rig_type("after\r");
    rig_wait();
    ck_assert_str_eq(read_file("typed"), "after\n");
}

static int free_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    ck_assert(bind(listener, (struct sockaddr *)&address, size) == 0);
    ck_assert(getsockname(listener, (struct sockaddr *)&address, &size) == 0);
    close(listener);
    return ntohs(address.sin_port);
}

/* It listens on loopback for a throwaway key, and runs nothing but the program. */
static void start_sshd(int port)
{
    const char *home = getenv("HOME");
    /* PAM works only for root; and without it, a root that has no password may not log in. */
    const char *pam = getuid() == 0 ? "yes" : "no";
    const char *sshd = run("command -v sshd | tr -d '\\n'").out;
    run("for key in host user; do ssh-keygen -q -t ed25519 -N '' -f $key; done; touch log");
    write_file(
        "sshd_config",
        format("ListenAddress 127.0.0.1:%d\nHostKey %s/host\nAuthorizedKeysFile %s/user.pub\n"
               "PidFile none\nStrictModes no\nUsePAM %s\nAuthenticationMethods publickey\n"
               "ForceCommand HOME=%s LANG=C.UTF-8 '%s/termfounts' -M spiral\n",
               port, home, home, pam, home, BUILD_FOLDER));
    if (fork() == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        execl(sshd, sshd, "-D", "-f", "sshd_config", "-E", format("%s/log", home), NULL);
        _exit(EXIT_FAILURE);
    }
}

static bool can_run_ssh(void)
{
    if (!test_can_run("sshd") || !test_can_run("ssh"))
        return false;
    if (getuid() == 0)
        return test_has("the folder /run/sshd", access("/run/sshd", F_OK) == 0);
    return test_has("terminals in the group tty, as sshd cannot move them there",
                    run("grep '^devpts.*gid=' /proc/mounts").status == 0);
}

TEST(pacing_sees_through_real_ssh)
{
    if (!can_run_ssh())
        return;
    const int port = free_port();
    start_sshd(port);
    rig_start((Wiring){{120, 36}, .rate = 100000, .round_trip = 0.05},
              format("until grep -q listening log; do sleep 0.01; done; "
                     "exec ssh -qt -F none -p %d -i user -o IdentitiesOnly=yes -o BatchMode=yes "
                     "-o StrictHostKeyChecking=no -o UserKnownHostsFile=known 127.0.0.1",
                     port));
    UNTIL(rig.received.length > 80000);
    rig_type(" ");
    UNTIL(rig_shows("paused"));
    rig_quit();
    EXPECT_BETWEEN(rig.down.most_waiting, 1000, 35000);
}
