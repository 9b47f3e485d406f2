/* What all commands share: the values of arguments, error messages and stopping on a signal. */
#ifndef COMMAND_COMMAND_H
#define COMMAND_COMMAND_H

#include <stdatomic.h>
#include <stdint.h>

#include "base/error.h"
#include "puzzlestat/stats.h"

enum { THREAD_LIMIT = 4096 };

/* How the help of --jobs describes what cli_jobs chooses. */
#define DEFAULT_JOBS "one for each CPU, as far as the memory allows"

struct command {
    const char *name;    /* one word, or a game's name and a second word */
    const char *summary; /* one line for the list of commands */
    /* argv[0] is "puzzlestat <name>". Returns the exit code. */
    int (*run)(int argc, char **argv);
};

/* Prints one line and exits with STATUS_BAD_INPUT. */
_Noreturn void cli_usage_error(const char *format, ...) PRINTF_LIKE(1, 2);

/* A whole number given for `what` ("--jobs"), or a usage error. */
uint64_t cli_whole(const char *what, const char *text, uint64_t least, uint64_t most);

/* Likewise the path of something that may have to be created. */
const char *cli_path(const char *what, const char *text);

/* Likewise the index of one of `names`; `what` is a noun ("motion"). */
size_t cli_choice(const char *what, const char *text, const char *const *names, size_t count);

/* Passes the byte-order mark with which some editors start a file. */
const char *cli_skip_mark(const char *text);

/* Prints "puzzlestat: <text>" to stderr and returns the exit code. */
int cli_fail(const struct error *error);

/* From now on SIGINT, SIGTERM and SIGHUP set the returned flag instead of ending the process. */
atomic_bool *cli_catch_signals(void);

/* Sets that flag after this long. */
void cli_stop_after(double seconds);

/* Takes that limit back, even if it has struck. */
void cli_lift_time_limit(void);

/* The CPUs that this process may use. */
unsigned cli_cpu_count(void);

/* The number of threads: `asked` if --jobs gave it. If it is 0, one for each CPU, or fewer where
 * the memory does not hold so many that each need `thread_bytes`. */
unsigned cli_jobs(unsigned asked, uint64_t thread_bytes);

#endif
