#include "base/simd.h"

#include <stdlib.h>

#include "base/names.h"

static enum simd best_of_cpu(void) {
#if SIMD_X86
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi") ||
        !__builtin_cpu_supports("bmi2") || !__builtin_cpu_supports("popcnt"))
        return SIMD_OFF;
    /* No kernel uses VBMI2. It rules out the first CPUs with AVX-512, which lower their clock. */
    if (!__builtin_cpu_supports("avx512f") || !__builtin_cpu_supports("avx512bw") ||
        !__builtin_cpu_supports("avx512dq") || !__builtin_cpu_supports("avx512vl") ||
        !__builtin_cpu_supports("avx512vbmi2"))
        return SIMD_AVX2;
    return SIMD_AVX512;
#else
    return SIMD_OFF;
#endif
}

enum simd simd_choose(void) {
    const char *wish = getenv("PUZZLESTAT_SIMD");
    if (wish && names_equal(wish, "off"))
        return SIMD_OFF;
    enum simd best = best_of_cpu();
    return best > SIMD_AVX2 && wish && names_equal(wish, "avx2") ? SIMD_AVX2 : best;
}
