#include "study/cost.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "study/theory_ahead.h"

/* Seconds spent on measuring, for one experiment and for all. */
static const double BUDGET_EACH = 0.5;
static const double BUDGET_ALL = 3;

/* The report is priced by these typical costs. A chart is two files and a part of the page. */
static const double RUN_SECONDS = 0.02;
static const double PAGE_BYTES = 30e3;
static const double CHART_SECONDS = 3e-4;
static const double CHART_BYTES = 9e3;
static const double DERIVED_ROW_SECONDS = 3e-6;
static const double DERIVED_ROW_BYTES = 40;
static const double CSV_ROW_SECONDS = 3e-6;
static const double CSV_ROW_BYTES = 90;
static const double READ_SAMPLE_SECONDS = 5e-6;
static const double EMPTY_DATABASE_BYTES = 180e3;
static const double SAVED_SUMS_BYTES = 5e3;

/* A scheme with a bin for each value has about so many. */
enum { USUAL_BINS = 12 };

static void select_added(struct job *job, const struct study *study, uint64_t added) {
    uint64_t all = study->progress[job->experiment - study->config.experiments].wanted.replicates;
    uint64_t before = all - MIN(added, all);
    const struct result_set *set = &job->set;
    job->replicates = set->last - MIN(set->last, MAX(before, set->first - 1));
    if (job->experiment->until)
        job->replicates = 0;
    job->selected = job->replicates * set->parts;
}

/* The safe size of one scheme takes longer as the tolerance falls, until it is approximated. */
static double theory_seconds(double tolerance) {
    return fmin(0.003 * pow(0.01 / tolerance, 1.6), 0.8);
}

static double bins_of(const struct scheme *scheme) {
    if (scheme->kind == SCHEME_PER_VALUE)
        return USUAL_BINS;
    return (double)(scheme->kind == SCHEME_AUTO ? scheme->wanted : scheme->count);
}

static void add_report(struct study_cost *cost, const struct config *config,
                       const struct extent *wanted, uint64_t added) {
    const struct experiment *experiment = wanted->experiment;
    double schemes = 0;
    double bins = 0;
    for (size_t m = 0; m < experiment->measurement_count; m++)
        for (size_t i = 0; i < experiment->measurement[m].scheme_count; i++) {
            schemes++;
            bins += bins_of(experiment->measurement[m].schemes[i]);
        }
    double sizes = (double)experiment->size_count;
    double all = (double)wanted->replicates;
    double fresh = added > 0 ? (double)added : all;
    double read = config->sample_csv ? all : fresh;
    double rows = sizes * (bins + (experiment->exact ? schemes : 0));
    double csv_rows = config->sample_csv ? rows * all : 0;
    double charts = 2 * (double)experiment->measurement_count +
                    schemes * (1 + experiment->exact + (sizes > 0 ? 3 : 0));
    cost->report_seconds += read * sizes * schemes * READ_SAMPLE_SECONDS +
                            fresh * rows * DERIVED_ROW_SECONDS + csv_rows * CSV_ROW_SECONDS +
                            charts * CHART_SECONDS;
    /* A sweep of seeds asks about one census, and is answered once. */
    bool is_new = experiment == config->experiments ||
                  strcmp(experiment[-1].population.key, experiment->population.key) != 0;
    if (experiment->exact && !experiment->until && is_new)
        cost->theory_seconds += schemes * theory_seconds(config->statistics.tolerance);
    cost->report_bytes += charts * CHART_BYTES + csv_rows * CSV_ROW_BYTES;
    cost->experiments[experiment - config->experiments].bytes +=
        fresh * rows * DERIVED_ROW_BYTES + (added > 0 ? 0 : sizes * schemes * SAVED_SUMS_BYTES);
}

static bool time_jobs(struct probe *probe, const struct work_plan *plan,
                      const struct experiment *experiment, double budget, struct cost *cost,
                      struct error *error) {
    budget /= (double)experiment->measurement_count;
    for (size_t i = plan->job_count; i-- > 0;) {
        const struct job *job = &plan->jobs[i];
        if (job->experiment == experiment && job->selected > 0 &&
            !probe_job(probe, job, budget, cost, error))
            return false;
    }
    return true;
}

