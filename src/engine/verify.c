/* Three layers: the tables must agree with each other; every row must be the member that belongs in
 * its place, with a solution that replays; and a seeded share is played again from scratch. */
#include "engine/verify.h"

#include <math.h>
#include <pthread.h>

#include "engine/compute.h"
#include "store/audit.h"

/* A piece that would take the plain code longer than this is played with the fast code. */
static const double PLAIN_PATIENCE = 5;
static const double PLAIN_PATIENCE_FOR_ALL = 3600;

struct verification {
    const struct verify_options *options;
    pthread_mutex_t mutex; /* guards the two below */
    struct store *store;
    struct verified *verified;
};

/* Picks `share` of the numbers in a sequence, evenly spaced from a seeded start. So every long
 * stretch gets its share, and a sequence that is known to be short can be given at least one. */
static bool is_picked(const struct verification *verification, const struct batch *batch,
                      uint64_t number, double sequence_length) {
    double share = verification->options->share;
    if (share <= 0)
        return false;
    uint64_t spacing = (uint64_t)MAX(1.0, MIN(floor(1 / share), sequence_length));
    uint64_t start;
    const struct stream stream = {.rng = RNG_PHILOX,
                                  .seed = verification->options->seed,
                                  .size = batch->job->source.size,
                                  .replicate = 1};
    stream_draw(&stream, 0, 1, 1, spacing - 1, &start);
    return number % spacing == start;
}

static uint64_t replicates_before(const struct batch *batch, const struct piece *piece) {
    return piece->replicate - batch->job->source.first;
}

static bool fault(const struct batch *batch, const struct piece *piece, const char *what,
                  const char *detail, struct error *error) {
    char name[256];
    const struct job *job = batch->job;
    return FAIL(error, STATUS_FAILED, "experiment '%s', part %s of %s: %s: %s",
                job->experiment->name, DIGITS(piece->part + 1),
                source_describe(&job->source, piece->replicate, name, sizeof name), what, detail);
}

static bool check_rows(const struct verification *verification, const struct batch *batch,
                       const struct piece *piece, struct verified *verified, struct error *error) {
    const struct source *source = &batch->job->source;
    const struct listing *listing = source->game->listing;
    struct task task = source_task(source, piece->replicate, piece->part);
    task.plain = true;
    task.stop = batch->stop;
    double rows = (double)source->steps * (double)batch->job->replicates;
    struct tally tally = {0};
    size_t offset = 0;
    char text[160];
    for (uint64_t step = task.first; step < task.first + task.count; step++) {
        struct row row;
        rows_next(&piece->harvest.rows, &offset, &row);
        uint64_t number = replicates_before(batch, piece) * source->steps + step;
        bool resolve = is_picked(verification, batch, number, rows);
        if (!listing->check(batch->player, &task, step, &row, resolve, error)) {
            listing->name(&row, text, sizeof text);
            return error->status != STATUS_TRY_AGAIN &&
                   fault(batch, piece, text, error->text, error);
        }
        tally.facet[row.facet].count[row.outcome]++;
        verified->rows++;
        verified->rows_plain += resolve;
    }
    if (!tally_differs(&tally, &piece->harvest.tally, text, sizeof text))
        return true;
    return fault(batch, piece, "its rows differ from its counts", text, error);
}

/* Playing every row of a faulty piece again finds a wrong one that the share passed over. */
static bool check_listed(const struct verification *verification, const struct batch *batch,
                         const struct piece *piece, struct verified *verified,
                         struct error *error) {
    if (check_rows(verification, batch, piece, verified, error))
        return true;
    if (error->status != STATUS_FAILED || verification->options->share >= 1)
        return false;
    struct verify_options everything = {.share = 1};
    struct error named;
    if (!check_rows(&(struct verification){.options = &everything}, batch, piece, verified,
                    &named) &&
        named.status == STATUS_FAILED)
        *error = named;
    return false;
}

static bool check_unlisted(const struct verification *verification, const struct batch *batch,
                           struct piece *piece, struct verified *verified, struct error *error) {
    const struct job *job = batch->job;
    struct task task = source_task(&job->source, piece->replicate, piece->part);
    if (task.work == WORK_SAMPLE && tally_total(&piece->harvest.tally) != task.count)
        return fault(batch, piece, "its counts do not add up to its draws", DIGITS(task.count),
                     error);
    uint64_t number = replicates_before(batch, piece) * job->source.parts + piece->part;
    if (!is_picked(verification, batch, number, (double)job->pieces))
        return true;
    double patience = verification->options->share >= 1 ? PLAIN_PATIENCE_FOR_ALL : PLAIN_PATIENCE;
    bool plain = (double)task.count * job->workload.plain_seconds <= patience;
    const struct tally stored = piece->harvest.tally;
    if (!piece_play(batch, piece, plain, error))
        return false;
    ++*(plain ? &verified->pieces_plain : &verified->pieces_fast);
    char where[160];
    if (tally_contradicts(&stored, &piece->harvest.tally, where, sizeof where))
        return fault(batch, piece, "the stored counts differ from fresh ones", where, error);
    return true;
}

/* A wrong cap would keep a run with a higher one from settling the unknowns. */
static bool check_cap(const struct batch *batch, const struct piece *piece, struct error *error) {
    return (tally_unknown(&piece->harvest.tally) > 0) == (piece->cap > 0) ||
           fault(batch, piece, "its cap does not fit its unknowns", DIGITS(piece->cap), error);
}

static bool check_batch(void *context, const struct batch *batch, struct error *error) {
    struct verification *verification = context;
    const struct source *source = &batch->job->source;
    struct verified own = {0};
    bool ok = true;
    for (struct piece *piece = batch->pieces; ok && piece < batch->pieces + batch->count; piece++) {
        bool found;
        pthread_mutex_lock(&verification->mutex);
        ok = store_get_piece(verification->store, source, piece, &found, error);
        pthread_mutex_unlock(&verification->mutex);
        ok = ok && check_cap(batch, piece, error);
        if (ok && source->listed)
            ok = check_listed(verification, batch, piece, &own, error);
        else if (ok)
            ok = check_unlisted(verification, batch, piece, &own, error);
    }
    pthread_mutex_lock(&verification->mutex);
    struct verified *all = verification->verified;
    all->pieces += batch->count;
    all->rows += own.rows;
    all->rows_plain += own.rows_plain;
    all->pieces_plain += own.pieces_plain;
    all->pieces_fast += own.pieces_fast;
    pthread_mutex_unlock(&verification->mutex);
    return ok;
}

bool verify(struct store *store, const struct config *config, const struct verify_options *options,
            struct verified *verified, struct error *error) {
    const struct work_request request = {.experiments = config->experiments,
                                         .experiment_count = config->experiment_count,
                                         .shard = WHOLE,
                                         .selection = SELECT_STORED};
    struct verification verification = {.options = options,
                                        .mutex = PTHREAD_MUTEX_INITIALIZER,
                                        .store = store,
                                        .verified = verified};
    *verified = (struct verified){0};
    /* From the particular to the general, so that a fault gets its most exact name. */
    struct work_plan plan;
    bool ok = work_plan_make(&plan, store, &request, error) &&
              workers_run(&plan, &options->workers, check_batch, &verification, error);
    for (size_t i = 0; ok && i < plan.job_count; i++)
        ok = store_audit_source(store, &plan.jobs[i].source, error);
    work_plan_free(&plan);
    for (size_t i = 0; ok && i < config->experiment_count; i++) {
        struct tally census;
        bool complete;
        ok = store_read_census(store, &config->experiments[i], &census, &complete, error);
    }
    return ok && store_audit_file(store, error);
}
