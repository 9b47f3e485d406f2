#include "stats/normal_points.h"

#include <gsl/gsl_cdf.h>
#include <math.h>
#include <stdlib.h>

#include "stats/distributions.h"

/* The fractions of the roots of the first primes, whose multiples fill a cube evenly. */
static const double STRIDES[EVEN_DIMENSIONS] = {
    0.41421356237309515, 0.7320508075688772, 0.2360679774997898, 0.6457513110645907,
    0.3166247903553998,  0.6055512754639891, 0.12310562561766059};

double normal_coordinate(bool even, size_t dimension, uint64_t point) {
    if (!even)
        return gsl_cdf_ugaussian_Pinv(uniform_at(dimension, point));
    double far = ((double)point + 0.5) * STRIDES[dimension];
    return gsl_cdf_ugaussian_Pinv(far - floor(far));
}

const double *normal_coordinates(struct normal_points *points, bool even, size_t dimension,
                                 size_t count) {
    struct normal_axis *axis = even ? &points->even[dimension] : &points->scattered[dimension];
    if (axis->count < count) {
        double *longer = realloc(axis->coordinate, count * sizeof *longer);
        if (!longer)
            return NULL;
        axis->coordinate = longer;
        for (; axis->count < count; axis->count++)
            longer[axis->count] = normal_coordinate(even, dimension, axis->count);
    }
    return axis->coordinate;
}

void normal_points_free(struct normal_points *points) {
    for (size_t i = 0; i < EVEN_DIMENSIONS; i++)
        free(points->even[i].coordinate);
    for (size_t i = 0; i < PS_MAX_BINS; i++)
        free(points->scattered[i].coordinate);
}
