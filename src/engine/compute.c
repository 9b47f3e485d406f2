/* The workers commit their own results, one at a time, so --jobs N never uses more than N cores.
 * One that finds the store taken leaves its bundle in a backlog for the holder to commit, and plays
 * on.
 *
 * A stored member is not played again where its row can serve: if another population has it, as
 * when a range is widened; if its piece is tried again for the sake of its unknowns; or if it is an
 * early row, answered before its piece was cut short. A row gives only what playing would give, so
 * this saves time and changes nothing. */
#include "engine/compute.h"

#include "base/clock.h"
#include "store/results/programs.h"
#include "store/results/results.h"

/* After a stop, finished bundles are still stored for this long. */
static const double GRACE_SECONDS = 0.5;

/* Enough to play on while SQLite checkpoints. It bounds memory, and what a kill can lose. */
enum { BACKLOG_LIMIT = 4 };

/* Reading rows that turn out to be of no use may cost a job this share of its time. */
static const double READING_SHARE = 0.1;
static const double ROW_SECONDS = 1e-6;

/* The most rows that all jobs may borrow from other populations, at about 150 bytes each. */
enum { REUSED_ROW_LIMIT = 1000000 };

struct computation {
    int64_t run;
    struct work_plan *plan;        /* the mutex guards what its jobs have played */
    struct known_readings *reused; /* for each of its jobs */
    struct store *store;           /* these two belong to the worker that holds the store */
    double closing_time;           /* by clock_seconds; 0 until a stop is noticed */

    pthread_mutex_t mutex; /* guards all below */
    pthread_cond_t room;   /* in the backlog, or at the store */
    bool store_taken;
    struct bundle backlog[BACKLOG_LIMIT]; /* a ring; each owns its pieces */
    size_t oldest, waiting;
    struct error failure; /* of a commit; no other is tried after it */
};

static bool can_reuse(const struct job *job) {
    return job->set.listed && job->experiment->population.reuse_key[0];
}

/* A job's cap is stored even if it has no rows to reuse, as the report says when results were
 * played under a higher cap than the config's. */
static bool needs_preparing(const struct job *job) {
    return job->selected > 0 && (can_reuse(job) || job->experiment->population.cap > 0);
}

/* How many stored rows with the job's reuse key are worth reading. A sample that draws members by
 * their index seldom meets a stored one, unless it covers a fair share of the population. */
static double rows_worth_reading(const struct job *job) {
    const struct population *population = &job->experiment->population;
    double rows_a_step = READING_SHARE * job->workload.seconds / ROW_SECONDS;
    double worth = rows_a_step * (double)job->selected * job_piece_steps(job);
    bool sparse =
        job->set.size != CENSUS && !population->game->draw && worth < (double)population->members;
    return !can_reuse(job) || rows_a_step < 1 || sparse ? 0 : worth;
}

static bool read_reusable(struct store *store, const struct job *job, size_t *rows_left,
                          struct known_readings *known, struct error *error) {
    const struct population *population = &job->experiment->population;
    const struct reuse_request request = {
        population->reuse_key, job->measure->name, population->cap,
        .most = (size_t)MIN(rows_worth_reading(job), (double)*rows_left),
        .except = job->set.size == CENSUS ? job->set.id : 0};
    if (request.most > 0 && !store_read_reusable_rows(store, &request, &known->rows, error))
        return false;
    *rows_left -= known->rows.count;
    if (job->measure->evaluate_many &&
        !store_read_early_rows(store, &job->set, population->cap, &known->rows, error))
        return false;
    known_index(known);
    return true;
}

