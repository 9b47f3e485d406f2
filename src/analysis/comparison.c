#include "analysis/comparison.h"

#include <math.h>

#include "base/ratio.h"
#include "stats/distributions.h"
#include "stats/uniformity.h"

bool next_pair(const struct comparison *comparison, size_t few, size_t *side, size_t *other) {
    if (++*other >= *side) {
        ++*side;
        *other = comparison->count <= few ? 0 : *side - 1;
    }
    return *side < comparison->count;
}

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

static struct estimate difference_at(const struct comparison *comparison, struct quantity quantity,
                                     size_t side, size_t other, double risk) {
    size_t later = MAX(side, other);
    size_t earlier = MIN(side, other);
    const struct value_pairs *pairs = NULL;
    for (size_t i = 0; i < comparison->paired_count; i++)
        if (comparison->paired[i].side == later && comparison->paired[i].other == earlier)
            pairs = &comparison->paired[i].values;
    struct estimate found = estimate_difference(quantity, &comparison->side[later].counts,
                                                &comparison->side[earlier].counts, pairs, risk);
    if (side == earlier) {
        found.value = 0 - found.value;
        found.interval = (struct ps_interval){0 - found.interval.high, 0 - found.interval.low};
    }
    return found;
}

struct estimate compared_difference(const struct comparison *comparison, struct quantity quantity,
                                    size_t side, size_t other) {
    return difference_at(comparison, quantity, side, other,
                         risk_of(comparison->statistics->confidence));
}

/* Pairs can show what the sides' own limits are too wide for. */
static void seek_paired_gap(const struct comparison *comparison, struct quantity quantity,
                            double risk, struct clear_gap *gap) {
    for (const struct paired_sides *pair = comparison->paired;
         pair < comparison->paired + comparison->paired_count; pair++) {
        struct ps_interval limits = difference_at(comparison, quantity, pair->side, pair->other,
                                                  risk / (double)comparison->paired_count)
                                        .interval;
        if (limits.low > gap->least)
            *gap = (struct clear_gap){pair->side, pair->other, limits.low};
        if (-limits.high > gap->least)
            *gap = (struct clear_gap){pair->other, pair->side, -limits.high};
    }
}

struct clear_gap compared_gap(const struct comparison *comparison, struct quantity quantity,
                              size_t tried) {
    /* To blame a generator takes as much evidence here as in the check against a census. */
    double risk = comparison->group->of_samples ? FALSE_ALARM_RATE
                                                : risk_of(comparison->statistics->confidence);
    risk /= (double)(comparison->paired_count > 0 ? 2 * tried : tried);
    struct clear_gap gap = {0};
    double highest_low = -INFINITY;
    double lowest_high = INFINITY;
    for (size_t side = 0; side < comparison->count; side++) {
        struct ps_interval limits = estimate_side(quantity, &comparison->side[side].counts, true,
                                                  risk / (double)comparison->count)
                                        .interval;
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
    if (comparison->paired_count > 0 && comparison_has_samples(comparison))
        seek_paired_gap(comparison, quantity, risk, &gap);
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
