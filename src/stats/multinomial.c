/* Each cell in turn takes a binomial part of the draws that are left, and G is the sum of those
 * binomials' deviances. None is negative, so a branch ends as soon as it reaches the statistic. */
#include "stats/multinomial.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "stats/distributions.h"

enum { MOST_DRAWS = 2000, MOST_BRANCHES = 3000000 };

struct split_count {
    uint64_t count;
    double deviance;
    double mass;
    double onward; /* the mass of this count and of all with a larger deviance */
};

/* The counts that one cell can take of the draws left, by rising deviance. One more entry stands
 * for all those out of reach. */
struct split {
    size_t length;
    struct split_count entry[];
};

/* Larger statistics are not told apart. */
static double reach_of(const struct cells *cells) {
    return chi_square_critical(1e-16, (double)cells->count - 1);
}

static double twice_deviance(uint64_t count, double mean) {
    return 2 * deviance((double)count, mean, (double)count - mean);
}

/* Two upper bounds on the branches, which end before the last two cells: all ways to place the
 * draws, and the ways whose terms of G, each rounded down to a step, stay within reach. */
bool multinomial_is_small(const struct cells *cells) {
    enum { STEPS = 128 };
    if (cells->size > MOST_DRAWS)
        return false;
    double step = reach_of(cells) / STEPS;
    double ways[STEPS] = {1};
    double placings = 1;
    double within_reach = 1;
    for (size_t cell = 0; cell + 2 < cells->count; cell++) {
        double next[STEPS] = {0};
        for (uint64_t count = 0; count <= cells->size; count++) {
            size_t term = (size_t)fmin(twice_deviance(count, cells->expected[cell]) / step, STEPS);
            for (size_t sum = term; sum < STEPS; sum++)
                next[sum] += ways[sum - term];
        }
        memcpy(ways, next, sizeof ways);
        within_reach = 0;
        for (size_t sum = 0; sum < STEPS; sum++)
            within_reach += ways[sum];
        placings *= (double)(cells->size + cell + 1) / (double)(cell + 1);
        if (fmin(placings, within_reach) > MOST_BRANCHES)
            return false;
    }
    return true;
}

static int by_deviance(const void *left, const void *right) {
    const struct split_count *a = left;
    const struct split_count *b = right;
    if (a->deviance != b->deviance)
        return a->deviance < b->deviance ? -1 : 1;
    return a->count < b->count ? -1 : 1;
}

static double split_deviance(uint64_t count, uint64_t draws, double p, double q) {
    return twice_deviance(count, (double)draws * p) +
           twice_deviance(draws - count, (double)draws * q);
}

static struct split *make_split(const struct cells *cells, size_t cell, uint64_t draws) {
    double both = cells->expected[cell] + cells->later[cell];
    double p = cells->expected[cell] / both;
    double q = cells->later[cell] / both;
    double reach = reach_of(cells);
    uint64_t low = (uint64_t)((double)draws * p);
    uint64_t high = low;
    while (low > 0 && split_deviance(low - 1, draws, p, q) < reach)
        low--;
    while (high < draws && split_deviance(high + 1, draws, p, q) < reach)
        high++;
    size_t length = high - low + 1;
    struct split *split = allocate(1, sizeof *split + (length + 1) * sizeof *split->entry);
    split->length = length;
    for (uint64_t count = low; count <= high; count++)
        split->entry[count - low] =
            (struct split_count){.count = count,
                                 .deviance = split_deviance(count, draws, p, q),
                                 .mass = binomial_mass(count, draws, p, q)};
    qsort(split->entry, length, sizeof *split->entry, by_deviance);
    split->entry[length] = (struct split_count){
        .deviance = INFINITY, .onward = binomial_outside((int64_t)low, (int64_t)high, draws, p, q)};
    for (size_t i = length; i-- > 0;)
        split->entry[i].onward = split->entry[i].mass + split->entry[i + 1].onward;
    return split;
}

static size_t first_reaching(const struct split *split, double statistic) {
    size_t low = 0;
    for (size_t high = split->length; low < high;) {
        size_t middle = (low + high) / 2;
        if (split->entry[middle].deviance < statistic)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* The chance that the cells from `cell` on add a positive `statistic`. */
static double tail_from(struct multinomial *law, size_t cell, uint64_t draws, double statistic) {
    if (draws == 0)
        return 0;
    struct split **slot = &law->splits[cell * law->cells.size + draws - 1];
    if (!*slot)
        *slot = make_split(&law->cells, cell, draws);
    const struct split_count *entry = (*slot)->entry;
    size_t reaching = first_reaching(*slot, statistic);
    double chance = entry[reaching].onward;
    for (size_t i = 0; cell + 2 < law->cells.count && i < reaching; i++)
        chance += entry[i].mass *
                  tail_from(law, cell + 1, draws - entry[i].count, statistic - entry[i].deviance);
    return chance;
}

double multinomial_tail(struct multinomial *law, double statistic) {
    if (!law->splits)
        law->splits = allocate(law->cells.count * law->cells.size, sizeof(struct split *));
    double reach = reach_of(&law->cells);
    double tail = 1;
    if (statistic >= reach) {
        if (law->least_tail == 0)
            law->least_tail = tail_from(law, 0, law->cells.size, reach);
        tail = law->least_tail;
    } else if (statistic > 0) {
        tail = tail_from(law, 0, law->cells.size, statistic);
    }
    return fmin(tail, 1);
}

void multinomial_free(struct multinomial *law) {
    for (size_t i = 0; law->splits && i < law->cells.count * law->cells.size; i++)
        free(law->splits[i]);
    free((void *)law->splits);
    law->splits = NULL;
}
