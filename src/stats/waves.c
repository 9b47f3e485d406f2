/* Whole multiples of log 2 and of pi come off first, and Taylor's series serve for what is left. */
#include "stats/waves.h"

#include <math.h>
#include <stdint.h>

typedef double wave_reals
    __attribute__((vector_size(WAVE_LANES * sizeof(double)), aligned(8), may_alias));
typedef uint64_t wave_bits __attribute__((vector_size(WAVE_LANES * sizeof(uint64_t))));

/* Adding this rounds a double to a whole number, and leaves that in the low bits. */
#define ROUNDER 0x1.8p52

/* Each in two parts, of which the first is so short that its multiples are exact. */
#define LOG_2_HIGH 0x1.62e42feep-1
#define LOG_2_LOW 0x1.a39ef35793c76p-33
#define PI_HIGH 0x1.921fb544p1
#define PI_LOW 0x1.0b4611a626331p-33

static const double OVER_FACTORIAL[] = {1,
                                        1,
                                        1 / 2.,
                                        1 / 6.,
                                        1 / 24.,
                                        1 / 120.,
                                        1 / 720.,
                                        1 / 5040.,
                                        1 / 40320.,
                                        1 / 362880.,
                                        1 / 3628800.,
                                        1 / 39916800.,
                                        1 / 479001600.,
                                        1 / 6227020800.,
                                        1 / 87178291200.,
                                        1 / 1307674368000.,
                                        1 / 20922789888000.,
                                        1 / 355687428096000.,
                                        1 / 6402373705728000.,
                                        1 / 121645100408832000.,
                                        1 / 2432902008176640000.,
                                        1 / 51090942171709440000.};

static inline __attribute__((always_inline)) void evaluate(struct waves *waves) {
    wave_reals decay = *(wave_reals *)waves->decay;
    wave_reals phase = *(wave_reals *)waves->phase;
    wave_reals twos = decay * M_LOG2E + ROUNDER;
    wave_reals half_turns = phase * M_1_PI + ROUNDER;
    decay = decay - (twos - ROUNDER) * LOG_2_HIGH - (twos - ROUNDER) * LOG_2_LOW;
    phase = phase - (half_turns - ROUNDER) * PI_HIGH - (half_turns - ROUNDER) * PI_LOW;

    wave_reals size = {0};
    wave_reals cosine = {0};
    wave_reals sine = {0};
    wave_reals square = -phase * phase;
    for (int power = 13; power >= 0; power--)
        size = size * decay + OVER_FACTORIAL[power];
    for (int power = 20; power >= 0; power -= 2) {
        cosine = cosine * square + OVER_FACTORIAL[power];
        sine = sine * square + OVER_FACTORIAL[power + 1];
    }
    size = (wave_reals)(((wave_bits)size + ((wave_bits)twos << 52)) ^ (wave_bits)half_turns << 63);
    *(wave_reals *)waves->re = size * cosine;
    *(wave_reals *)waves->im = size * sine * phase;
}

#if SIMD_X86
TARGET_AVX2 static void evaluate_avx2(struct waves *waves) {
    evaluate(waves);
}
#endif

void waves_evaluate(struct waves *waves, enum simd simd) {
    (void)simd;
#if SIMD_X86
    if (simd >= SIMD_AVX2) {
        evaluate_avx2(waves);
        return;
    }
#endif
    evaluate(waves);
}
