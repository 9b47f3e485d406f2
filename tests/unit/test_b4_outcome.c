/* Whether a B4 board can be solved: the greedy search, blind walks and drawing in lanes, each
 * against its plain twin and on every vector path. */
#include "unit.h"

#include <stdlib.h>
#include <string.h>

#include "games/b4/measures/measures.h"
#include "games/b4/populations/members.h"
#include "games/b4/solver/walks.h"
#include "playing.h"

extern const struct game b4_game;

static const char *const paths[] = {"on", "avx2", "off"};

static void use_path(const char *path) {
    assert_int_equal(setenv("PUZZLESTAT_SIMD", path, 1), 0);
}

static struct ps_b4_board random_board(uint64_t *seed, int size, int chips) {
    struct b4_kind kind = b4_kind_of_size(size);
    kind.chips = chips;
    kind.weight[0] = kind.weight[1] = 1 + (uint32_t)random_below(seed, 8); /* more are lost so */
    struct ps_b4_board board;
    b4_kind_draw(&kind, (uint64_t[]){random_below(seed, UINT32_MAX), 0}, &board);
    return board;
}

static void assert_clears(struct ps_b4_board board, enum ps_b4_motion motion, const char *moves) {
    assert_int_equal(ps_b4_replay(&board, motion, moves), strlen(moves));
    assert_true(ps_b4_is_cleared(&board));
}

/* Returns how many of the boards are unsolvable. */
static int compare_searches(enum ps_b4_motion motion, int size, int boards, uint64_t *seed) {
    const struct ps_b4_options options = {motion, PS_B4_DEFAULT_STATES, NULL};
    struct ps_b4_solver *solver[COUNT_OF(paths)];
    for (size_t p = 0; p < COUNT_OF(paths); p++) {
        use_path(paths[p]);
        solver[p] = ps_b4_solver_new(&options);
    }
    int unsolvable = 0;
    for (int i = 0; i < boards; i++) {
        int chips = i % 2 ? size * size : 1 + (int)random_below(seed, size * size);
        const struct ps_b4_board board = random_board(seed, size, chips);
        enum ps_b4_outcome plain;
        assert_int_equal(b4_settle_plainly(&options, &board, &plain), PS_B4_OK);
        assert_int_not_equal(plain, PS_B4_UNKNOWN);
        unsolvable += plain == PS_B4_UNSOLVABLE;
        struct b4_answer answer[COUNT_OF(paths)];
        for (size_t p = 0; p < COUNT_OF(paths); p++) {
            assert_int_equal(b4_settle(solver[p], &board, &answer[p]), PS_B4_OK);
            assert_int_equal(answer[p].outcome, plain);
            assert_string_equal(answer[p].moves, answer[0].moves);
            assert_int_equal(b4_solver_states(solver[p]), b4_solver_states(solver[0]));
        }
        if (plain == PS_B4_SOLVED)
            assert_clears(board, motion, answer[0].moves);
        if (size > (motion == PS_B4_STEP ? 4 : 6))
            continue;
        struct ps_b4_solution shortest;
        assert_int_equal(ps_b4_solve(solver[0], &board, &shortest), PS_B4_OK);
        assert_int_equal(shortest.outcome, plain);
        if (plain == PS_B4_UNSOLVABLE) /* each has seen every position */
            assert_int_equal(b4_solver_states(solver[0]), b4_solver_states(solver[1]));
    }
    for (size_t p = 0; p < COUNT_OF(paths); p++)
        ps_b4_solver_free(solver[p]);
    return unsolvable;
}

static void outcomes_equal_those_of_the_other_searches(void **state) {
    (void)state;
    uint64_t seed = 25;
    int unsolvable[2] = {0};
    for (int size = PS_B4_MIN_SIZE; size <= PS_B4_MAX_SIZE; size++) {
        unsolvable[PS_B4_SLIDE] += compare_searches(PS_B4_SLIDE, size, 600 / size, &seed);
        unsolvable[PS_B4_STEP] += compare_searches(PS_B4_STEP, size, 300 / size / size, &seed);
    }
    assert_in_range(unsolvable[PS_B4_SLIDE], 50, 500);
    assert_in_range(unsolvable[PS_B4_STEP], 3, 100);
}

static void lanes_draw_the_same_boards(void **state) {
    (void)state;
    enum { BOARDS = 1601, FIRST = 77 };
    static struct b4_crowd fast;
    static struct b4_crowd plain;
    for (int size = PS_B4_MIN_SIZE; size <= PS_B4_MAX_SIZE; size++) {
        const struct population population = population_of(
            &b4_game, SETTINGS(DIGITS(size), [KEY_BOARDS] = "all", [KEY_FREEDOM] = "both"));
        const struct stream stream = {RNG_PHILOX, (uint64_t)size, 5000, 3};
        fast.size = plain.size = size;
        plain.count = 0;
        for (int i = 0; i < BOARDS; i++) {
            struct member member;
            b4_draw(&population, &stream, FIRST + i, 1, &member);
            const struct b4_member own = b4_member_of(&member);
            b4_crowd_add(&plain, &own.board, (uint16_t)i);
        }
        for (size_t p = 0; p < COUNT_OF(paths); p++) {
            use_path(paths[p]);
            memset(fast.plane, 0, sizeof fast.plane);
            b4_crowd_draw(&fast, &stream, FIRST, BOARDS);
            assert_int_equal(fast.count, BOARDS);
            assert_memory_equal(fast.plane, plain.plane, sizeof fast.plane);
            assert_memory_equal(fast.place, plain.place, sizeof fast.place);
        }
    }
}

