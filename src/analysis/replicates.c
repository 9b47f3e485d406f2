/* Intervals and fit for each, and running sums. */
#include "analysis/replicates.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "stats/theory.h"

struct size_sums {
    const struct analysis *analysis;
    struct scheme_analysis *scheme;
    struct size_analysis *result;
    uint64_t replicates; /* so far */
    double widths;       /* of the intervals of the bins that are not empty, summed */
    struct fit_model model;
    struct convergence_sums convergence;
    struct uniformity uniformity;
    struct history history;
    bool has_rule; /* each interval depends on its own count alone */
    struct rule rule;
    /* The sample in hand. */
    struct histogram histogram;
    uint64_t counts[BIN_LIMIT];
    struct ps_interval intervals[BIN_LIMIT];
    struct sample_bin estimates[BIN_LIMIT];
    struct fit fit;
};

static bool count_sample(struct size_sums *sums, uint64_t replicate, const struct tally *tally,
                         struct error *error) {
    ps_count counts[BIN_LIMIT];
    if (!tally_flatten(tally, &sums->histogram, error))
        return false;
    scheme_count(&sums->scheme->fixed, &sums->histogram, counts);
    ps_count total = 0;
    for (size_t bin = 0; bin < sums->scheme->fixed.count; bin++) {
        sums->counts[bin] = (uint64_t)counts[bin];
        total += counts[bin];
    }
    if (total != sums->result->size)
        return FAIL(error, STATUS_FAILED,
                    "experiment '%s': replicate %s of size %s has %s members in its bins; run "
                    "verify",
                    sums->analysis->experiment->name, DIGITS(replicate), DIGITS(sums->result->size),
                    DIGITS(total));
    return true;
}

/* Unknowns raise the high limit of every other bin. */
static bool find_intervals(struct size_sums *sums, struct error *error) {
    const struct analysis *analysis = sums->analysis;
    const struct scheme *fixed = &sums->scheme->fixed;
    uint64_t size = sums->result->size;
    if (!sums->has_rule &&
        !stats_succeeded(ps_intervals(analysis->method, sums->counts, fixed->count,
                                      analysis->statistics->confidence, sums->intervals),
                         error))
        return false;
    ps_count unknown = histogram_count(&sums->histogram, VALUE_UNKNOWN);
    for (size_t bin = 0; bin < fixed->count; bin++) {
        struct ps_interval *interval = &sums->intervals[bin];
        if (sums->has_rule)
            *interval =
                share_limits(sums->rule, &fixed->bin[bin], sums->counts[bin], unknown, size);
        else if (fixed->bin[bin].kind != BIN_UNKNOWN)
            interval->high = fmin(1, interval->high + (double)unknown / (double)size);
    }
    return true;
}

/* Returns the coverage of this one sample, in the sense of struct coverage. */
static double record_estimates(struct size_sums *sums, uint64_t replicate) {
    const struct shares *shares = &sums->scheme->shares;
    struct size_analysis *result = sums->result;
    size_t covered = 0;
    for (size_t bin = 0; bin < shares->bins; bin++) {
        struct sample_bin *estimate = &sums->estimates[bin];
        *estimate =
            (struct sample_bin){replicate, sums->counts[bin], sums->intervals[bin], NO_VERDICT};
        if (sums->analysis->exact)
            estimate->covered = interval_covers(estimate->interval, shares->share[bin]);
        if (sums->replicates == 0)
            result->bins[bin].first = *estimate;
        result->bins[bin].covered += estimate->covered == 1;
        covered += estimate->covered == 1;
        if (sums->analysis->exact && shares->count[bin] > 0)
            sums->widths += estimate->interval.high - estimate->interval.low;
    }
    if (sums->replicates < STACK_LIMIT)
        result->stack[sums->replicates] = sums->estimates[sums->scheme->focus];
    if (sums->analysis->method->simultaneous)
        return covered == shares->bins;
    return coverage_of_filled(shares, (double)covered / (double)shares->bins);
}

