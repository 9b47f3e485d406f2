/* Analysing an experiment: its census or pooled samples, and each scheme in turn. */
#include "analysis/analysis.h"

#include <stdlib.h>

#include "analysis/replicates.h"
#include "base/stop.h"
#include "stats/theory.h"
#include "store/catalogue/derived.h"
#include "store/results/finished.h"

bool analysis_may_continue(const atomic_bool *stop, struct error *error) {
    if (told_to_stop(stop))
        return FAIL(error, STATUS_TRY_AGAIN, "stopped before the report was finished");
    return true;
}

uint64_t analysis_checks(const struct config *config) {
    uint64_t checks = 0;
    for (size_t i = 0; i < config->experiment_count; i++) {
        const struct experiment *experiment = &config->experiments[i];
        if (experiment->exact)
            checks += experiment->scheme_count * experiment->size_count;
    }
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

struct pool {
    struct tally *tally;
    const atomic_bool *stop;
};

static bool pool_sample(void *context, uint64_t replicate, int64_t run, const struct tally *tally,
                        struct error *error) {
    (void)replicate, (void)run;
    const struct pool *pool = context;
    tally_add(pool->tally, tally);
    return analysis_may_continue(pool->stop, error);
}

bool analyse_experiment(struct analysis *analysis, const struct analyst *analyst,
                        const struct config *config, const struct experiment *experiment,
                        struct error *error) {
    struct store *store = analyst->store;
    *analysis = (struct analysis){.config = config, .experiment = experiment};
    if (!method_choose(config->statistics.interval, &analysis->method, error))
        return false;
    if (experiment->exact &&
        !store_read_census(store, experiment, &analysis->tally, &analysis->exact, error))
        return false;
    struct pool pool = {&analysis->tally, analyst->stop};
    for (size_t i = 0; !analysis->exact && i < experiment->size_count; i++)
        if (!store_each_sample(store, experiment, experiment->sizes[i], pool_sample, &pool, error))
            return false;
    tally_flatten(&analysis->tally, &analysis->histogram);
    analysis->total = histogram_total(&analysis->histogram);
    return !analyst->save || store_derive_experiment(store, config, experiment, error);
}

bool analysis_resolve(const struct experiment *experiment, const struct scheme *scheme,
                      const struct histogram *results, struct scheme *fixed, struct error *error) {
    return scheme_resolve(scheme, experiment->population.game, results, fixed, error) ||
           FAIL(error, error->status, "experiment '%s': %s", experiment->name, error->text);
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

static bool analyse_sizes(struct scheme_analysis *scheme, const struct analysis *analysis,
                          const struct analyst *analyst, struct error *error) {
    const struct experiment *experiment = analysis->experiment;
    if (experiment->size_count == 0)
        return true;
    scheme->sizes = calloc(experiment->size_count, sizeof *scheme->sizes);
    if (!scheme->sizes)
        return FAIL_NO_MEMORY(error);
    for (size_t i = 0; i < experiment->size_count; i++)
        if (!analyse_replicates(scheme, analysis, analyst, experiment->sizes[i], error))
            return false;
    return true;
}

static bool find_answer(struct scheme_analysis *scheme, const struct analysis *analysis,
                        const struct analyst *analyst, struct error *error) {
    double tolerance = analysis->config->statistics.tolerance;
    double confidence = analysis->config->statistics.confidence;
    struct ps_plan *plan = &scheme->plan;
    if (!analysis->exact)
        plan->safe = plan->thompson = ps_thompson(tolerance, confidence);
    else if (!stats_succeeded(ps_plan(scheme->counts, scheme->fixed.count, tolerance, confidence,
                                      analyst->stop, plan),
                              error))
        return false;
    scheme->drawn = analysis->exact ? largest_size(scheme) : analysis->total;
    for (size_t i = 0; i < scheme->size_count; i++)
        scheme->flagged |= scheme->sizes[i].flagged;
    scheme->large_enough =
        scheme->drawn >= plan->safe && !scheme->flagged && !too_many_unknowns(analysis);
    const struct answer_row row = {.safe = plan->safe,
                                   .is_exact = plan->exact,
                                   .drawn = scheme->drawn,
                                   .large_enough = scheme->large_enough};
    return !analyst->save || store_derive_answer(analyst->store, &row, error);
}

struct scheme_analysis *analyse_scheme(const struct analysis *analysis,
                                       const struct analyst *analyst, const struct scheme *scheme,
                                       struct error *error) {
    struct scheme_analysis *result = calloc(1, sizeof *result);
    if (!result) {
        (void)FAIL_NO_MEMORY(error);
        return NULL;
    }
    const ps_count *census = analysis->exact ? result->counts : NULL;
    if (analysis_resolve(analysis->experiment, scheme, &analysis->histogram, &result->fixed,
                         error) &&
        count_bins(result, analysis, error) &&
        (!analyst->save || store_derive_scheme(analyst->store, &result->fixed, census, error)) &&
        analyse_sizes(result, analysis, analyst, error) &&
        find_answer(result, analysis, analyst, error))
        return result;
    scheme_analysis_free(result);
    return NULL;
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
    return (double)analysis->histogram.count[OUTCOME_UNKNOWN] / (double)analysis->total >
           analysis->config->statistics.tolerance;
}

uint64_t largest_size(const struct scheme_analysis *scheme) {
    return scheme->size_count ? scheme->sizes[scheme->size_count - 1].size : 0;
}
