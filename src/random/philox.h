/* Fair numbers from Philox4x32-10 (Salmon, Moraes, Dror and Shaw, 2011). Stored samples depend on
 * every detail here, so none of it may change.
 *
 * Block b of a stream gives its 64-bit words 2b and 2b + 1. A word is read as a fraction of 1, and
 * its leading digits in base top + 1 are the numbers drawn. A few words would make some strings of
 * digits likelier than others; each of those is replaced by the same word of a later attempt, so no
 * other draw moves. */
#ifndef RANDOM_PHILOX_H
#define RANDOM_PHILOX_H

#include <stddef.h>
#include <stdint.h>

#include "base/simd.h"
#include "base/util.h"

/* One stream. Its counters are {block, block >> 32, tag[0], tag[1] + attempt}. */
struct philox {
    uint32_t key[2];
    uint32_t tag[2];
};

/* How words are cut into numbers from 0 to some top. */
struct dice {
    unsigned per_word; /* the largest of 1, 2, 4 ... 32 that uses at most 60 bits, or else 1 */
    uint64_t strings;  /* (top + 1) ^ per_word, modulo 2^64 */
    uint64_t surplus;  /* 2^64 modulo that: how many words are unfair */
};

/* The key and tag are the block that the seed, as a key, makes of {size, replicate}. */
struct philox philox_for(uint64_t seed, uint64_t size, uint64_t replicate);

struct dice dice_for(uint64_t top);

/* Takes the leading digit in base `base` off a word. */
static inline uint64_t word_take(uint64_t *word, uint64_t base) {
    ps_count product = (ps_count)*word * base;
    *word = (uint64_t)product;
    return (uint64_t)(product >> 64);
}

/* Lemire's test (2019): every string of digits is left with the same number of words. */
static inline bool word_is_fair(struct dice dice, uint64_t word) {
    return __builtin_expect(word * dice.strings >= dice.surplus, 1);
}

/* The first fair attempt at word number `index`, given that attempt 0 was not. */
uint64_t philox_redraw(const struct philox *philox, struct dice dice, uint64_t index);

/* Replaces the unfair ones among first attempts at the words from number `first` on. */
static inline void philox_mend(const struct philox *philox, struct dice dice, uint64_t first,
                               size_t count, uint64_t *words) {
#pragma GCC unroll 16
    for (size_t i = 0; i < count; i++)
        if (!word_is_fair(dice, words[i]))
            words[i] = philox_redraw(philox, dice, first + i);
}

/* Words `first` to `first + count - 1` of the stream, all fair for `dice`. It is quickest when
 * `first` is even and `count` is a multiple of the numbers of words that the vector paths make at
 * once. */
enum { PHILOX_AVX2_WORDS = 48, PHILOX_AVX512_WORDS = 64 };
void philox_words(const struct philox *philox, struct dice dice, enum simd simd, uint64_t first,
                  size_t count, uint64_t *words);

#if SIMD_X86
/* Only for an even `first`, a `count` that is a multiple of their own number of words and above 0,
 * and block numbers that differ only in their low 32 bits. */
void philox_words_avx2(const struct philox *philox, struct dice dice, uint64_t first, size_t count,
                       uint64_t *words);
void philox_words_avx512(const struct philox *philox, struct dice dice, uint64_t first,
                         size_t count, uint64_t *words);
#endif

/* Numbers `first` to `first + count - 1` of the stream, each from 0 to `top`. */
void philox_draw(struct philox philox, enum simd simd, ps_count first, size_t count, uint64_t top,
                 uint64_t *values);

#endif
