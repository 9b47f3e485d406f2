/* Turns signals and a time limit into one flag that asks the work to stop. */
#include <signal.h>
#include <sys/time.h>

#include "command/command.h"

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
