/* Diffys of any size, eight at a time in 64-bit lanes. The twin is ps_diffy_length. */
#include "games/diffy/sampler/lanes.h"

#if SIMD_X86
#include <immintrin.h>

/* Nearly all Diffys end within this many turns. Playing them all costs less than the branches that
 * the CPU would guess wrong. */
enum { BLIND_TURNS = 8 };

/* Four Diffys. */
struct wide_group {
    __m256i a, b, c, d;
};

TARGET_AVX2 static inline __m256i load_pairs(const uint64_t *entries) {
    return _mm256_loadu2_m128i((const __m128i *)(entries + 8), (const __m128i *)entries);
}

TARGET_AVX2 static inline struct wide_group load_group(const uint64_t *entries) {
    __m256i ab[2] = {load_pairs(entries), load_pairs(entries + 4)};
    __m256i cd[2] = {load_pairs(entries + 2), load_pairs(entries + 6)};
    return (struct wide_group){
        _mm256_unpacklo_epi64(ab[0], ab[1]), _mm256_unpackhi_epi64(ab[0], ab[1]),
        _mm256_unpacklo_epi64(cd[0], cd[1]), _mm256_unpackhi_epi64(cd[0], cd[1])};
}

/* Whichever difference has no sign bit. */
TARGET_AVX2 static inline __m256i distance(__m256i a, __m256i b) {
    __m256d forward = _mm256_castsi256_pd(_mm256_sub_epi64(a, b));
    __m256d backward = _mm256_castsi256_pd(_mm256_sub_epi64(b, a));
    return _mm256_castpd_si256(_mm256_blendv_pd(forward, backward, forward));
}

/* Returns how many of its Diffys were alive before the turn. */
TARGET_AVX2 static inline unsigned turn(struct wide_group *group) {
    struct wide_group in = *group;
    *group = (struct wide_group){distance(in.a, in.b), distance(in.b, in.c), distance(in.c, in.d),
                                 distance(in.d, in.a)};
    __m256i negated = _mm256_sub_epi64(_mm256_setzero_si256(), in.a | in.b | in.c | in.d);
    return (unsigned)__builtin_popcount((unsigned)_mm256_movemask_pd(_mm256_castsi256_pd(negated)));
}

TARGET_AVX2 void wide_lanes_play_avx2(const uint64_t *entries, size_t count, uint64_t *alive) {
    for (size_t i = 0; i < count; i += WIDE_LANES) {
        struct wide_group one = load_group(entries + 4 * i);
        struct wide_group two = load_group(entries + 4 * (i + WIDE_LANES / 2));
        unsigned left = 0;
        for (int t = 0; t <= BLIND_TURNS || left > 0; t++) {
            left = turn(&one) + turn(&two);
            alive[t] += left;
        }
    }
}
#endif
