/* What playing a stretch of members yields: counts, examples, and rows for all or a few. */
#ifndef MODEL_RESULTS_H
#define MODEL_RESULTS_H

#include "model/examples.h"
#include "model/rows.h"
#include "model/tally.h"

/* How many members have no value, for each facet and each of the two reasons. Starts as {0}. */
struct failures {
    uint64_t count[FACET_LIMIT][2];
};
#define FAILURES_OF(failures, facet, value) ((failures).count[facet][(value) == VALUE_UNKNOWN])

/* What has rows, of some finished censuses or samples. Starts as {0}. */
struct stored_members {
    uint64_t listed;          /* the members of those that give each one a row */
    struct failures failures; /* in those, and in the others */
};

/* Starts as {0}. */
struct results {
    struct tally tally;
    struct examples examples;
    /* One for each step of a listed task, in order. Any other task has those of rare outcomes. */
    struct rows rows;
    struct failures offered; /* to task_keep_rare */
};

/* Empties them and keeps their memory. */
void results_clear(struct results *results);
void results_free(struct results *results);

#endif
