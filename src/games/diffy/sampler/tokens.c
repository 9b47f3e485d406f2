#include "games/diffy/sampler/tokens.h"

#include "random/philox_avx2.h"

/* Four digits in one base are one digit in its fourth power: a Diffy's number in the range. */
static inline uint32_t sum_of_word(const struct tokens *tokens, uint64_t word) {
    uint32_t sum = 0;
#pragma GCC unroll 4
    for (int diffy = 0; diffy < 4; diffy++)
        sum += tokens->token[word_take(&word, tokens->members)];
    return sum;
}

void tokens_count(const struct tokens *tokens, const struct word_run *run,
                  uint64_t counts[TOKEN_PLACES]) {
    for (size_t done = 0; done < run->count; done += TOKEN_ROUND_WORDS) {
        size_t count = MIN(run->count - done, TOKEN_ROUND_WORDS);
        uint64_t words[TOKEN_ROUND_WORDS];
        philox_words(&run->philox, run->dice, SIMD_OFF, run->first + done, count, words);
        uint32_t sums[TOKEN_ROUND_WORDS / 2];
        for (size_t i = 0; i < count; i += 2)
            sums[i / 2] = sum_of_word(tokens, words[i]) + sum_of_word(tokens, words[i + 1]);
        tokens_tally(sums, count, counts);
    }
}

#if SIMD_X86
/* tokens_count in AVX2, as a production line of three stages that each hold sixteen words. Between
 * any two rounds of Philox on the newest words, the vector units cut the previous ones into Diffys'
 * numbers, and the scalar units add up the tokens of those before. So no unit waits for another. */
enum { STEPS = PHILOX_ROUNDS - OCTET_FIRST_ROUNDS };

_Static_assert(TOKEN_WORDS == 2 * STEPS && (int)TOKEN_WORDS == (int)OCTET_WORDS,
               "two words a step");

struct line {
    _Alignas(32) uint64_t words[TOKEN_WORDS];
    _Alignas(32) uint32_t numbers[2 * 4 * TOKEN_WORDS]; /* in the odd places */
};

/* Cuts up the four words from `word` on. Returns, in the even 32-bit lanes, the high halves of what
 * is left of them, which is what word_is_fair compares. */
TARGET_AVX2 static inline __m256i cut_quad(struct line *line, int word, __m256i members) {
    struct quad quad = quad_load(line->words + word);
#pragma GCC unroll 4
    for (int diffy = 0; diffy < 4; diffy++)
        _mm256_store_si256((__m256i *)line->numbers + word + diffy, quad_take(&quad, members));
    return quad.high;
}

/* Makes the words from number `first` on fair, and cuts them up. */
TARGET_AVX2 static void mend_and_cut(struct line *line, const struct word_run *run, uint64_t first,
                                     __m256i members) {
    philox_mend(&run->philox, run->dice, first, TOKEN_WORDS, line->words);
    for (int word = 0; word < TOKEN_WORDS; word += 4)
        cut_quad(line, word, members);
}

/* Volatile, since the compiler would rather pick the numbers out of registers, which is slower. */
static inline uint32_t sum_of_eight(const struct tokens *tokens, const volatile uint32_t *numbers) {
    uint32_t sum = 0;
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++)
        sum += tokens->token[numbers[2 * i + 1]];
    return sum;
}

TARGET_AVX2 static inline bool any_at_most(__m256i halves, __m256i limit) {
    __m256i low = _mm256_cmpeq_epi32(_mm256_min_epu32(halves, limit), halves);
    return _mm256_movemask_ps(_mm256_castsi256_ps(low)) & 0x55;
}

TARGET_AVX2 void tokens_count_avx2(const struct tokens *tokens, const struct word_run *run,
                                   uint64_t counts[TOKEN_PLACES]) {
    const __m256i members = _mm256_set1_epi64x(tokens->members);
    const __m256i suspect = spread((uint32_t)(run->dice.surplus >> 32));
    struct octet_keys keys;
    octet_prepare(&keys, &run->philox, run->first);
    struct line line;
    philox_words(&run->philox, run->dice, SIMD_OFF, run->first, TOKEN_WORDS, line.words);
    mend_and_cut(&line, run, run->first, members);
    uint64_t cutting = run->first + TOKEN_WORDS; /* the number of line.words[0] */
    philox_words(&run->philox, run->dice, SIMD_OFF, cutting, TOKEN_WORDS, line.words);

    for (size_t done = 0; done < run->count; done += TOKEN_ROUND_WORDS) {
        size_t count = MIN(run->count - done, TOKEN_ROUND_WORDS);
        uint32_t sums[TOKEN_ROUND_WORDS / 2];
        for (uint32_t *sum = sums; sum < sums + count / 2; cutting += TOKEN_WORDS) {
            struct octet next = octet_start(&keys, cutting + TOKEN_WORDS);
            __m256i least = spread(UINT32_MAX);
#pragma GCC unroll 8
            for (int step = 0; step < STEPS; step++) {
                next = octet_round(&keys, next, OCTET_FIRST_ROUNDS + step);
                *sum++ = sum_of_eight(tokens, line.numbers + 16 * step);
                if (step % 2 == 1)
                    least = _mm256_min_epu32(least, cut_quad(&line, 2 * step - 2, members));
            }
            if (__builtin_expect(any_at_most(least, suspect), 0))
                mend_and_cut(&line, run, cutting, members);
            octet_store(next, line.words);
        }
        tokens_tally(sums, count, counts);
    }
}
#endif
