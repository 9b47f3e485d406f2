/* Analysing an experiment: its census or pooled samples, and each scheme in turn. */
#include "analysis/analysis.h"

#include <math.h>
#include <stdlib.h>

#include "base/stop.h"
#include "stats/distributions.h"
#include "stats/theory.h"

bool analysis_may_continue(const atomic_bool *stop, struct error *error) {
    if (told_to_stop(stop))
        return FAIL(error, STATUS_TRY_AGAIN, "stopped before the report was finished");
    return true;
}

uint64_t analysis_checks(const struct experiment *experiments, size_t count) {
    uint64_t checks = 0;
    for (const struct experiment *experiment = experiments; experiment < experiments + count;
         experiment++)
        for (size_t i = 0; experiment->exact && i < experiment->measurement_count; i++)
            checks += experiment->measurement[i].scheme_count * experiment->size_count;
    return checks;
}

double coverage_of_filled(const struct shares *shares, double coverage) {
    double missed = (1 - coverage) * (double)shares->bins / (double)shares->filled;
    return missed > 1 ? 0 : 1 - missed;
}

bool method_coverage(const struct ps_method *method, const struct shares *shares, uint64_t size,
                     double confidence, double *coverage, struct error *error) {
    if (method->simultaneous)
        return stats_succeeded(exact_joint_coverage(method, shares, size, confidence, coverage),
                               error);
    *coverage = coverage_of_filled(shares, exact_mean_coverage(method, shares, size, confidence));
    return true;
}

/* A census of known whole values shows the largest value, which spares asking the game. */
static int64_t largest_possible(const struct analysis *analysis) {
    const struct histogram *histogram = &analysis->histogram;
    if (analysis->exact && histogram_count(histogram, VALUE_UNKNOWN) == 0 &&
        histogram_is_whole(histogram))
        return histogram_greatest(histogram);
    return measure_bound(&analysis->experiment->population, analysis->measure);
}

/* A bound that the user gives may have been written after the results were stored. */
static bool check_bound(const struct analysis *analysis, struct error *error) {
    const struct experiment *experiment = analysis->experiment;
    if (!experiment->population.game->new_measure || histogram_valued(&analysis->histogram) == 0)
        return true;
    int64_t bound = measure_bound(&experiment->population, analysis->measure);
    int64_t greatest = histogram_greatest(&analysis->histogram);
    return bound == NO_BOUND || greatest <= bound ||
           FAIL(error, STATUS_BAD_INPUT,
                "experiment '%s': the bound of %s is %s, but a stored %s has %s", experiment->name,
                analysis->measure->name, GROUPED(bound), experiment->population.noun,
                GROUPED(greatest));
}

/* It is cut to nine places, so that it reads well. */
static double tolerance_left(const struct analysis *analysis) {
    ps_count unknown = tally_unknown(&analysis->tally);
    double tolerance = analysis->statistics->tolerance;
    if (unknown == 0)
        return tolerance;
    return floor((tolerance - (double)unknown / (double)analysis->total) * 1e9 + 1e-6) / 1e9;
}

bool analysis_prepare(struct analysis *analysis, struct error *error) {
    analysis->measure = analysis->measurement->measure;
    analysis->stopping = analysis->progress ? analysis->progress->stopping : NULL;
    analysis->total = tally_total(&analysis->tally);
    analysis->tolerance =
        too_many_unknowns(analysis) ? analysis->statistics->tolerance : tolerance_left(analysis);
    analysis->rng_warning[0] = '\0';
    if (!analysis->exact && analysis->total > 0)
        generator_is_trusted(analysis->experiment, analysis->total, analysis->statistics->tolerance,
                             analysis->rng_warning);
    if (!method_choose(analysis->statistics->interval, &analysis->method, error) ||
        !tally_flatten(&analysis->tally, &analysis->histogram, error) ||
        !check_bound(analysis, error))
        return false;
    analysis->samples.bound = largest_possible(analysis);
    analysis->samples.method = analysis->method->simultaneous ? NULL : analysis->method;
    analysis->samples.until = analysis->stopping ? &analysis->stopping->until : NULL;
    analysis->samples.measurement = analysis->measurement - analysis->experiment->measurement;
    return true;
}

struct pooled_counts analysis_counts(const struct analysis *analysis) {
    if (!analysis->exact)
        return analysis->samples;
    return (struct pooled_counts){analysis->histogram, .census = true, analysis->samples.bound};
}

struct estimate analysis_estimate(const struct analysis *analysis, struct quantity quantity) {
    const struct pooled_counts counts = analysis_counts(analysis);
    return estimate_of(quantity, &counts, risk_of(analysis->statistics->confidence));
}

struct estimate analysis_estimate_samples(const struct analysis *analysis,
                                          struct quantity quantity) {
    return estimate_of(quantity, &analysis->samples, risk_of(analysis->statistics->confidence));
}

