/* Which vector instructions to use, decided when the program runs. */
#ifndef BASE_SIMD_H
#define BASE_SIMD_H

/* Vector kernels go inside `#if SIMD_X86`, and each of their functions is marked with a TARGET. */
#if defined(__x86_64__)
#define SIMD_X86 1
#define TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#define TARGET_AVX512 __attribute__((target("avx512f,avx512bw,avx512dq,avx512vl,bmi,bmi2,popcnt")))
#else
#define SIMD_X86 0
#endif

/* Each includes those before it. */
enum simd {
    SIMD_OFF,    /* portable C */
    SIMD_AVX2,   /* with BMI1, BMI2 and POPCNT */
    SIMD_AVX512, /* F, BW, DQ and VL */
};

/* The best that this CPU has, unless PUZZLESTAT_SIMD is "off" or "avx2". It reads the environment,
 * so ask once and keep the answer. */
enum simd simd_choose(void);

#endif
