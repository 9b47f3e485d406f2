#include "engine/workers.h"

/* A bundle shares the cost of one commit. It is small so that a kill loses little. */
enum { BUNDLE_PIECES = 64, BUNDLE_ROWS = 16384 };
static const double BUNDLE_SECONDS = 0.06;
/* Roughly what storing a piece costs, however little it took to play. */
static const double PIECE_SECONDS = 3e-5;

/* A game's shared tables, open while anyone still works on the population. */
struct game_tables {
    const struct population *population;
    void *shared;
    unsigned users;
};

/* Where a job's next bundle starts. */
struct cursor {
    size_t span;
    uint64_t offset; /* into that span */
};

struct worker {
    const struct experiment *experiment; /* that it opened its scratch space for, or NULL */
    struct game_tables *tables;
    void *scratch;
    struct piece *pieces[MEASURE_LIMIT]; /* room for BUNDLE_PIECES each, taken on first use */
};

struct crew {
    struct game_tables *tables; /* of the latest bundle; the crew counts as one user */
    size_t count;
    struct worker workers[];
};

struct worker_pool {
    const struct work_plan *plan;
    const struct worker_options *options;
    bundle_handler *handle;
    void *context;
    double seconds; /* that the plan may take */

    pthread_mutex_t mutex;                /* guards all below, and the tables' users */
    size_t leader;                        /* of the group that is being handed out */
    struct cursor cursors[MEASURE_LIMIT]; /* for each job of that group */
    struct crew *crew;
    ps_count pieces_left, pieces_done;
    double seconds_done;
    bool failed;
};

struct task bundle_task(const struct bundle *bundle, size_t index) {
    const struct piece *piece = &bundle->pieces[0][index];
    struct task task = job_task(bundle->jobs[0], piece->replicate, piece->part);
    for (; task.measure_count < bundle->job_count; task.measure_count++)
        task.measures[task.measure_count] = bundle->jobs[task.measure_count]->measure;
    task.stop = bundle->stop;
    task.scratch = bundle->scratch;
    return task;
}

bool blame_experiment(const struct experiment *experiment, struct error *error) {
    const struct population *population = &experiment->population;
    const char *cap_key = population->game->cap_key;
    if (!experiment->name || error->status == STATUS_TRY_AGAIN)
        return false;
    if (strcmp(error->text, "out of memory") == 0 && population->cap > 0 && cap_key)
        error_set(error, error->status, "%s; lower its %s, now %s, or use fewer --jobs",
                  error->text, cap_key, GROUPED(population->cap));
    return FAIL(error, error->status, "experiment '%s': %s", experiment->name, error->text);
}

/* Hands all the bundle's members to `evaluate_many`, and adds the answers to `known`. */
static bool play_ahead(const struct bundle *bundle, struct known_readings *known, bool plain,
                       struct error *error) {
    struct lineup lineup = {0};
    for (size_t i = 0; i < bundle->count; i++) {
        const struct task task = bundle_task(bundle, i);
        for (uint64_t step = task.first; step < task.first + task.count; step++)
            lineup_add(&lineup, &task, known, step);
    }
    struct task task = bundle_task(bundle, 0);
    task.plain = plain;
    return lineup_play(&lineup, &task, known, error);
}

static bool play_piece(const struct bundle *bundle, size_t index,
                       const struct known_readings *known, bool plain, struct error *error) {
    struct task task = bundle_task(bundle, index);
    task.plain = plain;
    if (task.measures[0]->evaluate_many)
        task.stop = NULL; /* it has only to write down the answers, which a stop must not lose */
    struct results *results[MEASURE_LIMIT];
    for (size_t m = 0; m < bundle->job_count; m++) {
        struct piece *piece = &bundle->pieces[m][index];
        piece->cap = task.population->cap;
        results[m] = &piece->results;
        results_clear(results[m]);
    }
    return play_task(&task, known, results, error);
}

