/* A process that we talk to, and that cannot outlive us. */
#ifndef GAMES_PROGRAM_CHILD_H
#define GAMES_PROGRAM_CHILD_H

#include <sys/types.h>

#include "base/error.h"

/* Starts as {0}. None of its files ever blocks. */
struct child {
    pid_t keeper;       /* 0 unless it is running */
    int input;          /* to its stdin; -1 once that is closed */
    int unread;         /* the other end of that pipe, which spares us SIGPIPE */
    int output, errors; /* from its stdout and stderr */
    int lifeline;       /* readable once it has ended */
};

/* Runs the file `path` in `folder`. `words` are its arguments, and end with NULL. Its stdout is a
 * terminal where one can be had, as most programs then write each line at once. */
bool child_start(struct child *child, const char *path, char *const *words, const char *folder,
                 struct error *error);

/* The bytes that it was sent and has not read. */
size_t child_unread(const struct child *child);

void child_close_input(struct child *child);

struct child_fate {
    int start_error; /* an errno if it could not be started, else 0 */
    int status;      /* as from waitpid */
};

/* Call it once the lifeline is readable. What the child wrote can still be read. */
struct child_fate child_fate(const struct child *child);

/* Ends it and all that it has started, and waits until they are gone. Harmless if none runs. */
void child_end(struct child *child);

#endif
