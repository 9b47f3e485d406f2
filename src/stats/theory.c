/* Expected errors, and the exact coverage of the interval methods. */
#include "stats/theory.h"

#include <gsl/gsl_cdf.h>
#include <math.h>

#include "base/util.h"
#include "stats/chance.h"
#include "stats/distributions.h"
#include "stats/intervals.h"

double expected_rmse(const struct shares *shares, double size) {
    double variance = 0;
    for (size_t i = 0; i < shares->bins; i++)
        variance += shares->share[i] * shares->rest[i];
    return sqrt(variance / (double)shares->bins / size);
}

/* A sample's squared error sums a term for each draw and one for each pair of draws. They are
 * uncorrelated, so its variance is exact. That of the logarithm is a gamma law's, to second order.
 */
double log_rmse_variance(const struct shares *shares, double size, double replicates) {
    double mean = 0;
    double squares = 0;
    double of_pair = 0; /* the sum of the squares of a draw's covariances */
    for (size_t i = 0; i < shares->bins; i++) {
        double p = shares->share[i];
        double q = shares->rest[i];
        mean += p * q;
        of_pair += p * p * (q * q + 2 * squares);
        squares += p * p;
    }
    double of_draw = 0;
    for (size_t i = 0; i < shares->bins; i++) {
        double p = shares->share[i];
        of_draw += 4 * p * (p - squares) * (p - squares);
    }
    double relative = (of_draw + 2 * (size - 1) * of_pair) / (size * mean * mean * replicates);
    return relative * (1 + relative / 2) / 4;
}

/* The fractions of the roots of the first primes. Their multiples fill a cube of few dimensions far
 * more evenly than random points do. */
static const double STRIDES[] = {0.41421356237309515, 0.7320508075688772, 0.2360679774997898,
                                 0.6457513110645907,  0.3166247903553998, 0.6055512754639891,
                                 0.12310562561766059};

static bool has_few_bins(const struct shares *shares) {
    return shares->filled <= COUNT_OF(STRIDES) + 1;
}

static double coordinate(const struct shares *shares, size_t dimension, uint64_t point) {
    if (!has_few_bins(shares))
        return uniform_at(dimension, point);
    double far = ((double)point + 0.5) * STRIDES[dimension];
    return far - floor(far);
}

/* The largest error at one point of the normal limit. As in a sample, each bin is drawn given the
 * smaller ones, and the largest takes what is left. */
static double limit_max_error(const struct shares *shares, uint64_t point) {
    double left = 1;
    double sum = 0;
    double largest = 0;
    for (size_t i = 0; i + 1 < shares->filled; i++) {
        double share = shares->share[shares->rank[i]];
        double chance = share / left;
        double error =
            sqrt(share * (1 - chance)) * gsl_cdf_ugaussian_Pinv(coordinate(shares, i, point)) -
            chance * sum;
        largest = fmax(largest, fabs(error));
        sum += error;
        left -= share;
    }
    return fmax(largest, fabs(sum));
}

/* An integral over as many dimensions as bins, taken at fixed points to within about
 * 0.5%. More bins need fewer points, since their largest error varies less. */
double max_error_constant(const struct shares *shares) {
    uint64_t points = has_few_bins(shares) ? 4000 : 2000 + 200000 / shares->filled;
    double sum = 0;
    for (uint64_t point = 0; point < points; point++)
        sum += limit_max_error(shares, point);
    return sum / (double)points;
}

/* The least count whose interval is past `share` with its low end, or up to it with its high end.
 * Counts too far from the mean ever to occur are not searched. */
static int64_t first_count(const struct rule *rule, uint64_t size, double share, bool low_end) {
    double mean = (double)size * share;
    double reach = 12 * sqrt(mean * (1 - share)) + 60;
    int64_t low = (int64_t)fmax(mean - reach, 0);
    int64_t high = (int64_t)fmin(mean + reach, (double)size) + 1;
    while (low < high) {
        int64_t middle = low + (high - low) / 2;
        struct ps_interval interval = rule_interval(rule, (uint64_t)middle, size);
        if (low_end ? interval.low > share : interval.high >= share)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

/* The counts whose interval covers `share`. */
static struct window covering_counts(const struct rule *rule, uint64_t size, double share) {
    return (struct window){first_count(rule, size, share, false),
                           first_count(rule, size, share, true) - 1};
}

double exact_mean_coverage(const struct ps_method *method, const struct shares *shares,
                           uint64_t size, double confidence) {
    struct rule rule;
    if (!rule_init(&rule, method, size, shares->bins, confidence))
        return NAN;
    double sum = (double)(shares->bins - shares->filled);
    for (size_t i = 0; i < shares->filled; i++) {
        size_t bin = shares->rank[i];
        struct window window = covering_counts(&rule, size, shares->share[bin]);
        sum += 1 - binomial_outside(window.low, window.high, size, shares->share[bin],
                                    shares->rest[bin]);
    }
    return sum / (double)shares->bins;
}

enum ps_stats_status exact_joint_coverage(const struct ps_method *method,
                                          const struct shares *shares, uint64_t size,
                                          double confidence, double *coverage) {
    *coverage = NAN;
    struct rule rule;
    if (!rule_init(&rule, method, size, shares->bins, confidence))
        return PS_STATS_OK;
    struct window windows[PS_MAX_BINS];
    for (size_t i = 0; i < shares->bins; i++)
        windows[i] = covering_counts(&rule, size, shares->share[i]);
    double miss;
    enum ps_stats_status status = miss_windows(shares, size, windows, &miss);
    if (status == PS_STATS_OK)
        *coverage = 1 - miss;
    return status;
}
