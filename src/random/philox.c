#include "random/philox.h"

#include <Random123/philox.h>

struct philox philox_for(uint64_t seed, uint64_t size, uint64_t replicate) {
    philox4x32_key_t key = {{(uint32_t)seed, (uint32_t)(seed >> 32)}};
    philox4x32_ctr_t counter = {
        {(uint32_t)size, (uint32_t)(size >> 32), (uint32_t)replicate, (uint32_t)(replicate >> 32)}};
    philox4x32_ctr_t block = philox4x32(counter, key);
    return (struct philox){{block.v[0], block.v[1]}, {block.v[2], block.v[3]}};
}

struct dice dice_for(uint64_t top) {
    if (top == UINT64_MAX)
        return (struct dice){.per_word = 1};
    struct dice dice = {.per_word = 1, .strings = top + 1};
    while (dice.per_word < 32 && dice.strings <= 1U << 30) {
        dice.per_word *= 2;
        dice.strings *= dice.strings;
    }
    dice.surplus = -dice.strings % dice.strings;
    return dice;
}

static inline void block_words(const struct philox *philox, uint64_t block, uint32_t attempt,
                               uint64_t words[2]) {
    philox4x32_key_t key = {{philox->key[0], philox->key[1]}};
    philox4x32_ctr_t counter = {
        {(uint32_t)block, (uint32_t)(block >> 32), philox->tag[0], philox->tag[1] + attempt}};
    philox4x32_ctr_t bits = philox4x32(counter, key);
    words[0] = (uint64_t)bits.v[1] << 32 | bits.v[0];
    words[1] = (uint64_t)bits.v[3] << 32 | bits.v[2];
}

static uint64_t word_at(const struct philox *philox, uint64_t index, uint32_t attempt) {
    uint64_t words[2];
    block_words(philox, index / 2, attempt, words);
    return words[index % 2];
}

uint64_t philox_redraw(const struct philox *philox, struct dice dice, uint64_t index) {
    for (uint32_t attempt = 1;; attempt++) {
        uint64_t word = word_at(philox, index, attempt);
        if (word_is_fair(dice, word))
            return word;
    }
}

static void plain_words(const struct philox *philox, struct dice dice, uint64_t first, size_t count,
                        uint64_t *words) {
    size_t done = 0;
    if (first % 2 == 1 && count > 0)
        words[done++] = word_at(philox, first, 0);
    for (; done + 2 <= count; done += 2)
        block_words(philox, (first + done) / 2, 0, words + done);
    if (done < count)
        words[done] = word_at(philox, first + done, 0);
    philox_mend(philox, dice, first, count, words);
}

void philox_words(const struct philox *philox, struct dice dice, enum simd simd, uint64_t first,
                  size_t count, uint64_t *words) {
    size_t done = 0;
#if SIMD_X86
    size_t at_once = simd == SIMD_AVX512 ? PHILOX_AVX512_WORDS : PHILOX_AVX2_WORDS;
    if (simd != SIMD_OFF && count >= at_once + first % 2 &&
        first / 2 >> 32 == (first + count - 1) / 2 >> 32) {
        size_t head = first % 2;
        done = count - (count - head) % at_once;
        plain_words(philox, dice, first, head, words);
        (simd == SIMD_AVX512 ? philox_words_avx512 : philox_words_avx2)(philox, dice, first + head,
                                                                        done - head, words + head);
    }
#else
    (void)simd;
#endif
    plain_words(philox, dice, first + done, count - done, words + done);
}

void philox_draw(struct philox philox, enum simd simd, ps_count first, size_t count, uint64_t top,
                 uint64_t *values) {
    struct dice dice = dice_for(top);
    uint64_t next_word = (uint64_t)(first / dice.per_word);
    size_t skip = (size_t)(first % dice.per_word);
    while (count > 0) {
        uint64_t words[8 * PHILOX_AVX2_WORDS];
        size_t batch = MIN(COUNT_OF(words), (skip + count - 1) / dice.per_word + 1);
        philox_words(&philox, dice, simd, next_word, batch, words);
        next_word += batch;
        for (size_t i = 0; i < batch; i++, skip = 0) {
            uint64_t word = words[i];
            for (size_t digit = 0; digit < skip; digit++)
                word_take(&word, top + 1);
            size_t digits = MIN(dice.per_word - skip, count);
            for (size_t digit = 0; digit < digits; digit++)
                *values++ = top == UINT64_MAX ? word : word_take(&word, top + 1);
            count -= digits;
        }
    }
}
