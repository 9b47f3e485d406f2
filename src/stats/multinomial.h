/* The exact law of the G statistic, for samples small enough to go through every outcome. */
#ifndef STATS_MULTINOMIAL_H
#define STATS_MULTINOMIAL_H

#include "puzzlestat/stats.h"

/* Draws into two or more cells, none of which is impossible. Best with the smallest first. */
struct cells {
    uint64_t size;
    size_t count;
    double expected[PS_MAX_BINS];
    double later[PS_MAX_BINS]; /* expected in all the cells after this one */
};

struct split;

/* Starts with its cells and no splits. */
struct multinomial {
    struct cells cells;
    struct split **splits; /* by cell and number of draws left, each made when first needed */
    double least_tail;     /* that of every very large statistic; 0 until it is needed */
};

/* Whether multinomial_tail() takes at most about a tenth of a second, whatever the statistic. */
bool multinomial_is_small(const struct cells *cells);

/* The chance that G is `statistic` or more, or an upper bound where that is far below any level of
 * a test. */
double multinomial_tail(struct multinomial *law, double statistic);

void multinomial_free(struct multinomial *law);

#endif
