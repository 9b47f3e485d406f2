/* Expected errors, and the exact coverage of the interval methods. */
#include "stats/theory.h"

#include <gsl/gsl_cdf.h>
#include <math.h>

#include "base/memory.h"
#include "base/util.h"
#include "stats/chance.h"
#include "stats/distributions.h"
#include "stats/methods.h"

/* The mean squared error ----------------------------------------------------------------------- */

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

/* The largest error ---------------------------------------------------------------------------- */

/* The fractions of the roots of the first primes, whose multiples fill a cube evenly. */
static const double STRIDES[EVEN_DIMENSIONS] = {
    0.41421356237309515, 0.7320508075688772, 0.2360679774997898, 0.6457513110645907,
    0.3166247903553998,  0.6055512754639891, 0.12310562561766059};

static double normal_coordinate(bool even, size_t dimension, uint64_t point) {
    if (!even)
        return gsl_cdf_ugaussian_Pinv(uniform_at(dimension, point));
    double far = ((double)point + 0.5) * STRIDES[dimension];
    return gsl_cdf_ugaussian_Pinv(far - floor(far));
}

/* That coordinate of the first `count` points. */
static const double *normal_coordinates(struct normal_points *points, bool even, size_t dimension,
                                        size_t count) {
    struct normal_axis *axis = even ? &points->even[dimension] : &points->scattered[dimension];
    if (axis->count < count) {
        axis->coordinate = must_have(realloc(axis->coordinate, count * sizeof(double)));
        for (; axis->count < count; axis->count++)
            axis->coordinate[axis->count] = normal_coordinate(even, dimension, axis->count);
    }
    return axis->coordinate;
}

void normal_points_free(struct normal_points *points) {
    for (size_t i = 0; i < EVEN_DIMENSIONS; i++)
        free(points->even[i].coordinate);
    for (size_t i = 0; i < PS_MAX_BINS; i++)
        free(points->scattered[i].coordinate);
}

static bool has_few_bins(const struct shares *shares) {
    return shares->filled <= EVEN_DIMENSIONS + 1;
}

/* More bins need fewer points, since their largest error varies less. */
static size_t points_needed(const struct shares *shares) {
    return has_few_bins(shares) ? 4000 : 2000 + 200000 / shares->filled;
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
            sqrt(share * (1 - chance)) * normal_coordinate(has_few_bins(shares), i, point) -
            chance * sum;
        largest = fmax(largest, fabs(error));
        sum += error;
        left -= share;
    }
    return fmax(largest, fabs(sum));
}

/* An integral over as many dimensions as bins, taken at fixed points. It is off by a few parts in
 * a thousand, and by up to 5% where a few of many bins hold nearly everything. */
double max_error_constant(const struct shares *shares) {
    uint64_t points = points_needed(shares);
    double sum = 0;
    for (uint64_t point = 0; point < points; point++)
        sum += limit_max_error(shares, point);
    return sum / (double)points;
}

enum { POINTS_AT_ONCE = 256 };

/* limit_max_error for many points side by side. */
struct limit_errors {
    double sum[POINTS_AT_ONCE], largest[POINTS_AT_ONCE];
};

static void draw_bin(struct limit_errors *restrict errors, const double *restrict normals,
                     double share, double chance) {
    double spread = sqrt(share * (1 - chance));
    for (size_t i = 0; i < POINTS_AT_ONCE; i++) {
        double error = spread * normals[i] - chance * errors->sum[i];
        errors->largest[i] = MAX(errors->largest[i], fabs(error));
        errors->sum[i] += error;
    }
}

double max_error_constant_from(struct normal_points *kept, const struct shares *shares) {
    size_t points = points_needed(shares);
    size_t padded = (points / POINTS_AT_ONCE + 1) * POINTS_AT_ONCE;
    double sum = 0;
    for (size_t first = 0; first < points; first += POINTS_AT_ONCE) {
        struct limit_errors errors = {0};
        double left = 1;
        for (size_t i = 0; i + 1 < shares->filled; i++) {
            const double *normals = normal_coordinates(kept, has_few_bins(shares), i, padded);
            double share = shares->share[shares->rank[i]];
            draw_bin(&errors, normals + first, share, share / left);
            left -= share;
        }
        for (size_t i = 0; i < MIN(POINTS_AT_ONCE, points - first); i++)
            sum += MAX(errors.largest[i], fabs(errors.sum[i]));
    }
    return sum / (double)points;
}

