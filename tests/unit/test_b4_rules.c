/* B4's plain rules and notation. */
#include "unit.h"

#include <string.h>

#include "puzzlestat/b4.h"

#define TEXT_OF(board) ps_b4_board_format(board, (char[PS_B4_BOARD_TEXT]){0})

static struct ps_b4_board board_of(const char *text) {
    struct ps_b4_board board;
    assert_true(ps_b4_board_parse(text, &board, (char[PS_B4_FAULT_TEXT]){0}));
    return board;
}

static void deals_are_the_known_boards(void **state) {
    (void)state;
    static const struct {
        uint32_t deal;
        enum ps_b4_freedom freedom;
        const char *colours, *board;
    } known[] = {
        {66, PS_B4_BOTH, "YRBC", "BBRCR/RCRCY/CYYBY/CYBYY/CRBBB"},
        {66 + PS_B4_DEAL_PERIOD, PS_B4_BOTH, "YRBC", "BBRCR/RCRCY/CYYBY/CYBYY/CRBBB"},
        {66, PS_B4_BOTH, "RYBC", "BBYCY/YCYCR/CRRBR/CRBRR/CYBBB"},
        {230, PS_B4_VERTICAL, "YRBC", "RRRCC/RRYYY/CCYYB/BCBBB/BCRYB"},
        {2015, PS_B4_VERTICAL, "YRBC", "BBCBB/BBBYY/BBRYY/BRCYB/CRYCB"},
        {22622, PS_B4_BOTH, "YRBC", "YYRYR/YYRRY/YYYRY/YRRRR/YYCYR"},
    };
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        struct ps_b4_board board;
        ps_b4_deal(known[i].deal, 5, known[i].colours, &board);
        assert_string_equal(TEXT_OF(&board), known[i].board);
        assert_int_equal(ps_b4_freedom_of(&board), known[i].freedom);
    }
}

static void swipes_follow_the_rules(void **state) {
    (void)state;
    static const char start[] = "YYRY/.Y.B/BR.R/C..C";
    static const char *const after[][PS_B4_MOVE_COUNT] = {
        [PS_B4_SLIDE] = {"RY../B.../BRR./CC..", "YYRY/..YB/...B/..CC", "YYRY/BY.B/CR.R/...C",
                         "..../.Y.Y/YY.B/BRRR"},
        [PS_B4_STEP] = {"YRY./Y.B./BRR./C.C.", "YYRY/..YB/.BR./.C.C", "YYRY/BY.B/CR.R/...C",
                        "..../YYRY/.Y.B/BR.R"},
    };
    for (enum ps_b4_motion motion = PS_B4_SLIDE; motion <= PS_B4_STEP; motion++)
        for (enum ps_b4_move move = PS_B4_LEFT; move < PS_B4_MOVE_COUNT; move++) {
            struct ps_b4_board board = board_of(start);
            assert_true(ps_b4_swipe(&board, motion, move));
            assert_string_equal(TEXT_OF(&board), after[motion][move]);
        }
}

static void replay_stops_at_what_is_no_move(void **state) {
    (void)state;
    static const struct {
        const char *moves;
        size_t played;
        bool cleared;
    } cases[] = {{"RDLUR", 5, true}, {"RRD", 1, false}, {"RxD", 1, false}, {"RDLURL", 5, true}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct ps_b4_board board = board_of(".../.RY/B..");
        assert_int_equal(ps_b4_replay(&board, PS_B4_SLIDE, cases[i].moves), cases[i].played);
        assert_int_equal(ps_b4_is_cleared(&board), cases[i].cleared);
    }
}

static void freedom_is_where_a_move_can_go(void **state) {
    (void)state;
    static const char *const boards[] = {"CC/BB", "YC/BB", "BC/BB", "../B."};
    for (enum ps_b4_freedom freedom = PS_B4_NONE; freedom <= PS_B4_BOTH; freedom++) {
        struct ps_b4_board board = board_of(boards[freedom]);
        assert_int_equal(ps_b4_freedom_of(&board), freedom);
    }
}

static bool can_move(struct ps_b4_board board, enum ps_b4_move move) {
    return ps_b4_swipe(&board, PS_B4_SLIDE, move);
}

