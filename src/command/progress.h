/* A progress bar on stderr, and times and sizes in words. */
#ifndef COMMAND_PROGRESS_H
#define COMMAND_PROGRESS_H

#include "engine/workers.h"

struct progress {
    double start; /* by clock_seconds; 0 until the bar is drawn */
};

/* Hooks the bar to `options` if stderr is a terminal. */
void progress_attach(struct progress *progress, struct worker_options *options);

enum { AMOUNT_TEXT = 32 };

/* "0.4 s", "12 min", "3.5 h". */
char *format_seconds(double seconds, char text[AMOUNT_TEXT]);
#define SECONDS(seconds) format_seconds((seconds), (char[AMOUNT_TEXT]){0})

/* "800 kB", "1.2 GB". */
char *format_bytes(double bytes, char text[AMOUNT_TEXT]);
#define BYTES(bytes) format_bytes((bytes), (char[AMOUNT_TEXT]){0})

#endif
