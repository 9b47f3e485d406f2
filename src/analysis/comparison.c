#include "analysis/comparison.h"

#include <math.h>

#include "base/ratio.h"
#include "stats/distributions.h"
#include "stats/uniformity.h"

bool comparison_has_samples(const struct comparison *comparison) {
    for (size_t i = 0; i < comparison->count; i++)
        if (!comparison->side[i].counts.census)
            return true;
    return false;
}

bool comparison_has_unknowns(const struct comparison *comparison) {
    for (size_t i = 0; i < comparison->count; i++)
        if (side_has_unknowns(&comparison->side[i]))
            return true;
    return false;
}

struct estimate compared_estimate(const struct comparison *comparison, struct quantity quantity,
                                  size_t side) {
    return estimate_of(quantity, &comparison->side[side].counts,
                       risk_of(comparison->statistics->confidence));
}

struct estimate compared_difference(const struct comparison *comparison, struct quantity quantity,
                                    size_t side, size_t other) {
    return estimate_difference(quantity, &comparison->side[side].counts,
                               &comparison->side[other].counts,
                               risk_of(comparison->statistics->confidence));
}

struct clear_gap compared_gap(const struct comparison *comparison, struct quantity quantity,
                              size_t tried) {
    /* To blame a generator takes as much evidence here as in the check against a census. */
    double risk = comparison->group->of_samples ? FALSE_ALARM_RATE
                                                : risk_of(comparison->statistics->confidence);
    risk /= (double)(comparison->count * tried);
    struct clear_gap gap = {0};
    double highest_low = -INFINITY;
    double lowest_high = INFINITY;
    for (size_t side = 0; side < comparison->count; side++) {
        struct ps_interval limits =
            estimate_side(quantity, &comparison->side[side].counts, true, risk).interval;
        if (limits.low >= highest_low) {
            highest_low = limits.low;
            gap.above = side;
        }
        if (limits.high < lowest_high) {
            lowest_high = limits.high;
            gap.below = side;
        }
    }
    gap.least = fmax(0, highest_low - lowest_high);
    return gap;
}

bool shared_bins_fit(struct shared_bins *bins, const struct comparison *comparison,
                     const struct scheme *scheme, struct error *error) {
    struct histogram mix = {0};
    bool ok = true;
    for (size_t i = 0; i < comparison->count; i++) {
        const struct histogram *own = &comparison->side[i].counts.histogram;
        for (size_t k = 0; ok && k < own->size; k++) {
            double weight = ceil(0x1p40 * ratio_of(own->entry[k].count, own->total));
            ok = histogram_add(&mix, own->entry[k].value, (uint64_t)weight, error);
        }
    }
    bins->comparison = comparison;
    ok = ok && scheme_resolve(scheme, &comparison->measure, &mix, &bins->fixed, error);
    histogram_free(&mix);
    return ok;
}

struct clear_gap shared_bins_gap(const struct shared_bins *bins, const struct bin **bin) {
    const struct scheme *fixed = &bins->fixed;
    struct clear_gap clearest = {0};
    for (const struct bin *own = fixed->bin; own < fixed->bin + fixed->count; own++) {
        struct clear_gap gap = compared_gap(bins->comparison, SHARE_OF(own), fixed->count);
        if (gap.least > clearest.least) {
            clearest = gap;
            *bin = own;
        }
    }
    return clearest;
}