static void freedom_agrees_with_swiping(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int trial = 0; trial < 20000; trial++) {
        struct ps_b4_board board = {.size = 2 + (int)random_below(&seed, 7)};
        for (int i = 0; i < board.size * board.size; i++)
            board.cell[i] = PS_B4_CHIPS[random_below(&seed, 4)];
        /* A gap, an empty row or an empty column; or none. */
        int line = (int)random_below(&seed, board.size);
        for (int i = 0; i < board.size; i++)
            if (trial % 4 == 1 || (trial % 4 == 2 && i == trial / 4 % board.size))
                board.cell[line * board.size + i] = PS_B4_EMPTY;
            else if (trial % 4 == 3)
                board.cell[i * board.size + line] = PS_B4_EMPTY;
        bool horizontal = can_move(board, PS_B4_LEFT) || can_move(board, PS_B4_RIGHT);
        bool vertical = can_move(board, PS_B4_UP) || can_move(board, PS_B4_DOWN);
        assert_int_equal(ps_b4_freedom_of(&board),
                         horizontal * PS_B4_HORIZONTAL + vertical * PS_B4_VERTICAL);
    }
}

static void boards_may_be_typed_loosely(void **state) {
    (void)state;
    static const char *const texts[] = {"YR/B.", "yr/b.", "\n YR\r\n B.\r\n", "Y R / B .",
                                        "YR/\nB./"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        struct ps_b4_board board = board_of(texts[i]);
        assert_string_equal(TEXT_OF(&board), "YR/B.");
    }
}

static void malformed_boards_name_row_and_column(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"YR/BX", "row 2, column 2: 'X' is not a chip"},
        {"YR/\xc3\xa9", "row 2, column 1: the byte 0xC3 is not a chip"},
        {"YRB/YR/YRB", "row 2, column 3: the row is too short"},
        {"YR/YRB", "row 2, column 3: the row is too long"},
        {"YR//YR", "row 2, column 1: the row is too short"},
        {"YRB/YRB", "row 3, column 1: a row is missing"},
        {"YR/YR/YR", "row 3, column 1: one row too many"},
        {"Y", "row 1, column 2: a cell is missing"},
        {"YYYYYYYYY", "row 1, column 9: a row has at most 8 cells"},
        {" \n", "the board has no rows"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char fault[PS_B4_FAULT_TEXT];
        assert_false(ps_b4_board_parse(cases[i][0], &(struct ps_b4_board){0}, fault));
        fault[strlen(cases[i][1])] = '\0';
        assert_string_equal(fault, cases[i][1]);
    }
}

static void moves_colours_and_motions_are_parsed(void **state) {
    (void)state;
    char fault[PS_B4_FAULT_TEXT];
    char text[16];
    assert_true(ps_b4_moves_parse("r, d LU\n", text, fault));
    assert_string_equal(text, "RDLU");
    assert_false(ps_b4_moves_parse("R D x", text, fault));
    assert_string_equal(fault, "move 3: 'x' is not a move; use L, R, U or D");

    assert_true(ps_b4_colours_parse("cbRY", text, fault));
    assert_string_equal(text, "CBRY");
    static const char *const wrong[] = {"", "YRB", "YRBB", "YRBCY", "YRBG"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_false(ps_b4_colours_parse(wrong[i], text, fault));

    enum ps_b4_motion motion;
    assert_true(ps_b4_motion_parse("Step", &motion, fault));
    assert_int_equal(motion, PS_B4_STEP);
    assert_false(ps_b4_motion_parse("hop\n", &motion, fault));
    assert_string_equal(fault, "unknown motion 'hop?'; choose from slide, step");
}

static void a_refusal_leaves_the_result_untouched(void **state) {
    (void)state;
    char fault[PS_B4_FAULT_TEXT];
    struct ps_b4_board board = board_of("YR/B.");
    char colours[PS_B4_COLOURS_TEXT] = "RYBC";
    enum ps_b4_motion motion = PS_B4_STEP;
    assert_false(ps_b4_board_parse("CCC/CCC/CCX", &board, fault));
    assert_false(ps_b4_colours_parse("CBRR", colours, fault));
    assert_false(ps_b4_motion_parse("slid", &motion, fault));
    assert_string_equal(TEXT_OF(&board), "YR/B.");
    assert_string_equal(colours, "RYBC");
    assert_int_equal(motion, PS_B4_STEP);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(deals_are_the_known_boards),
        cmocka_unit_test(swipes_follow_the_rules),
        cmocka_unit_test(replay_stops_at_what_is_no_move),
        cmocka_unit_test(freedom_is_where_a_move_can_go),
        cmocka_unit_test(freedom_agrees_with_swiping),
        cmocka_unit_test(boards_may_be_typed_loosely),
        cmocka_unit_test(malformed_boards_name_row_and_column),
        cmocka_unit_test(moves_colours_and_motions_are_parsed),
        cmocka_unit_test(a_refusal_leaves_the_result_untouched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
