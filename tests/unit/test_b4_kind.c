/* Kinds of board, held against a walk through every board of a small room. */
#include "unit.h"

#include <math.h>
#include <string.h>

#include "games/b4/populations/members.h"
#include "games/b4/rules/rules.h"
#include "playing.h"

extern const struct game b4_game;

/* Board number `index` of all that a room can hold, and its chance under the kind's mix, up to a
 * factor. That is 0 if it is not of the kind. */
static double any_board(const struct b4_kind *kind, uint32_t index, struct ps_b4_board *board) {
    *board = (struct ps_b4_board){.size = kind->size};
    int chips = 0;
    double weight = 1;
    for (int cell = kind->size * kind->size - 1; cell >= 0; cell--, index /= 5) {
        board->cell[cell] = ("." PS_B4_CHIPS)[index % 5];
        chips += index % 5 > 0;
        weight *= index % 5 > 0 ? kind->weight[index % 5 - 1] : 1;
    }
    return chips == kind->chips && b4_kind_has_freedom(kind, (int)ps_b4_freedom_of(board)) ? weight
                                                                                           : 0;
}

static void assert_numbered_in_order(const struct b4_kind *kind, uint64_t stride) {
    uint32_t boards = (uint32_t)lround(pow(5, kind->size * kind->size));
    uint64_t count = 0;
    bool accepted = b4_kind_check(kind, &(struct error){0});
    for (uint32_t index = 0; index < boards; index++) {
        struct ps_b4_board plain;
        struct ps_b4_board numbered;
        if (any_board(kind, index, &plain) == 0 || count++ % stride != 0)
            continue;
        assert_true(accepted);
        b4_kind_board(kind, count - 1, &numbered);
        assert_memory_equal(&plain, &numbered, sizeof plain);
    }
    assert_int_equal(accepted ? b4_kind_count(kind) : 0, count);
    assert_int_equal(accepted, count > 0);
}

static void boards_are_counted_and_numbered(void **state) {
    (void)state;
    for (int freedom = ANY_FREEDOM; freedom <= PS_B4_BOTH; freedom++)
        for (int chips = 1; chips <= 4; chips++) {
            assert_numbered_in_order(&(struct b4_kind){2, chips, freedom, {1, 1, 1, 1}}, 1);
            assert_numbered_in_order(&(struct b4_kind){2, chips, freedom, {1, 0, 1, 0}}, 1);
        }
    assert_numbered_in_order(&(struct b4_kind){3, 6, PS_B4_BOTH, {1, 1, 1, 1}}, 97);
    assert_numbered_in_order(&(struct b4_kind){3, 6, PS_B4_HORIZONTAL, {1, 1, 1, 1}}, 7);
    const uint64_t of_size_4[] = {26873856, 403107840, 403107840, 3461877760};
    for (int freedom = PS_B4_NONE; freedom <= PS_B4_BOTH; freedom++)
        assert_int_equal(b4_kind_count(&(struct b4_kind){4, 16, freedom, {1, 1, 1, 1}}),
                         of_size_4[freedom]);
}

static void assert_drawn_fairly(const struct b4_kind *kind) {
    enum { BOARDS = 625, DRAWS = 20000 };
    int seen[BOARDS] = {0};
    struct ps_b4_board board;
    for (uint64_t draw = 0; draw < DRAWS; draw++) {
        b4_kind_draw(kind, (uint64_t[]){draw, 1}, &board);
        int index = 0;
        for (int cell = 0; cell < 4; cell++)
            index = 5 * index + (int)(b4_colour_of(board.cell[cell]) + 1) % 5;
        seen[index]++;
    }
    double total = 0;
    for (uint32_t index = 0; index < BOARDS; index++)
        total += any_board(kind, index, &board);
    double chi_square = 0;
    int possible = 0;
    for (uint32_t index = 0; index < BOARDS; index++) {
        double expected = DRAWS * any_board(kind, index, &board) / total;
        assert_true(expected > 0 || seen[index] == 0);
        possible += expected > 0;
        chi_square += expected > 0 ? pow(seen[index] - expected, 2) / expected : 0;
    }
    assert_true(chi_square < possible + 5 * sqrt(2 * possible));
}

static void draws_follow_the_mix_and_the_freedom(void **state) {
    (void)state;
    for (int freedom = ANY_FREEDOM; freedom <= PS_B4_BOTH; freedom++)
        for (int chips = 1; chips <= 4; chips++) {
            const struct b4_kind kind = {2, chips, freedom, {3, 1, 2, 2}};
            if (b4_kind_check(&kind, &(struct error){0}))
                assert_drawn_fairly(&kind);
        }
}

static void rare_boards_are_drawn_directly_or_refused(void **state) {
    (void)state;
    struct b4_kind kind = {8, 64, PS_B4_NONE, {1000, 1000, 1, 1}};
    struct ps_b4_board board;
    struct error error;
    assert_true(b4_kind_check(&kind, &error));
    b4_kind_draw(&kind, (uint64_t[]){1, 2}, &board);
    assert_int_equal(ps_b4_freedom_of(&board), PS_B4_NONE);
    kind = (struct b4_kind){8, 64, PS_B4_BOTH, {1000000, 1000000, 1, 1}};
    assert_false(b4_kind_check(&kind, &error));
    assert_non_null(strstr(error.text, "almost no board"));
}

static void a_census_by_mirror_images_keeps_to_the_freedom(void **state) {
    (void)state;
    for (enum ps_b4_freedom freedom = PS_B4_NONE; freedom <= PS_B4_BOTH; freedom++) {
        struct playing table;
        playing_open(&table, &b4_game,
                     SETTINGS("2", NULL, "all", [KEY_FREEDOM] = ps_b4_freedom_name(freedom)));
        play(&table, (struct task){.work = WORK_LIST});
        const struct tally *tally = play(&table, (struct task){.work = WORK_COUNT});
        assert_int_equal(tally->facet[freedom].total, table.population.members);
        assert_last_two_agree(&table);
        play(&table, (struct task){.work = WORK_COUNT, .plain = true});
        assert_last_two_agree(&table);
        playing_close(&table);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boards_are_counted_and_numbered),
        cmocka_unit_test(draws_follow_the_mix_and_the_freedom),
        cmocka_unit_test(rare_boards_are_drawn_directly_or_refused),
        cmocka_unit_test(a_census_by_mirror_images_keeps_to_the_freedom),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
