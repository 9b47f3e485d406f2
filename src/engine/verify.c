/* Three layers: the tables must agree with each other; every row must be the member that belongs in
 * its place, with a solution that replays; and a seeded share is played again from scratch. */
#include "engine/verify.h"

#include <math.h>
#include <pthread.h>

#include "engine/play.h"
#include "engine/verify_row.h"
#include "store/audit.h"
#include "store/results/finished.h"
#include "store/results/pieces.h"

/* A piece that would take the plain code longer than this is played with the fast code. */
static const double PLAIN_PATIENCE = 5;
static const double PLAIN_PATIENCE_FOR_ALL = 3600;
/* A row that takes less than this is always played again. */
static const double NEXT_TO_NO_TIME = 1e-6;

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
    const struct job *job = batch->job;
    return FAIL(error, STATUS_FAILED, "experiment '%s', part %s of %s: %s: %s",
                job->experiment->name, DIGITS(piece->part + 1),
                SOURCE_NAME(&job->source, piece->replicate), what, detail);
}

/* Adds the rows to `tally`. */
static bool check_each_row(const struct verification *verification, const struct batch *batch,
                           const struct piece *piece, struct tally *tally,
                           struct verified *verified, struct error *error) {
    const struct job *job = batch->job;
    struct task task = batch_task(batch, piece);
    task.plain = isfinite(job->workload.plain_seconds);
    double rows = (double)job->source.steps * (double)job->replicates;
    uint64_t before = replicates_before(batch, piece) * job->source.steps + task.first;
    struct member members[MEMBER_BATCH];
    size_t offset = 0;
    for (uint64_t done = 0; done < task.count; done++) {
        if (done % MEMBER_BATCH == 0)
            task_members(&task, task.first + done, MIN(task.count - done, MEMBER_BATCH), members);
        struct row row;
        rows_next(&piece->results.rows, &offset, &row);
        bool picked = is_picked(verification, batch, before + done, rows);
        bool play_again = picked || job->workload.plain_seconds < NEXT_TO_NO_TIME;
        if (!verify_row(&task, &members[done % MEMBER_BATCH], &row, play_again, error)) {
            char name[MEMBER_TEXT];
            return error->status != STATUS_TRY_AGAIN &&
                   fault(batch, piece, member_describe(task.population->noun, &row.name, name),
                         error->text, error);
        }
        if (!tally_add(tally, row.facet, row.value, 1, error))
            return false;
        verified->rows++;
        verified->rows_plain += picked;
    }
    return true;
}

static bool check_rows(const struct verification *verification, const struct batch *batch,
                       const struct piece *piece, struct verified *verified, struct error *error) {
    struct tally tally = {0};
    char where[160];
    bool ok = check_each_row(verification, batch, piece, &tally, verified, error) &&
              (!tally_differs(&tally, &piece->results.tally, where, sizeof where) ||
               fault(batch, piece, "its rows differ from its counts", where, error));
    tally_free(&tally);
    return ok;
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
    struct task task = batch_task(batch, piece);
    if (task.work == WORK_SAMPLE && tally_total(&piece->results.tally) != task.count)
        return fault(batch, piece, "its counts do not add up to its draws", DIGITS(task.count),
                     error);
    uint64_t number = replicates_before(batch, piece) * job->source.parts + piece->part;
    if (!is_picked(verification, batch, number, (double)job->pieces))
        return true;
    double patience = verification->options->share >= 1 ? PLAIN_PATIENCE_FOR_ALL : PLAIN_PATIENCE;
    bool plain = (double)task.count * job->workload.plain_seconds <= patience;
    struct tally stored = piece->results.tally;
    piece->results.tally = (struct tally){0};
    ++*(plain ? &verified->pieces_plain : &verified->pieces_fast);
    char where[160];
    bool ok = batch_play(batch, piece, plain, error) &&
              (!tally_contradicts(&stored, &piece->results.tally, where, sizeof where) ||
               fault(batch, piece, "the stored counts differ from fresh ones", where, error));
    tally_free(&stored);
    return ok;
}

/* A wrong cap would keep a run with a higher one from settling the unknowns. */
static bool check_cap(const struct batch *batch, const struct piece *piece, struct error *error) {
    return (tally_unknown(&piece->results.tally) > 0) == (piece->cap > 0) ||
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

static bool check_census_total(struct store *store, const struct job *job, struct error *error) {
    struct tally census = {0};
    bool ok =
        job->source.size != CENSUS ||
        store_read_census(store, &job->source, job->experiment->population.members, &census, error);
    tally_free(&census);
    return ok;
}

bool verify(struct store *store, const struct extent *extents, size_t count,
            const struct verify_options *options, struct verified *verified, struct error *error) {
    const struct work_request request = {
        .extents = extents, .extent_count = count, .shard = WHOLE, .selection = SELECT_STORED};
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
        ok = store_audit_source(store, &plan.jobs[i].source, error) &&
             check_census_total(store, &plan.jobs[i], error);
    work_plan_free(&plan);
    return ok && store_audit_file(store, error);
}
