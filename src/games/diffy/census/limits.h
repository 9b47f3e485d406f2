/* The share of each length as the range grows without end.
 *
 * The Diffys of a cone with three edges, and their shifts, fill a simplex that is the part
 * 1 / (24 * height[0] * height[1] * height[2]) of a wide range. Thinner cones come to nothing. */
#ifndef GAMES_DIFFY_CENSUS_LIMITS_H
#define GAMES_DIFFY_CENSUS_LIMITS_H

#include <gmp.h>
#include <stdint.h>

/* Shorter lengths have the share 0. Beyond the longest, some cones outgrow 63 bits. */
enum { LIMIT_SHORTEST = 4, LIMIT_LONGEST = 107 };

struct limit_fractions {
    mpq_t share[LIMIT_LONGEST + 1];
    mpq_t mean; /* without the longer lengths, which add less than 10^-50 */
};

void limit_fractions_init(struct limit_fractions *limits);
void limit_fractions_clear(struct limit_fractions *limits);

/* The lengths from `low` to `high` together. It works in doubles, and so allocates nothing. */
double limit_share_between(int64_t low, int64_t high);

#endif
