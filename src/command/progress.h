/* A progress bar on stderr. */
#ifndef COMMAND_PROGRESS_H
#define COMMAND_PROGRESS_H

#include "engine/workers.h"

struct progress_bar {
    double start; /* by clock_seconds; 0 until the bar is drawn */
};

/* Hooks the bar to `options` if stderr is a terminal. */
void progress_attach(struct progress_bar *progress, struct worker_options *options);

#endif
