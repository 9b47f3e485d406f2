#include "engine/reuse.h"

#include "store/results/kin.h"

/* Reading rows that turn out to be of no use may cost a job this share of its time. */
static const double READING_SHARE = 0.1;
static const double ROW_SECONDS = 1e-6;

/* For all jobs together, at about 150 bytes each. */
enum { ROW_LIMIT = 1000000 };

static bool has_kin(const struct job *job) {
    return job->source.listed && job->experiment->population.kin[0];
}

/* A cap is noted even where there are no rows, as the report tells of a higher one. */
static bool takes_part(const struct job *job) {
    return job->selected > 0 && (has_kin(job) || job->experiment->population.cap > 0);
}

static bool read_known(struct store *store, const struct job *job, size_t *rows_left,
                       struct known_readings *known, struct error *error) {
    const struct population *population = &job->experiment->population;
    double rows_a_step = READING_SHARE * job->workload.seconds / ROW_SECONDS;
    if (!has_kin(job) || rows_a_step < 1)
        return true;
    double worth = rows_a_step * (double)job->selected * job_piece_steps(job);
    const struct kin_request request = {population->kin, job->measure->name, population->cap,
                                        (size_t)MIN(worth, (double)*rows_left)};
    if (!store_read_kin_rows(store, &request, &known->rows, error))
        return false;
    *rows_left -= known->rows.count;
    return known_index(known, error);
}

bool reuse_prepare(struct store *store, const struct work_plan *plan, struct known_readings *known,
                   struct error *error) {
    size_t first = 0;
    while (first < plan->job_count && !takes_part(&plan->jobs[first]))
        first++;
    if (first == plan->job_count)
        return true;
    if (!store_begin(store, error))
        return false;
    size_t rows_left = ROW_LIMIT;
    bool ok = true;
    for (size_t i = first; ok && i < plan->job_count; i++) {
        const struct job *job = &plan->jobs[i];
        const struct population *population = &job->experiment->population;
        ok = !takes_part(job) ||
             (read_known(store, job, &rows_left, &known[i], error) &&
              store_note_kin(store, &job->source, population->kin, population->cap, error));
    }
    return store_end(store, ok, error);
}