static bool has_goal(const struct until *until, size_t measurement) {
    for (const struct watched *each = until->watched; each < watched_end(until); each++)
        if (each->measurement == measurement && goal_is_set(each->goal))
            return true;
    return false;
}

/* Asks for the batches that the goal takes if the members are like a quick sample of them. */
static bool foresee_batches(struct extent *wanted, double budget, struct error *error) {
    const struct experiment *experiment = wanted->experiment;
    const struct until *until = experiment->until;
    struct probe probe;
    struct tally tally = {0};
    struct histogram rough[MEASURE_LIMIT] = {0};
    bool ok = probe_open(&probe, &experiment->population, error);
    for (size_t m = 0; ok && m < experiment->measurement_count; m++) {
        tally_clear(&tally);
        ok = !has_goal(until, m) ||
             (probe_shares(&probe, experiment->measurement[m].measure, budget, &tally, error) &&
              tally_flatten(&tally, &rough[m], error));
    }
    if (ok)
        wanted->size_count = until_looks_needed(until, rough);
    for (size_t m = 0; m < experiment->measurement_count; m++)
        histogram_free(&rough[m]);
    tally_free(&tally);
    probe_close(&probe);
    return ok;
}

static bool plan_cost(struct study_cost *cost, struct study *study, uint64_t added, double budget,
                      struct error *error) {
    for (size_t i = 0; added == 0 && i < study->config.experiment_count; i++) {
        struct extent *wanted = &study->progress[i].wanted;
        if (!can_probe(&wanted->experiment->population)) {
            wanted->size_count = wanted->experiment->until ? 1 : wanted->size_count;
            continue;
        }
        if (wanted->experiment->until && !foresee_batches(wanted, budget, error))
            return false;
        cost->to_max_draws |= runs_to_max_draws(wanted);
    }
    struct study unplayed = *study;
    unplayed.store = NULL;
    if (!plan_missing_work(&cost->plan, &unplayed, WHOLE, error))
        return false;
    for (size_t i = 0; added > 0 && i < cost->plan.job_count; i++)
        select_added(&cost->plan.jobs[i], study, added);
    return true;
}

bool study_cost_estimate(struct study_cost *cost, struct study *study, uint64_t added,
                         struct error *error) {
    const struct config *config = &study->config;
    cost->experiments = allocate(config->experiment_count, sizeof *cost->experiments);
    double budget = MIN(BUDGET_EACH, BUDGET_ALL / (double)config->experiment_count);
    bool ok = plan_cost(cost, study, added, budget, error);
    cost->report_seconds = RUN_SECONDS;
    cost->report_bytes = PAGE_BYTES;
    cost->whole.bytes = added > 0 ? 0 : EMPTY_DATABASE_BYTES;

    for (size_t i = 0; ok && i < config->experiment_count; i++) {
        const struct experiment *experiment = &config->experiments[i];
        if (!can_probe(&experiment->population)) {
            cost->unprobed++;
            continue;
        }
        struct cost *own = &cost->experiments[i];
        struct probe probe;
        ok = probe_open(&probe, &experiment->population, error) &&
             time_jobs(&probe, &cost->plan, experiment, budget / 3, own, error);
        probe_close(&probe);
        add_report(cost, config, &study->progress[i].wanted, added);
        cost->whole.seconds += own->seconds;
        cost->whole.storing += own->storing;
        cost->whole.more_seconds += own->more_seconds;
        cost->whole.bytes += own->bytes;
    }
    return ok;
}

void study_cost_free(struct study_cost *cost) {
    work_plan_free(&cost->plan);
    free(cost->experiments);
}

double study_cost_report_seconds(const struct study_cost *cost, const struct config *config,
                                 unsigned cores) {
    double all = cost->report_seconds + cost->theory_seconds;
    return MAX(cost->report_seconds, all / theory_ahead_threads(config, cores));
}

double study_cost_seconds(const struct study_cost *cost, const struct config *config,
                          unsigned cores) {
    double workers = (double)MAX(1, MIN(cores, work_plan_selected(&cost->plan)));
    return MAX(cost->whole.seconds / workers, cost->whole.storing) +
           study_cost_report_seconds(cost, config, cores);
}
