#include "games/diffy/sampler/tokens.h"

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
