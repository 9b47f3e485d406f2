/* A binomial tail that is asked for at one size after another. From a near neighbour it is a few
 * products away, where binomial_tails, its plain twin, needs a continued fraction. */
#ifndef STATS_BINOMIAL_WALK_H
#define STATS_BINOMIAL_WALK_H

#include "stats/distributions.h"

/* Starts as {0}, and serves one p and q. */
struct binomial_walk {
    int64_t count, trials;
    double mass;  /* at the count; 0 if it is not to be walked from */
    double below; /* up to the count */
};

/* P(X <= count). Rounding adds up, by about 10^-16 of the largest tail so far at each step. */
double binomial_walk_to(struct binomial_walk *walk, int64_t count, uint64_t trials, double p,
                        double q);

#endif
