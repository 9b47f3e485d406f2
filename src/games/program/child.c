/* Between us and the program stands a keeper: a small process of its own, which adopts whatever the
 * program leaves behind. It holds one end of a socket, the lifeline, and we hold the other. When
 * the program ends or the lifeline is cut, as the kernel does even if we are killed, the keeper
 * kills all its descendants and exits.
 *
 * The keeper is a fork of a process with threads, so it allocates nothing and takes no lock. */
#include "games/program/child.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"

/* The keeper's files, by their numbers. The first three are the program's too. */
enum { LIFELINE = STDERR_FILENO + 1, KEEPER_FILES };

struct launch {
    const char *path, *folder;
    char *const *words;
    char **environment;
    int file[KEEPER_FILES];
};

static _Noreturn void report(struct child_fate fate) {
    _exit(send(LIFELINE, &fate, sizeof fate, MSG_NOSIGNAL) < 0);
}

/* A group of its own keeps the terminal's Ctrl-C from the program, and its `kill 0` from us. */
static _Noreturn void become_program(const struct launch *launch) {
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    if (chdir(launch->folder) == 0)
        execve(launch->path, launch->words, launch->environment);
    report((struct child_fate){.start_error = errno});
}

static bool is_our_child(pid_t pid) {
    siginfo_t info;
    return waitid(P_PID, (id_t)pid, &info, WEXITED | WNOHANG | WNOWAIT) == 0;
}

/* False if there was none that we may kill. */
static bool kill_children(void) {
    int processes = open("/proc", O_RDONLY | O_DIRECTORY);
    _Alignas(struct dirent64) char entries[4096];
    bool any = false;
    for (ssize_t size; (size = getdents64(processes, entries, sizeof entries)) > 0;)
        for (char *at = entries; at < entries + size; at += ((struct dirent64 *)at)->d_reclen) {
            pid_t pid = 0;
            for (const char *digit = ((struct dirent64 *)at)->d_name; is_digit(*digit); digit++)
                pid = 10 * pid + (*digit - '0');
            if (pid > 0 && is_our_child(pid) && kill(pid, SIGKILL) == 0) {
                waitpid(pid, NULL, 0);
                any = true;
            }
        }
    close(processes);
    return any;
}

/* Buries adopted children as they end. The program itself is left unburied, so that the number of
 * its group stays ours to kill. */
static void await_end(pid_t program, int child_signals) {
    struct pollfd events[] = {{LIFELINE, POLLIN, 0}, {child_signals, POLLIN, 0}};
    struct signalfd_siginfo delivered;
    while (poll(events, COUNT_OF(events), -1) > 0 && !events[0].revents &&
           read(child_signals, &delivered, sizeof delivered) > 0)
        for (siginfo_t ended = {0};
             waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 && ended.si_pid != 0;
             ended.si_pid = 0) {
            if (ended.si_pid == program)
                return;
            waitpid(ended.si_pid, NULL, 0);
        }
}

/* It starts with all signals blocked, and leaves them so. Its own group spares it a kill of ours.
 * It takes no session of its own, since Linux gives each session an equal share whatever its
 * `nice`. */
static _Noreturn void become_keeper(const struct launch *launch) {
    setpgid(0, 0);
    prctl(PR_SET_NAME, "keeper");
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    signal(SIGCHLD, SIG_DFL);
    /* In two steps, as one file may have the number that another is to get. */
    int moved[KEEPER_FILES];
    for (int i = 0; i < KEEPER_FILES; i++)
        moved[i] = fcntl(launch->file[i], F_DUPFD, KEEPER_FILES);
    for (int i = 0; i < KEEPER_FILES; i++)
        if (dup3(moved[i], i, i == LIFELINE ? O_CLOEXEC : 0) < 0)
            _exit(1);
    closefrom(KEEPER_FILES);

    sigset_t deaths;
    sigemptyset(&deaths);
    sigaddset(&deaths, SIGCHLD);
    int child_signals = signalfd(-1, &deaths, SFD_CLOEXEC);
    pid_t program = child_signals < 0 ? -1 : fork();
    if (program < 0)
        report((struct child_fate){.start_error = errno});
    if (program == 0)
        become_program(launch);
    await_end(program, child_signals);

    struct child_fate fate = {0};
    kill(-program, SIGKILL);
    if (kill(program, SIGKILL) == 0)
        waitpid(program, &fate.status, 0);
    /* The orphans of each generation that dies become our children in turn. */
    while (waitpid(-1, NULL, WNOHANG) >= 0 && kill_children())
        continue;
    report(fate);
}

