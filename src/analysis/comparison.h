/* Experiments side by side on shared bins.
 *
 * Samples with one generator and seed share their draws, and may err together or against each
 * other. So each side of a difference gets a Clopper-Pearson interval at half the risk, and the
 * difference runs from one's low end less the other's high end to the reverse. That holds under any
 * dependence. A census takes no share of the risk. An unknown outcome may belong in any bin, and
 * raises every high end. */
#ifndef ANALYSIS_COMPARISON_H
#define ANALYSIS_COMPARISON_H

#include <string.h>

#include "analysis/comparable.h"
#include "puzzlestat/stats.h"

/* One experiment's results. */
struct compared {
    struct histogram histogram; /* not empty */
    const struct experiment *experiment;
    bool stopped; /* its sample grew until it was enough, so it needs the anytime interval */
    bool exact;   /* it is a census, and not all samples pooled */
};

/* One measure of those members of a group that have results, two or more. */
struct comparison {
    const struct comparable *group;
    struct measure measure; /* it may be none, or unknown, if any side's may */
    const struct statistics *statistics;
    struct compared *side;
    size_t count;
};

static inline bool is_of_lengths(const struct comparison *comparison) {
    return strcmp(comparison->measure.name, FIRST_MEASURE) == 0;
}

struct compared_share {
    ps_count count;
    double value;
    struct ps_interval alone;  /* to stand alone, or against a census */
    struct ps_interval paired; /* against a sample */
};

/* A comparison under one scheme. */
struct shared_bins {
    const struct comparison *comparison;
    struct scheme fixed;
    struct compared_share share[]; /* side by side, and within a side bin by bin */
};

/* Fits `scheme` to an even mix of the sides. NULL after a failure, which is STATUS_BAD_INPUT if
 * some side has results in a gap. Free it with free. */
struct shared_bins *shared_bins_new(const struct comparison *comparison,
                                    const struct scheme *scheme, struct error *error);

static inline const struct compared_share *shared_bins_at(const struct shared_bins *bins,
                                                          size_t side, size_t bin) {
    return &bins->share[side * bins->fixed.count + bin];
}

/* The share of the members that have a value. */
struct compared_share compared_solvable(const struct comparison *comparison, size_t side);

struct difference {
    double value;
    struct ps_interval interval; /* no width between censuses that hold no unknowns */
};

/* One side less another. The view `differences` does the same sum. */
struct difference shared_bins_difference(const struct shared_bins *bins, size_t side, size_t other,
                                         size_t bin);

struct clear_gap {
    size_t bin, above, below;
};

/* Finds the clearest difference. False if chance or unknowns could explain them all, allowing for
 * the number of sides and bins. */
bool shared_bins_clear_gap(const struct shared_bins *bins, struct clear_gap *gap);

#endif
