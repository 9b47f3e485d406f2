/* The Fourier transforms of several real sequences at once, one to each lane of a vector. */
#ifndef STATS_FOURIER_H
#define STATS_FOURIER_H

#include <complex.h>
#include <stdbool.h>
#include <stddef.h>

#include "base/simd.h"

enum { FOURIER_LANES = 4 };

struct fourier {
    size_t period;                   /* a power of two, at least 16 */
    double (*values)[FOURIER_LANES]; /* `period` of them, for the caller to fill */
    double complex *roots;           /* exp(-2 pi i k / period), for k below half the period */
    enum simd simd;
};

/* False when memory ran out. Call fourier_free in any case. */
bool fourier_init(struct fourier *fourier, size_t period);
void fourier_free(struct fourier *fourier);

/* Gives each of the first `lanes` its lowest frequencies, of which there are period / 2 + 1 in all.
 * Spoils the values. */
void fourier_transform(const struct fourier *fourier, size_t lanes, size_t terms,
                       double complex *const *transforms);

/* Without the test for infinities that C's own product makes. */
static inline double complex complex_times(double complex a, double complex b) {
    return __builtin_complex(creal(a) * creal(b) - cimag(a) * cimag(b),
                             creal(a) * cimag(b) + cimag(a) * creal(b));
}

#endif
