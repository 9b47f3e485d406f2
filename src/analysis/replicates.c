/* The walk over the replicates of one size: intervals and fit for each, and running sums. */
#include "analysis/replicates.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "stats/intervals.h"
#include "stats/theory.h"
#include "store/catalogue/derived.h"
#include "store/results/finished.h"

enum { CACHE_SLOTS = 1 << 13 };

struct size_walk {
    const struct analysis *analysis;
    const struct analyst *analyst;
    struct scheme_analysis *scheme;
    struct size_analysis *result;
    uint64_t replicates; /* so far */
    double widths;       /* of the intervals of the bins that are not empty, summed */
    struct fit_model model;
    struct convergence_sums sums;
    struct uniformity uniformity;
    bool has_rule; /* each interval depends on its own count alone, and so can be cached */
    struct rule rule;
    struct slot {
        uint64_t key; /* the count plus one; 0 when empty */
        struct ps_interval interval;
    } cache[CACHE_SLOTS];
    /* The sample in hand. */
    uint64_t counts[BIN_LIMIT];
    struct ps_interval intervals[BIN_LIMIT];
    struct estimate estimates[BIN_LIMIT];
};

static bool count_sample(struct size_walk *walk, uint64_t replicate, const struct tally *tally,
                         struct error *error) {
    struct histogram histogram;
    ps_count counts[BIN_LIMIT];
    tally_flatten(tally, &histogram);
    scheme_count(&walk->scheme->fixed, &histogram, counts);
    ps_count total = 0;
    for (size_t bin = 0; bin < walk->scheme->fixed.count; bin++) {
        walk->counts[bin] = (uint64_t)counts[bin];
        total += counts[bin];
    }
    if (total != walk->result->size)
        return FAIL(error, STATUS_FAILED,
                    "experiment '%s': replicate %s of size %s has %s members in its bins; run "
                    "verify",
                    walk->analysis->experiment->name, DIGITS(replicate), DIGITS(walk->result->size),
                    DIGITS(total));
    return true;
}

static bool find_intervals(struct size_walk *walk, struct error *error) {
    size_t bins = walk->scheme->fixed.count;
    if (!walk->has_rule)
        return stats_succeeded(ps_intervals(walk->analysis->method, walk->counts, bins,
                                            walk->analysis->config->statistics.confidence,
                                            walk->intervals),
                               error);
    for (size_t bin = 0; bin < bins; bin++) {
        uint64_t count = walk->counts[bin];
        struct slot *slot = &walk->cache[count % CACHE_SLOTS];
        if (slot->key != count + 1)
            *slot = (struct slot){count + 1, rule_interval(&walk->rule, count, walk->result->size)};
        walk->intervals[bin] = slot->interval;
    }
    return true;
}

/* Returns the coverage of this one sample, in the sense of struct coverage. */
static double record_estimates(struct size_walk *walk, uint64_t replicate) {
    const struct shares *shares = &walk->scheme->shares;
    struct size_analysis *result = walk->result;
    size_t covered = 0;
    for (size_t bin = 0; bin < shares->bins; bin++) {
        struct estimate *estimate = &walk->estimates[bin];
        *estimate =
            (struct estimate){replicate, walk->counts[bin], walk->intervals[bin], NO_VERDICT};
        if (walk->analysis->exact)
            estimate->covered = interval_covers(estimate->interval, shares->share[bin]);
        if (walk->replicates == 0)
            result->bins[bin].first = *estimate;
        result->bins[bin].covered += estimate->covered == 1;
        covered += estimate->covered == 1;
        if (shares->count[bin] > 0)
            walk->widths += estimate->interval.high - estimate->interval.low;
    }
    if (walk->replicates < STACK_LIMIT)
        result->stack[walk->replicates] = walk->estimates[walk->scheme->focus];
    if (walk->analysis->method->simultaneous)
        return covered == shares->bins;
    return coverage_of_filled(shares, (double)covered / (double)shares->bins);
}

static bool save_sample(struct store *store, const struct sample_analysis *sample, size_t bins,
                        struct error *error) {
    uint64_t replicate = sample->bins[0].replicate;
    for (size_t bin = 0; bin < bins; bin++) {
        const struct estimate *estimate = &sample->bins[bin];
        struct sample_bin_row row = {
            .size = sample->size,
            .replicate = replicate,
            .bin = bin,
            .count = estimate->count,
            .ci_low = estimate->interval.low,
            .ci_high = estimate->interval.high,
            .covered = estimate->covered,
        };
        if (!store_derive_sample_bin(store, &row, error))
            return false;
    }
    if (!sample->fit)
        return true;
    struct sample_fit_row row = {
        .size = sample->size,
        .replicate = replicate,
        .max_error = sample->fit->max_error,
        .total_variation = sample->fit->total_variation,
        .statistic = isfinite(sample->fit->statistic) ? sample->fit->statistic : NAN,
        .degrees = sample->fit->degrees,
        .p_value = sample->fit->p_value,
        .within = sample->fit->within,
    };
    return store_derive_sample_fit(store, &row, error);
}

