/* The Diffy census and the records, against brute force, known counts and each other. */
#include "unit.h"

#include <errno.h>
#include <math.h>

#include "games/diffy/census/census.h"
#include "games/diffy/census/lattice.h"

static int longest_of(const ps_count *counts) {
    int length = PS_DIFFY_LENGTHS - 1;
    while (counts[length] == 0)
        length--;
    return length;
}

static void assert_census_is(struct diffy_range range, const ps_count *expected) {
    ps_count counts[PS_DIFFY_LENGTHS];
    assert_true(ps_diffy_census(range.min, range.min + range.span, counts));
    assert_memory_equal(counts, expected, sizeof counts);
}

/* Found by brute force up to 999, and by counting runs of one entry for 9999. */
static void known_counts_come_out(void **state) {
    (void)state;
    static const struct {
        uint64_t max;
        ps_count counts[PS_DIFFY_LENGTHS];
    } known[] = {
        {9, {1, 9, 170, 1140, 5720, 1152, 1440, 352, 16}},
        {99,
         {1, 99, 19700, 1313400, 50970200, 17270520, 21983712, 5716240, 2008032, 518928, 158304,
          29696, 8464, 2704}},
        {999, {1,
               999,
               1997000,
               1331334000,
               500997002000,
               177287005200,
               228638370432,
               59758773344,
               23307372256,
               6078603600,
               1853317696,
               529610896,
               154028640,
               46022208,
               11816592,
               3475616,
               1026624,
               175904,
               50800,
               16192}},
        {9999,
         {1,
          9999,
          199970000,
          1333133340000,
          5000999700020000,
          1777288700052000,
          2295303837037632,
          600234448828720,
          236424714679552,
          61718601406672,
          18825979043824,
          5563374772464,
          1622550282528,
          485322828928,
          140538624896,
          41689399664,
          12289834352,
          3483746336,
          1025938224,
          302865280,
          76793104,
          22451424,
          6657136,
          1020784,
          300464,
          96016}},
    };
    for (size_t i = 0; i < COUNT_OF(known); i++)
        assert_census_is((struct diffy_range){0, known[i].max}, known[i].counts);
}

static void both_censuses_equal_brute_force(void **state) {
    (void)state;
    uint64_t seed = 3;
    for (uint64_t trial = 0; trial < 36; trial++) {
        struct diffy_range range = {
            trial % 3 == 0 ? 0 : random_next(&seed) >> (2 + random_below(&seed, 62)),
            trial < 18 ? trial / 3 : random_below(&seed, 24)};
        ps_count played[PS_DIFFY_LENGTHS] = {0};
        for (uint64_t i = 0; i < diffy_members(range); i++)
            played[ps_diffy_length(diffy_at(range, i))]++;
        assert_census_is(range, played);
        ps_count plain[PS_DIFFY_LENGTHS] = {0};
        assert_true(diffy_census_plain(range, NULL, plain, &(struct error){0}));
        assert_memory_equal(plain, played, sizeof plain);
    }
}

static void the_census_equals_its_twin_on_wider_ranges(void **state) {
    (void)state;
    uint64_t seed = 4;
    for (int trial = 0; trial < 5; trial++) {
        struct diffy_range range = {random_below(&seed, 2), 30 + random_below(&seed, 250)};
        ps_count plain[PS_DIFFY_LENGTHS] = {0};
        assert_true(diffy_census_plain(range, NULL, plain, &(struct error){0}));
        assert_census_is(range, plain);
    }
}

static bool play_some_members(const struct cone *cone, void *seed) {
    for (int trial = 0; trial < 20; trial++) {
        ps_diffy diffy = {{0}};
        uint64_t largest = 0;
        for (int e = 0; e < cone->edges; e++) {
            uint64_t most = PS_DIFFY_ENTRY_MAX / 2 / cone->height[e];
            uint64_t times = 1 + (random_below(seed, most) >> random_below(seed, 64));
            for (int i = 0; i < 4; i++)
                diffy.entry[i] += times * cone->edge[e].entry[i];
            largest += times * cone->height[e];
        }
        assert_int_equal(diffy_largest(diffy), largest);
        assert_int_equal(ps_diffy_length(diffy), cone->length);
    }
    return true;
}

static void members_of_a_cone_have_its_length(void **state) {
    (void)state;
    assert_true(cones_walk(1ULL << 60, play_some_members, &(uint64_t){7}));
}

static void halving_equals_slicing(void **state) {
    (void)state;
    uint64_t seed = 5;
    for (int trial = 0; trial < 150; trial++) {
        struct lattice lattice = {.edges = trial % CONE_EDGES + 1};
        uint64_t scale = 1U << random_below(&seed, 14);
        for (uint32_t e = 0, height = (uint32_t)scale; e < CONE_EDGES; e++)
            lattice.height[e] = height += (uint32_t)random_below(&seed, scale + 1);
        /* Up to the limit of slicing, where its sums come nearest to overflowing. */
        uint64_t slices = LATTICE_SLICE_LIMIT >> (lattice.edges == 3 ? 7 : 0);
        lattice.room = (uint32_t)random_below(&seed, MIN(slices * lattice.height[0], UINT32_MAX));
        ps_count halved;
        assert_true(lattice_count_by_halving(&lattice, &halved));
        assert_true(halved == lattice_count_by_slicing(&lattice));
    }
}

