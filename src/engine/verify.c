/* Three layers: the tables must agree with each other; every row must be the member that belongs in
 * its place, with a solution that replays; and a seeded share is played again from scratch. */
#include "engine/verify.h"

#include <math.h>

#include "base/format.h"
#include "store/catalogue/audit.h"
#include "store/results/results.h"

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

static bool check_member(const struct task *task, const struct member *member,
                         const struct row *row, struct error *error) {
    const struct population *population = task->population;
    char text[MEMBER_TEXT];
    char shown[MEMBER_TEXT];
    struct member_name right = population->game->name_member(population, member, text);
    if (strcmp(right.text, row->name.text) != 0 && right.text[0])
        return FAIL(error, STATUS_FAILED, "it should be %s", right.text);
    if (!member_names_equal(&right, &row->name))
        return FAIL(error, STATUS_FAILED, "it stands in the place of %s",
                    member_describe(population->noun, &right, shown));
    int facet = member_facet(population, member);
    if (row->facet == facet)
        return true;
    if (!population->game->facet_of)
        return FAIL(error, STATUS_FAILED, "it has a facet, and this game has none");
    return FAIL(error, STATUS_FAILED, "its %s should be %s", population->game->facet_title,
                population->game->facets[facet]);
}

/* An outside program may have changed in a way that its watched files do not show. */
static const char *cure_for_other_answers(const struct population *population) {
    return population->game->each_file
               ? ". If the program was changed, give it a new version in the config and run again"
               : "";
}

/* An unknown claims nothing, and may have been stored under another cap. */
static bool check_value(const struct task *task, const struct known_readings *answered,
                        const struct member *member, const struct row *row, struct error *error) {
    const struct measure *measure = task->measures[0];
    struct reading fresh;
    if (row->value == VALUE_UNKNOWN)
        return true;
    if (!task_evaluate(task, answered, member, &fresh, error))
        return false;
    bool notes_agree = !measure->note_is_unique || strcmp(fresh.note, row->note) == 0;
    if (fresh.value == VALUE_UNKNOWN || (fresh.value == row->value && notes_agree))
        return true;
    return FAIL(error, STATUS_FAILED, "played again, its %s is %s%s%s; the database has %s%s%s%s",
                measure->name, fresh.value == VALUE_NONE ? "none" : DIGITS(fresh.value),
                *fresh.note ? ": " : "", fresh.note,
                row->value == VALUE_NONE ? "none" : DIGITS(row->value), *row->note ? ": " : "",
                row->note, cure_for_other_answers(task->population));
}

bool verify_row(const struct task *task, const struct known_readings *answered,
                const struct member *member, const struct row *row, bool play_again,
                struct error *error) {
    const struct measure *measure = task->measures[0];
    return check_member(task, member, row, error) &&
           (!measure->check_note ||
            measure->check_note(task, member, row->value, row->note, error)) &&
           (!play_again || check_value(task, answered, member, row, error));
}

/* Picks `share` of the numbers in a sequence, evenly spaced from a seeded start. So every long
 * stretch gets its share, and a sequence that is known to be short can be given at least one. */
static bool is_picked(const struct verify_options *options, const struct job *job, uint64_t number,
                      double sequence_length) {
    if (options->share <= 0)
        return false;
    uint64_t spacing = (uint64_t)MAX(1.0, MIN(floor(1 / options->share), sequence_length));
    uint64_t start;
    const struct stream stream = {
        .rng = RNG_PHILOX, .seed = options->seed, .size = job->set.size, .replicate = 1};
    stream_draw(&stream, 0, 1, 1, spacing - 1, &start);
    return number % spacing == start;
}

/* From here on, a bundle holds one piece for each of its jobs. */

static bool is_row_picked(const struct verify_options *options, const struct bundle *bundle,
                          uint64_t step) {
    const struct job *job = bundle->jobs[0];
    uint64_t replicates_before = bundle->pieces[0]->replicate - job->set.first;
    return is_picked(options, job, replicates_before * job->set.steps + step,
                     (double)job->set.steps * (double)job->replicates);
}

/* In the piece of the bundle's job number `m`. */
static bool fault(const struct bundle *bundle, size_t m, const char *what, const char *detail,
                  struct error *error) {
    const struct job *job = bundle->jobs[m];
    const struct piece *piece = bundle->pieces[m];
    const char *whole =
        job->set.size == CENSUS
            ? "the census"
            : FORMATTED("replicate %s of size %s", DIGITS(piece->replicate), DIGITS(job->set.size));
    return FAIL(error, STATUS_FAILED, "experiment '%s', part %s of %s: %s: %s",
                job->experiment->name, DIGITS(piece->part + 1), whole, what, detail);
}

