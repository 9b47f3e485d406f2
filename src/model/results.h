/* What playing a stretch of members yields: counts, examples, and on request a row for each. */
#ifndef MODEL_RESULTS_H
#define MODEL_RESULTS_H

#include "model/examples.h"
#include "model/measure.h"
#include "model/rows.h"
#include "model/tally.h"

/* Starts as {0}. */
struct results {
    struct tally tally;
    struct examples examples;
    struct rows rows; /* one for each step of a listed task, in order */
};

/* Counts a member `copies` times, offers it as an example, and adds its row if the task is listed.
 * Fails if the measure says that it never gives such a reading. */
MUST_CHECK bool results_record(struct results *results, const struct task *task,
                               const struct member *member, const struct reading *reading,
                               ps_count copies, struct error *error);

/* Only offers it as an example, for a shortcut that does its own counting. */
void results_offer(struct results *results, const struct task *task, const struct member *member,
                   const struct reading *reading);

/* Empties them and keeps their memory. */
void results_clear(struct results *results);
void results_free(struct results *results);

#endif
