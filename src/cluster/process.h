/* Running another program, with no shell in between. */
#ifndef CLUSTER_PROCESS_H
#define CLUSTER_PROCESS_H

#include "base/error.h"

/* The end of what a program printed, without the final line break. Reading it allocates nothing,
 * so the id of a job is never lost for want of memory. */
struct printout {
    char text[600];
};

struct process_output {
    struct printout out, err;
};

bool process_is_on_path(const char *name);

/* Runs words[0] from PATH. It does not see the variables of the environment that start with one of
 * `hidden`. Both lists end with NULL. If the program fails, the error quotes its stderr. */
bool process_run(const char *const *words, const char *const *hidden, struct process_output *output,
                 struct error *error);

#endif
