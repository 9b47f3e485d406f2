#include "command/command.h"

#include <signal.h>
#include <stdarg.h>
#include <sys/time.h>

#include "base/encoding.h"
#include "base/names.h"
#include "base/numbers.h"
#include "base/path.h"
#include "base/text.h"
#include "command/machine.h"

void cli_usage_error(const char *format, ...) {
    struct error error;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error.text, sizeof error.text, format, arguments);
    va_end(arguments);
    error_set(&error, STATUS_BAD_INPUT, "%s", error.text);
    exit(cli_fail(&error));
}

uint64_t cli_whole(const char *what, const char *text, uint64_t least, uint64_t most) {
    struct error error;
    uint64_t value;
    if (!parse_whole(text, least, most, &value, &error))
        cli_usage_error("%s: %s", what, error.text);
    return value;
}

const char *cli_path(const char *what, const char *text) {
    struct error error;
    if (*text == '\0')
        cli_usage_error("%s needs a path, and got an empty one", what);
    if (!path_check(text, &error))
        cli_usage_error("%s: %s", what, error.text);
    return text;
}

size_t cli_choice(const char *what, const char *text, const char *const *names, size_t count) {
    struct error error;
    size_t index;
    if (!names_choose(what, text, names, count, &index, &error))
        cli_usage_error("%s", error.text);
    return index;
}

unsigned cli_cpu_count(void) {
    return cli_jobs(0, 0);
}

unsigned cli_jobs(unsigned asked, uint64_t thread_bytes) {
    return asked > 0 ? asked : threads_that_fit(machine_allowance(), thread_bytes);
}

const char *cli_skip_mark(const char *text) {
    static const char mark[] = "\ufeff";
    return starts_with(text, mark) ? text + strlen(mark) : text;
}

int cli_fail(const struct error *error) {
    fflush(stdout);
    struct error shown = *error;
    fprintf(stderr, "puzzlestat: %s\n", drop_broken_characters(shown.text));
    return (int)error->status;
}

/* Signals and the time limit set one flag, which asks the work to stop. */
static atomic_bool stop_requested;
static atomic_bool signalled; /* by anything but the time limit */

static void request_stop(int signal_number) {
    if (signal_number != SIGALRM)
        signalled = true;
    stop_requested = true;
}

atomic_bool *cli_catch_signals(void) {
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGALRM};
    const struct sigaction action = {.sa_handler = request_stop, .sa_flags = SA_RESTART};
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        struct sigaction before;
        bool under_nohup = signals[i] == SIGHUP && sigaction(SIGHUP, NULL, &before) == 0 &&
                           before.sa_handler == SIG_IGN;
        if (!under_nohup)
            sigaction(signals[i], &action, NULL);
    }
    return &stop_requested;
}

void cli_stop_after(double seconds) {
    int64_t microseconds = (int64_t)(MIN(seconds, 1e8) * 1e6) + 1;
    const struct itimerval timer = {
        .it_value = {.tv_sec = microseconds / 1000000, .tv_usec = microseconds % 1000000}};
    setitimer(ITIMER_REAL, &timer, NULL);
}

/* In this order, a signal that comes meanwhile is not lost. */
void cli_lift_time_limit(void) {
    setitimer(ITIMER_REAL, &(struct itimerval){0}, NULL);
    stop_requested = false;
    if (signalled)
        stop_requested = true;
}
