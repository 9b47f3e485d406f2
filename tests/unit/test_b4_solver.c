/* B4's fast solver, against plain breadth-first search and on every vector path. */
#include "unit.h"

#include <stdlib.h>
#include <string.h>

#include "games/b4/rules/replayer.h"
#include "games/b4/solver/solver.h"

/* The best path that the machine has, and the portable one. */
static const char *const paths[] = {"on", "avx2", "off"};

static struct ps_b4_solver *solver_on(const char *path, struct ps_b4_options options) {
    assert_int_equal(setenv("PUZZLESTAT_SIMD", path, 1), 0);
    struct ps_b4_solver *solver = ps_b4_solver_new(&options);
    assert_non_null(solver);
    return solver;
}

static struct ps_b4_solution solve(struct ps_b4_solver *solver, const struct ps_b4_board *board) {
    struct ps_b4_solution solution;
    assert_int_equal(ps_b4_solve(solver, board, &solution), PS_B4_OK);
    return solution;
}

static struct ps_b4_solution solve_afresh(const char *path, struct ps_b4_options options,
                                          const struct ps_b4_board *board) {
    struct ps_b4_solver *solver = solver_on(path, options);
    struct ps_b4_solution solution = solve(solver, board);
    ps_b4_solver_free(solver);
    return solution;
}

static void assert_same(struct ps_b4_solution a, struct ps_b4_solution b) {
    assert_int_equal(a.outcome, b.outcome);
    assert_int_equal(a.length, b.length);
    assert_string_equal(a.moves, b.moves);
}

static struct ps_b4_board random_board(uint64_t *seed, int size, int chips) {
    struct ps_b4_board board = {.size = size};
    for (int cells = size * size; cells > 0; cells--) {
        bool filled = (int)random_below(seed, cells) < chips;
        board.cell[cells - 1] = filled ? PS_B4_CHIPS[random_below(seed, 4)] : PS_B4_EMPTY;
        chips -= filled;
    }
    return board;
}

/* Plain search can only take a few chips on a large board under the step motion. */
static const struct trial {
    enum ps_b4_motion motion;
    int size, fewest_chips, most_chips, boards;
} trials[] = {
    {PS_B4_SLIDE, 2, 0, 4, 400},   {PS_B4_SLIDE, 3, 0, 9, 800},  {PS_B4_SLIDE, 4, 0, 16, 400},
    {PS_B4_SLIDE, 4, 16, 16, 400}, {PS_B4_SLIDE, 5, 0, 25, 200}, {PS_B4_SLIDE, 5, 25, 25, 150},
    {PS_B4_SLIDE, 6, 0, 36, 60},   {PS_B4_SLIDE, 6, 36, 36, 20}, {PS_B4_SLIDE, 7, 0, 30, 20},
    {PS_B4_SLIDE, 7, 49, 49, 2},   {PS_B4_SLIDE, 8, 0, 30, 20},  {PS_B4_STEP, 2, 0, 4, 400},
    {PS_B4_STEP, 3, 0, 9, 150},    {PS_B4_STEP, 3, 9, 9, 30},    {PS_B4_STEP, 4, 0, 9, 30},
    {PS_B4_STEP, 5, 0, 6, 30},     {PS_B4_STEP, 6, 0, 5, 20},    {PS_B4_STEP, 7, 0, 4, 10},
    {PS_B4_STEP, 8, 0, 4, 10},
};

static void lengths_equal_plain_search_on_every_path(void **state) {
    (void)state;
    uint64_t seed = 4;
    int unsolvable = 0;
    for (const struct trial *trial = trials; trial < trials + COUNT_OF(trials); trial++) {
        struct ps_b4_options options = {trial->motion, PS_B4_DEFAULT_STATES, NULL};
        struct ps_b4_solver *best = solver_on("on", options);
        struct ps_b4_solver *portable = solver_on("off", options);
        for (int i = 0; i < trial->boards; i++) {
            int extra = (int)random_below(&seed, trial->most_chips - trial->fewest_chips + 1);
            struct ps_b4_board board =
                random_board(&seed, trial->size, trial->fewest_chips + extra);
            struct ps_b4_solution plain;
            assert_int_equal(b4_solve_plainly(&options, &board, &plain), PS_B4_OK);
            struct ps_b4_solution fast = solve(best, &board);
            assert_int_not_equal(fast.outcome, PS_B4_UNKNOWN);
            assert_int_equal(fast.outcome, plain.outcome);
            assert_int_equal(fast.length, plain.length);
            assert_same(fast, solve(portable, &board));
            assert_int_equal(b4_solver_states(best), b4_solver_states(portable));
            unsolvable += fast.outcome == PS_B4_UNSOLVABLE;
        }
        ps_b4_solver_free(best);
        ps_b4_solver_free(portable);
    }
    assert_in_range(unsolvable, 20, 1000); /* the trials met both outcomes */
}

