/* The lanes in AVX2; lanes.c is the twin. Sixteen words are multiplied by the base in 32-bit
 * halves, and the digits that come off the top are packed into one vector for each entry.
 *
 * No branch depends on a Diffy, since the CPU would often guess it wrong. Every group of lanes
 * plays a fixed number of turns, and the few with a Diffy still alive queue up for more. */
#include "games/diffy/sampler/lanes.h"

#include "random/philox_avx2.h"

#if SIMD_X86
enum { FIRST_TURNS = 8, LATER_TURNS = 2 };

/* Sixteen Diffys. */
struct group {
    __m256i a, b, c, d;
};

TARGET_AVX2 static inline __m256i take_eight(struct quad quad[2], __m256i base) {
    return _mm256_castps_si256(_mm256_shuffle_ps(_mm256_castsi256_ps(quad_take(&quad[0], base)),
                                                 _mm256_castsi256_ps(quad_take(&quad[1], base)),
                                                 0xDD));
}

TARGET_AVX2 static inline __m256i take_entry(struct quad quad[4], __m256i base) {
    return _mm256_packus_epi32(take_eight(quad, base), take_eight(quad + 2, base));
}

/* Returns how many groups it made. */
TARGET_AVX2 static inline size_t unpack(struct packed_diffys packed, struct group *groups) {
    __m256i base = _mm256_set1_epi64x(packed.base);
    struct group *group = groups;
    for (const uint64_t *at = packed.words; at < packed.words + packed.count; at += DIFFY_LANES) {
        struct quad quad[4] = {quad_load(at), quad_load(at + 4), quad_load(at + 8),
                               quad_load(at + 12)};
        for (unsigned diffy = 0; diffy < packed.diffys; diffy++, group++) {
            group->a = take_entry(quad, base);
            group->b = take_entry(quad, base);
            group->c = take_entry(quad, base);
            group->d = take_entry(quad, base);
        }
    }
    return (size_t)(group - groups);
}

TARGET_AVX2 static inline __m256i distance(__m256i a, __m256i b) {
    return _mm256_abs_epi16(_mm256_sub_epi16(a, b));
}

TARGET_AVX2 static inline struct group turn(struct group in) {
    return (struct group){distance(in.a, in.b), distance(in.b, in.c), distance(in.c, in.d),
                          distance(in.d, in.a)};
}

/* A bit for each lane above 0: those of `one` in the even bytes, those of `two` in the odd. */
TARGET_AVX2 static inline unsigned positive_lanes(__m256i one, __m256i two) {
    __m256i both = _mm256_packs_epi16(one, two);
    return (unsigned)_mm256_movemask_epi8(_mm256_cmpgt_epi8(both, _mm256_setzero_si256()));
}

/* Plays `turns` turns of all groups, two at a time, and counts from alive[1] on; for `fresh` groups
 * from alive[0]. Moves those still alive to the front, and returns how many they are. */
TARGET_AVX2 static inline __attribute__((always_inline)) size_t
play(struct group *groups, size_t count, bool fresh, int turns, uint64_t *alive) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i += 2) {
        struct group one = groups[i];
        struct group two = groups[i + 1];
        if (fresh)
            alive[0] += __builtin_popcount(
                positive_lanes(one.a | one.b | one.c | one.d, two.a | two.b | two.c | two.d));
        unsigned lanes = 0;
#pragma GCC unroll 8
        for (int t = 1; t <= turns; t++) {
            one = turn(one);
            two = turn(two);
            /* If three of a ring's distances are zero, so is the fourth. */
            lanes = positive_lanes(one.a | one.b | one.c, two.a | two.b | two.c);
            alive[t] += __builtin_popcount(lanes);
        }
        groups[kept] = one;
        kept += (lanes & 0x00FF00FF) != 0;
        groups[kept] = two;
        kept += (lanes & 0xFF00FF00) != 0;
    }
    return kept;
}

TARGET_AVX2 void lanes_play_avx2(struct packed_diffys packed, uint64_t *alive) {
    struct group groups[LANE_BATCH / DIFFY_LANES + 1];
    size_t count = play(groups, unpack(packed, groups), true, FIRST_TURNS, alive);
    for (alive += FIRST_TURNS; count > 0; alive += LATER_TURNS) {
        groups[count] = (struct group){0}; /* a partner for an odd one out */
        count = play(groups, count, false, LATER_TURNS, alive);
    }
}
#endif
