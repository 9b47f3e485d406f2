/* The even and odd values of a real sequence are read as one complex sequence of half the length.
 * That is transformed in place, which leaves it in bit-reversed order, and only the frequencies
 * that are wanted are picked out and untangled. Every CPU does the same sums in the same order.
 *
 * GSL transforms one sequence at a time, which makes a report of many censuses an eighth slower. */
#include "stats/fourier.h"

#include <math.h>
#include <stdlib.h>

typedef double real_lanes
    __attribute__((vector_size(FOURIER_LANES * sizeof(double)), aligned(8), may_alias));

struct __attribute__((may_alias)) complex_lanes {
    real_lanes re, im;
};

enum { ROOTS_PER_SINE = 16 };

static double complex root_of_unity(size_t k, size_t period) {
    double angle = -2 * M_PI * (double)k / (double)period;
    return __builtin_complex(cos(angle), sin(angle));
}

bool fourier_init(struct fourier *fourier, size_t period) {
    *fourier = (struct fourier){period, malloc(period * sizeof *fourier->values),
                                malloc(period / 2 * sizeof *fourier->roots), simd_choose()};
    double complex *roots = fourier->roots;
    if (!fourier->values || !roots)
        return false;
    for (size_t k = 0; k < period / 4; k++) {
        size_t fine = k % ROOTS_PER_SINE;
        roots[k] = fine == 0 || fine == k ? root_of_unity(k, period)
                                          : complex_times(roots[k - fine], roots[fine]);
        roots[k + period / 4] = __builtin_complex(cimag(roots[k]), -creal(roots[k]));
    }
    return true;
}

void fourier_free(struct fourier *fourier) {
    free(fourier->values);
    free(fourier->roots);
}

static inline __attribute__((always_inline)) void butterflies(const struct fourier *fourier) {
    struct complex_lanes *data = (struct complex_lanes *)fourier->values;
    const double complex *roots = fourier->roots;
    size_t length = fourier->period / 2;
    for (size_t span = length / 2, stride = 2; span > 0; span /= 2, stride *= 2)
        for (size_t k = 0; k < span; k++) {
            double cosine = creal(roots[k * stride]);
            double sine = cimag(roots[k * stride]);
            for (size_t low = k; low < length; low += 2 * span) {
                struct complex_lanes *a = data + low;
                struct complex_lanes *b = a + span;
                real_lanes re = a->re - b->re;
                real_lanes im = a->im - b->im;
                a->re += b->re;
                a->im += b->im;
                b->re = re * cosine - im * sine;
                b->im = re * sine + im * cosine;
            }
        }
}

#if SIMD_X86
TARGET_AVX2 static void butterflies_avx2(const struct fourier *fourier) {
    butterflies(fourier);
}
#endif

static void transform_halves(const struct fourier *fourier) {
#if SIMD_X86
    if (fourier->simd >= SIMD_AVX2) {
        butterflies_avx2(fourier);
        return;
    }
#endif
    butterflies(fourier);
}

/* Adds one to a number below `length` whose bits are reversed. */
static size_t next_reversed(size_t reversed, size_t length) {
    size_t bit = length / 2;
    for (; reversed & bit; bit /= 2)
        reversed ^= bit;
    return reversed | bit;
}

void fourier_transform(const struct fourier *fourier, size_t lanes, size_t terms,
                       double complex *const *transforms) {
    transform_halves(fourier);
    const struct complex_lanes *data = (const struct complex_lanes *)fourier->values;
    size_t length = fourier->period / 2;
    size_t place = 0;  /* of frequency j */
    size_t mirror = 0; /* of -j, which is j - 1 with every bit flipped */
    for (size_t j = 0; j < terms; j++) {
        double complex root = j < length ? fourier->roots[j] : -1;
        const struct complex_lanes *a = data + place;
        const struct complex_lanes *b = data + mirror;
        real_lanes odd_re = a->im + b->im;
        real_lanes odd_im = b->re - a->re;
        real_lanes re = (a->re + b->re + odd_re * creal(root) - odd_im * cimag(root)) / 2;
        real_lanes im = (a->im - b->im + odd_re * cimag(root) + odd_im * creal(root)) / 2;
        for (size_t lane = 0; lane < lanes; lane++)
            transforms[lane][j] = __builtin_complex((double)re[lane], (double)im[lane]);
        mirror = place ^ (length - 1);
        place = next_reversed(place, length);
    }
}
