#include "stats/binomial_walk.h"

#include <stdbool.h>
#include <stdlib.h>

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
    bool inland = n >= LEAST_TRIALS && count >= 0 && count < n - LONGEST_STRIDE;
    int64_t stride = llabs(count - walk->count) + llabs(n - walk->trials);
    if (inland && stride <= LONGEST_STRIDE && walk->mass > 1e-200) {
        walk_trials(walk, n, p, q);
        walk_count(walk, count, p, q);
    } else {
        *walk = (struct binomial_walk){count, n, inland ? binomial_mass(count, trials, p, q) : 0,
                                       binomial_tails(count, trials, p, q).below};
    }
    return walk->below;
}
