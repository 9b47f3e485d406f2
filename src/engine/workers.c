#include "engine/workers.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "engine/play.h"

/* A batch shares the cost of one commit. It is small so that threads finish together. */
enum { BATCH_PIECES = 64, BATCH_ROWS = 16384 };
static const double BATCH_SECONDS = 0.02;
/* Roughly what storing a piece costs, however little it took to play. */
static const double PIECE_SECONDS = 3e-5;

/* A game's shared tables, open while anyone still works on the population. */
struct game_tables {
    const struct population *population;
    void *shared;
    unsigned users;
};

struct worker_pool {
    const struct work_plan *plan;
    const struct worker_options *options;
    batch_handler *handle;
    void *context;
    double seconds; /* that the plan may take */

    pthread_mutex_t mutex;      /* guards all below, and the tables' users */
    size_t job, span;           /* where the next batch starts */
    uint64_t offset;            /* into that span */
    struct game_tables *tables; /* of the latest batch; the pool counts as one user */
    ps_count pieces_done;
    double seconds_done;
    bool failed;
};

struct worker {
    struct game_tables *tables;
    void *scratch;
    struct piece pieces[BATCH_PIECES];
};

static double piece_seconds(const struct job *job) {
    return PIECE_SECONDS + job_piece_steps(job) * job->workload.seconds;
}

static void tables_release(struct game_tables *tables) {
    if (tables && --tables->users == 0) {
        game_tables_close(tables->population, tables->shared);
        free(tables);
    }
}

static bool same_rules(const struct population *a, const struct population *b) {
    return a->game == b->game && a->cap == b->cap && strcmp(a->key, b->key) == 0;
}

static bool move_pool_to(struct worker_pool *pool, const struct population *population,
                         struct error *error) {
    if (pool->tables && same_rules(pool->tables->population, population))
        return true;
    tables_release(pool->tables);
    pool->tables = malloc(sizeof *pool->tables);
    if (!pool->tables)
        return FAIL_NO_MEMORY(error);
    *pool->tables = (struct game_tables){.population = population, .users = 1};
    if (game_tables_open(population, &pool->tables->shared, error))
        return true;
    free(pool->tables);
    pool->tables = NULL;
    return false;
}

static void worker_release_tables(struct worker *worker) {
    if (worker->tables)
        game_scratch_close(worker->tables->population, worker->scratch);
    tables_release(worker->tables);
    worker->scratch = NULL;
    worker->tables = NULL;
}

static bool prepare_worker(struct worker_pool *pool, struct worker *worker,
                           const struct population *population, struct error *error) {
    if (!move_pool_to(pool, population, error))
        return false;
    if (worker->tables == pool->tables)
        return true;
    worker_release_tables(worker);
    worker->tables = pool->tables;
    worker->tables->users++;
    return game_scratch_open(population, worker->tables->shared, &worker->scratch, error);
}

struct task batch_task(const struct batch *batch, const struct piece *piece) {
    struct task task = job_task(batch->job, piece->replicate, piece->part);
    task.stop = batch->stop;
    task.scratch = batch->scratch;
    task.known = batch->known;
    return task;
}

/* Says whose search it was, if memory ran out. Returns false. */
static bool blame_memory(const struct job *job, struct error *error) {
    const struct population *population = &job->experiment->population;
    const char *name = job->experiment->name;
    if (!name || !strstr(error->text, "out of memory"))
        return false;
    error_set(error, error->status, "experiment '%s': %s", name, error->text);
    return job->measure->capped && population->game->cap_key &&
           FAIL(error, error->status, "%s; lower its %s, now %s, or use fewer --jobs", error->text,
                population->game->cap_key, GROUPED(population->cap));
}

bool batch_play(const struct batch *batch, struct piece *piece, bool plain, struct error *error) {
    struct task task = batch_task(batch, piece);
    task.plain = plain;
    piece->cap = task.population->cap;
    results_clear(&piece->results);
    return play_task(&task, &piece->results, error) || blame_memory(batch->job, error);
}

