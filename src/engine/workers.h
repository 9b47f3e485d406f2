/* Worker threads. They take the selected pieces of a plan in order, a small batch at a time. */
#ifndef ENGINE_WORKERS_H
#define ENGINE_WORKERS_H

#include "engine/parallel.h"
#include "engine/work_plan.h"

struct batch {
    const struct job *job;
    void *scratch;        /* the worker's own, for the job's population */
    struct piece *pieces; /* the worker's own; replicate and part are set */
    size_t count;
    const atomic_bool *stop;
    const struct known_readings *known; /* NULL until a handler sets it in its copy */
};

/* The task of one of the batch's pieces. */
struct task batch_task(const struct batch *batch, const struct piece *piece);

/* Plays the piece into its results, with the fast code or the plain. */
bool batch_play(const struct batch *batch, struct piece *piece, bool plain, struct error *error);

/* Runs on many threads at once. */
typedef bool batch_handler(void *context, const struct batch *batch, struct error *error);

/* Fails with the first failure of a handler, or with STATUS_TRY_AGAIN if it was stopped. */
bool workers_run(const struct work_plan *plan, const struct worker_options *options,
                 batch_handler *handle, void *context, struct error *error);

#endif
