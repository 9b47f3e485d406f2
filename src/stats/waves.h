/* The complex exponential, for several arguments at once. cexp is its plain twin. */
#ifndef STATS_WAVES_H
#define STATS_WAVES_H

#include "base/simd.h"

enum { WAVE_LANES = 4 };

struct waves {
    double decay[WAVE_LANES]; /* at most 0 */
    double phase[WAVE_LANES]; /* of size below 10^6 */
    double re[WAVE_LANES], im[WAVE_LANES];
};

/* Sets re + i im to exp(decay + i phase), to 15 digits of its size, and the same on every CPU. A
 * decay below -700 gives nonsense. */
void waves_evaluate(struct waves *waves, enum simd simd);

#endif
