/* Shares of a whole experiment: exact from a census, or else estimated from all samples pooled,
 * which are independent draws whatever their size. */
#ifndef ANALYSIS_POOLED_H
#define ANALYSIS_POOLED_H

#include "analysis/analysis.h"
#include "analysis/mean.h"

/* The counts behind an experiment's shares. */
struct evidence {
    struct histogram histogram; /* borrowed from the analysis */
    ps_count total;
    bool exact;
    const struct ps_method *method; /* for one share at a time */
    double confidence;
    double look_risk; /* with `until`, what is left of the risk for one interval; else 0 */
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

/* One bin in all samples together, with a census or without. Its interval allows for unknowns. */
struct pooled_bin {
    ps_count draws, count;
    struct share share;
    const char *method;
};

/* `draws` is 0 if there are no samples. */
struct pooled_bin pool_bin(const struct analysis *analysis, const struct scheme_analysis *scheme,
                           size_t bin);

/* Of the census, or else of all samples together. */
struct mean pooled_mean(const struct analysis *analysis);

/* Of the members that have a value; all zero if none has. */
struct value_summary {
    int64_t least, greatest, median;
    ps_count members;
    double mean;
};

struct value_summary summarise_values(const struct histogram *histogram);

#endif
