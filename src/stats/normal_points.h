/* Fixed points of a standard normal law in many dimensions, for integrals over it. They are the
 * same for every census, and far dearer to make than to use, so they can be kept. */
#ifndef STATS_NORMAL_POINTS_H
#define STATS_NORMAL_POINTS_H

#include <stdbool.h>

#include "puzzlestat/stats.h"

/* Up to this many dimensions, points can be spread far more evenly than at random. */
enum { EVEN_DIMENSIONS = 7 };

double normal_coordinate(bool even, size_t dimension, uint64_t point);

/* Starts as {0}. */
struct normal_points {
    struct normal_axis {
        double *coordinate;
        size_t count;
    } even[EVEN_DIMENSIONS], scattered[PS_MAX_BINS];
};

/* That coordinate of the first `count` points. NULL when memory ran out. */
const double *normal_coordinates(struct normal_points *points, bool even, size_t dimension,
                                 size_t count);
void normal_points_free(struct normal_points *points);

#endif
