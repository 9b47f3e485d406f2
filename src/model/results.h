/* What playing a stretch of members yields: counts, examples, and on request a row for each. */
#ifndef MODEL_RESULTS_H
#define MODEL_RESULTS_H

#include "model/examples.h"
#include "model/rows.h"
#include "model/tally.h"

/* Starts as {0}. */
struct results {
    struct tally tally;
    struct examples examples;
    struct rows rows; /* one for each step of a listed task, in order */
};

/* Empties them and keeps their memory. */
void results_clear(struct results *results);
void results_free(struct results *results);

#endif