static void huge_ranges_add_up_and_near_the_limit_shares(void **state) {
    (void)state;
    static const uint64_t spans[] = {123456789, PS_DIFFY_SPAN_MAX};
    static const double shares[] = {1. / 2, 8. / 45, 31. / 135, 227. / 3780, 913. / 38556};
    for (size_t i = 0; i < COUNT_OF(spans); i++) {
        ps_count counts[PS_DIFFY_LENGTHS];
        assert_true(ps_diffy_census(0, spans[i], counts));
        ps_count values = spans[i] + 1;
        ps_count total = 0;
        for (int length = 0; length < PS_DIFFY_LENGTHS; length++)
            total += counts[length];
        assert_true(total == values * values * values * values);
        for (size_t j = 0; j < COUNT_OF(shares); j++)
            assert_true(fabs((double)counts[4 + j] / (double)total - shares[j]) <
                        2 / (double)values);
    }
}

static void ranges_beyond_the_limits_are_refused(void **state) {
    (void)state;
    static const uint64_t ranges[][2] = {
        {5, 4}, {0, PS_DIFFY_SPAN_MAX + 1}, {PS_DIFFY_ENTRY_MAX, PS_DIFFY_ENTRY_MAX + 1}};
    for (size_t i = 0; i < COUNT_OF(ranges); i++) {
        errno = 0;
        assert_false(ps_diffy_census(ranges[i][0], ranges[i][1], (ps_count[PS_DIFFY_LENGTHS]){0}));
        assert_int_equal(errno, ERANGE);
    }
}

/* From The On-Line Encyclopedia of Integer Sequences. */
static void records_match_the_oeis(void **state) {
    (void)state;
    static const int a065677[] = {0,  4,  4,  6,  7,  7,  7,  7,  7,  8,  8,  9,  9,  10, 10,
                                  10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10,
                                  10, 11, 11, 11, 11, 11, 11, 12, 12, 12, 12, 12, 12, 12, 13,
                                  13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13,
                                  13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13};
    static const uint64_t a065678[] = {
        0,      1,      1,      1,      1,      3,       3,       4,       9,       11,     13,
        31,     37,     44,     105,    125,    149,     355,     423,     504,     1201,   1431,
        1705,   4063,   4841,   5768,   13745,  16377,   19513,   46499,   55403,   66012,  157305,
        187427, 223317, 532159, 634061, 755476, 1800281, 2145013, 2555757, 6090307, 7256527};
    for (size_t max = 0; max < COUNT_OF(a065677); max++) {
        ps_count counts[PS_DIFFY_LENGTHS];
        assert_true(ps_diffy_census(0, max, counts));
        assert_int_equal(longest_of(counts), a065677[max]);
    }
    for (int length = 0; length < (int)COUNT_OF(a065678); length++) {
        ps_diffy diffy;
        assert_true(ps_diffy_find(length, &diffy));
        assert_int_equal(diffy_largest(diffy), a065678[length]);
    }
}

static void find_gives_every_length_that_fits(void **state) {
    (void)state;
    ps_diffy diffy;
    uint64_t largest[111];
    for (int length = 0; length < (int)COUNT_OF(largest); length++) {
        assert_true(ps_diffy_find(length, &diffy));
        assert_int_equal(ps_diffy_length(diffy), length);
        largest[length] = diffy_largest(diffy);
        /* Every third record is two Tribonacci steps on, and so obeys this recurrence. */
        if (length >= 20)
            assert_int_equal(largest[length],
                             3 * largest[length - 3] + largest[length - 6] + largest[length - 9]);
    }
    assert_true(3 * (ps_count)largest[108] + largest[105] + largest[102] > PS_DIFFY_ENTRY_MAX);
    assert_false(ps_diffy_find(111, &diffy));
    assert_false(ps_diffy_find(-1, &diffy));
}

static void the_longest_are_those_of_brute_force(void **state) {
    (void)state;
    for (uint64_t span = 0; span <= 20; span++) {
        struct diffy_range range = {span % 2 * 7, span};
        ps_count counts[PS_DIFFY_LENGTHS];
        assert_true(ps_diffy_census(range.min, range.min + span, counts));
        int longest = longest_of(counts);
        struct example_list expected = {0};
        for (uint64_t i = 0; i < diffy_members(range); i++) {
            ps_diffy from_zero = diffy_at((struct diffy_range){0, span}, i);
            ps_diffy diffy = diffy_shifted(from_zero, range.min);
            if (from_zero.entry[0] != 0 || ps_diffy_length(diffy) != longest ||
                diffy_compare(diffy_canonical(from_zero), from_zero) != 0)
                continue;
            struct example example = {.value = longest, .number = (int64_t)diffy_largest(diffy)};
            diffy_name(diffy, example.text);
            example_list_offer(&expected, &example);
        }
        struct example_list found = {0};
        diffy_offer_longest(range, &found);
        assert_int_equal(found.count, expected.count);
        for (size_t i = 0; i < found.count; i++)
            assert_string_equal(found.example[i].text, expected.example[i].text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_counts_come_out),
        cmocka_unit_test(both_censuses_equal_brute_force),
        cmocka_unit_test(the_census_equals_its_twin_on_wider_ranges),
        cmocka_unit_test(members_of_a_cone_have_its_length),
        cmocka_unit_test(halving_equals_slicing),
        cmocka_unit_test(huge_ranges_add_up_and_near_the_limit_shares),
        cmocka_unit_test(ranges_beyond_the_limits_are_refused),
        cmocka_unit_test(records_match_the_oeis),
        cmocka_unit_test(find_gives_every_length_that_fits),
        cmocka_unit_test(the_longest_are_those_of_brute_force),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