static bool visit(void *context, uint64_t replicate, int64_t run, const struct tally *tally,
                  struct error *error) {
    struct size_walk *walk = context;
    const struct analyst *analyst = walk->analyst;
    struct scheme_analysis *scheme = walk->scheme;
    if (!analysis_may_continue(analyst->stop, error) ||
        !count_sample(walk, replicate, tally, error) || !find_intervals(walk, error))
        return false;
    struct sample_analysis sample = {.size = walk->result->size, .bins = walk->estimates};
    struct fit fit;
    if (walk->analysis->exact) {
        fit = fit_sample(&walk->model, walk->counts);
        sample.fit = &fit;
        uniformity_add(&walk->uniformity, walk->counts);
        if (walk->replicates == 0)
            walk->result->first_fit = fit;
    }
    convergence_add(&walk->sums, walk->counts, walk->intervals, sample.fit);
    double coverage = record_estimates(walk, replicate);
    walk->replicates++;
    if (!history_add(&scheme->history, run, sample.size, walk->counts[scheme->focus], coverage))
        return FAIL_NO_MEMORY(error);
    return (!analyst->save || save_sample(analyst->store, &sample, scheme->fixed.count, error)) &&
           (!analyst->observe ||
            analyst->observe(analyst->context, walk->analysis, scheme, &sample, error));
}

static bool prepare(struct size_walk *walk, struct error *error) {
    const struct analysis *analysis = walk->analysis;
    const struct statistics *statistics = &analysis->config->statistics;
    const struct shares *shares = &walk->scheme->shares;
    uint64_t size = walk->result->size;
    if (!method_check(analysis->method, size, statistics->confidence, error))
        return false;
    walk->has_rule =
        rule_init(&walk->rule, analysis->method, size, shares->bins, statistics->confidence);
    convergence_init(&walk->sums, analysis->exact ? shares : NULL, shares->bins, size);
    if (analysis->exact) {
        enum fit_test test = strcmp(statistics->test, "g") == 0 ? FIT_G : FIT_CHI_SQUARE;
        fit_model_init(&walk->model, shares, size, statistics->tolerance, test);
        uniformity_init(&walk->uniformity, shares, size);
    }
    return true;
}

static bool compare_coverage(const struct size_walk *walk, struct error *error) {
    const struct ps_method *method = walk->analysis->method;
    const struct shares *shares = &walk->scheme->shares;
    double confidence = walk->analysis->config->statistics.confidence;
    struct size_analysis *result = walk->result;
    const struct convergence_figures *figures = &result->figures;
    result->exact_coverage = exact_mean_coverage(method, shares, result->size, confidence);
    struct coverage *coverage = &result->coverage;
    coverage->width = walk->widths / (double)(walk->replicates * shares->filled);
    if (method->simultaneous) {
        coverage->observed = figures->joint_coverage;
        coverage->error = figures->joint_coverage_error;
    } else {
        coverage->observed = coverage_of_filled(shares, figures->coverage);
        coverage->error = figures->coverage_error * (double)shares->bins / (double)shares->filled;
    }
    return method_coverage(method, shares, result->size, confidence, &coverage->exact, error);
}

static bool conclude(const struct size_walk *walk, struct error *error) {
    const struct config *config = walk->analysis->config;
    const struct scheme_analysis *scheme = walk->scheme;
    struct size_analysis *result = walk->result;
    result->figures = convergence_figures(&walk->sums);
    for (size_t bin = 0; bin < scheme->fixed.count; bin++)
        result->bins[bin].share = walk->sums.estimate[bin];
    if (!walk->analysis->exact) {
        result->exact_coverage = result->chance.value = result->uniformity.p_value = NAN;
        result->coverage = (struct coverage){NAN, NAN, NAN, NAN};
        return true;
    }
    result->uniformity = uniformity_result(&walk->uniformity);
    result->flagged = uniformity_flagged(result->uniformity.p_value, analysis_checks(config));
    return compare_coverage(walk, error) &&
           stats_succeeded(ps_chance_within(scheme->counts, scheme->fixed.count, result->size,
                                            config->statistics.tolerance, &result->chance),
                           error);
}

static bool save_size(struct store *store, const struct size_analysis *result, bool exact,
                      struct error *error) {
    struct convergence_row row = {
        .size = result->size,
        .replicates = result->figures.replicates,
        .mean_max_error = result->figures.mean_max_error,
        .bias = result->figures.bias,
        .rmse = result->figures.rmse,
        .mean_width = result->figures.mean_width,
        .coverage = result->figures.coverage,
        .coverage_error = result->figures.coverage_error,
        .exact_coverage = result->exact_coverage,
        .share_within = result->figures.share_within,
        .chance_within = result->chance.value,
        .chance_is_exact = exact ? result->chance.exact : NO_VERDICT,
        .uniformity_p = result->uniformity.p_value,
        .flagged = exact ? result->flagged : NO_VERDICT,
    };
    return store_derive_convergence(store, &row, error);
}

static bool run_walk(struct size_walk *walk, struct error *error) {
    const struct analyst *analyst = walk->analyst;
    if (!prepare(walk, error) || !store_each_sample(analyst->store, walk->analysis->experiment,
                                                    walk->result->size, visit, walk, error))
        return false;
    if (walk->replicates == 0)
        return true;
    return conclude(walk, error) && (!analyst->save || save_size(analyst->store, walk->result,
                                                                 walk->analysis->exact, error));
}

bool analyse_replicates(struct scheme_analysis *scheme, const struct analysis *analysis,
                        const struct analyst *analyst, uint64_t size, struct error *error) {
    struct size_walk *walk = calloc(1, sizeof *walk);
    if (!walk)
        return FAIL_NO_MEMORY(error);
    struct size_analysis *result = &scheme->sizes[scheme->size_count];
    result->size = size;
    result->bins = calloc(scheme->fixed.count, sizeof *result->bins);
    walk->analysis = analysis;
    walk->analyst = analyst;
    walk->scheme = scheme;
    walk->result = result;
    bool ok = result->bins ? run_walk(walk, error) : FAIL_NO_MEMORY(error);
    if (walk->replicates > 0)
        scheme->size_count++;
    else
        free(result->bins);
    free(walk);
    return ok;
}