/* Reads the rows that the jobs can reuse, and stores their reuse keys and caps for later plans. */
static bool prepare_reuse(struct computation *computation, struct error *error) {
    const struct work_plan *plan = computation->plan;
    struct store *store = computation->store;
    size_t first = 0;
    while (first < plan->job_count && !needs_preparing(&plan->jobs[first]))
        first++;
    if (first == plan->job_count)
        return true;
    if (!store_begin(store, error))
        return false;
    size_t rows_left = REUSED_ROW_LIMIT;
    bool ok = true;
    for (size_t i = first; ok && i < plan->job_count; i++) {
        const struct job *job = &plan->jobs[i];
        const struct population *population = &job->experiment->population;
        ok =
            !needs_preparing(job) ||
            (read_reusable(store, job, &rows_left, &computation->reused[i], error) &&
             store_note_reuse_key(store, &job->set, population->reuse_key, population->cap, error));
    }
    return store_end(store, ok, error);
}

static bool commit(struct computation *computation, const struct bundle *bundle,
                   struct error *error) {
    if (*bundle->stop && computation->closing_time == 0)
        computation->closing_time = clock_seconds() + GRACE_SECONDS;
    if (computation->closing_time > 0 && clock_seconds() > computation->closing_time)
        return FAIL(error, STATUS_TRY_AGAIN, "stopped");
    struct store *store = computation->store;
    if (!store_begin(store, error))
        return false;
    bool ok = true;
    for (size_t m = 0; m < bundle->job_count; m++)
        for (size_t i = 0; ok && i < bundle->count; i++)
            ok = store_put_piece(store, &bundle->jobs[m]->set, &bundle->pieces[m][i], error);
    return store_end(store, ok, error);
}

/* The next three are called with the mutex held. This one releases it while it writes. */
static void commit_unless_failed(struct computation *computation, const struct bundle *bundle) {
    if (computation->failure.status != STATUS_OK)
        return;
    pthread_mutex_unlock(&computation->mutex);
    struct error error;
    bool ok = commit(computation, bundle, &error);
    pthread_mutex_lock(&computation->mutex);
    if (!ok)
        computation->failure = error;
}

/* Commits the backlog, and then gives up the store. */
static void release_store(struct computation *computation) {
    while (computation->waiting > 0) {
        struct bundle left = computation->backlog[computation->oldest];
        computation->oldest = (computation->oldest + 1) % BACKLOG_LIMIT;
        computation->waiting--;
        pthread_cond_broadcast(&computation->room);
        commit_unless_failed(computation, &left);
        for (size_t m = 0; m < left.job_count; m++) {
            for (size_t i = 0; i < left.count; i++)
                results_free(&left.pieces[m][i].results);
            free(left.pieces[m]);
        }
    }
    computation->store_taken = false;
    pthread_cond_broadcast(&computation->room);
}

/* Moves the bundle's results to the backlog. */
static void leave_for_holder(struct computation *computation, const struct bundle *bundle) {
    struct bundle left = *bundle;
    for (size_t m = 0; m < bundle->job_count; m++) {
        left.pieces[m] = must_have(reallocarray(NULL, bundle->count, sizeof(struct piece)));
        for (size_t i = 0; i < bundle->count; i++) {
            left.pieces[m][i] = bundle->pieces[m][i];
            bundle->pieces[m][i].results.tally = (struct tally){0};
            bundle->pieces[m][i].results.rows = (struct rows){0};
        }
    }
    computation->backlog[(computation->oldest + computation->waiting++) % BACKLOG_LIMIT] = left;
}

/* A replicate's examples are stored together, so the last of its pieces brings them all. */
static void gather_examples(struct piece *pieces, size_t count) {
    for (struct piece *piece = pieces; piece + 1 < pieces + count; piece++)
        if (piece[1].replicate == piece->replicate)
            examples_move(&piece[1].results.examples, &piece->results.examples);
}

