/* All Diffys, sorted by length into a few thousand cones.
 *
 * While each entry stays on the same side of its neighbour, a turn is a linear map. So if some
 * Diffys agree on those sides at every turn, all their sums last as long as the longest of them. */
#ifndef GAMES_DIFFY_CENSUS_CONES_H
#define GAMES_DIFFY_CENSUS_CONES_H

#include "games/diffy/rules/diffy.h"

enum { CONE_EDGES = 3 };

/* The Diffys n[0] * edge[0] + n[1] * edge[1] + ..., with every n at least 1. No two of these sums
 * are equal. The edges share the places of their least entry, which is 0, and of their largest. */
struct cone {
    int edges;                   /* 1 to CONE_EDGES */
    ps_diffy edge[CONE_EDGES];   /* as they start, before any turn */
    uint64_t height[CONE_EDGES]; /* the largest entry of each edge */
    int length;                  /* of every Diffy in the cone */
    unsigned copies;             /* the cone stands for this many symmetric ones, itself included */
};

/* Returns false to end the walk. */
typedef bool cone_visitor(const struct cone *cone, void *context);

/* Visits cones that, with their copies, hold exactly once each Diffy whose least entry is 0 and
 * whose largest is from 1 to `span`, at most 2^63 - 1. Each cone has at least one such Diffy.
 * False if the visitor ended the walk. */
bool cones_walk(uint64_t span, cone_visitor *visit, void *context);

/* The sum of the edges: the cone's Diffy with the least largest entry. */
ps_diffy cone_tip(const struct cone *cone);

#endif
