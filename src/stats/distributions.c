/* Everything here rests on one function, the incomplete beta ratio: the continued fraction of
 * DiDonato and Morris (1992) times a density in saddle-point form, which takes no difference of
 * huge logarithms. It needs tens of terms in the tails, and about the cube root of the counts at
 * the mean.
 *
 * The GSL functions used here report errors only for arguments that they are never given. */
#include "stats/distributions.h"

#include <float.h>
#include <gsl/gsl_cdf.h>
#include <gsl/gsl_sf_gamma.h>
#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

/* With this second parameter a beta law's odds are a gamma law, to far below rounding. */
#define GAMMA_LIMIT 0x1p120

double risk_of(double confidence) {
    double units = round(confidence * 1e15);
    return units / 1e15 == confidence ? (1e15 - units) / 1e15 : 1 - confidence;
}

double deviance(double count, double mean, double excess) {
    if (count == 0)
        return mean;
    if (!(fabs(excess) < count / 2))
        return count * log(count / mean) - excess;
    /* The logarithm is 2 atanh(v), and the first term of its series cancels on paper. */
    double v = excess / (2 * count - excess);
    double sum = excess * v;
    double power = 2 * count * v;
    for (int odd = 3;; odd += 2) {
        power *= v * v;
        sum += power / odd;
        if (!(fabs(power) > sum * DBL_EPSILON))
            return sum;
    }
}

double normal_critical(double risk) {
    return gsl_cdf_ugaussian_Qinv(risk / 2);
}

double uniform_at(uint64_t stream, uint64_t index) {
    uint64_t bits = stream;
    for (int round = 0; round < 2; round++) {
        bits += 0x9e3779b97f4a7c15U * (round == 0 ? 1 : index);
        bits = (bits ^ bits >> 32) * 0xd6e8feb86659fd93U;
        bits = (bits ^ bits >> 32) * 0xd6e8feb86659fd93U;
        bits ^= bits >> 32;
    }
    return ((double)(bits >> 12) + 0.5) * 0x1p-52;
}

/* log(p^a q^b / B(a, b)), the density of the log-odds. */
static double beta_log_density(double a, double b, double p, double q) {
    double n = a + b;
    double excess = a * q - b * p;
    double stirling = gsl_sf_gammastar(n) / (gsl_sf_gammastar(a) * gsl_sf_gammastar(b));
    return log(stirling * sqrt(a * b / (2 * M_PI * n))) - deviance(a, n * p, excess) -
           deviance(b, n * q, -excess);
}

/* That density over the chance below p, for p up to the mean or a little beyond. */
static double beta_fraction(double a, double b, double p, double q) {
    double shift = a * q - b * p + 1;
    double value = a * shift / (a + 1);
    /* Steed's method: each step is the last times a ratio, so rounding cannot stall it. */
    double step = 0;
    double ratio = 0;
    for (uint64_t term = 1;; term++) {
        double m = (double)term;
        double inner = p / (a + 2 * m - 1);
        double common = m * (b - m) * inner;
        double numerator = (a + m - 1) * (a + b + m - 1) * inner * common;
        double denominator = m + common + (a + m) * (shift + m * (1 + q)) / (a + 2 * m + 1);
        double carried = numerator * ratio;
        ratio = 1 / (denominator + carried);
        step = term == 1 ? numerator * ratio : -step * carried * ratio;
        value += step;
        if (!(fabs(step) > value * DBL_EPSILON / 4))
            return value;
    }
}

struct tails beta_tails(double a, double b, double p, double q) {
    if (p <= 0 || q <= 0)
        return (struct tails){p > 0, p <= 0};
    double density = exp(beta_log_density(a, b, p, q));
    if (a * q >= b * p) {
        double below = density / beta_fraction(a, b, p, q);
        return (struct tails){below, 1 - below};
    }
    double above = density / beta_fraction(b, a, q, p);
    return (struct tails){1 - above, above};
}

/* Newton's method. The log of the tail is concave in the log-odds, so from the second step on it
 * closes in from below and needs no bracket. */
double beta_quantile_log_odds(double a, double b, double tail) {
    double scale = sqrt(1 / a + 1 / b);
    double offset = gsl_cdf_ugaussian_Pinv(tail) * scale;
    for (int i = 0; i < 100; i++) {
        double odds = a / b * exp(offset);
        double q = 1 / (1 + odds);
        double p = odds * q;
        double slope = beta_fraction(a, b, p, q);
        double step = (log(tail * slope) - beta_log_density(a, b, p, q)) / slope;
        offset += step;
        if (fabs(step) < 1e-8 * scale)
            break;
    }
    return log(a / b) + offset;
}

