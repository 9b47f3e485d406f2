/* Experiments side by side: one measure's quantities in each of them, and their differences. */
#ifndef ANALYSIS_COMPARISON_H
#define ANALYSIS_COMPARISON_H

#include <string.h>

#include "analysis/comparable.h"
#include "analysis/estimate.h"

/* One experiment's results. */
struct compared {
    struct pooled_counts counts; /* borrowed, and not empty */
    const struct experiment *experiment;
};

/* Two sides that stored the same members. */
struct paired_sides {
    size_t side, other; /* the first is the later */
    struct value_pairs values;
};

/* One measure of those members of a group that have results, two or more. */
struct comparison {
    const struct comparable *group;
    struct measure measure; /* it may be none, or unknown, if any side's may */
    const struct statistics *statistics;
    struct compared *side;
    size_t count;
    struct paired_sides *paired;
    size_t paired_count;
};

static inline bool compares_first_measure(const struct comparison *comparison) {
    const struct measure *first = comparison->side[0].experiment->measurement[0].measure;
    return strcmp(comparison->measure.name, first->name) == 0;
}

static inline bool side_has_unknowns(const struct compared *side) {
    return histogram_count(&side->counts.histogram, VALUE_UNKNOWN) > 0;
}

/* Pairs of sides grow as the square of the sides. So this takes every pair of up to `few` sides,
 * and otherwise each side against the one before. Start with both 0; false after the last. */
bool next_pair(const struct comparison *comparison, size_t few, size_t *side, size_t *other);

bool comparison_has_samples(const struct comparison *comparison);
bool comparison_has_unknowns(const struct comparison *comparison);

/* Both at the config's confidence. A difference is one side less another. */
struct estimate compared_estimate(const struct comparison *comparison, struct quantity quantity,
                                  size_t side);
struct estimate compared_difference(const struct comparison *comparison, struct quantity quantity,
                                    size_t side, size_t other);

/* Two sides that differ beyond doubt. */
struct clear_gap {
    size_t above, below;
    double least; /* that they differ by; 0 if chance or unknowns could explain every difference */
};

/* The clearest difference in a quantity. It allows for the number of sides, and for the number of
 * quantities that the caller tries. */
struct clear_gap compared_gap(const struct comparison *comparison, struct quantity quantity,
                              size_t tried);

/* A comparison under one scheme. */
struct shared_bins {
    const struct comparison *comparison;
    struct scheme fixed;
};

/* Fits `scheme` to an even mix of the sides. Fails with STATUS_BAD_INPUT if some side has results
 * in a gap. */
bool shared_bins_fit(struct shared_bins *bins, const struct comparison *comparison,
                     const struct scheme *scheme, struct error *error);

/* The clearest difference in any bin, which it sets *bin to. */
struct clear_gap shared_bins_gap(const struct shared_bins *bins, const struct bin **bin);

#endif
