/* A census of rings as boxes, each of which stands for its symmetric copies.
 *
 * Shifting a ring or turning its values upside down keeps its successor, and rotating or reflecting
 * it moves the successor along. So take only rings from 0 to some height, and call the entries that
 * are 0 or the height extreme. A box holds the rings of one height with their extremes in the same
 * places, the first of them 0. Of boxes whose places are rotations or reflections of each other,
 * one is played. No ring is ever tested for symmetry, and all rings of a box weigh the same.
 *
 * Step 0 is the constant rings. The others number the rings of all boxes, played or not: by height,
 * then from most extremes to fewest, then by their places as a binary number. */
#ifndef GAMES_DIFFY_RINGS_BOXES_H
#define GAMES_DIFFY_RINGS_BOXES_H

#include "games/diffy/rules/range.h"

/* One entry of a box, as a wheel of an odometer. */
struct wheel {
    unsigned place;
    uint64_t values;
    uint64_t first, stride; /* modulo 2^64, so a wheel may run downward */
};

/* Its rings have entries of at most span + 1, and the orbits of those that they stand for. */
struct ring_box {
    unsigned size;
    struct wheel wheel[RANGE_SIZE_LIMIT]; /* the quickest first */
    uint64_t first, count;                /* the odometer's readings to play */
    ps_count weight;                      /* how many rings each stands for */
};

struct short_ring box_ring(const struct ring_box *box, uint64_t reading);

/* UINT64_MAX if there are more. */
uint64_t boxes_steps(struct ring_range range);

/* Returns false to end the walk. */
typedef bool box_visitor(const struct ring_box *box, void *context);

/* False if the visitor ended the walk. */
bool boxes_walk(struct ring_range range, uint64_t first, uint64_t count, box_visitor *visit,
                void *context);

#endif
