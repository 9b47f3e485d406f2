/* What theory expects of samples of one size, to set beside what they show. */
#ifndef STATS_THEORY_H
#define STATS_THEORY_H

#include "stats/shares.h"

/* The root of the expected squared error, averaged over the bins. Exact. */
double expected_rmse(const struct shares *shares, double size);

/* The variance of the logarithm of that RMSE, as measured over some replicates. Approximate. Needs
 * two bins that are not empty. */
double log_rmse_variance(const struct shares *shares, double size, double replicates);

/* The expected largest bin error is about this over the root of the size: the normal limit, so an
 * approximation. Takes milliseconds. */
double max_error_constant(const struct shares *shares);

/* Up to this many dimensions, points can be spread far more evenly than at random. */
enum { EVEN_DIMENSIONS = 7 };

/* Fixed points of a standard normal law in many dimensions, for integrals over it. They are the
 * same for every census, and far dearer to make than to use, so they can be kept. Starts as {0}. */
struct normal_points {
    struct normal_axis {
        double *coordinate;
        size_t count;
    } even[EVEN_DIMENSIONS], scattered[PS_MAX_BINS];
};

/* max_error_constant, but far quicker once the points are kept. */
double max_error_constant_from(struct normal_points *kept, const struct shares *shares);
void normal_points_free(struct normal_points *points);

/* The exact counterpart of convergence_figures.coverage, the mean over all bins, for any method.
 * NAN outside the domain and for Sison-Glaz, whose every interval depends on all the counts. */
double exact_mean_coverage(const struct ps_method *method, const struct shares *shares,
                           uint64_t size, double confidence);

/* Likewise of Clopper-Pearson's method, where the first `seen_bins` bins have seen_limits. */
double exact_seen_coverage(const struct shares *shares, size_t seen_bins, uint64_t size,
                           double confidence);

/* Likewise of joint_coverage. Also NAN for a size too large to work out, 10^9 or so with a few
 * bins. */
enum ps_stats_status exact_joint_coverage(const struct ps_method *method,
                                          const struct shares *shares, uint64_t size,
                                          double confidence, double *coverage);

#endif