static void a_crowd_loses_only_boards_that_a_plain_walk_clears(void **state) {
    (void)state;
    enum { BOARDS = 530 };
    static struct b4_crowd crowd;
    static struct ps_b4_board boards[BOARDS];
    uint64_t seed = 26;
    for (int size = PS_B4_MIN_SIZE; size <= PS_B4_MAX_SIZE; size++) {
        bool cleared[BOARDS];
        size_t left = 0;
        for (int i = 0; i < BOARDS; i++) {
            boards[i] = random_board(&seed, size, size * size - i % 2 * i % (size * size));
            struct b4_answer answer = {.outcome = PS_B4_UNKNOWN};
            b4_walk_plainly(&boards[i], &answer);
            cleared[i] = answer.outcome == PS_B4_SOLVED;
            left += !cleared[i];
            if (cleared[i])
                assert_clears(boards[i], PS_B4_SLIDE, answer.moves);
        }
        assert_in_range(left, 0, BOARDS / 2);
        for (size_t p = 0; p < COUNT_OF(paths); p++) {
            use_path(paths[p]);
            crowd.size = size;
            crowd.count = 0;
            for (int i = 0; i < BOARDS; i++)
                b4_crowd_add(&crowd, &boards[i], (uint16_t)i);
            assert_int_equal(b4_crowd_thin(&crowd), PS_B4_OK);
            assert_in_range(crowd.count, left, MAX(left, CROWD_FEW));
            size_t kept = 0;
            for (size_t i = 0; i < crowd.count; i++)
                kept += !cleared[crowd.place[i]];
            assert_int_equal(kept, left);
        }
    }
}

/* The walk overlooks a colour in an empty cell, and the replay does not. */
static void a_walk_that_does_not_replay_is_a_defect(void **state) {
    (void)state;
    static struct b4_crowd crowd = {.size = 5};
    uint64_t seed = 27;
    for (uint16_t i = 0; i < 100; i++) {
        const struct ps_b4_board board = random_board(&seed, crowd.size, 10);
        b4_crowd_add(&crowd, &board, i);
        crowd.plane[LOW][i] |= ~crowd.plane[CHIPS][i];
    }
    assert_int_equal(b4_crowd_thin(&crowd), PS_B4_DEFECT);
}

static ps_count count_of(const struct tally *tally, int64_t value) {
    ps_count count = 0;
    for (int facet = 0; facet < FACET_LIMIT; facet++)
        count += histogram_count(&tally->facet[facet], value);
    return count;
}

#define NO_LENGTH(...) SETTINGS(__VA_ARGS__, [KEY_LENGTH] = "false")

static void a_sample_by_walks_equals_one_board_by_board(void **state) {
    (void)state;
    const struct {
        const char *const *settings;
        uint64_t draws;
        int64_t met; /* a value that the sample must have */
    } cases[] = {
        {NO_LENGTH("4", NULL, "all", [KEY_FREEDOM] = "both"), CROWD_LIMIT + 9, VALUE_NONE},
        {NO_LENGTH("5", NULL, "all"), 2000, VALUE_NONE},
        {NO_LENGTH("5", "1-5000"), 2000, VALUE_NONE},
        {NO_LENGTH("6", NULL, "all", [KEY_CHIPS] = "30", [KEY_MIX] = "Y:9 R:9 B:1"), 500, 0},
        {NO_LENGTH("4", NULL, "all", [KEY_MAX_STATES] = "5"), 1000, VALUE_UNKNOWN},
        {NO_LENGTH("8", NULL, "all", [KEY_FREEDOM] = "both"), 3, 0},
    };
    use_path("on");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct playing table;
        playing_open(&table, &b4_game, cases[i].settings);
        struct task task = {
            .work = WORK_SAMPLE, .stream = {RNG_PHILOX, i, 99999, 1}, 11, cases[i].draws};
        assert_true(count_of(play(&table, task), cases[i].met) > 0);
        task.listed = true;
        play(&table, task);
        assert_last_two_agree(&table);
        playing_close(&table);
    }
}

static void a_census_finds_what_shortest_search_does(void **state) {
    (void)state;
    struct playing table;
    playing_open(&table, &b4_game, NO_LENGTH(NULL, "1-30000"));
    const struct tally *tally = play(&table, (struct task){.work = WORK_COUNT});
    ps_count lost = count_of(tally, VALUE_NONE);
    assert_int_equal(count_of(tally, 0), 30000 - lost);
    assert_int_equal(examples_find(&table.results.examples, B4_COUNTER_EXAMPLE)->example->number,
                     22622);
    tally = play(&table, (struct task){.measures = {&b4_length}, .work = WORK_COUNT});
    assert_int_equal(count_of(tally, VALUE_NONE), lost);
    playing_close(&table);

    playing_open(&table, &b4_game, NO_LENGTH("2", NULL, "all", "step"));
    play(&table, (struct task){.work = WORK_COUNT, .plain = true});
    play(&table, (struct task){.work = WORK_LIST});
    assert_last_two_agree(&table);
    playing_close(&table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(outcomes_equal_those_of_the_other_searches),
        cmocka_unit_test(lanes_draw_the_same_boards),
        cmocka_unit_test(a_crowd_loses_only_boards_that_a_plain_walk_clears),
        cmocka_unit_test(a_walk_that_does_not_replay_is_a_defect),
        cmocka_unit_test(a_sample_by_walks_equals_one_board_by_board),
        cmocka_unit_test(a_census_finds_what_shortest_search_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
