#include "study/cost.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "analysis/timing.h"
#include "base/clock.h"
#include "study/derive/theory_ahead.h"

/* Seconds spent on measuring, for one experiment and for all. */
static const double BUDGET_EACH = 0.5;
static const double BUDGET_ALL = 3;

/* Writing cannot be measured, so these are typical. A chart is two files and a part of the page. */
static const double RUN_SECONDS = 0.02;
static const double PAGE_BYTES = 30e3;
static const double CHART_SECONDS = 3e-4;
static const double CHART_BYTES = 9e3;
static const double DERIVED_ROW_SECONDS = 2e-6;
static const double DERIVED_ROW_BYTES = 40;
static const double CSV_ROW_SECONDS = 3e-6;
static const double CSV_ROW_BYTES = 90;
static const double READ_SAMPLE_SECONDS = 5e-6;
static const double EMPTY_DATABASE_BYTES = 180e3;
static const double SAVED_SUMS_BYTES = 5e3;

/* Of one experiment, summed over its schemes. */
struct analysis_pace {
    const struct experiment *timed;
    double schemes, bins, once, theory, each_replicate;
};

static void select_added(struct job *job, const struct study *study, uint64_t added) {
    uint64_t all = study->progress[job->experiment - study->config.experiments].wanted.replicates;
    uint64_t before = all - MIN(added, all);
    const struct source *source = &job->source;
    job->replicates = source->last - MIN(source->last, MAX(before, source->first - 1));
    if (job->experiment->until)
        job->replicates = 0;
    job->selected = job->replicates * source->parts;
}

static bool time_measure(struct probe *probe, struct analysis *analysis, double budget,
                         struct analysis_pace *pace, struct error *error) {
    const struct measurement *measurement = analysis->measurement;
    if (!probe_shares(probe, measurement->measure, budget / 4, &analysis->tally, error) ||
        !analysis_prepare(analysis, error))
        return false;
    for (size_t i = 0; i < measurement->scheme_count; i++) {
        struct scheme_timing timing = {0};
        double deadline = clock_cpu_seconds() + budget / (double)measurement->scheme_count;
        /* Whether real results fall in a gap between bins is for the run to say. */
        if (!time_scheme(analysis, measurement->schemes[i], deadline, &timing, error) &&
            error->status != STATUS_BAD_INPUT)
            return false;
        pace->schemes++;
        pace->bins += (double)timing.bins;
        pace->once += timing.once;
        pace->theory += timing.theory;
        pace->each_replicate += timing.each_replicate;
    }
    return true;
}

static bool time_analysis(struct probe *probe, const struct config *config,
                          const struct experiment *experiment, double budget,
                          struct analysis_pace *pace, struct error *error) {
    *pace = (struct analysis_pace){.timed = experiment};

    bool ok = true;
    for (size_t i = 0; ok && i < experiment->measurement_count; i++) {
        struct analysis analysis = {.experiment = experiment,
                                    .measurement = &experiment->measurement[i],
                                    .statistics = &config->statistics,
                                    .checks = 1,
                                    .exact = experiment->exact && !experiment->until};
        ok = time_measure(probe, &analysis, budget / (double)experiment->measurement_count, pace,
                          error);
        analysis_free(&analysis);
    }
    return ok;
}

static bool analysed_alike(const struct experiment *a, const struct experiment *b) {
    return a && a->population.game == b->population.game && a->exact == b->exact &&
           a->size_count == b->size_count && !a->until == !b->until &&
           a->measurement_count == b->measurement_count &&
           a->measurement->scheme_count == b->measurement->scheme_count;
}

static bool binned_alike(const struct measurement *a, const struct measurement *b) {
    bool alike = a->measure == b->measure && a->scheme_count == b->scheme_count;
    for (size_t i = 0; alike && i < a->scheme_count; i++) {
        const struct scheme *left = a->schemes[i];
        const struct scheme *right = b->schemes[i];
        alike = left->kind == right->kind && left->wanted == right->wanted &&
                left->count == right->count;
        for (size_t bin = 0; alike && bin < left->count; bin++)
            alike = left->bin[bin].low == right->bin[bin].low;
    }
    return alike;
}

/* Whether a recent experiment asked theory about the same counts, as analysis/memo.h recalls. */
static bool theory_is_known(const struct config *config, const struct experiment *experiment) {
    size_t recent = MIN((size_t)(experiment - config->experiments), MEMO_SLOTS);
    for (const struct experiment *other = experiment - recent; other < experiment; other++) {
        bool same = other->exact && !other->until &&
                    other->measurement_count == experiment->measurement_count &&
                    strcmp(other->population.key, experiment->population.key) == 0;
        for (size_t i = 0; same && i < other->measurement_count; i++)
            same = binned_alike(&other->measurement[i], &experiment->measurement[i]);
        if (same)
            return true;
    }
    return false;
}

static void add_report(struct study_cost *cost, const struct config *config,
                       const struct extent *wanted, uint64_t added,
                       const struct analysis_pace *pace) {
    const struct experiment *experiment = wanted->experiment;
    double sizes = (double)experiment->size_count;
    double all = (double)wanted->replicates;
    double fresh = added > 0 ? (double)added : all;
    double read = config->sample_csv ? all : fresh;
    double rows = sizes * (pace->bins + (experiment->exact ? pace->schemes : 0));
    double csv_rows = config->sample_csv ? rows * all : 0;
    double charts = 2 * (double)experiment->measurement_count +
                    pace->schemes * (1 + experiment->exact + (sizes > 0 ? 3 : 0));
    cost->report_seconds +=
        pace->once + read * (pace->each_replicate + sizes * pace->schemes * READ_SAMPLE_SECONDS) +
        fresh * rows * DERIVED_ROW_SECONDS + csv_rows * CSV_ROW_SECONDS + charts * CHART_SECONDS;
    if (!theory_is_known(config, experiment))
        cost->theory_seconds += pace->theory;
    cost->report_bytes += charts * CHART_BYTES + csv_rows * CSV_ROW_BYTES;
    cost->experiments[experiment - config->experiments].bytes +=
        fresh * rows * DERIVED_ROW_BYTES +
        (added > 0 ? 0 : sizes * pace->schemes * SAVED_SUMS_BYTES);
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
    cost->experiments = calloc(config->experiment_count, sizeof *cost->experiments);
    if (!cost->experiments)
        return FAIL_NO_MEMORY(error);
    double budget = MIN(BUDGET_EACH, BUDGET_ALL / (double)config->experiment_count);
    bool ok = plan_cost(cost, study, added, budget, error);
    cost->report_seconds = RUN_SECONDS;
    cost->report_bytes = PAGE_BYTES;
    cost->whole.bytes = added > 0 ? 0 : EMPTY_DATABASE_BYTES;

    double start = clock_cpu_seconds();
    struct analysis_pace pace = {0};
    for (size_t i = 0; ok && i < config->experiment_count; i++) {
        const struct experiment *experiment = &config->experiments[i];
        if (!can_probe(&experiment->population)) {
            cost->unprobed++;
            continue;
        }
        struct cost *own = &cost->experiments[i];
        bool hurried = clock_cpu_seconds() > start + (double)i * budget;
        struct probe probe;
        ok = probe_open(&probe, &experiment->population, error) &&
             time_jobs(&probe, &cost->plan, experiment, budget / 3, own, error) &&
             ((hurried && analysed_alike(pace.timed, experiment)) ||
              time_analysis(&probe, config, experiment, BUDGET_EACH / 3, &pace, error));
        probe_close(&probe);
        add_report(cost, config, &study->progress[i].wanted, added, &pace);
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
