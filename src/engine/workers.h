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

/* Puts the experiment's name before the error, unless that only tells of a stop. Returns false. */
bool blame_experiment(const struct experiment *experiment, struct error *error);

/* Workers that keep their scratch space from one plan to the next, as a program may be slow to
 * start. The experiments must outlive them. */
struct crew *crew_new(unsigned threads);

/* Frees the crew, and returns whether all is still `ok`. If it was so far, each game's
 * `scratch_finish` is called first, which may be slow and may fail. */
bool crew_dismiss(struct crew *crew, bool ok, const atomic_bool *stop, struct error *error);

/* Runs on many threads at once. */
typedef bool bundle_handler(void *context, struct bundle *bundle, struct error *error);

/* Fails with the first failure of a handler, or with STATUS_TRY_AGAIN if it was stopped. Without
 * a crew, which must have the options' threads, it makes and dismisses its own. */
bool workers_run(const struct work_plan *plan, struct crew *crew,
                 const struct worker_options *options, bundle_handler *handle, void *context,
                 struct error *error);

#endif
