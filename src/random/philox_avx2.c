/* philox_words in AVX2. Three octets run together, so that two work while one waits for its
 * products, and the scalar units check the previous three for fairness meanwhile. */
#include "random/philox_avx2.h"

#if SIMD_X86
enum {
    OCTETS = PHILOX_AVX2_WORDS / OCTET_WORDS,
    CHECKS = PHILOX_AVX2_WORDS / (PHILOX_ROUNDS - OCTET_FIRST_ROUNDS), /* words, in each round */
};

TARGET_AVX2 void philox_words_avx2(const struct philox *philox, struct dice dice, uint64_t first,
                                   size_t count, uint64_t *words) {
    struct octet_keys keys;
    octet_prepare(&keys, philox, first);
    for (size_t done = 0; done < count; done += PHILOX_AVX2_WORDS) {
        struct octet octet[OCTETS];
#pragma GCC unroll 3
        for (int i = 0; i < OCTETS; i++)
            octet[i] = octet_start(&keys, first + done + i * OCTET_WORDS);
#pragma GCC unroll 8
        for (int round = OCTET_FIRST_ROUNDS; round < PHILOX_ROUNDS; round++) {
#pragma GCC unroll 3
            for (int i = 0; i < OCTETS; i++)
                octet[i] = octet_round(&keys, octet[i], round);
            size_t behind = (size_t)(PHILOX_ROUNDS - round) * CHECKS;
            if (done > 0)
                philox_mend(philox, dice, first + done - behind, CHECKS, words + done - behind);
        }
#pragma GCC unroll 3
        for (int i = 0; i < OCTETS; i++)
            octet_store(octet[i], words + done + i * OCTET_WORDS);
    }
    size_t last = count - PHILOX_AVX2_WORDS;
    philox_mend(philox, dice, first + last, PHILOX_AVX2_WORDS, words + last);
}
#endif
