/* The random streams: known answers, seeking, fairness, and the vector path against the plain. */
#include "unit.h"

#include <stdlib.h>
#include <string.h>

#include "random/classic_rand.h"
#include "random/philox.h"
#include "random/stream.h"

static uint64_t join(uint32_t low, uint32_t high) {
    return (uint64_t)high << 32 | low;
}

/* The known answers that Random123 publishes for philox4x32 with 10 rounds. */
static void philox_gives_the_published_blocks(void **state) {
    (void)state;
    static const struct {
        uint32_t counter[4], key[2], block[4];
    } known[] = {
        {{0, 0, 0, 0}, {0, 0}, {0x6627e8d5, 0xe169c58d, 0xbc57ac4c, 0x9b00dbd8}},
        {{~0U, ~0U, ~0U, ~0U}, {~0U, ~0U}, {0x408f276d, 0x41c83b0e, 0xa20bc7c6, 0x6d5451fd}},
        {{0x243f6a88, 0x85a308d3, 0x13198a2e, 0x03707344},
         {0xa4093822, 0x299f31d0},
         {0xd16cfe09, 0x94fdcceb, 0x5001e420, 0x24126ea1}},
    };
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        const uint32_t *counter = known[i].counter;
        const uint32_t *key = known[i].key;
        const uint32_t *block = known[i].block;
        struct philox derived = philox_for(join(key[0], key[1]), join(counter[0], counter[1]),
                                           join(counter[2], counter[3]));
        assert_memory_equal(derived.key, block, sizeof derived.key);
        assert_memory_equal(derived.tag, block + 2, sizeof derived.tag);
        if (counter[1] >> 31) /* its words would be numbered past 2^64 */
            continue;
        uint64_t words[2];
        philox_words(&(struct philox){{key[0], key[1]}, {counter[2], counter[3]}},
                     dice_for(UINT64_MAX), SIMD_OFF, 2 * join(counter[0], counter[1]), 2, words);
        assert_int_equal(words[0], join(block[0], block[1]));
        assert_int_equal(words[1], join(block[2], block[3]));
    }
}

static void vector_words_equal_plain_words(void **state) {
    (void)state;
    if (simd_choose() == SIMD_OFF)
        skip();
    uint64_t seed = 1;
    for (int trial = 0; trial < 400; trial++) {
        struct philox philox = philox_for(random_next(&seed), 0, 0);
        struct dice dice = dice_for(random_next(&seed) >> random_below(&seed, 64));
        uint64_t carry = random_below(&seed, 1000) << 33;
        uint64_t first = trial % 2 ? random_next(&seed) / 2 : carry - random_below(&seed, 300);
        uint64_t plain[300];
        uint64_t vector[COUNT_OF(plain)];
        size_t count = random_below(&seed, COUNT_OF(plain)) + 1;
        philox_words(&philox, dice, SIMD_OFF, first, count, plain);
        for (enum simd simd = SIMD_AVX2; simd <= simd_choose(); simd++) {
            memset(vector, 0, sizeof vector);
            philox_words(&philox, dice, simd, first, count, vector);
            assert_memory_equal(plain, vector, count * sizeof *plain);
        }
    }
}

/* Scaling a word to 3 * 2^62 values, with no redraws, puts half of all draws on multiples of 3; a
 * remainder puts half below 2^62. Fair draws put a third in each. */
static void wide_ranges_have_no_bias(void **state) {
    (void)state;
    enum { DRAWS = 9000, SIX_SIGMA = 268 };
    static uint64_t values[DRAWS];
    stream_draw(&(struct stream){RNG_PHILOX, 7, DRAWS, 1}, 0, DRAWS, 1, (3ULL << 62) - 1, values);
    int multiples = 0;
    int low = 0;
    for (int i = 0; i < DRAWS; i++) {
        multiples += values[i] % 3 == 0;
        low += values[i] >> 62 == 0;
    }
    assert_in_range(multiples, DRAWS / 3 - SIX_SIGMA, DRAWS / 3 + SIX_SIGMA);
    assert_in_range(low, DRAWS / 3 - SIX_SIGMA, DRAWS / 3 + SIX_SIGMA);
}