static uint64_t batch_size(const struct job *job) {
    double size = BATCH_SECONDS / piece_seconds(job);
    if (job->source.listed)
        size = MIN(size, BATCH_ROWS / job_piece_steps(job));
    return (uint64_t)MAX(1.0, MIN(size, (double)BATCH_PIECES));
}

/* False when no work is left. */
static bool take_batch(struct worker_pool *pool, struct batch *batch) {
    const struct work_plan *plan = pool->plan;
    while (pool->job < plan->job_count && pool->span == plan->jobs[pool->job].span_count) {
        pool->job++;
        pool->span = 0;
    }
    if (pool->job == plan->job_count)
        return false;
    const struct job *job = batch->job = &plan->jobs[pool->job];
    const struct span *span = &job->spans[pool->span];
    batch->count = MIN(batch_size(job), span->count - pool->offset);
    for (struct piece *piece = batch->pieces; piece < batch->pieces + batch->count; piece++)
        job_piece(job, span->first + pool->offset++, &piece->replicate, &piece->part);
    if (pool->offset == span->count) {
        pool->span++;
        pool->offset = 0;
    }
    return true;
}

/* Called with the mutex held, and releases it while it handles a batch. */
static bool work_through_batches(struct worker_pool *pool, struct worker *worker,
                                 struct error *error) {
    struct batch batch = {.pieces = worker->pieces, .stop = pool->options->stop};
    while (!*batch.stop && !pool->failed && take_batch(pool, &batch)) {
        if (!prepare_worker(pool, worker, &batch.job->experiment->population, error))
            return false;
        batch.scratch = worker->scratch;
        pthread_mutex_unlock(&pool->mutex);
        bool ok = pool->handle(pool->context, &batch, error);
        pthread_mutex_lock(&pool->mutex);
        if (!ok)
            return false;
        pool->pieces_done += batch.count;
        pool->seconds_done += (double)batch.count * piece_seconds(batch.job);
    }
    return true;
}

static bool work(void *context, size_t index, unsigned thread, struct error *error) {
    (void)index;
    (void)thread;
    struct worker_pool *pool = context;
    struct worker *worker = calloc(1, sizeof *worker);
    if (!worker)
        return FAIL_NO_MEMORY(error);
    pthread_mutex_lock(&pool->mutex);
    bool ok = work_through_batches(pool, worker, error);
    pool->failed |= !ok;
    worker_release_tables(worker);
    pthread_mutex_unlock(&pool->mutex);
    for (size_t i = 0; i < BATCH_PIECES; i++)
        results_free(&worker->pieces[i].results);
    free(worker);
    return ok;
}

static double share_done(void *context) {
    struct worker_pool *pool = context;
    pthread_mutex_lock(&pool->mutex);
    double share = pool->seconds_done / pool->seconds;
    pthread_mutex_unlock(&pool->mutex);
    return share;
}

bool workers_run(const struct work_plan *plan, const struct worker_options *options,
                 batch_handler *handle, void *context, struct error *error) {
    struct worker_pool pool = {.plan = plan,
                               .options = options,
                               .handle = handle,
                               .context = context,
                               .mutex = PTHREAD_MUTEX_INITIALIZER};
    for (size_t i = 0; i < plan->job_count; i++)
        pool.seconds += (double)plan->jobs[i].selected * piece_seconds(&plan->jobs[i]);
    ps_count pieces = work_plan_selected(plan);
    const struct parallel_jobs workers = {(size_t)MIN(pieces, (ps_count)options->threads), work,
                                          &pool, share_done};
    bool ok = parallel_run(&workers, options, error);
    tables_release(pool.tables);
    if (!ok && (pool.failed || error->status != STATUS_TRY_AGAIN))
        return false;
    return pool.pieces_done == pieces || FAIL(error, STATUS_TRY_AGAIN, "stopped");
}