/* The game's author solved all of these but one. The lengths are those of bench/b4_plain.c. */
static void the_first_256_deals_have_their_known_lengths(void **state) {
    (void)state;
    static const int lengths[256] = {
        12, 11, 15, 12, 13, 19, 12, 11, 13, 11, 13, 14, 15, 11, 10, 13, 9,  12, 17, 14, 12, 13,
        10, 9,  13, 8,  10, 11, 10, 12, 13, 13, 13, 9,  13, 14, 13, 10, 13, 10, 13, 13, 12, 17,
        10, 13, 13, 9,  15, 12, 8,  16, 17, 16, 12, 13, 10, 13, 14, 16, 13, 13, 14, 10, 13, 11,
        11, 10, 13, 14, 12, 13, 9,  11, 12, 13, 13, 15, 11, 11, 17, 11, 21, 14, 11, 12, 13, 12,
        14, 12, 11, 11, 15, 15, 11, 11, 9,  10, 10, 14, 15, 12, 12, 12, 13, 10, 11, 13, 13, 14,
        14, 9,  13, 12, 12, 10, 15, 15, 11, 10, 11, 11, 10, 12, 9,  12, 9,  13, 15, 12, 10, 21,
        10, 14, 12, 12, 13, 16, 9,  16, 10, 12, 14, 12, 11, 13, 12, 14, 11, 8,  14, 9,  12, 10,
        9,  9,  13, 11, 12, 14, 10, 10, 10, 9,  14, 9,  12, 15, 12, 13, 12, 9,  16, 12, 12, 14,
        14, 13, 15, 9,  14, 13, 13, 11, 11, 10, 13, 12, 15, 12, 13, 11, 9,  12, 14, 11, 11, 13,
        12, 13, 10, 13, 9,  12, 10, 17, 15, 12, 12, 9,  12, 13, 15, 14, 10, 14, 14, 10, 11, 11,
        14, 11, 9,  10, 12, 10, 12, 12, 10, 0,  12, 10, 14, 10, 9,  13, 11, 15, 11, 10, 16, 12,
        10, 9,  11, 10, 14, 10, 13, 13, 14, 13, 11, 11, 15, 9};
    struct ps_b4_solver *solver = solver_on("on", (struct ps_b4_options){0});
    for (uint32_t deal = 1; deal <= COUNT_OF(lengths); deal++) {
        struct ps_b4_board board;
        ps_b4_deal(deal, 5, PS_B4_CHIPS, &board);
        struct ps_b4_solution solution = solve(solver, &board);
        assert_int_equal(solution.outcome, deal == 230 ? PS_B4_UNSOLVABLE : PS_B4_SOLVED);
        assert_int_equal(solution.length, lengths[deal - 1]);
    }
    ps_b4_solver_free(solver);
}

static void the_lemma_fails_above_5x5_too(void **state) {
    (void)state;
    static const uint32_t deals[] = {183236, 205397};
    struct ps_b4_options options = {.max_states = PS_B4_DEFAULT_STATES};
    for (size_t i = 0; i < COUNT_OF(deals); i++) {
        struct ps_b4_board board;
        struct ps_b4_solution plain;
        ps_b4_deal(deals[i], 6, PS_B4_CHIPS, &board);
        assert_int_equal(ps_b4_freedom_of(&board), PS_B4_BOTH);
        assert_int_equal(b4_solve_plainly(&options, &board, &plain), PS_B4_OK);
        assert_int_equal(plain.outcome, PS_B4_UNSOLVABLE);
        assert_same(solve_afresh("on", options, &board), plain);
    }
}

/* Sizes come in a random order, so that the solver's memory shrinks, grows and changes its width.
 */
static void earlier_boards_leave_no_trace(void **state) {
    (void)state;
    uint64_t seed = 5;
    struct ps_b4_options options = {.max_states = 60000};
    struct ps_b4_solver *solver = solver_on("on", options);
    for (int i = 0; i < 60; i++) {
        int size = 2 + (int)random_below(&seed, 7);
        struct ps_b4_board board = random_board(&seed, size, size * size);
        assert_same(solve(solver, &board), solve_afresh("off", options, &board));
    }
    ps_b4_solver_free(solver);
}

static void a_cap_gives_unknown_and_changes_nothing_else(void **state) {
    (void)state;
    uint64_t seed = 6;
    for (int i = 0; i < 120; i++) {
        struct ps_b4_options options = {.motion = i % 2 ? PS_B4_STEP : PS_B4_SLIDE};
        int size = 2 + (int)random_below(&seed, i % 2 ? 3 : 5);
        struct ps_b4_board board = random_board(&seed, size, size * size);
        struct ps_b4_solver *solver = solver_on("on", options);
        struct ps_b4_solution answer = solve(solver, &board);
        uint32_t needed = b4_solver_states(solver);
        ps_b4_solver_free(solver);
        for (size_t path = 0; path < COUNT_OF(paths) && needed > 1; path++) {
            options.max_states = needed;
            assert_same(solve_afresh(paths[path], options, &board), answer);
            options.max_states = path ? needed - 1 : 1 + random_below(&seed, needed - 1);
            assert_same(solve_afresh(paths[path], options, &board),
                        (struct ps_b4_solution){.outcome = PS_B4_UNKNOWN});
        }
    }
}

