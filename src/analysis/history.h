/* How the evidence grew: what each run added to one scheme's samples, over all sizes. */
#ifndef ANALYSIS_HISTORY_H
#define ANALYSIS_HISTORY_H

#include <stdbool.h>
#include <stddef.h>

#include "analysis/serializer.h"
#include "model/run.h"
#include "puzzlestat/count.h"

struct run_samples {
    struct run_record run; /* only its id, until the caller fills it in */
    uint64_t samples;
    ps_count members;
    ps_count in_focus; /* members in the scheme's focus bin */
    ps_count unknown;
    double coverage; /* summed over the samples */
};

/* Starts as {0}. */
struct history {
    struct run_samples *additions;
    size_t count, capacity;
};

/* Adds to what its run has so far. */
void history_add(struct history *history, const struct run_samples *part);

void history_serialize(struct history *history, struct serializer *serializer);

/* Puts the runs in order of time, once the caller has filled in their records. Nothing may be added
 * afterwards. */
void history_sort(struct history *history);

void run_samples_add(struct run_samples *sum, const struct run_samples *part);
void history_free(struct history *history);

#endif
