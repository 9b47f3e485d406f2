/* Philox4x32-10 on eight blocks at once, in parts that a kernel can weave into its own work. The
 * plain twin is Random123's, as philox.c calls it.
 *
 * A round needs both halves of 32-bit products, which AVX2 gives for every other lane. Gathering
 * the halves takes one shuffle each if lanes 1 and 2 may swap. So the last two words of the blocks
 * are kept with those lanes swapped: each round hands the products across, which undoes it. */
#ifndef RANDOM_PHILOX_AVX2_H
#define RANDOM_PHILOX_AVX2_H

#include "random/philox.h"

#if SIMD_X86
#include <Random123/philox.h>
#include <immintrin.h>

enum { PHILOX_ROUNDS = 10, OCTET_WORDS = 16 };

/* Eight blocks. */
struct octet {
    __m256i word[4];
};

/* What is the same for all blocks whose numbers differ only in their low 32 bits. */
struct octet_keys {
    __m256i round[PHILOX_ROUNDS][2];
    __m256i counter[3];
};

struct halves {
    __m256i high, low;
};

TARGET_AVX2 static inline __m256i spread(uint32_t value) {
    return _mm256_set1_epi32((int)value);
}

/* Sets the keys for the blocks around the stream's word number `index`. */
TARGET_AVX2 static inline void octet_prepare(struct octet_keys *keys, const struct philox *philox,
                                             uint64_t index) {
    for (uint32_t round = 0; round < PHILOX_ROUNDS; round++) {
        keys->round[round][0] = spread(philox->key[0] + round * PHILOX_W32_0);
        keys->round[round][1] = spread(philox->key[1] + round * PHILOX_W32_1);
    }
    keys->counter[0] = spread((uint32_t)(index / 2 >> 32));
    keys->counter[1] = spread(philox->tag[0]);
    keys->counter[2] = spread(philox->tag[1]);
}

TARGET_AVX2 static inline struct halves multiply(__m256i words, uint32_t factor) {
    __m256 even = _mm256_castsi256_ps(_mm256_mul_epu32(words, spread(factor)));
    __m256 odd =
        _mm256_castsi256_ps(_mm256_mul_epu32(_mm256_srli_epi64(words, 32), spread(factor)));
    return (struct halves){_mm256_castps_si256(_mm256_shuffle_ps(even, odd, 0xDD)),
                           _mm256_castps_si256(_mm256_shuffle_ps(even, odd, 0x88))};
}

TARGET_AVX2 static inline struct octet octet_mix(struct octet in, const __m256i key[2]) {
    struct halves front = multiply(in.word[0], PHILOX_M4x32_0);
    struct halves back = multiply(in.word[2], PHILOX_M4x32_1);
    return (struct octet){{back.high ^ (in.word[1] ^ key[0]), back.low,
                           front.high ^ (in.word[3] ^ key[1]), front.low}};
}

/* The blocks from the even word number `index` on, after the first rounds, half of whose products
 * are the same for every block. Lanes hold blocks 0, 2, 4, 6, 1, 3, 5, 7, so that no word has to
 * cross the vector's middle when it is stored. */
enum { OCTET_FIRST_ROUNDS = 2 };
TARGET_AVX2 static inline struct octet octet_start(const struct octet_keys *keys, uint64_t index) {
    __m256i numbers =
        _mm256_add_epi32(spread((uint32_t)(index / 2)), _mm256_setr_epi32(0, 2, 4, 6, 1, 3, 5, 7));
    struct octet octet = {{numbers, keys->counter[0], keys->counter[1], keys->counter[2]}};
    return octet_mix(octet_mix(octet, keys->round[0]), keys->round[1]);
}

/* One of the later rounds. The empty asm keeps the compiler from pulling woven rounds apart. */
TARGET_AVX2 static inline struct octet octet_round(const struct octet_keys *keys, struct octet in,
                                                   int round) {
    struct octet out = octet_mix(in, keys->round[round]);
    __asm__ volatile(""
                     : "+x"(out.word[0]), "+x"(out.word[1]), "+x"(out.word[2]), "+x"(out.word[3]));
    return out;
}

TARGET_AVX2 static inline void octet_store(struct octet octet, uint64_t words[OCTET_WORDS]) {
    __m256i front_02 = _mm256_unpacklo_epi32(octet.word[0], octet.word[1]);
    __m256i front_46 = _mm256_unpackhi_epi32(octet.word[0], octet.word[1]);
    __m256i back_04 = _mm256_unpacklo_epi32(octet.word[2], octet.word[3]);
    __m256i back_26 = _mm256_unpackhi_epi32(octet.word[2], octet.word[3]);
    __m256i *out = (__m256i *)words;
    _mm256_storeu_si256(out, _mm256_unpacklo_epi64(front_02, back_04));
    _mm256_storeu_si256(out + 1, _mm256_alignr_epi8(back_26, front_02, 8));
    _mm256_storeu_si256(out + 2, _mm256_blend_epi32(front_46, back_04, 0xCC));
    _mm256_storeu_si256(out + 3, _mm256_unpackhi_epi64(front_46, back_26));
}

/* Four words. Only the low 32 bits of each 64-bit lane count. */
struct quad {
    __m256i low, high;
};

TARGET_AVX2 static inline struct quad quad_load(const uint64_t *words) {
    __m256i whole = _mm256_loadu_si256((const __m256i *)words);
    return (struct quad){whole, _mm256_srli_epi64(whole, 32)};
}

/* word_take: the digits come back in the odd 32-bit lanes. */
TARGET_AVX2 static inline __m256i quad_take(struct quad *quad, __m256i base) {
    quad->low = _mm256_mul_epu32(quad->low, base);
    quad->high =
        _mm256_add_epi64(_mm256_mul_epu32(quad->high, base), _mm256_srli_epi64(quad->low, 32));
    return quad->high;
}
#endif

#endif
