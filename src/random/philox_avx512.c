/* philox_words in AVX-512. The plain twin is Random123's, as philox.c calls it.
 *
 * Each 32-bit word of a block has a 64-bit lane to itself, and only its low half counts. A product
 * is then its own low half, and needs no shuffle. Several vectors run together, so that the others
 * work while one waits for its products. */
#include "random/philox.h"

#if SIMD_X86
#include <Random123/philox.h>
#include <immintrin.h>

#define UNROLLED _Pragma("GCC unroll 10")

enum { ROUNDS = 10, VECTOR_WORDS = 16, TOGETHER = PHILOX_AVX512_WORDS / VECTOR_WORDS };

/* Eight blocks. */
struct wide_octet {
    __m512i word[4];
};

TARGET_AVX512 static inline __m512i spread(uint64_t value) {
    return _mm512_set1_epi64((int64_t)value);
}

TARGET_AVX512 static inline struct wide_octet mix(struct wide_octet in, const __m512i key[2]) {
    __m512i front = _mm512_mul_epu32(in.word[0], spread(PHILOX_M4x32_0));
    __m512i back = _mm512_mul_epu32(in.word[2], spread(PHILOX_M4x32_1));
    return (struct wide_octet){{_mm512_srli_epi64(back, 32) ^ in.word[1] ^ key[0], back,
                                _mm512_srli_epi64(front, 32) ^ in.word[3] ^ key[1], front}};
}

/* Stores sixteen words, and returns the set of the unfair ones. */
TARGET_AVX512 static inline uint64_t put_words(struct wide_octet octet, struct dice dice,
                                               uint64_t *words) {
    /* Lanes hold blocks 0, 4, 1, 5, 2, 6, 3, 7, so no word leaves its quarter of the vector. */
    __m512i halves[2][2] = {{_mm512_unpacklo_epi32(octet.word[0], octet.word[1]),
                             _mm512_unpacklo_epi32(octet.word[2], octet.word[3])},
                            {_mm512_unpackhi_epi32(octet.word[0], octet.word[1]),
                             _mm512_unpackhi_epi32(octet.word[2], octet.word[3])}};
    uint64_t unfair = 0;
    UNROLLED for (int i = 0; i < 2; i++) {
        __m512i eight = _mm512_unpacklo_epi64(halves[i][0], halves[i][1]);
        _mm512_storeu_si512(words + 8 * i, eight);
        __m512i rest = _mm512_mullo_epi64(eight, spread(dice.strings));
        unfair |= (uint64_t)_mm512_cmplt_epu64_mask(rest, spread(dice.surplus)) << 8 * i;
    }
    return unfair;
}

TARGET_AVX512 void philox_words_avx512(const struct philox *philox, struct dice dice,
                                       uint64_t first, size_t count, uint64_t *words) {
    __m512i keys[ROUNDS][2];
    for (uint32_t round = 0; round < ROUNDS; round++) {
        keys[round][0] = spread(philox->key[0] + round * PHILOX_W32_0);
        keys[round][1] = spread(philox->key[1] + round * PHILOX_W32_1);
    }
    struct wide_octet counters = {{spread(first / 2) + _mm512_setr_epi64(0, 4, 1, 5, 2, 6, 3, 7),
                                   spread(first / 2 >> 32), spread(philox->tag[0]),
                                   spread(philox->tag[1])}};
    for (size_t done = 0; done < count; done += PHILOX_AVX512_WORDS) {
        struct wide_octet octet[TOGETHER];
        UNROLLED for (int i = 0; i < TOGETHER; i++) {
            octet[i] = counters;
            counters.word[0] += spread(VECTOR_WORDS / 2);
        }
        UNROLLED for (int round = 0; round < ROUNDS; round++) {
            UNROLLED for (int i = 0; i < TOGETHER; i++) {
                octet[i] = mix(octet[i], keys[round]);
            }
        }
        uint64_t unfair = 0;
        UNROLLED for (int i = 0; i < TOGETHER; i++) {
            unfair |= put_words(octet[i], dice, words + done + i * VECTOR_WORDS)
                      << i * VECTOR_WORDS;
        }
        for (; unfair; unfair &= unfair - 1) {
            size_t at = done + __builtin_ctzll(unfair);
            words[at] = philox_redraw(philox, dice, first + at);
        }
    }
}
#endif
