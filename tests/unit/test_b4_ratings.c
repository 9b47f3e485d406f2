/* B4's ratings: known answers, the fast paths against the plain twin, and the cap. */
#include <string.h>

#include "games/b4/ratings/ratings.h"
#include "unit.h"

struct rating_session {
    struct ps_b4_options options;
    struct b4_rating_tables *tables;
    struct b4_rater *rater;
};

static struct rating_session session_open(enum ps_b4_motion motion, uint64_t cap, uint64_t boards) {
    struct rating_session session = {{motion, cap, NULL}, b4_rating_tables_new(boards), NULL};
    assert_non_null(session.tables);
    session.rater = b4_rater_new(&session.options, session.tables);
    assert_non_null(session.rater);
    return session;
}

static void session_close(struct rating_session *session) {
    b4_rater_free(session->rater);
    b4_rating_tables_free(session->tables);
}

static int64_t rate(struct rating_session *session, const struct ps_b4_board *board,
                    enum b4_rating rating) {
    int64_t value;
    assert_int_equal(b4_rate(session->rater, board, rating, &value), PS_B4_OK);
    return value;
}

static struct ps_b4_board parsed(const char *text) {
    struct ps_b4_board board;
    char fault[PS_B4_FAULT_TEXT];
    assert_true(ps_b4_board_parse(text, &board, fault));
    return board;
}

static struct ps_b4_board deal(uint32_t number, int size) {
    struct ps_b4_board board;
    ps_b4_deal(number, size, PS_B4_CHIPS, &board);
    return board;
}

/* Every other board is mostly two opposite colours, which makes long chains and rings. */
static struct ps_b4_board random_board(uint64_t *seed, int size, int most_chips) {
    const char *chips = random_below(seed, 2) ? "YRBCYRBC" : "YRYRYRYB";
    struct ps_b4_board board = {.size = size};
    memset(board.cell, PS_B4_EMPTY, sizeof board.cell);
    for (uint64_t left = random_below(seed, 2 * most_chips); left > 0; left--)
        board.cell[random_below(seed, size * size)] = chips[random_below(seed, 8)];
    for (int i = 0, held = 0; i < size * size; i++)
        if (board.cell[i] != PS_B4_EMPTY && ++held > most_chips)
            board.cell[i] = PS_B4_EMPTY;
    return board;
}

static void small_boards_have_the_ratings_worked_out_on_paper(void **state) {
    (void)state;
    static const struct {
        const char *board;
        enum ps_b4_motion motion;
        int64_t value[B4_RATING_COUNT];
    } cases[] = {
        {"../..", PS_B4_SLIDE, {1, B4_CERTAIN, VALUE_NONE, 0}},
        {".../.Y./...", PS_B4_SLIDE, {1, B4_CERTAIN, VALUE_NONE, 1}},
        {".../.Y./...", PS_B4_STEP, {1, B4_CERTAIN, VALUE_NONE, VALUE_NONE}},
        {"YR/..", PS_B4_SLIDE, {2, B4_CERTAIN, VALUE_NONE, 2}},
        {"RY/..", PS_B4_SLIDE, {0, 0, 0, VALUE_NONE}},
        {"RY/RY", PS_B4_STEP, {0, 0, 0, VALUE_NONE}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct rating_session session = session_open(cases[i].motion, PS_B4_DEFAULT_STATES, 1);
        struct ps_b4_board board = parsed(cases[i].board);
        for (enum b4_rating rating = 0; rating < B4_RATING_COUNT; rating++)
            assert_int_equal(rate(&session, &board, rating), cases[i].value[rating]);
        session_close(&session);
    }
}

static void agree_with_the_twin(struct rating_session *session, const struct ps_b4_board *board) {
    for (enum b4_rating rating = 0; rating < B4_RATING_COUNT; rating++) {
        int64_t plain;
        assert_int_equal(b4_rate_plainly(&session->options, board, rating, &plain), PS_B4_OK);
        assert_int_not_equal(plain, VALUE_UNKNOWN);
        assert_int_equal(rate(session, board, rating), plain);
    }
}

static void the_fast_paths_agree_with_the_plain_twin(void **state) {
    (void)state;
    static const struct {
        enum ps_b4_motion motion;
        int size, most_chips, boards;
    } kinds[] = {{PS_B4_SLIDE, 2, 4, 200}, {PS_B4_SLIDE, 3, 9, 400}, {PS_B4_SLIDE, 4, 16, 150},
                 {PS_B4_SLIDE, 5, 20, 30}, {PS_B4_SLIDE, 6, 15, 20}, {PS_B4_SLIDE, 7, 15, 20},
                 {PS_B4_SLIDE, 8, 10, 20}, {PS_B4_STEP, 2, 4, 200},  {PS_B4_STEP, 3, 6, 40},
                 {PS_B4_STEP, 4, 3, 20},   {PS_B4_STEP, 8, 1, 10}};
    uint64_t seed = 1;
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        struct rating_session session = session_open(kinds[i].motion, PS_B4_DEFAULT_STATES, 20);
        for (int n = 0; n < kinds[i].boards; n++) {
            struct ps_b4_board board = random_board(&seed, kinds[i].size, kinds[i].most_chips);
            agree_with_the_twin(&session, &board);
        }
        session_close(&session);
    }
}

