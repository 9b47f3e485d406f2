/* Shares of a whole experiment: exact from a census, or else estimated from all samples pooled,
 * which are independent draws whatever their size. */
#ifndef ANALYSIS_POOLED_H
#define ANALYSIS_POOLED_H

#include "analysis/analysis.h"

/* The counts behind an experiment's shares. */
struct evidence {
    struct histogram histogram; /* borrowed from the analysis */
    ps_count total;
    bool exact;
    const struct ps_method *method; /* for one share at a time */
    double confidence;
};

struct share {
    double value;
    struct ps_interval interval; /* no width when exact; NAN beyond the method's domain */
};

void evidence_init(struct evidence *evidence, const struct analysis *analysis);

/* The config's method, or the default one if that is simultaneous. */
const struct ps_method *pooled_method(const struct analysis *analysis);

/* `count` out of `size` drawn members. */
struct share sampled_share(const struct ps_method *method, ps_count count, ps_count size,
                           double confidence);

/* `count` out of the evidence's total. */
struct share evidence_share(const struct evidence *evidence, ps_count count);

/* Unknowns are losses in the value and the low end, and wins in the high end. */
struct share evidence_solvable(const struct evidence *evidence);

/* Of the members that have a value; all zero if none has. */
struct value_summary {
    int64_t least, greatest, median;
    ps_count members;
    double mean;
};

struct value_summary summarise_values(const struct histogram *histogram);

#endif