static bool hand_in(struct computation *computation, const struct bundle *bundle, double seconds,
                    struct error *error) {
    for (size_t m = 0; m < bundle->job_count; m++) {
        gather_examples(bundle->pieces[m], bundle->count);
        for (size_t i = 0; i < bundle->count; i++)
            bundle->pieces[m][i].run = computation->run;
    }
    pthread_mutex_lock(&computation->mutex);
    for (size_t m = 0; m < bundle->job_count; m++) {
        struct job *job = &computation->plan->jobs[bundle->jobs[m] - computation->plan->jobs];
        job->played += bundle->count;
        job->played_seconds += seconds / (double)bundle->job_count;
    }
    while (computation->store_taken && computation->waiting == BACKLOG_LIMIT)
        pthread_cond_wait(&computation->room, &computation->mutex);
    if (computation->store_taken) {
        leave_for_holder(computation, bundle);
    } else {
        computation->store_taken = true;
        commit_unless_failed(computation, bundle);
        release_store(computation);
    }
    bool ok = computation->failure.status == STATUS_OK;
    if (!ok)
        *error = computation->failure;
    pthread_mutex_unlock(&computation->mutex);
    return ok;
}

/* What a worker does in a transaction of its own. `known` has an item for each job. */
typedef bool store_errand(struct store *store, const struct bundle *bundle,
                          struct known_readings *known, struct error *error);

static bool run_errand(struct computation *computation, store_errand *errand,
                       const struct bundle *bundle, struct known_readings *known,
                       struct error *error) {
    pthread_mutex_lock(&computation->mutex);
    while (computation->store_taken)
        pthread_cond_wait(&computation->room, &computation->mutex);
    computation->store_taken = true;
    pthread_mutex_unlock(&computation->mutex);
    struct store *store = computation->store;
    bool ok =
        store_begin(store, error) && store_end(store, errand(store, bundle, known, error), error);
    pthread_mutex_lock(&computation->mutex);
    release_store(computation);
    if (ok && computation->failure.status != STATUS_OK) {
        *error = computation->failure;
        ok = false;
    }
    pthread_mutex_unlock(&computation->mutex);
    return ok;
}

static bool retries_rows(const struct job *job) {
    return job->retries > 0 && job->set.listed;
}

static void add_settled(struct rows *settled, const struct rows *rows) {
    for (size_t i = 0, offset = 0; i < rows->count; i++) {
        struct row row;
        rows_next(rows, &offset, &row);
        if (row.value != VALUE_UNKNOWN)
            rows_add(settled, &row);
    }
}

static bool read_settled(struct store *store, const struct bundle *bundle,
                         struct known_readings *known, struct error *error) {
    for (size_t m = 0; m < bundle->job_count; m++) {
        for (size_t i = 0; retries_rows(bundle->jobs[m]) && i < bundle->count; i++) {
            struct piece *piece = &bundle->pieces[m][i];
            bool found;
            if (!store_get_piece(store, &bundle->jobs[m]->set, piece, &found, error))
                return false;
            add_settled(&known[m].rows, &piece->results.rows);
        }
        known_index(&known[m]);
    }
    return true;
}

static bool keep_early_rows(struct store *store, const struct bundle *bundle,
                            struct known_readings *known, struct error *error) {
    bool ok = true;
    for (size_t m = 0; ok && m < bundle->job_count; m++)
        ok = store_keep_early_rows(store, &bundle->jobs[m]->set,
                                   bundle->jobs[m]->experiment->population.cap, &known[m].rows,
                                   error);
    return ok;
}

/* Once a plan is finished, its pieces hold all that its early rows did. */
static bool drop_early_rows(struct store *store, const struct work_plan *plan,
                            struct error *error) {
    size_t first = 0;
    while (first < plan->job_count && !plan->jobs[first].measure->evaluate_many)
        first++;
    if (first == plan->job_count)
        return true;
    if (!store_begin(store, error))
        return false;
    bool ok = true;
    for (const struct job *job = plan->jobs + first; ok && job < plan->jobs + plan->job_count;
         job++)
        ok = job->selected == 0 || store_drop_early_rows(store, &job->set, error);
    return store_end(store, ok, error);
}