void analysis_free(struct analysis *analysis) {
    tally_free(&analysis->tally);
    histogram_free(&analysis->histogram);
    histogram_free(&analysis->samples.histogram);
}

static bool fix_bins(struct scheme *fixed, const struct analysis *analysis,
                     const struct scheme *scheme, struct error *error) {
    const char *experiment = analysis->experiment->name;
    *fixed = *scheme;
    if (!is_first_measure(analysis))
        fixed->name = analysis->measure->name;
    if (!scheme_resolve(fixed, analysis->measure, &analysis->histogram, fixed, error))
        return experiment &&
               FAIL(error, error->status, "experiment '%s': %s", experiment, error->text);
    /* A census does not depend on the draws. But of a row for each value, readers pick out the
     * greatest that was seen, so the default method goes on allowing for that. */
    bool picked_by_readers = scheme->kind == SCHEME_PER_VALUE && analysis->method == default_method;
    if (analysis->exact && !picked_by_readers)
        scheme_settle(fixed);
    return true;
}

static bool count_bins(struct scheme_analysis *scheme, const struct analysis *analysis,
                       struct error *error) {
    scheme_count(&scheme->fixed, &analysis->histogram, scheme->counts);
    if (!shares_init(&scheme->shares, scheme->counts, scheme->fixed.count))
        return FAIL(error, STATUS_FAILED, "the counts of experiment '%s' are damaged; run verify",
                    analysis->experiment->name);
    const double *share = scheme->shares.share;
    for (size_t bin = 1; bin < scheme->fixed.count; bin++)
        if (share[bin] > share[scheme->focus]) /* the largest is also the nearest a half */
            scheme->focus = bin;
    return true;
}

struct scheme_analysis *scheme_analysis_new(const struct analysis *analysis,
                                            const struct scheme *scheme, struct error *error) {
    struct scheme_analysis *result = NEW(struct scheme_analysis);
    result->sizes = allocate(analysis->experiment->size_count + 1, sizeof *result->sizes);
    if (fix_bins(&result->fixed, analysis, scheme, error) && count_bins(result, analysis, error))
        return result;
    scheme_analysis_free(result);
    return NULL;
}

struct known_theory *known_theory_of(const struct analysis *analysis,
                                     const struct scheme_analysis *scheme,
                                     struct known_theory *spare) {
    return analysis->memo ? theory_memo_open(analysis->memo, scheme->counts, scheme->fixed.count,
                                             analysis->tolerance)
                          : spare;
}

static bool plan_exactly(struct scheme_analysis *scheme, const struct analysis *analysis,
                         const atomic_bool *stop, struct error *error) {
    const struct statistics *statistics = analysis->statistics;
    struct known_theory *known = known_theory_of(analysis, scheme, &(struct known_theory){0});
    if (known->plan.safe == 0 &&
        !stats_succeeded(ps_plan(scheme->counts, scheme->fixed.count, analysis->tolerance,
                                 statistics->confidence, stop, &known->plan),
                         error))
        return false;
    scheme->plan = known->plan;
    return true;
}

/* Thompson's size ignores that counts are whole numbers. That matters in the small samples of a
 * wide tolerance, which get a continuity correction. */
static uint64_t draws_for_rounding(double tolerance) {
    return tolerance > 0.05 ? (uint64_t)ceil(1 / tolerance) : 0;
}

bool scheme_analysis_conclude(struct scheme_analysis *scheme, const struct analysis *analysis,
                              const atomic_bool *stop, struct error *error) {
    if (analysis->stopping) {
        /* The size that is enough is the one at which the sampling stopped, or is expected to. */
        scheme->plan.safe = until_expected_draws(analysis->stopping);
        scheme->drawn = until_draws(analysis->stopping);
        return true;
    }
    double tolerance = analysis->tolerance;
    double confidence = analysis->statistics->confidence;
    struct ps_plan *plan = &scheme->plan;
    plan->thompson = ps_thompson(tolerance, confidence);
    if (too_many_unknowns(analysis) || analysis->rng_warning[0])
        plan->safe = 0;
    else if (!analysis->exact)
        plan->safe = plan->thompson + draws_for_rounding(tolerance);
    else if (!plan_exactly(scheme, analysis, stop, error))
        return false;
    scheme->drawn = analysis->exact ? largest_size(scheme) : analysis->total;
    return true;
}

void scheme_analysis_free(struct scheme_analysis *scheme) {
    if (!scheme)
        return;
    for (size_t i = 0; i < scheme->size_count; i++)
        free(scheme->sizes[i].bins);
    free(scheme->sizes);
    history_free(&scheme->history);
    free(scheme);
}

bool too_many_unknowns(const struct analysis *analysis) {
    return tolerance_left(analysis) < PS_MIN_TOLERANCE;
}

uint64_t largest_size(const struct scheme_analysis *scheme) {
    return scheme->size_count ? scheme->sizes[scheme->size_count - 1].size : 0;
}
