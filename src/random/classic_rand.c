/* Both generators are linear, so both can jump ahead by repeated squaring. */
#include "random/classic_rand.h"

#include <string.h>

/* glibc keeps 31 terms of r[i] = r[i - 31] + r[i - 3], modulo 2^32, and returns r[i] >> 1. */
enum { LONG_LAG = 31, SHORT_LAG = 3, WARM_UP = 310, WALK_LIMIT = 4096 };

/* The terms as srand leaves them, oldest first. */
static void glibc_seed(uint32_t seed, uint32_t terms[LONG_LAG]) {
    int64_t term = seed == 0 ? 1 : (int32_t)seed;
    for (int i = 0; i < LONG_LAG; i++) {
        terms[(i + LONG_LAG - SHORT_LAG) % LONG_LAG] = (uint32_t)term;
        term = term * 16807 % GLIBC_RAND_MAX;
        if (term < 0)
            term += GLIBC_RAND_MAX;
    }
}

/* Squares a polynomial and multiplies it by x^shift, given that x^31 = x^28 + 1. */
static void square_and_shift(uint32_t polynomial[LONG_LAG], int shift) {
    uint32_t product[2 * LONG_LAG] = {0};
    for (int i = 0; i < LONG_LAG; i++)
        for (int j = 0; j < LONG_LAG; j++)
            product[i + j + shift] += polynomial[i] * polynomial[j];
    for (int i = 2 * LONG_LAG - 1; i >= LONG_LAG; i--) {
        product[i - SHORT_LAG] += product[i];
        product[i - LONG_LAG] += product[i];
    }
    memcpy(polynomial, product, LONG_LAG * sizeof *product);
}

/* x^distance says how a term that far ahead is made of 31 consecutive terms. */
static void glibc_jump(uint32_t terms[LONG_LAG], ps_count distance) {
    uint32_t power[LONG_LAG] = {1};
    for (int bit = 127; bit >= 0; bit--)
        if (distance >> bit)
            square_and_shift(power, (int)(distance >> bit & 1));
    uint32_t known[2 * LONG_LAG];
    for (int i = 0; i < 2 * LONG_LAG; i++)
        known[i] = i < LONG_LAG ? terms[i] : known[i - LONG_LAG] + known[i - SHORT_LAG];
    for (int i = 0; i < LONG_LAG; i++) {
        terms[i] = 0;
        for (int j = 0; j < LONG_LAG; j++)
            terms[i] += power[j] * known[i + j];
    }
}

void glibc_rand(uint32_t seed, ps_count skip, size_t count, uint64_t *values) {
    /* Term i lives at i modulo 32, which makes the ring's arithmetic a mask. */
    uint32_t ring[LONG_LAG + 1];
    glibc_seed(seed, ring);
    size_t walk = skip <= WALK_LIMIT ? (size_t)skip + WARM_UP : 0;
    if (walk == 0)
        glibc_jump(ring, skip + WARM_UP);
    for (size_t i = 0; i < walk + count; i++) {
        uint32_t term = ring[i % 32] + ring[(i + LONG_LAG - SHORT_LAG) % 32];
        ring[(i + LONG_LAG) % 32] = term;
        if (i >= walk)
            values[i - walk] = term >> 1;
    }
}

void msvc_rand(uint32_t seed, ps_count skip, size_t count, uint64_t *values) {
    enum { MULTIPLIER = 214013, INCREMENT = 2531011 };
    uint32_t state = seed;
    for (uint32_t times = MULTIPLIER, plus = INCREMENT; skip > 0; skip /= 2) {
        if (skip % 2 == 1)
            state = state * times + plus;
        plus += plus * times;
        times *= times;
    }
    for (size_t i = 0; i < count; i++) {
        state = state * MULTIPLIER + INCREMENT;
        values[i] = state >> 16 & MSVC_RAND_MAX;
    }
}
