/* Tails and quantiles that keep their relative accuracy for counts up to 10^12 and beyond, where
 * GSL's give NaN or abort. A chance `p` travels with `q` = 1 - p, so neither loses digits. */
#ifndef STATS_DISTRIBUTIONS_H
#define STATS_DISTRIBUTIONS_H

#include <stdint.h>

/* The two sides of a point. They sum to 1, and the smaller has all its digits. */
struct tails {
    double below, above;
};

/* 1 - confidence, for the decimal that `confidence` stands for. */
double risk_of(double confidence);

/* count * log(count / mean) + mean - count, for a count `excess` above a positive mean. */
double deviance(double count, double mean, double excess);

/* The z that a standard normal exceeds in size with chance `risk`. */
double normal_critical(double risk);

/* A fixed pseudo-random number inside (0, 1), from a hash that no sampler uses. */
double uniform_at(uint64_t stream, uint64_t index);

/* Of Beta(a, b) at p, for a and b of 1/2 or more. */
struct tails beta_tails(double a, double b, double p, double q);

/* The log-odds of the point below which Beta(a, b) has chance `tail`, at most 1/2. */
double beta_quantile_log_odds(double a, double b, double tail);

/* The log-odds of the least p with B(x + 1/2, n - x + 1/2) / (pi p^x q^(n - x)) < 1 / risk, for x >
 * 0. */
double mixture_limit_log_odds(double x, double n, double risk);

/* P(X <= k) and P(X > k). */
struct tails binomial_tails(int64_t k, uint64_t n, double p, double q);

/* P(X < low or X > high). */
double binomial_outside(int64_t low, int64_t high, uint64_t n, double p, double q);

/* For k <= n and 0 < p < 1. */
double binomial_mass(uint64_t k, uint64_t n, double p, double q);

/* P(X < k) + split * P(X = k), for k up to the mean. */
double binomial_split_tail(uint64_t k, uint64_t n, double p, double q, double split);

double poisson_mass(int64_t k, double mean);

struct tails chi_square_tails(double statistic, double degrees);

/* The value that chi-square exceeds with chance `risk`, at most 1/2. */
double chi_square_critical(double risk, double degrees);

/* A binomial tail that is asked for at one size after another. From a near neighbour it is a few
 * products away, where binomial_tails, its plain twin, needs a continued fraction. It starts as
 * {0}, and serves one p and q. */
struct binomial_walk {
    int64_t count, trials;
    double mass;  /* at the count; 0 if it is not to be walked from */
    double below; /* up to the count */
};

/* P(X <= count). Rounding adds up, by about 10^-16 of the largest tail so far at each step. */
double binomial_walk_to(struct binomial_walk *walk, int64_t count, uint64_t trials, double p,
                        double q);

#endif