/* Coverage ------------------------------------------------------------------------------------- */

enum { KEPT_INTERVALS = 256 };

/* A rule at one size. The searches of different bins, and for both ends, try the same counts. */
struct rule_at_size {
    struct rule rule;
    uint64_t size;
    int64_t key[KEPT_INTERVALS]; /* the count plus one; 0 when empty */
    struct ps_interval interval[KEPT_INTERVALS];
};

static struct ps_interval interval_at(struct rule_at_size *rule, int64_t count) {
    size_t slot = (size_t)count % KEPT_INTERVALS;
    if (rule->key[slot] != count + 1) {
        rule->key[slot] = count + 1;
        rule->interval[slot] = rule_interval(&rule->rule, (uint64_t)count, rule->size);
    }
    return rule->interval[slot];
}

/* The least count whose interval is past `share` with its low end, or up to it with its high end.
 * Counts too far from the mean ever to occur are not searched. */
static int64_t first_count(struct rule_at_size *rule, double share, bool low_end) {
    uint64_t size = rule->size;
    double mean = (double)size * share;
    double reach = 12 * sqrt(mean * (1 - share)) + 60;
    int64_t low = (int64_t)fmax(mean - reach, 0);
    int64_t high = (int64_t)fmin(mean + reach, (double)size) + 1;
    while (low < high) {
        int64_t middle = low + (high - low) / 2;
        struct ps_interval interval = interval_at(rule, middle);
        if (low_end ? interval.low > share : interval.high >= share)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

/* The counts whose interval covers `share`. */
static struct window covering_counts(struct rule_at_size *rule, double share) {
    return (struct window){first_count(rule, share, false), first_count(rule, share, true) - 1};
}

/* The greatest count whose seen_limits cover the share, given that for Clopper-Pearson's. */
static int64_t last_seen_count(const struct rule_at_size *rule, int64_t count, double share,
                               double rest) {
    double seen = -expm1((double)rule->size * log1p(-share));
    while (seen < 1 &&
           binomial_tails(count, rule->size, share, rest).above >= seen * rule->rule.risk / 2)
        count++;
    return count;
}

static double mean_coverage(const struct ps_method *method, const struct shares *shares,
                            size_t seen_bins, uint64_t size, double confidence) {
    struct rule_at_size rule = {.size = size};
    if (!rule_init(&rule.rule, method, size, shares->bins, confidence))
        return NAN;
    double sum = (double)(shares->bins - shares->filled);
    for (size_t i = 0; i < shares->filled; i++) {
        size_t bin = shares->rank[i];
        struct window window = covering_counts(&rule, shares->share[bin]);
        if (bin < seen_bins)
            window.high =
                last_seen_count(&rule, window.high, shares->share[bin], shares->rest[bin]);
        sum += 1 - binomial_outside(window.low, window.high, size, shares->share[bin],
                                    shares->rest[bin]);
    }
    return sum / (double)shares->bins;
}

double exact_mean_coverage(const struct ps_method *method, const struct shares *shares,
                           uint64_t size, double confidence) {
    return mean_coverage(method, shares, 0, size, confidence);
}

double exact_seen_coverage(const struct shares *shares, size_t seen_bins, uint64_t size,
                           double confidence) {
    return mean_coverage(default_method, shares, seen_bins, size, confidence);
}

enum ps_stats_status exact_joint_coverage(const struct ps_method *method,
                                          const struct shares *shares, uint64_t size,
                                          double confidence, double *coverage) {
    *coverage = NAN;
    struct rule_at_size rule = {.size = size};
    if (!rule_init(&rule.rule, method, size, shares->bins, confidence))
        return PS_STATS_OK;
    struct window windows[PS_MAX_BINS];
    for (size_t i = 0; i < shares->bins; i++)
        windows[i] = covering_counts(&rule, shares->share[i]);
    double miss;
    enum ps_stats_status status = miss_windows(shares, size, windows, &miss);
    if (status == PS_STATS_OK)
        *coverage = 1 - miss;
    return status;
}
