#include "analysis/comparison.h"

#include <math.h>
#include <stdlib.h>

#include "base/ratio.h"
#include "stats/intervals.h"
#include "stats/uniformity.h"

/* Holds the true share, which at least `least` and at most `most` of the side's members are in. */
static struct ps_interval interval_of(const struct compared *side, ps_count least, ps_count most,
                                      double risk) {
    ps_count total = side->histogram.total;
    if (side->exact)
        return (struct ps_interval){ratio_of(least, total), ratio_of(most, total)};
    if (total > PS_MAX_SAMPLE)
        return (struct ps_interval){NAN, NAN};
    const struct rule rule = {.limits = side->stopped ? anytime_limits : clopper_pearson_limits,
                              .risk = risk};
    struct ps_interval interval = rule_interval(&rule, (uint64_t)least, (uint64_t)total);
    if (most > least)
        interval.high = rule_interval(&rule, (uint64_t)most, (uint64_t)total).high;
    return interval;
}

/* In truth no member is unknown, so that bin reaches down to 0. */
static struct ps_interval interval_of_bin(const struct compared *side, bool of_unknowns,
                                          ps_count count, double risk) {
    ps_count least = of_unknowns ? 0 : count;
    return interval_of(side, least, least + histogram_count(&side->histogram, VALUE_UNKNOWN), risk);
}

static struct compared_share share_of(const struct comparison *comparison, size_t index,
                                      bool of_unknowns, ps_count count) {
    const struct compared *side = &comparison->side[index];
    double risk = 1 - comparison->statistics->confidence;
    return (struct compared_share){count, ratio_of(count, side->histogram.total),
                                   interval_of_bin(side, of_unknowns, count, risk),
                                   interval_of_bin(side, of_unknowns, count, risk / 2)};
}

struct compared_share compared_solvable(const struct comparison *comparison, size_t side) {
    return share_of(comparison, side, false, histogram_valued(&comparison->side[side].histogram));
}

static bool fit_to_mix(const struct comparison *comparison, const struct scheme *scheme,
                       struct scheme *fixed, struct error *error) {
    struct histogram mix = {0};
    bool ok = true;
    for (size_t i = 0; i < comparison->count; i++) {
        const struct histogram *own = &comparison->side[i].histogram;
        for (size_t k = 0; ok && k < own->size; k++) {
            double weight = ceil(0x1p40 * ratio_of(own->entry[k].count, own->total));
            ok = histogram_add(&mix, own->entry[k].value, (uint64_t)weight, error);
        }
    }
    ok = ok && scheme_resolve(scheme, &comparison->measure, &mix, fixed, error);
    histogram_free(&mix);
    return ok;
}

struct shared_bins *shared_bins_new(const struct comparison *comparison,
                                    const struct scheme *scheme, struct error *error) {
    struct scheme fixed;
    if (!fit_to_mix(comparison, scheme, &fixed, error))
        return NULL;
    struct shared_bins *bins =
        malloc(sizeof *bins + comparison->count * fixed.count * sizeof *bins->share);
    if (!bins) {
        (void)FAIL_NO_MEMORY(error);
        return NULL;
    }
    bins->comparison = comparison;
    bins->fixed = fixed;
    struct compared_share *share = bins->share;
    for (size_t side = 0; side < comparison->count; side++) {
        ps_count counts[BIN_LIMIT];
        scheme_count(&fixed, &comparison->side[side].histogram, counts);
        for (size_t bin = 0; bin < fixed.count; bin++)
            *share++ = share_of(comparison, side, fixed.bin[bin].kind == BIN_UNKNOWN, counts[bin]);
    }
    return bins;
}

struct difference shared_bins_difference(const struct shared_bins *bins, size_t side, size_t other,
                                         size_t bin) {
    const struct compared_share *a = shared_bins_at(bins, side, bin);
    const struct compared_share *b = shared_bins_at(bins, other, bin);
    struct ps_interval own = bins->comparison->side[other].exact ? a->alone : a->paired;
    struct ps_interval others = bins->comparison->side[side].exact ? b->alone : b->paired;
    return (struct difference){a->value - b->value, {own.low - others.high, own.high - others.low}};
}

bool shared_bins_clear_gap(const struct shared_bins *bins, struct clear_gap *gap) {
    const struct comparison *comparison = bins->comparison;
    /* To blame a generator takes as much evidence here as in the check against a census. */
    double risk =
        comparison->group->of_samples ? FALSE_ALARM_RATE : 1 - comparison->statistics->confidence;
    risk /= (double)(comparison->count * bins->fixed.count);
    double widest = 0;
    for (size_t bin = 0; bin < bins->fixed.count; bin++) {
        struct clear_gap own = {.bin = bin};
        struct ps_interval inner = {0, 1};
        for (size_t side = 0; side < comparison->count; side++) {
            struct ps_interval interval =
                interval_of_bin(&comparison->side[side], bins->fixed.bin[bin].kind == BIN_UNKNOWN,
                                shared_bins_at(bins, side, bin)->count, risk);
            if (interval.low > inner.low) {
                inner.low = interval.low;
                own.above = side;
            }
            if (interval.high < inner.high) {
                inner.high = interval.high;
                own.below = side;
            }
        }
        if (inner.low - inner.high > widest) {
            widest = inner.low - inner.high;
            *gap = own;
        }
    }
    return widest > 0;
}