/* A game with `evaluate_many` is asked once about all the picked members that have an answer. */
static bool ask_ahead(const struct verify_options *options, const struct bundle *bundle,
                      struct known_readings *answered, struct error *error) {
    struct task task = bundle_task(bundle, 0);
    task.plain = true;
    struct lineup lineup = {0};
    bool *settled = allocate(task.count, sizeof *settled);
    for (size_t m = 0; m < bundle->job_count; m++) {
        const struct rows *rows = &bundle->pieces[m]->results.rows;
        for (size_t i = 0, offset = 0; i < rows->count; i++) {
            struct row row;
            rows_next(rows, &offset, &row);
            settled[row.step - task.first] |= row.value != VALUE_UNKNOWN;
        }
    }
    for (uint64_t i = 0; i < task.count; i++)
        if (settled[i] && is_row_picked(options, bundle, task.first + i))
            lineup_add(&lineup, &task, answered, task.first + i);
    free(settled);
    return lineup_play(&lineup, &task, answered, error) ||
           blame_experiment(bundle->jobs[0]->experiment, error);
}

/* Adds the rows of job number `m` to `tally`. */
static bool check_each_row(const struct verify_options *options, const struct bundle *bundle,
                           size_t m, const struct known_readings *answered, struct tally *tally,
                           struct verified *verified, struct error *error) {
    const struct job *job = bundle->jobs[m];
    struct task task = bundle_task(bundle, 0);
    task.measures[0] = job->measure;
    task.measure_count = 1;
    task.plain = isfinite(job->workload.plain_seconds);
    struct member members[MEMBER_BATCH];
    const struct rows *rows = &bundle->pieces[m]->results.rows;
    size_t batch = task.listed ? MEMBER_BATCH : 1;
    for (size_t done = 0, offset = 0; done < rows->count; done++) {
        struct row row;
        rows_next(rows, &offset, &row);
        if (done % batch == 0)
            task_members(&task, row.step, MIN(rows->count - done, batch), members);
        bool picked = is_row_picked(options, bundle, row.step);
        bool play_again = picked || job->workload.plain_seconds < NEXT_TO_NO_TIME;
        if (!verify_row(&task, answered, &members[done % batch], &row, play_again, error)) {
            char name[MEMBER_TEXT];
            return error->status != STATUS_TRY_AGAIN &&
                   fault(bundle, m, member_describe(task.population->noun, &row.name, name),
                         error->text, error);
        }
        if (!tally_add_entry(tally, row.facet, measure_entry(job->measure, row.value, row.note, 1),
                             error))
            return false;
        verified->rows++;
        verified->rows_plain += picked;
    }
    return true;
}

/* Of each outcome a sample has all the rows or none. In a census, one may stand for its repeats. */
static bool rare_rows_differ(const struct tally *rows, const struct tally *counts, bool drawn,
                             char *where, size_t size) {
    for (int facet = 0; facet < FACET_LIMIT; facet++)
        for (size_t i = 0; i < rows->facet[facet].size; i++) {
            const struct value_count *kept = &rows->facet[facet].entry[i];
            ps_count count = histogram_count(&counts->facet[facet], kept->value);
            if (kept->value < 0 && (drawn ? kept->count == count : kept->count <= count))
                continue;
            string_format(where, size, "%s against %s %s", DIGITS(kept->count), DIGITS(count),
                          kept->value >= 0 ? "with a value, which is never stored as rare"
                          : kept->value == VALUE_NONE ? "without a value"
                                                      : "unknown");
            return true;
        }
    return false;
}

static bool check_against_counts(const struct bundle *bundle, size_t m, const struct tally *rows,
                                 struct error *error) {
    const struct result_set *set = &bundle->jobs[m]->set;
    const struct tally *counts = &bundle->pieces[m]->results.tally;
    char where[160];
    bool differ = set->listed
                      ? tally_differs(rows, counts, where, sizeof where)
                      : rare_rows_differ(rows, counts, set->size != CENSUS, where, sizeof where);
    return !differ || fault(bundle, m, "its rows differ from its counts", where, error);
}

/* `answered` has an item for each job, and gains what an outside program says. */
static bool check_rows(const struct verify_options *options, const struct bundle *bundle,
                       struct known_readings *answered, struct verified *verified,
                       struct error *error) {
    bool ok =
        !bundle->jobs[0]->measure->evaluate_many || ask_ahead(options, bundle, answered, error);
    for (size_t m = 0; ok && m < bundle->job_count; m++) {
        struct tally tally = {0};
        ok = check_each_row(options, bundle, m, &answered[m], &tally, verified, error) &&
             check_against_counts(bundle, m, &tally, error);
        tally_free(&tally);
    }
    return ok;
}

