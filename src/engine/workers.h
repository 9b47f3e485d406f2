/* Worker threads. They take the selected pieces of a plan in order, a small bundle at a time. */
#ifndef ENGINE_WORKERS_H
#define ENGINE_WORKERS_H

#include "engine/parallel.h"
#include "engine/play.h"
#include "engine/work_plan.h"

/* A few pieces, and the jobs of one group that all have them selected. */
struct bundle {
    const struct job *jobs[MEASURE_LIMIT];
    struct piece *pieces[MEASURE_LIMIT]; /* `count` for each job, with replicate and part set */
    size_t job_count, count;
    void *scratch; /* the worker's own, as the pieces are */
    const atomic_bool *stop;
};

/* The task that plays piece number `index` for all the jobs. */
struct task bundle_task(const struct bundle *bundle, size_t index);

/* Plays the pieces into their results, with the fast code or the plain. `known` has an item for
 * each job, and may gain readings. After a failure, the bundle holds only the pieces that were
 * finished before it. */
bool bundle_play(struct bundle *bundle, struct known_readings *known, bool plain,
                 struct error *error);

/* Starts the error's text with the job's experiment, unless it only tells of a stop. Returns false.
 */
bool blame_job(const struct job *job, struct error *error);

/* Runs on many threads at once. */
typedef bool bundle_handler(void *context, struct bundle *bundle, struct error *error);

/* Fails with the first failure of a handler, or with STATUS_TRY_AGAIN if it was stopped. */
bool workers_run(const struct work_plan *plan, const struct worker_options *options,
                 bundle_handler *handle, void *context, struct error *error);

#endif