bool size_sums_add(struct size_sums *sums, uint64_t replicate, int64_t run,
                   const struct tally *tally, struct sample_analysis *sample, struct error *error) {
    struct scheme_analysis *scheme = sums->scheme;
    if (!count_sample(sums, replicate, tally, error) || !find_intervals(sums, error))
        return false;
    *sample = (struct sample_analysis){sums->result->size, replicate, sums->estimates, NULL};
    if (sums->analysis->exact) {
        sums->fit = fit_sample(&sums->model, sums->counts);
        sample->fit = &sums->fit;
        uniformity_add(&sums->uniformity, sums->counts);
        if (sums->replicates == 0)
            sums->result->first_fit = sums->fit;
    }
    convergence_add(&sums->convergence, sums->counts, sums->intervals, sample->fit);
    double coverage = record_estimates(sums, replicate);
    sums->replicates++;
    const struct run_samples added = {.run.id = run,
                                      .samples = 1,
                                      .members = sample->size,
                                      .in_focus = sums->counts[scheme->focus],
                                      .unknown = histogram_count(&sums->histogram, VALUE_UNKNOWN),
                                      .coverage = coverage};
    return history_add(&sums->history, &added) || FAIL_NO_MEMORY(error);
}

static void carry_estimate(struct carrier *carrier, struct sample_bin *estimate) {
    carry_whole(carrier, &estimate->replicate);
    carry_whole(carrier, &estimate->count);
    carry_real(carrier, &estimate->interval.low);
    carry_real(carrier, &estimate->interval.high);
    carry_int(carrier, &estimate->covered);
}

static void carry_moments(struct carrier *carrier, struct moments *moments) {
    carry_whole(carrier, &moments->count);
    carry_real(carrier, &moments->mean);
    carry_real(carrier, &moments->squares);
}

/* What only a census gives. */
static void carry_comparisons(struct carrier *carrier, struct size_sums *sums) {
    struct convergence_sums *convergence = &sums->convergence;
    carry_real(carrier, &sums->widths);
    carry_moments(carrier, &convergence->max_error);
    carry_moments(carrier, &convergence->covered);
    carry_moments(carrier, &convergence->all_covered);
    carry_moments(carrier, &convergence->within);

    struct fit *fit = &sums->result->first_fit;
    carry_real(carrier, &fit->max_error);
    carry_real(carrier, &fit->total_variation);
    carry_flag(carrier, &fit->within);
    carry_real(carrier, &fit->statistic);
    carry_int(carrier, &fit->degrees);
    carry_real(carrier, &fit->p_value);

    struct uniformity *uniformity = &sums->uniformity;
    carry_whole(carrier, &uniformity->replicates);
    carry_flag(carrier, &uniformity->impossible);
    carry_real(carrier, &uniformity->squares);
    carry_real(carrier, &uniformity->steps[0]);
    carry_real(carrier, &uniformity->steps[1]);
    for (size_t i = 0; i < sums->scheme->shares.filled; i++) {
        carry_real(carrier, &uniformity->score_sum[i]);
        carry_real(carrier, &uniformity->last_score[i]);
    }
    for (size_t i = 0; i < UNIFORMITY_CELLS; i++)
        carry_whole(carrier, &uniformity->cell[i]);
}

void size_sums_carry(struct size_sums *sums, struct carrier *carrier) {
    struct size_analysis *result = sums->result;
    carry_whole(carrier, &sums->replicates);
    carry_moments(carrier, &sums->convergence.width);
    for (size_t bin = 0; bin < sums->scheme->fixed.count; bin++) {
        carry_estimate(carrier, &result->bins[bin].first);
        carry_whole(carrier, &result->bins[bin].covered);
        carry_moments(carrier, &sums->convergence.estimate[bin]);
    }
    for (size_t i = 0; i < MIN(sums->replicates, STACK_LIMIT); i++)
        carry_estimate(carrier, &result->stack[i]);
    if (sums->analysis->exact)
        carry_comparisons(carrier, sums);
    history_carry(&sums->history, carrier);
}

uint64_t size_sums_stamp(const struct analysis *analysis, const struct scheme_analysis *scheme) {
    const uint64_t facts[] = {analysis->exact, scheme->focus};
    uint64_t hash = hash_bytes(HASH_START, (const char *)facts, sizeof facts);
    for (size_t bin = 0; bin < scheme->fixed.count; bin++) {
        hash = hash_string(hash, scheme->fixed.bin[bin].label);
    }
    return hash;
}