bool bundle_play(struct bundle *bundle, struct known_readings *known, bool plain,
                 struct error *error) {
    bool ok = !bundle->jobs[0]->measure->evaluate_many || play_ahead(bundle, known, plain, error);
    struct error later;
    size_t finished = 0;
    while (finished < bundle->count &&
           play_piece(bundle, finished, known, plain, ok ? error : &later))
        finished++;
    ok = ok && finished == bundle->count;
    bundle->count = finished;
    return ok || blame_experiment(bundle->jobs[0]->experiment, error);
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

/* The worker keeps its share of the tables, for the caller to release. */
static bool close_scratch(struct worker *worker, bool ok, const atomic_bool *stop,
                          struct error *error) {
    if (!worker->experiment)
        return ok;
    const struct population *population = &worker->experiment->population;
    if (ok && population->game->scratch_finish)
        ok = population->game->scratch_finish(worker->scratch, stop, error) ||
             blame_experiment(worker->experiment, error);
    game_scratch_close(population, worker->scratch);
    worker->experiment = NULL;
    return ok;
}

struct crew *crew_new(unsigned threads) {
    struct crew *crew = allocate(1, sizeof *crew + threads * sizeof *crew->workers);
    crew->count = threads;
    return crew;
}

bool crew_dismiss(struct crew *crew, bool ok, const atomic_bool *stop, struct error *error) {
    for (struct worker *worker = crew->workers; worker < crew->workers + crew->count; worker++) {
        ok = close_scratch(worker, ok, stop, error);
        tables_release(worker->tables);
        for (size_t m = 0; m < MEASURE_LIMIT && worker->pieces[m]; m++) {
            for (size_t i = 0; i < BUNDLE_PIECES; i++)
                results_free(&worker->pieces[m][i].results);
            free(worker->pieces[m]);
        }
    }
    tables_release(crew->tables);
    free(crew);
    return ok;
}

/* The functions from here to work_through_bundles are called with the pool's mutex held. */

static bool enter_population(struct crew *crew, struct worker *worker,
                             const struct experiment *experiment, struct error *error) {
    const struct population *population = &experiment->population;
    if (!crew->tables || !same_rules(crew->tables->population, population)) {
        tables_release(crew->tables);
        crew->tables = NULL;
        void *shared;
        if (!game_tables_open(population, &shared, error))
            return false;
        crew->tables = NEW(struct game_tables);
        *crew->tables = (struct game_tables){population, shared, .users = 1};
    }
    worker->experiment = experiment;
    worker->tables = crew->tables;
    worker->tables->users++;
    return game_scratch_open(population, worker->tables->shared, &worker->scratch, error);
}

static bool leave_population(struct worker_pool *pool, struct worker *worker, struct error *error) {
    pthread_mutex_unlock(&pool->mutex);
    bool ok = close_scratch(worker, true, pool->options->stop, error);
    pthread_mutex_lock(&pool->mutex);
    tables_release(worker->tables);
    worker->tables = NULL;
    return ok;
}

/* The leader of the first group that has pieces left, or NULL. */
static const struct job *next_leader(struct worker_pool *pool) {
    while (pool->leader < pool->plan->job_count) {
        const struct job *leader = &pool->plan->jobs[pool->leader];
        for (size_t m = 0; m < leader->group_size; m++)
            if (pool->cursors[m].span < leader[m].span_count)
                return leader;
        pool->leader += leader->group_size;
        memset(pool->cursors, 0, sizeof pool->cursors);
    }
    return NULL;
}

static double piece_seconds(const struct job *job) {
    return PIECE_SECONDS + job_piece_steps(job) * job->workload.seconds;
}

static uint64_t bundle_size(const struct worker_pool *pool, const struct job *job,
                            const struct bundle *bundle) {
    const struct game *game = job->experiment->population.game;
    double size = game->members_wanted
                      ? (double)game->members_wanted(bundle->scratch) / job_piece_steps(job)
                      : BUNDLE_SECONDS / piece_seconds(job);
    /* Bundles shrink towards the end, so that the threads finish together. */
    ps_count fair_share = pool->pieces_left / job->group_size / (2 * pool->options->threads - 1);
    size = MIN(size, (double)fair_share);
    if (job->set.listed || game->members_wanted)
        size = MIN(size, BUNDLE_ROWS / job_piece_steps(job));
    return (uint64_t)MAX(1.0, MIN(size, (double)BUNDLE_PIECES));
}

/* What is left of the span that the cursor is in. It starts at UINT64_MAX if nothing is. */
static struct span span_left(const struct job *job, const struct cursor *cursor) {
    if (cursor->span == job->span_count)
        return (struct span){.first = UINT64_MAX};
    const struct span *span = &job->spans[cursor->span];
    return (struct span){span->first + cursor->offset, span->count - cursor->offset};
}

/* A bundle starts at the first piece that any job of the group has left. It ends where one of its
 * jobs drops out or another comes in, so that no member is played twice. */
static void take_bundle(struct worker_pool *pool, struct worker *worker, const struct job *leader,
                        struct bundle *bundle) {
    uint64_t first = UINT64_MAX;
    for (size_t m = 0; m < leader->group_size; m++)
        first = MIN(first, span_left(&leader[m], &pool->cursors[m]).first);
    uint64_t count = UINT64_MAX;
    for (size_t m = 0; m < leader->group_size; m++) {
        struct span left = span_left(&leader[m], &pool->cursors[m]);
        count = MIN(count, left.first == first ? left.count : left.first - first);
        if (left.first == first)
            bundle->jobs[bundle->job_count++] = &leader[m];
    }
    bundle->count = MIN(count, bundle_size(pool, leader, bundle));
    pool->pieces_left -= bundle->count * bundle->job_count;
    for (size_t m = 0; m < bundle->job_count; m++) {
        const struct job *job = bundle->jobs[m];
        if (!worker->pieces[m])
            worker->pieces[m] = allocate(BUNDLE_PIECES, sizeof(struct piece));
        struct piece *pieces = bundle->pieces[m] = worker->pieces[m];
        for (size_t i = 0; i < bundle->count; i++)
            job_piece(job, first + i, &pieces[i].replicate, &pieces[i].part);
        struct cursor *cursor = &pool->cursors[job - leader];
        cursor->offset += bundle->count;
        if (cursor->offset == job->spans[cursor->span].count)
            *cursor = (struct cursor){.span = cursor->span + 1};
    }
}

static bool handle_next_bundle(struct worker_pool *pool, struct worker *worker,
                               const struct job *leader, struct error *error) {
    struct bundle bundle = {.scratch = worker->scratch, .stop = pool->options->stop};
    take_bundle(pool, worker, leader, &bundle);
    pthread_mutex_unlock(&pool->mutex);
    bool ok = pool->handle(pool->context, &bundle, error);
    pthread_mutex_lock(&pool->mutex);
    for (size_t m = 0; ok && m < bundle.job_count; m++) {
        pool->pieces_done += bundle.count;
        pool->seconds_done += (double)bundle.count * piece_seconds(bundle.jobs[m]);
    }
    return ok;
}

static bool work_through_bundles(struct worker_pool *pool, struct worker *worker,
                                 struct error *error) {
    bool ok = true;
    const struct job *leader;
    while (ok && !*pool->options->stop && !pool->failed && (leader = next_leader(pool))) {
        if (!worker->experiment)
            ok = enter_population(pool->crew, worker, leader->experiment, error);
        else if (same_rules(worker->tables->population, &leader->experiment->population))
            ok = handle_next_bundle(pool, worker, leader, error);
        else
            ok = leave_population(pool, worker, error);
    }
    pool->failed |= !ok;
    return ok;
}

static bool work(void *context, size_t index, unsigned thread, struct error *error) {
    (void)thread;
    struct worker_pool *pool = context;
    pthread_mutex_lock(&pool->mutex);
    bool ok = work_through_bundles(pool, &pool->crew->workers[index], error);
    pthread_mutex_unlock(&pool->mutex);
    return ok;
}

static double share_done(void *context) {
    struct worker_pool *pool = context;
    pthread_mutex_lock(&pool->mutex);
    double share = pool->seconds_done / pool->seconds;
    pthread_mutex_unlock(&pool->mutex);
    return share;
}

bool workers_run(const struct work_plan *plan, struct crew *crew,
                 const struct worker_options *options, bundle_handler *handle, void *context,
                 struct error *error) {
    ps_count pieces = work_plan_selected(plan);
    struct worker_pool pool = {.plan = plan,
                               .options = options,
                               .handle = handle,
                               .context = context,
                               .mutex = PTHREAD_MUTEX_INITIALIZER,
                               .crew = crew ? crew : crew_new(options->threads),
                               .pieces_left = pieces};
    for (size_t i = 0; i < plan->job_count; i++)
        pool.seconds += (double)plan->jobs[i].selected * piece_seconds(&plan->jobs[i]);
    const struct parallel_jobs workers = {(size_t)MIN(pieces, (ps_count)options->threads), work,
                                          &pool, share_done};
    bool ok = parallel_run(&workers, options, error);
    if (ok || (!pool.failed && error->status == STATUS_TRY_AGAIN))
        ok = pool.pieces_done == pieces || FAIL(error, STATUS_TRY_AGAIN, "stopped");
    return crew ? ok : crew_dismiss(pool.crew, ok, options->stop, error);
}
