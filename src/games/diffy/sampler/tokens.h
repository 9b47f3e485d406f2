/* Counts the draws from a small range by looking them up, so that each Diffy is played only once.
 *
 * A Diffy's token is a 1 in the hexadecimal place of its length, and 0 for length 0. The sum of
 * eight tokens therefore counts all lengths at once, and a draw costs one addition. */
#ifndef GAMES_DIFFY_SAMPLER_TOKENS_H
#define GAMES_DIFFY_SAMPLER_TOKENS_H

#include <string.h>

#include "random/philox.h"

enum {
    TOKEN_SPAN_MIN = 3,  /* from here on, a word holds exactly four Diffys */
    TOKEN_SPAN_MAX = 10, /* up to here, none lasts more than TOKEN_PLACES turns */
    TOKEN_PLACES = 8,
    TOKEN_MEMBERS = 11 * 11 * 11 * 11,
    TOKEN_WORDS = 16,           /* words come in multiples of this */
    TOKEN_ROUND_WORDS = 31 * 16 /* the words between two tallies */
};

struct tokens {
    uint32_t members;              /* 0 until filled */
    uint32_t token[TOKEN_MEMBERS]; /* by diffy_at */
};

/* Consecutive words of a stream. */
struct word_run {
    struct philox philox;
    struct dice dice;
    uint64_t first; /* even */
    size_t count;   /* their block numbers differ only in the low 32 bits */
};

static inline uint32_t token_for(int length) {
    return length == 0 ? 0 : 1U << 4 * (length - 1);
}

_Static_assert(TOKEN_ROUND_WORDS / TOKEN_WORDS * 8 <= UINT8_MAX, "a byte must hold a round");

/* Adds to counts[n - 1] the draws of length n. Each of `sums` is that of two words' tokens. To make
 * room as they add up, the places are spread over bytes, and then over pairs of bytes. */
static inline void tokens_tally(const uint32_t *sums, size_t words, uint64_t counts[TOKEN_PLACES]) {
    typedef uint32_t eight_sums __attribute__((vector_size(32)));
    eight_sums even = {0};
    eight_sums odd = {0};
    for (size_t at = 0; at < words / 2; at += 8) {
        eight_sums some;
        memcpy(&some, sums + at, sizeof some);
        even += some & 0x0F0F0F0F;
        odd += some >> 4 & 0x0F0F0F0F;
    }
#pragma GCC unroll 4
    for (int place = 0; place < TOKEN_PLACES / 2; place++) {
        eight_sums pairs = (place % 2 ? odd : even) >> place / 2 * 8 & 0x00FF00FF;
        uint32_t total = 0;
        for (int i = 0; i < 8; i++)
            total += pairs[i];
        counts[place] += total & 0xFFFF;
        counts[place + TOKEN_PLACES / 2] += total >> 16;
    }
}

/* Likewise for all the draws of a run. */
void tokens_count(const struct tokens *tokens, const struct word_run *run,
                  uint64_t counts[TOKEN_PLACES]);
#if SIMD_X86
void tokens_count_avx2(const struct tokens *tokens, const struct word_run *run,
                       uint64_t counts[TOKEN_PLACES]);
#endif

#endif
