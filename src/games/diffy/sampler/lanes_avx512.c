/* The lanes in AVX-512; lanes.c is the twin. As in lanes_avx2.c, words are multiplied by the base
 * in 32-bit halves, every group plays a fixed number of turns, and those with a Diffy still alive
 * queue up for more. A group has 32 lanes, and a mask register tells which are alive. */
#include "games/diffy/sampler/lanes.h"

#if SIMD_X86
#include <immintrin.h>
#include <stdbool.h>

#define UNROLLED _Pragma("GCC unroll 16")

enum { FIRST_TURNS = 8, LATER_TURNS = 2 };

/* LANE_WORDS Diffys. */
struct ring_group {
    __m512i a, b, c, d;
};

/* Eight words. Only the low 32 bits of each 64-bit lane count. */
struct split_words {
    __m512i low, high;
};

/* word_take: the digits come back in the odd 32-bit lanes. */
TARGET_AVX512 static inline __m512 take_eight(struct split_words *words, __m512i base) {
    words->low = _mm512_mul_epu32(words->low, base);
    words->high = _mm512_mul_epu32(words->high, base) + _mm512_srli_epi64(words->low, 32);
    return _mm512_castsi512_ps(words->high);
}

TARGET_AVX512 static inline __m512i take_sixteen(struct split_words words[2], __m512i base) {
    return _mm512_castps_si512(
        _mm512_shuffle_ps(take_eight(&words[0], base), take_eight(&words[1], base), 0xDD));
}

TARGET_AVX512 static inline __m512i take_entry(struct split_words words[4], __m512i base) {
    return _mm512_packus_epi32(take_sixteen(words, base), take_sixteen(words + 2, base));
}

/* Returns how many groups it made. */
TARGET_AVX512 static inline size_t unpack(struct packed_diffys packed, struct ring_group *groups) {
    __m512i base = _mm512_set1_epi64(packed.base);
    struct ring_group *group = groups;
    for (const uint64_t *at = packed.words; at < packed.words + packed.count; at += LANE_WORDS) {
        struct split_words words[4];
        UNROLLED for (int i = 0; i < 4; i++) {
            __m512i whole = _mm512_loadu_si512(at + 8 * i);
            words[i] = (struct split_words){whole, _mm512_srli_epi64(whole, 32)};
        }
        for (unsigned diffy = 0; diffy < packed.diffys; diffy++, group++) {
            group->a = take_entry(words, base);
            group->b = take_entry(words, base);
            group->c = take_entry(words, base);
            group->d = take_entry(words, base);
        }
    }
    return (size_t)(group - groups);
}

TARGET_AVX512 static inline __m512i distance(__m512i a, __m512i b) {
    return _mm512_abs_epi16(_mm512_sub_epi16(a, b));
}

/* Plays `turns` turns of all groups, and counts from alive[1] on; for `fresh` groups from alive[0].
 * Moves those still alive to the front, and returns how many they are. */
TARGET_AVX512 static inline __attribute__((always_inline)) size_t
play(struct ring_group *groups, size_t count, bool fresh, int turns, uint64_t *alive) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        struct ring_group ring = groups[i];
        __m512i any = ring.a | ring.b | ring.c | ring.d;
        if (fresh)
            alive[0] += __builtin_popcount(_mm512_test_epi16_mask(any, any));
        unsigned lanes = 0;
        UNROLLED for (int t = 1; t <= turns; t++) {
            ring = (struct ring_group){distance(ring.a, ring.b), distance(ring.b, ring.c),
                                       distance(ring.c, ring.d), distance(ring.d, ring.a)};
            /* If three of a ring's distances are zero, so is the fourth. */
            any = ring.a | ring.b | ring.c;
            lanes = _mm512_test_epi16_mask(any, any);
            alive[t] += __builtin_popcount(lanes);
        }
        groups[kept] = ring;
        kept += lanes != 0;
    }
    return kept;
}

TARGET_AVX512 void lanes_play_avx512(struct packed_diffys packed, uint64_t *alive) {
    struct ring_group groups[LANE_BATCH / LANE_WORDS];
    size_t count = play(groups, unpack(packed, groups), true, FIRST_TURNS, alive);
    for (alive += FIRST_TURNS; count > 0; alive += LATER_TURNS)
        count = play(groups, count, false, LATER_TURNS, alive);
}
#endif