/* The second rater has the smallest tables, which overflow, and takes the ratings backward. */
static void what_was_rated_before_changes_nothing(void **state) {
    (void)state;
    static const uint64_t caps[] = {30, 300, 3000, PS_B4_DEFAULT_STATES};
    enum { DEALS = 24 };
    int64_t lower[DEALS][B4_RATING_COUNT];
    int unknown[COUNT_OF(caps)] = {0};
    for (size_t i = 0; i < COUNT_OF(caps); i++) {
        struct rating_session together = session_open(PS_B4_SLIDE, caps[i], DEALS);
        for (int n = 0; n < DEALS; n++) {
            struct ps_b4_board board = deal(n + 1, 5);
            struct rating_session alone = session_open(PS_B4_SLIDE, caps[i], 1);
            int64_t value[B4_RATING_COUNT];
            for (enum b4_rating rating = 0; rating < B4_RATING_COUNT; rating++)
                value[rating] = rate(&together, &board, rating);
            for (int rating = B4_RATING_COUNT - 1; rating >= 0; rating--) {
                assert_int_equal(rate(&alone, &board, rating), value[rating]);
                if (i > 0 && lower[n][rating] != VALUE_UNKNOWN)
                    assert_int_equal(value[rating], lower[n][rating]);
                lower[n][rating] = value[rating];
                unknown[i] += value[rating] == VALUE_UNKNOWN;
            }
            session_close(&alone);
        }
        session_close(&together);
    }
    assert_true(unknown[0] > unknown[1] && unknown[1] > unknown[2] && unknown[2] > 0);
    assert_int_equal(unknown[3], 0);
}

static void a_stopped_search_leaves_nothing_wrong_behind(void **state) {
    (void)state;
    struct rating_session session = session_open(PS_B4_SLIDE, PS_B4_DEFAULT_STATES, 1);
    struct ps_b4_board board = deal(1, 4);
    atomic_bool stop = true;
    b4_rater_watch(session.rater, &stop);
    for (enum b4_rating rating = 0; rating < B4_RATING_COUNT; rating++) {
        int64_t value;
        assert_int_equal(b4_rate(session.rater, &board, rating, &value), PS_B4_STOPPED);
    }
    stop = false;
    agree_with_the_twin(&session, &board);
    session_close(&session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_boards_have_the_ratings_worked_out_on_paper),
        cmocka_unit_test(the_fast_paths_agree_with_the_plain_twin),
        cmocka_unit_test(what_was_rated_before_changes_nothing),
        cmocka_unit_test(a_stopped_search_leaves_nothing_wrong_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
