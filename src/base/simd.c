#include "base/simd.h"

#include <stdlib.h>

#include "base/names.h"

enum simd simd_choose(void) {
    const char *wish = getenv("PUZZLESTAT_SIMD");
    if (wish && names_equal(wish, "off"))
        return SIMD_OFF;
#if SIMD_X86
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt"))
        return SIMD_AVX2;
#endif
    return SIMD_OFF;
}
