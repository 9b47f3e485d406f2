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
    history_add(&sums->history, &added);
    return true;
}

static void serialize_estimate(struct serializer *serializer, struct sample_bin *estimate) {
    serialize_whole(serializer, &estimate->replicate);
    serialize_whole(serializer, &estimate->count);
    serialize_real(serializer, &estimate->interval.low);
    serialize_real(serializer, &estimate->interval.high);
    serialize_int(serializer, &estimate->covered);
}

static void serialize_moments(struct serializer *serializer, struct moments *moments) {
    serialize_whole(serializer, &moments->count);
    serialize_real(serializer, &moments->mean);
    serialize_real(serializer, &moments->squares);
}

/* What only a census gives. */
static void serialize_comparisons(struct serializer *serializer, struct size_sums *sums) {
    struct convergence_sums *convergence = &sums->convergence;
    serialize_real(serializer, &sums->widths);
    serialize_moments(serializer, &convergence->max_error);
    serialize_moments(serializer, &convergence->covered);
    serialize_moments(serializer, &convergence->all_covered);
    serialize_moments(serializer, &convergence->within);

    struct fit *fit = &sums->result->first_fit;
    serialize_real(serializer, &fit->max_error);
    serialize_real(serializer, &fit->total_variation);
    serialize_flag(serializer, &fit->within);
    serialize_real(serializer, &fit->statistic);
    serialize_int(serializer, &fit->degrees);
    serialize_real(serializer, &fit->p_value);

    struct uniformity *uniformity = &sums->uniformity;
    serialize_whole(serializer, &uniformity->replicates);
    serialize_flag(serializer, &uniformity->impossible);
    serialize_real(serializer, &uniformity->squares);
    serialize_real(serializer, &uniformity->steps[0]);
    serialize_real(serializer, &uniformity->steps[1]);
    for (size_t i = 0; i < sums->scheme->shares.filled; i++) {
        serialize_real(serializer, &uniformity->score_sum[i]);
        serialize_real(serializer, &uniformity->last_score[i]);
    }
    for (size_t i = 0; i < UNIFORMITY_CELLS; i++)
        serialize_whole(serializer, &uniformity->cell[i]);
}

void size_sums_serialize(struct size_sums *sums, struct serializer *serializer) {
    struct size_analysis *result = sums->result;
    serialize_whole(serializer, &sums->replicates);
    serialize_moments(serializer, &sums->convergence.width);
    for (size_t bin = 0; bin < sums->scheme->fixed.count; bin++) {
        serialize_estimate(serializer, &result->bins[bin].first);
        serialize_whole(serializer, &result->bins[bin].covered);
        serialize_moments(serializer, &sums->convergence.estimate[bin]);
    }
    for (size_t i = 0; i < MIN(sums->replicates, STACK_LIMIT); i++)
        serialize_estimate(serializer, &result->stack[i]);
    if (sums->analysis->exact)
        serialize_comparisons(serializer, sums);
    history_serialize(&sums->history, serializer);
}

uint64_t size_sums_stamp(const struct analysis *analysis, const struct scheme_analysis *scheme) {
    uint64_t hash = hash_number(hash_number(HASH_START, analysis->exact), scheme->focus);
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
    struct size_sums *sums = NEW(struct size_sums);
    sums->analysis = analysis;
    sums->scheme = scheme;
    sums->result = &scheme->sizes[scheme->size_count];
    *sums->result = (struct size_analysis){
        .size = size, .bins = allocate(scheme->fixed.count, sizeof *sums->result->bins)};
    if (prepare(sums, error))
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
        history_add(&sums->scheme->history, &sums->history.additions[i]);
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