/* Playing every row of a faulty piece again finds a wrong one that the share passed over. */
static bool check_listed(const struct verify_options *options, const struct bundle *bundle,
                         struct known_readings *answered, struct verified *verified,
                         struct error *error) {
    if (check_rows(options, bundle, answered, verified, error))
        return true;
    struct error named;
    if (error->status == STATUS_FAILED && options->share < 1 &&
        !check_rows(&(struct verify_options){.share = 1}, bundle, answered, verified, &named) &&
        named.status == STATUS_FAILED)
        *error = named;
    return false;
}

static bool check_unlisted(const struct verify_options *options, struct bundle *bundle,
                           struct known_readings *answered, struct verified *verified,
                           struct error *error) {
    const struct job *job = bundle->jobs[0];
    const struct task task = bundle_task(bundle, 0);
    for (size_t m = 0; task.work == WORK_SAMPLE && m < bundle->job_count; m++)
        if (tally_total(&bundle->pieces[m]->results.tally) != task.count)
            return fault(bundle, m, "its counts do not add up to its draws", DIGITS(task.count),
                         error);
    if (!check_rows(options, bundle, answered, verified, error))
        return false;
    const struct piece *piece = bundle->pieces[0];
    uint64_t number = (piece->replicate - job->set.first) * job->set.parts + piece->part;
    if (!is_picked(options, job, number, (double)job->pieces))
        return true;
    double patience = options->share >= 1 ? PLAIN_PATIENCE_FOR_ALL : PLAIN_PATIENCE;
    bool plain = (double)task.count * job->workload.plain_seconds <= patience;
    *(plain ? &verified->pieces_plain : &verified->pieces_fast) += bundle->job_count;
    struct tally stored[MEASURE_LIMIT] = {0};
    for (size_t m = 0; m < bundle->job_count; m++) {
        stored[m] = bundle->pieces[m]->results.tally;
        bundle->pieces[m]->results.tally = (struct tally){0};
    }
    bool ok = bundle_play(bundle, answered, plain, error);
    for (size_t m = 0; m < bundle->job_count; m++) {
        char where[160];
        if (ok &&
            tally_contradicts(&stored[m], &bundle->pieces[m]->results.tally, where, sizeof where))
            ok = fault(bundle, m, "the stored counts differ from fresh ones",
                       FORMATTED("%s%s", where, cure_for_other_answers(task.population)), error);
        tally_free(&stored[m]);
    }
    return ok;
}

/* A wrong cap would keep a run with a higher one from settling the unknowns. */
static bool read_piece(struct verification *verification, const struct bundle *bundle, size_t m,
                       struct error *error) {
    struct piece *piece = bundle->pieces[m];
    bool found;
    pthread_mutex_lock(&verification->mutex);
    bool ok = store_get_piece(verification->store, &bundle->jobs[m]->set, piece, &found, error);
    pthread_mutex_unlock(&verification->mutex);
    return ok &&
           ((tally_unknown(&piece->results.tally) > 0) == (piece->cap > 0) ||
            fault(bundle, m,
                  "its record of the cap on the search disagrees with its count of unknown results",
                  DIGITS(piece->cap), error));
}

static bool check_bundle(void *context, struct bundle *whole, struct error *error) {
    struct verification *verification = context;
    struct verified own = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < whole->count; i++) {
        struct bundle bundle = *whole;
        bundle.count = 1;
        for (size_t m = 0; ok && m < bundle.job_count; m++) {
            bundle.pieces[m] += i;
            ok = read_piece(verification, &bundle, m, error);
        }
        struct known_readings answered[MEASURE_LIMIT] = {0};
        ok = ok && (bundle.jobs[0]->set.listed
                        ? check_listed(verification->options, &bundle, answered, &own, error)
                        : check_unlisted(verification->options, &bundle, answered, &own, error));
        for (size_t m = 0; m < bundle.job_count; m++)
            known_free(&answered[m]);
    }
    pthread_mutex_lock(&verification->mutex);
    struct verified *all = verification->verified;
    all->pieces += whole->count * whole->job_count;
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
        job->set.size != CENSUS ||
        store_read_census(store, &job->set, job->experiment->population.members, &census, error);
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
              workers_run(&plan, NULL, &options->workers, check_bundle, &verification, error);
    for (size_t i = 0; ok && i < plan.job_count; i++)
        ok = store_audit_result_set(store, &plan.jobs[i].set, error) &&
             check_census_total(store, &plan.jobs[i], error);
    work_plan_free(&plan);
    return ok && store_audit_file(store, error);
}