static bool prepare(struct size_sums *sums, struct error *error) {
    const struct analysis *analysis = sums->analysis;
    const struct statistics *statistics = analysis->statistics;
    const struct shares *shares = &sums->scheme->shares;
    uint64_t size = sums->result->size;
    if (!method_check(analysis->method, size, statistics->confidence, error))
        return false;
    sums->has_rule =
        rule_init(&sums->rule, analysis->method, size, shares->bins, statistics->confidence);
    convergence_init(&sums->convergence, analysis->exact ? shares : NULL, shares->bins, size);
    if (analysis->exact) {
        enum fit_test test = strcmp(statistics->test, "g") == 0 ? FIT_G : FIT_CHI_SQUARE;
        fit_model_init(&sums->model, shares, size, analysis->tolerance, test);
        uniformity_init(&sums->uniformity, shares, size);
    }
    return true;
}

static bool compare_coverage(const struct size_sums *sums, struct error *error) {
    const struct ps_method *method = sums->analysis->method;
    const struct shares *shares = &sums->scheme->shares;
    double confidence = sums->analysis->statistics->confidence;
    struct size_analysis *result = sums->result;
    const struct convergence_figures *figures = &result->figures;
    struct coverage *coverage = &result->coverage;
    coverage->width = sums->widths / (double)(sums->replicates * shares->filled);
    if (method->simultaneous) {
        coverage->observed = figures->joint_coverage;
        coverage->error = figures->joint_coverage_error;
    } else {
        coverage->observed = coverage_of_filled(shares, figures->coverage);
        coverage->error = figures->coverage_error * (double)shares->bins / (double)shares->filled;
    }
    /* Theory does not follow intervals that unknowns have widened. */
    if (histogram_count(&sums->analysis->histogram, VALUE_UNKNOWN) > 0) {
        result->exact_coverage = coverage->exact = NAN;
        return true;
    }
    const struct scheme *fixed = &sums->scheme->fixed;
    result->exact_coverage =
        fixed->bin[0].origin == BIN_SEEN
            ? exact_seen_coverage(shares, scheme_value_bins(fixed), result->size, confidence)
            : exact_mean_coverage(method, shares, result->size, confidence);
    coverage->exact = coverage_of_filled(shares, result->exact_coverage);
    return !method->simultaneous ||
           method_coverage(method, shares, result->size, confidence, &coverage->exact, error);
}

static bool conclude(const struct size_sums *sums, struct error *error) {
    const struct scheme_analysis *scheme = sums->scheme;
    struct size_analysis *result = sums->result;
    result->figures = convergence_figures(&sums->convergence);
    for (size_t bin = 0; bin < scheme->fixed.count; bin++)
        result->bins[bin].share = sums->convergence.estimate[bin];
    if (!sums->analysis->exact) {
        result->exact_coverage = result->chance.value = result->uniformity.p_value = NAN;
        result->coverage = (struct coverage){NAN, NAN, NAN, NAN};
        return true;
    }
    result->uniformity = uniformity_result(&sums->uniformity);
    result->flagged = uniformity_flagged(result->uniformity.p_value, sums->analysis->checks);
    return compare_coverage(sums, error) &&
           stats_succeeded(ps_chance_within(scheme->counts, scheme->fixed.count, result->size,
                                            sums->analysis->tolerance, &result->chance),
                           error);
}

struct size_sums *size_sums_new(const struct analysis *analysis, struct scheme_analysis *scheme,
                                uint64_t size, struct error *error) {
    struct size_sums *sums = calloc(1, sizeof *sums);
    if (!sums) {
        (void)FAIL_NO_MEMORY(error);
        return NULL;
    }
    sums->analysis = analysis;
    sums->scheme = scheme;
    sums->result = &scheme->sizes[scheme->size_count];
    *sums->result = (struct size_analysis){
        .size = size, .bins = calloc(scheme->fixed.count, sizeof *sums->result->bins)};
    if (sums->result->bins ? prepare(sums, error) : FAIL_NO_MEMORY(error))
        return sums;
    size_sums_free(sums);
    return NULL;
}

bool size_sums_conclude(struct size_sums *sums, struct error *error) {
    if (sums->replicates == 0)
        return true;
    if (!conclude(sums, error))
        return false;
    for (size_t i = 0; i < sums->history.count; i++)
        if (!history_add(&sums->scheme->history, &sums->history.additions[i]))
            return FAIL_NO_MEMORY(error);
    sums->scheme->size_count++;
    sums->result = NULL; /* the scheme owns it now */
    return true;
}

void size_sums_free(struct size_sums *sums) {
    if (!sums)
        return;
    if (sums->result)
        free(sums->result->bins);
    histogram_free(&sums->histogram);
    history_free(&sums->history);
    free(sums);
}