/* Solutions are replayed, so this also holds the large step kernels against the plain rules. */
static void large_step_boards_agree_on_every_path(void **state) {
    (void)state;
    uint64_t seed = 7;
    struct ps_b4_options options = {.motion = PS_B4_STEP};
    for (int size = 5; size <= PS_B4_MAX_SIZE; size++) {
        struct ps_b4_board board = random_board(&seed, size, size == 5 ? 25 : 14);
        struct ps_b4_solution solution = solve_afresh("on", options, &board);
        assert_int_equal(solution.outcome, PS_B4_SOLVED);
        assert_same(solution, solve_afresh("off", options, &board));
    }
}

/* Changes a letter, puts one in, or cuts the list short. Half of the lists are left as they are. */
static void spoil(uint64_t *seed, char *moves) {
    size_t at = random_below(seed, strlen(moves) + 1);
    uint64_t way = random_below(seed, 6);
    if (way == 0 || (way == 1 && !moves[at]))
        memmove(moves + at + 1, moves + at, strlen(moves + at) + 1);
    if (way < 3)
        moves[at] = (char)(way == 2 ? '\0' : "LRUDLRUDx"[random_below(seed, 9)]);
}

static void the_replayer_agrees_with_plain_replay(void **state) {
    (void)state;
    uint64_t seed = 8;
    int accepted = 0;
    for (enum ps_b4_motion motion = PS_B4_SLIDE; motion <= PS_B4_STEP; motion++) {
        struct ps_b4_solver *solver = solver_on("on", (struct ps_b4_options){.motion = motion});
        struct b4_replayer *replayer = calloc(1, sizeof *replayer);
        assert_non_null(replayer);
        for (int i = 0; i < 3000; i++) {
            int size = 2 + (int)random_below(&seed, REMEMBERED_SIZE);
            int most_chips = motion == PS_B4_STEP ? MIN(size * size, 6) : size * size;
            struct ps_b4_board board =
                random_board(&seed, size, (int)random_below(&seed, most_chips + 1));
            struct ps_b4_solution solution = solve(solver, &board);
            spoil(&seed, solution.moves);
            bool clears = b4_replayer_clears(replayer, &board, motion, solution.moves);
            size_t played = ps_b4_replay(&board, motion, solution.moves);
            assert_int_equal(clears, !solution.moves[played] && ps_b4_is_cleared(&board));
            accepted += clears;
        }
        free(replayer);
        ps_b4_solver_free(solver);
    }
    assert_in_range(accepted, 2500, 4500); /* the trials met both answers */
}

static void a_stop_flag_ends_the_search(void **state) {
    (void)state;
    atomic_bool stop = true;
    struct ps_b4_options options = {PS_B4_SLIDE, PS_B4_DEFAULT_STATES, &stop};
    struct ps_b4_solver *solver = solver_on("on", options);
    struct ps_b4_board board;
    struct ps_b4_solution solution;
    ps_b4_deal(66, 5, PS_B4_CHIPS, &board);
    assert_int_equal(b4_solve_plainly(&options, &board, &solution), PS_B4_STOPPED);
    assert_int_equal(ps_b4_solve(solver, &board, &solution), PS_B4_STOPPED);
    assert_int_equal(solution.outcome, PS_B4_UNKNOWN);
    stop = false;
    assert_int_equal(solve(solver, &board).length, 11);
    ps_b4_solver_free(solver);
}

static void a_malformed_board_is_not_searched(void **state) {
    (void)state;
    static const struct ps_b4_board boards[] = {{1, "Y"}, {9, "Y"}, {2, "YRyB"}, {2, "YRB"}};
    struct ps_b4_solver *solver = solver_on("on", (struct ps_b4_options){0});
    for (size_t i = 0; i < COUNT_OF(boards); i++) {
        struct ps_b4_solution solution;
        assert_int_equal(ps_b4_solve(solver, &boards[i], &solution), PS_B4_BAD_BOARD);
        assert_int_equal(solution.outcome, PS_B4_UNKNOWN);
    }
    ps_b4_solver_free(solver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lengths_equal_plain_search_on_every_path),
        cmocka_unit_test(the_first_256_deals_have_their_known_lengths),
        cmocka_unit_test(the_lemma_fails_above_5x5_too),
        cmocka_unit_test(earlier_boards_leave_no_trace),
        cmocka_unit_test(a_cap_gives_unknown_and_changes_nothing_else),
        cmocka_unit_test(large_step_boards_agree_on_every_path),
        cmocka_unit_test(the_replayer_agrees_with_plain_replay),
        cmocka_unit_test(a_stop_flag_ends_the_search),
        cmocka_unit_test(a_malformed_board_is_not_searched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