static void a_piece_can_start_anywhere(void **state) {
    (void)state;
    enum { MEMBERS = 2500, WIDEST = 5 };
    static const uint64_t tops[] = {0,    1,     3,          9,         180,
                                    9999, 32767, 1000000000, INT64_MAX, UINT64_MAX};
    static uint64_t whole[MEMBERS * WIDEST];
    static uint64_t piece[MEMBERS * WIDEST];
    uint64_t seed = 2;
    for (int trial = 0; trial < 150; trial++) {
        struct stream stream = {trial % RNG_COUNT, random_next(&seed), MEMBERS, trial % 4};
        uint64_t top = tops[trial % COUNT_OF(tops)];
        unsigned width = (unsigned)random_below(&seed, WIDEST) + 1;
        size_t first = random_below(&seed, MEMBERS);
        size_t count = random_below(&seed, MEMBERS - first) + 1;
        stream_draw(&stream, 0, MEMBERS, width, top, whole);
        stream_draw(&stream, first, count, width, top, piece);
        assert_memory_equal(whole + first * width, piece, count * width * sizeof *piece);
        for (size_t i = 0; i < count * width; i++)
            assert_true(piece[i] <= top);
    }
}

static void every_bit_of_seed_size_and_replicate_matters(void **state) {
    (void)state;
    for (enum rng rng = 0; rng < RNG_COUNT; rng++)
        for (int bit = 0; bit < 3 * 64; bit++) {
            uint64_t field[3] = {0, 1000, 3};
            uint64_t before[8];
            uint64_t after[8];
            stream_draw(&(struct stream){rng, field[0], field[1], field[2]}, 0, 8, 1, 9999, before);
            field[bit / 64] ^= 1ULL << bit % 64;
            stream_draw(&(struct stream){rng, field[0], field[1], field[2]}, 0, 8, 1, 9999, after);
            assert_memory_not_equal(before, after, sizeof before);
        }
}

static void libc_is_glibcs_rand(void **state) {
    (void)state;
#ifndef __GLIBC__
    skip();
#endif
    static const unsigned seeds[] = {0, 1, 2003, INT32_MAX, 1U << 31, UINT32_MAX};
    static const unsigned moduli[] = {10, 1, 10000, 1000000007, INT32_MAX, 1U << 31};
    for (size_t i = 0; i < COUNT_OF(seeds); i++) {
        srand(seeds[i]);
        for (uint64_t first = 0; first < 20000; first += 100) {
            uint64_t values[100];
            unsigned modulus = moduli[first / 100 % COUNT_OF(moduli)];
            stream_draw(&(struct stream){RNG_LIBC, seeds[i], 1, 0}, first, 100, 1, modulus - 1,
                        values);
            for (int j = 0; j < 100; j++)
                assert_int_equal(values[j], (unsigned)rand() % modulus);
        }
    }
}

static void msvc_is_microsofts_rand(void **state) {
    (void)state;
    static const uint64_t after_srand_1[] = {41, 18467, 6334, 26500, 19169};
    uint64_t values[COUNT_OF(after_srand_1)];
    stream_draw(&(struct stream){RNG_MSVC, 1, 5, 0}, 0, 5, 1, MSVC_RAND_MAX, values);
    assert_memory_equal(values, after_srand_1, sizeof values);
    msvc_rand(1, (ps_count)5 << 64, 5, values); /* a whole number of periods */
    assert_memory_equal(values, after_srand_1, sizeof values);
}

static void narrow_generators_are_refused(void **state) {
    (void)state;
    struct error error;
    assert_true(rng_reaches(RNG_PHILOX, UINT64_MAX, &error));
    assert_true(rng_reaches(RNG_LIBC, INT32_MAX, &error));
    assert_true(rng_reaches(RNG_MSVC, 32767, &error));
    assert_false(rng_reaches(RNG_LIBC, 1U << 31, &error));
    assert_false(rng_reaches(RNG_MSVC, 32768, &error));
    assert_int_equal(error.status, STATUS_BAD_INPUT);
}

static void the_environment_turns_vectors_off(void **state) {
    (void)state;
    enum simd best = simd_choose();
    assert_int_equal(setenv("PUZZLESTAT_SIMD", "avx2", 1), 0);
    assert_int_equal(simd_choose(), MIN(best, SIMD_AVX2));
    assert_int_equal(setenv("PUZZLESTAT_SIMD", "off", 1), 0);
    assert_int_equal(simd_choose(), SIMD_OFF);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(philox_gives_the_published_blocks),
        cmocka_unit_test(vector_words_equal_plain_words),
        cmocka_unit_test(wide_ranges_have_no_bias),
        cmocka_unit_test(a_piece_can_start_anywhere),
        cmocka_unit_test(every_bit_of_seed_size_and_replicate_matters),
        cmocka_unit_test(libc_is_glibcs_rand),
        cmocka_unit_test(msvc_is_microsofts_rand),
        cmocka_unit_test(narrow_generators_are_refused),
        cmocka_unit_test(the_environment_turns_vectors_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