static bool play_and_commit(void *context, struct bundle *bundle, struct error *error) {
    struct computation *computation = context;
    struct known_readings known[MEASURE_LIMIT] = {0};
    bool retries = false;
    for (size_t m = 0; m < bundle->job_count; m++) {
        known[m].others = &computation->reused[bundle->jobs[m] - computation->plan->jobs];
        retries |= retries_rows(bundle->jobs[m]);
    }
    bool ok = !retries || run_errand(computation, read_settled, bundle, known, error);
    if (ok) {
        struct error later; /* the first failure is the one to tell */
        double start = clock_seconds();
        ok = bundle_play(bundle, known, false, error);
        if (bundle->count > 0)
            ok &= hand_in(computation, bundle, clock_seconds() - start, ok ? error : &later);
        if (!ok && bundle->jobs[0]->measure->evaluate_many)
            run_errand(computation, keep_early_rows, bundle, known, &later);
    }
    for (size_t m = 0; m < bundle->job_count; m++)
        known_free(&known[m]);
    return ok;
}

static bool play_all(struct computation *computation, struct crew *crew,
                     const struct worker_options *options, struct error *error) {
    const struct work_plan *plan = computation->plan;
    bool has_rows = false;
    for (const struct job *job = plan->jobs; job < plan->jobs + plan->job_count; job++)
        has_rows |= job->selected > 0 && job->set.listed;
    struct store *store = computation->store;
    if (has_rows && !store_expect_only_pieces(store, true, error))
        return false;
    bool ok = workers_run(plan, crew, options, play_and_commit, computation, error);
    struct error later; /* the first failure is the one to tell */
    return (!has_rows || store_expect_only_pieces(store, false, ok ? error : &later)) && ok;
}

bool compute(struct store *store, struct work_plan *plan, int64_t run, struct crew *crew,
             const struct worker_options *options, struct error *error) {
    struct computation computation = {.run = run,
                                      .plan = plan,
                                      .reused =
                                          allocate(plan->job_count + 1, sizeof *computation.reused),
                                      .store = store,
                                      .mutex = PTHREAD_MUTEX_INITIALIZER,
                                      .room = PTHREAD_COND_INITIALIZER};
    bool ok = prepare_reuse(&computation, error) && play_all(&computation, crew, options, error) &&
              drop_early_rows(store, plan, error);
    for (size_t i = 0; i < plan->job_count; i++)
        known_free(&computation.reused[i]);
    free(computation.reused);
    return ok;
}

/* Nothing is committed, so a short sample can be cut finer, and the threads end together. */
enum { FINER = 8, ENOUGH_PARTS = 512 };

struct running_sum {
    pthread_mutex_t mutex;
    struct tally *tally;
};

static bool play_and_add(void *context, struct bundle *bundle, struct error *error) {
    struct running_sum *sum = context;
    struct known_readings known = {0};
    bool ok = bundle_play(bundle, &known, false, error);
    known_free(&known);
    pthread_mutex_lock(&sum->mutex);
    for (size_t i = 0; ok && i < bundle->count; i++)
        ok = tally_merge(sum->tally, &bundle->pieces[0][i].results.tally, error);
    pthread_mutex_unlock(&sum->mutex);
    return ok;
}

bool play_in_memory(const struct experiment *experiment, const struct measure *measure,
                    uint64_t size, uint64_t replicate, const struct worker_options *options,
                    struct tally *tally, struct error *error) {
    struct result_set sets[RESULT_SETS_OF_A_SIZE];
    const struct extent extent = extent_as_written(experiment);
    extent_result_sets(&extent, measure, size, sets);
    struct result_set *set = sets;
    set->first = set->last = replicate;
    if (size != CENSUS && set->parts < ENOUGH_PARTS)
        set->parts = MIN(set->parts * FINER, set->steps / MEMBER_BATCH + 1);
    struct running_sum sum = {PTHREAD_MUTEX_INITIALIZER, tally};
    struct work_plan plan;
    work_plan_result_set(&plan, experiment, measure, set);
    bool ok = workers_run(&plan, NULL, options, play_and_add, &sum, error);
    work_plan_free(&plan);
    return ok;
}
