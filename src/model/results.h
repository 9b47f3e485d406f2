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

/* For each of the task's measures, counts a member `copies` times, offers it as an example, and
 * adds its row if the task is listed. Fails if a measure says that it never gives such a reading.
 */
MUST_CHECK bool task_record(const struct task *task, const struct member *member,
                            const struct reading *readings, ps_count copies,
                            struct results *const *results, struct error *error);

/* Only offers it as an example of one of them, for a shortcut that does its own counting. */
void task_offer(const struct task *task, size_t measure, const struct member *member,
                const struct reading *reading, struct results *const *results);

/* Empties them and keeps their memory. */
void results_clear(struct results *results);
void results_free(struct results *results);

#endif
