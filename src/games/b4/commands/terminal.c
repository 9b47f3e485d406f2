#include "games/b4/commands/terminal.h"

#include <errno.h>
#include <string.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "base/memory.h"
#include "games/b4/commands/draw.h"

#define OWN_SCREEN "\033[?1049h\033[?25l" /* the alternate screen, with no cursor */
#define USUAL_SCREEN "\033[?25h\033[?1049l"
#define CLEAR_SCREEN "\033[H\033[J"

static bool fail(struct error *error) {
    return FAIL(error, STATUS_FAILED, "cannot use the terminal: %s", strerror(errno));
}

static void send_escapes(const struct b4_terminal *terminal, const char *escapes) {
    if (terminal->repaints)
        fputs(escapes, terminal->screen);
}

/* Every signal but those that are ignored, as under nohup, and those that halt a background job
 * at the terminal. */
static void choose_signals(sigset_t *watched) {
    sigfillset(watched);
    sigdelset(watched, SIGTTIN);
    sigdelset(watched, SIGTTOU);
    for (int number = 1; number < NSIG; number++) {
        struct sigaction action;
        if (sigaction(number, NULL, &action) == 0 && action.sa_handler == SIG_IGN)
            sigdelset(watched, number);
    }
}

static bool read_keys_singly(const struct b4_terminal *terminal) {
    struct termios modes = terminal->usual;
    modes.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    modes.c_iflag &= ~(tcflag_t)IXON; /* a stray Ctrl-S would seem to hang the game */
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    return tcsetattr(STDIN_FILENO, TCSANOW, &modes) == 0;
}

static void leave(void *context) {
    const struct b4_terminal *terminal = context;
    on_out_of_memory(NULL, NULL);
    send_escapes(terminal, USUAL_SCREEN);
    fflush(terminal->screen);
    /* This fails only once the terminal is gone. Unread keys would reach the shell, so they go. */
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &terminal->usual);
    pthread_sigmask(SIG_SETMASK, &terminal->usual_mask, NULL);
}

static bool enter(struct b4_terminal *terminal, struct error *error) {
    /* A background job halts in tcdrain until it is brought forward, and can be killed there. */
    if (tcdrain(STDIN_FILENO) != 0 || tcgetattr(STDIN_FILENO, &terminal->usual) != 0)
        return fail(error);
    pthread_sigmask(SIG_BLOCK, &terminal->watched, NULL);
    on_out_of_memory(leave, terminal);
    send_escapes(terminal, OWN_SCREEN);
    return read_keys_singly(terminal) || fail(error);
}

bool b4_terminal_open(struct b4_terminal *terminal, FILE *screen, struct error *error) {
    *terminal = (struct b4_terminal){.screen = screen, .repaints = b4_takes_escapes(screen)};
    choose_signals(&terminal->watched);
    pthread_sigmask(SIG_BLOCK, NULL, &terminal->usual_mask);
    if (tcgetattr(STDIN_FILENO, &terminal->usual) != 0)
        return fail(error);
    terminal->signals = signalfd(-1, &terminal->watched, SFD_CLOEXEC);
    if (terminal->signals < 0)
        return fail(error);
    if (enter(terminal, error))
        return true;
    b4_terminal_close(terminal);
    return false;
}

void b4_terminal_close(struct b4_terminal *terminal) {
    leave(terminal);
    close(terminal->signals);
}

bool b4_terminal_take_signal(struct b4_terminal *terminal, struct error *error) {
    struct signalfd_siginfo arrived;
    if (read(terminal->signals, &arrived, sizeof arrived) != sizeof arrived)
        return fail(error);
    /* SIGSTOP gives no warning, and the shell may have set its own modes since. */
    if (arrived.ssi_signo == SIGCONT || arrived.ssi_signo == SIGWINCH)
        return read_keys_singly(terminal) || fail(error);
    leave(terminal);
    raise((int)arrived.ssi_signo);
    return enter(terminal, error);
}

void b4_terminal_clear(const struct b4_terminal *terminal) {
    send_escapes(terminal, CLEAR_SCREEN);
}

bool b4_terminal_is_end(const struct b4_terminal *terminal, unsigned char byte) {
    return byte != _POSIX_VDISABLE && byte == terminal->usual.c_cc[VEOF];
}
