/* A board that is read is square, has the text's cells in order, and reads the same once it is
 * written out. The settings' parsers get the same input. */
#include <ctype.h>

#include "fuzz.h"
#include "puzzlestat/b4.h"

static void check_board(const char *text) {
    struct ps_b4_board board;
    char fault[PS_B4_FAULT_TEXT];
    if (!ps_b4_board_parse(text, &board, fault)) {
        REQUIRE(is_one_line(fault));
        return;
    }
    REQUIRE(board.size >= PS_B4_MIN_SIZE && board.size <= PS_B4_MAX_SIZE);
    int cells = 0;
    for (const char *c = text; *c; c++)
        if (*c != '/' && !isspace((unsigned char)*c)) {
            REQUIRE(cells < board.size * board.size && strchr(PS_B4_CHIPS ".", board.cell[cells]));
            /* The three bytes of an ellipsis stand for three dots. */
            REQUIRE(board.cell[cells] == (strchr("\u2026", *c) ? '.' : toupper((unsigned char)*c)));
            cells++;
        }
    REQUIRE(cells == board.size * board.size);
    char written[PS_B4_BOARD_TEXT];
    struct ps_b4_board again;
    REQUIRE(ps_b4_board_parse(ps_b4_board_format(&board, written), &again, fault));
    REQUIRE(again.size == board.size && memcmp(again.cell, board.cell, cells) == 0);
}

static void check_settings(const char *text) {
    char fault[PS_B4_FAULT_TEXT];
    char colours[PS_B4_COLOURS_TEXT];
    if (ps_b4_colours_parse(text, colours, fault))
        REQUIRE(strlen(colours) == strlen(PS_B4_CHIPS) &&
                strspn(PS_B4_CHIPS, colours) == strlen(PS_B4_CHIPS));
    else
        REQUIRE(is_one_line(fault));
    enum ps_b4_motion motion;
    if (ps_b4_motion_parse(text, &motion, fault))
        REQUIRE(strcasestr(text, ps_b4_motion_name(motion)));
    else
        REQUIRE(is_one_line(fault));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = input_string(data, size);
    check_board(text);
    check_settings(text);
    free(text);
    return 0;
}
