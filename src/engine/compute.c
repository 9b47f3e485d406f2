/* Workers take turns at the store, so N jobs never use more than N cores. One that finds the store
 * taken leaves its batch for the holder to commit, and plays on instead of waiting for the disk. */
#include "engine/compute.h"

#include <pthread.h>
#include <stdlib.h>

#include "base/clock.h"
#include "engine/reuse.h"
#include "store/results/pieces.h"

/* After a stop, finished batches are still stored for this long. */
static const double GRACE_SECONDS = 0.5;

/* Enough to bridge a checkpoint. It bounds the memory, and what a kill can lose. */
enum { BACKLOG_LIMIT = 4 };

struct computation {
    int64_t run;
    const struct work_plan *plan;
    struct known_readings *known; /* for each of its jobs */
    struct store *store;          /* these two belong to the worker that is committing */
    double closing_time;          /* by clock_seconds; 0 until a stop is noticed */

    pthread_mutex_t mutex; /* guards all below */
    pthread_cond_t room;   /* in the backlog, or at the store */
    bool committing;
    struct batch backlog[BACKLOG_LIMIT]; /* a ring; each owns its pieces */
    size_t oldest, waiting;
    struct error failure; /* of a commit; no other is tried after it */
};

static bool commit(struct computation *computation, const struct batch *batch,
                   struct error *error) {
    if (*batch->stop && computation->closing_time == 0)
        computation->closing_time = clock_seconds() + GRACE_SECONDS;
    if (computation->closing_time > 0 && clock_seconds() > computation->closing_time)
        return FAIL(error, STATUS_TRY_AGAIN, "stopped");
    struct store *store = computation->store;
    if (!store_begin(store, error))
        return false;
    bool ok = true;
    for (size_t i = 0; ok && i < batch->count; i++)
        ok = store_put_piece(store, &batch->job->source, &batch->pieces[i], error);
    return store_end(store, ok, error);
}

/* The next three are called with the mutex held. This one releases it while it writes. */
static void commit_unless_failed(struct computation *computation, const struct batch *batch) {
    if (computation->failure.status != STATUS_OK)
        return;
    pthread_mutex_unlock(&computation->mutex);
    struct error error;
    bool ok = commit(computation, batch, &error);
    pthread_mutex_lock(&computation->mutex);
    if (!ok)
        computation->failure = error;
}

static void commit_with_backlog(struct computation *computation, const struct batch *batch) {
    computation->committing = true;
    commit_unless_failed(computation, batch);
    while (computation->waiting > 0) {
        struct batch left = computation->backlog[computation->oldest];
        computation->oldest = (computation->oldest + 1) % BACKLOG_LIMIT;
        computation->waiting--;
        pthread_cond_signal(&computation->room);
        commit_unless_failed(computation, &left);
        for (size_t i = 0; i < left.count; i++)
            results_free(&left.pieces[i].results);
        free(left.pieces);
    }
    computation->committing = false;
    pthread_cond_broadcast(&computation->room);
}

/* Moves the batch's results to the backlog. False if there is no room, or no memory. */
static bool leave_for_holder(struct computation *computation, const struct batch *batch) {
    if (computation->waiting == BACKLOG_LIMIT)
        return false;
    struct batch left = *batch;
    left.pieces = reallocarray(NULL, batch->count, sizeof *left.pieces);
    if (!left.pieces)
        return false;
    for (size_t i = 0; i < batch->count; i++) {
        left.pieces[i] = batch->pieces[i];
        batch->pieces[i].results.tally = (struct tally){0};
        batch->pieces[i].results.rows = (struct rows){0};
    }
    computation->backlog[(computation->oldest + computation->waiting++) % BACKLOG_LIMIT] = left;
    return true;
}

static bool play_and_commit(void *context, const struct batch *batch, struct error *error) {
    struct computation *computation = context;
    struct batch informed = *batch;
    informed.known = &computation->known[batch->job - computation->plan->jobs];
    for (size_t i = 0; i < batch->count; i++) {
        batch->pieces[i].run = computation->run;
        if (!batch_play(&informed, &batch->pieces[i], false, error))
            return false;
    }
    pthread_mutex_lock(&computation->mutex);
    while (computation->committing && !leave_for_holder(computation, batch))
        pthread_cond_wait(&computation->room, &computation->mutex);
    if (!computation->committing)
        commit_with_backlog(computation, batch);
    bool ok = computation->failure.status == STATUS_OK;
    if (!ok)
        *error = computation->failure;
    pthread_mutex_unlock(&computation->mutex);
    return ok;
}

bool compute(struct store *store, const struct work_plan *plan, int64_t run,
             const struct worker_options *options, struct error *error) {
    struct computation computation = {.run = run,
                                      .plan = plan,
                                      .known =
                                          calloc(plan->job_count + 1, sizeof *computation.known),
                                      .store = store,
                                      .mutex = PTHREAD_MUTEX_INITIALIZER,
                                      .room = PTHREAD_COND_INITIALIZER};
    if (!computation.known)
        return FAIL_NO_MEMORY(error);
    bool ok = reuse_prepare(store, plan, computation.known, error) &&
              workers_run(plan, options, play_and_commit, &computation, error);
    for (size_t i = 0; i < plan->job_count; i++)
        known_free(&computation.known[i]);
    free(computation.known);
    return ok;
}