/* Programs that see a terminal may colour their output, unless they are told not to. */
static char **plain_environment(void) {
    size_t count = 0;
    while (environ[count])
        count++;
    char **environment = (char **)allocate(count + 3, sizeof *environment);
    size_t kept = 0;
    environment[kept++] = "TERM=dumb";
    environment[kept++] = "NO_COLOR=1";
    for (size_t i = 0; i < count; i++)
        if (!starts_with(environ[i], "TERM=") && !starts_with(environ[i], "NO_COLOR="))
            environment[kept++] = environ[i];
    return environment;
}

static bool open_output(int ends[2]) {
    struct termios raw = {.c_cflag = CREAD};
    cfmakeraw(&raw);
    return openpty(&ends[0], &ends[1], NULL, &raw, NULL) == 0 || pipe(ends) == 0;
}

/* Returns 0 or an errno. */
static int fork_keeper(struct child *child, struct launch *launch) {
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    launch->environment = plain_environment();
    pthread_sigmask(SIG_SETMASK, &all, &before);
    pid_t keeper = fork();
    if (keeper == 0)
        become_keeper(launch);
    int cause = keeper < 0 ? errno : 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    free((void *)launch->environment);
    child->keeper = MAX(keeper, 0);
    return cause;
}

static void close_all(const int *files, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (files[i] >= 0)
            close(files[i]);
}

static void close_our_ends(struct child *child) {
    const int files[] = {child->input, child->unread, child->output, child->errors,
                         child->lifeline};
    close_all(files, COUNT_OF(files));
    *child = (struct child){0};
}

bool child_start(struct child *child, const char *path, char *const *words, const char *folder,
                 struct error *error) {
    int in[2] = {-1, -1};
    int out[2] = {-1, -1};
    int err[2] = {-1, -1};
    int line[2] = {-1, -1};
    bool opened = pipe(in) == 0 && open_output(out) && pipe(err) == 0 &&
                  socketpair(AF_UNIX, SOCK_SEQPACKET, 0, line) == 0;
    *child = (struct child){
        .input = in[1], .unread = in[0], .output = out[0], .errors = err[0], .lifeline = line[0]};
    struct launch launch = {path, folder, words, .file = {in[0], out[1], err[1], line[1]}};
    int cause = opened ? fork_keeper(child, &launch) : errno;
    close_all(launch.file + STDOUT_FILENO, KEEPER_FILES - STDOUT_FILENO);
    if (cause != 0) {
        close_our_ends(child);
        return FAIL(error, STATUS_FAILED, "cannot start %s: %s", words[0], strerror(cause));
    }
    const int ours[] = {child->input, child->output, child->errors};
    for (size_t i = 0; i < COUNT_OF(ours); i++)
        fcntl(ours[i], F_SETFL, O_NONBLOCK);
    return true;
}

size_t child_unread(const struct child *child) {
    int bytes = 0;
    ioctl(child->unread, FIONREAD, &bytes);
    return (size_t)bytes;
}

void child_close_input(struct child *child) {
    close_all(&child->input, 1);
    child->input = -1;
}

/* A keeper that says nothing was killed, and the program with it. */
struct child_fate child_fate(const struct child *child) {
    struct child_fate fate = {.status = W_EXITCODE(0, SIGKILL)};
    recv(child->lifeline, &fate, sizeof fate, MSG_DONTWAIT);
    return fate;
}

/* A keeper that another thread has just forked may hold our end of the lifeline too, so closing it
 * would not be enough. */
void child_end(struct child *child) {
    if (!child->keeper)
        return;
    shutdown(child->lifeline, SHUT_WR);
    waitpid(child->keeper, NULL, 0);
    close_our_ends(child);
}
