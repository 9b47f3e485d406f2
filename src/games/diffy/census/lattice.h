/* Counts the Diffys of a range that lie in one cone, in about the square root of the span in steps.
 *
 * A Diffy whose entries are `slack` closer together than the range allows can be shifted to
 * slack + 1 places. So the count is the sum of slack + 1 over all whole n[i] >= 0 for which
 *
 *     slack = room - n[0] * height[0] - n[1] * height[1] - ...
 *
 * is not negative. Two unrelated methods give it: one suits low heights and the other high ones. */
#ifndef GAMES_DIFFY_CENSUS_LATTICE_H
#define GAMES_DIFFY_CENSUS_LATTICE_H

#include "games/diffy/census/cones.h"

struct lattice {
    int edges;                   /* 1 to CONE_EDGES */
    uint32_t height[CONE_EDGES]; /* rising, and at least 1 */
    uint32_t room;
};

/* For a cone that cones_walk gave for this span, which is at most PS_DIFFY_SPAN_MAX. */
struct lattice lattice_of(const struct cone *cone, uint64_t span);

/* By the quicker method. False when memory ran out. */
bool lattice_count(const struct lattice *lattice, ps_count *count);

/* Time and memory grow with the heights. False when memory ran out. */
bool lattice_count_by_halving(const struct lattice *lattice, ps_count *count);

/* Time grows with room / height. Needs room / height[0] to be below LATTICE_SLICE_LIMIT. */
enum { LATTICE_SLICE_LIMIT = 1 << 20 };
ps_count lattice_count_by_slicing(const struct lattice *lattice);

#endif
