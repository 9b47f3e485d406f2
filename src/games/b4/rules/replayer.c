#include "games/b4/rules/replayer.h"

#include <string.h>

#include "games/b4/rules/rules.h"

/* The rows of a board share one word, and so do its columns. The first has the lowest bits, and a
 * line's first cell is its lowest digit. */
enum { LINE_BITS = 12, BASE = 5 };
enum { ROWS, COLUMNS };

/* An empty cell is 0, and so are an empty line and an empty room. */
static unsigned digit_of(char cell) {
    return PS_B4_MOVE_COUNT - b4_colour_of(cell);
}

static char cell_of(unsigned digit) {
    return digit ? PS_B4_CHIPS[PS_B4_MOVE_COUNT - digit] : PS_B4_EMPTY;
}

/* Reads the line of `size` cells that starts at `cells`, and notes its digits. */
static unsigned read_line(struct b4_replayer *replayer, const char *cells, int stride, int size) {
    unsigned line = 0;
    uint64_t digits = 0;
    for (ptrdiff_t i = size - 1; i >= 0; i--) {
        line = line * BASE + digit_of(cells[i * stride]);
        digits = digits << LINE_BITS | digit_of(cells[i * stride]);
    }
    replayer->digits[line] = digits;
    return line;
}

/* Swipes a board that holds only this line. */
static unsigned swipe_plainly(struct b4_replayer *replayer, int size, enum ps_b4_motion motion,
                              enum ps_b4_move move, unsigned line) {
    int stride = move >= PS_B4_UP ? size : 1;
    struct ps_b4_board board = {.size = size};
    memset(board.cell, PS_B4_EMPTY, sizeof board.cell);
    for (ptrdiff_t i = 0; i < size; i++, line /= BASE)
        board.cell[i * stride] = cell_of(line % BASE);
    ps_b4_swipe(&board, motion, move);
    return read_line(replayer, board.cell, stride, size);
}

bool b4_replayer_clears(struct b4_replayer *replayer, const struct ps_b4_board *board,
                        enum ps_b4_motion motion, const char *moves) {
    const int size = board->size;
    if (size > REMEMBERED_SIZE) {
        struct ps_b4_board played = *board;
        return !moves[ps_b4_replay(&played, motion, moves)] && ps_b4_is_cleared(&played);
    }
    uint64_t lines[2] = {0};
    for (ptrdiff_t i = size - 1; i >= 0; i--) {
        unsigned row = read_line(replayer, board->cell + i * size, 1, size);
        lines[ROWS] = lines[ROWS] << LINE_BITS | row;
        lines[COLUMNS] = lines[COLUMNS] * BASE + replayer->digits[row];
    }
    for (; *moves; moves++) {
        enum ps_b4_move move = b4_move_of(*moves);
        if (move == PS_B4_MOVE_COUNT)
            return false;
        uint16_t *after = replayer->after[size - PS_B4_MIN_SIZE][move];
        const int axis = move >= PS_B4_UP ? COLUMNS : ROWS;
        const uint64_t before = lines[axis];
        uint64_t along = 0;
        uint64_t across = 0;
#pragma GCC unroll 5
        for (int i = REMEMBERED_SIZE - 1; i >= 0; i--) {
            /* The lines that a smaller board lacks are empty, and stay so. */
            unsigned line = before >> i * LINE_BITS & ((1U << LINE_BITS) - 1);
            if (!after[line])
                after[line] = (uint16_t)(1 + swipe_plainly(replayer, size, motion, move, line));
            along = along << LINE_BITS | (after[line] - 1U);
            across = across * BASE + replayer->digits[after[line] - 1];
        }
        if (along == before)
            return false;
        lines[axis] = along;
        lines[!axis] = across;
    }
    return lines[ROWS] == 0;
}