/* Newton's method again, as the log of the likelihood is concave in the log-odds. */
double mixture_limit_log_odds(double x, double n, double risk) {
    double a = x + 0.5;
    double b = n - x + 0.5;
    double scale = sqrt(1 / a + 1 / b);
    double offset = -3 * scale;
    for (int i = 0; i < 100; i++) {
        double odds = a / b * exp(offset);
        double q = 1 / (1 + odds);
        double p = odds * q;
        double inside = beta_log_density(a, b, p, q) - log(p * q) / 2 - log(risk / M_PI);
        double step = -inside / (x * q - (n - x) * p);
        offset += step;
        if (fabs(step) < 1e-8 * scale)
            break;
    }
    return log(a / b) + offset;
}

struct tails binomial_tails(int64_t k, uint64_t n, double p, double q) {
    if (k < 0 || (uint64_t)k >= n)
        return (struct tails){k >= 0, k < 0};
    return beta_tails((double)(n - k), (double)(k + 1), q, p);
}

double binomial_outside(int64_t low, int64_t high, uint64_t n, double p, double q) {
    if (low > high)
        return 1;
    return fmin(1, binomial_tails(low - 1, n, p, q).below + binomial_tails(high, n, p, q).above);
}

double binomial_mass(uint64_t k, uint64_t n, double p, double q) {
    return exp(beta_log_density((double)(k + 1), (double)(n - k + 1), p, q)) /
           ((double)(n + 1) * p * q);
}

double binomial_split_tail(uint64_t k, uint64_t n, double p, double q, double split) {
    double count = (double)k;
    double masses_below = k == 0 ? 0 : count * q / beta_fraction((double)(n - k + 1), count, q, p);
    return binomial_mass(k, n, p, q) * (masses_below + split);
}

/* With fewer trials a tail can shrink so fast that subtracting would lose its digits. */
enum { LEAST_TRIALS = 500, LONGEST_STRIDE = 4 };

static void walk_trials(struct binomial_walk *walk, int64_t trials, double p, double q) {
    for (; walk->trials < trials; walk->trials++) {
        walk->below -= p * walk->mass;
        walk->mass *= q * (double)(walk->trials + 1) / (double)(walk->trials + 1 - walk->count);
    }
    for (; walk->trials > trials; walk->trials--) {
        walk->mass *= (double)(walk->trials - walk->count) / (q * (double)walk->trials);
        walk->below += p * walk->mass;
    }
}

static void walk_count(struct binomial_walk *walk, int64_t count, double p, double q) {
    for (; walk->count < count; walk->count++) {
        walk->mass *= p * (double)(walk->trials - walk->count) / (q * (double)(walk->count + 1));
        walk->below += walk->mass;
    }
    for (; walk->count > count; walk->count--) {
        walk->below -= walk->mass;
        walk->mass *= q * (double)walk->count / (p * (double)(walk->trials - walk->count + 1));
    }
}

double binomial_walk_to(struct binomial_walk *walk, int64_t count, uint64_t trials, double p,
                        double q) {
    int64_t n = (int64_t)trials;
    bool walkable = n >= LEAST_TRIALS && count >= 0 && count < n - LONGEST_STRIDE;
    int64_t stride = llabs(count - walk->count) + llabs(n - walk->trials);
    if (walkable && stride <= LONGEST_STRIDE && walk->mass > 1e-200) {
        walk_trials(walk, n, p, q);
        walk_count(walk, count, p, q);
    } else {
        *walk = (struct binomial_walk){count, n, walkable ? binomial_mass(count, trials, p, q) : 0,
                                       binomial_tails(count, trials, p, q).below};
    }
    return walk->below;
}

double poisson_mass(int64_t k, double mean) {
    if (k <= 0)
        return k == 0 ? exp(-mean) : 0;
    double count = (double)k;
    return exp(-deviance(count, mean, count - mean)) /
           (gsl_sf_gammastar(count) * sqrt(2 * M_PI * count));
}

struct tails chi_square_tails(double statistic, double degrees) {
    if (statistic > 1e18)
        return (struct tails){1, 0};
    return beta_tails(degrees / 2, GAMMA_LIMIT, statistic / 2 / GAMMA_LIMIT, 1);
}

double chi_square_critical(double risk, double degrees) {
    return 2 * GAMMA_LIMIT * exp(-beta_quantile_log_odds(GAMMA_LIMIT, degrees / 2, risk));
}
