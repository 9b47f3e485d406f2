/* The rules of B4, written plainly. Every solution is replayed by them. */
#include <string.h>

#include "games/b4/rules/rules.h"
#include "puzzlestat/b4.h"

void ps_b4_deal(uint32_t number, int size, const char *colours, struct ps_b4_board *board) {
    *board = (struct ps_b4_board){.size = size};
    uint32_t state = number;
    for (int i = 0; i < size * size; i++) {
        state = state * 214013U + 2531011U; /* Microsoft's rand() */
        board->cell[i] = colours[(state >> 16) % 4];
    }
}

/* These two swipe the line that starts with the cell at the wall and goes on in strides, into a
 * line that starts empty. */

/* Every solution is replayed through here, so it avoids branching on the chips. */
static void slide_line(const char *from, char *to, ptrdiff_t stride, int size, char leaver) {
    unsigned kept = 0;
    unsigned blocked = 0; /* a chip of another colour has closed the way out */
    for (int i = 0; i < size; i++) {
        char chip = from[i * stride];
        blocked |= (chip != PS_B4_EMPTY) & (chip != leaver);
        to[kept * stride] = blocked ? chip : PS_B4_EMPTY;
        kept += blocked & (chip != PS_B4_EMPTY);
    }
}

static void step_line(const char *from, char *to, ptrdiff_t stride, int size, char leaver) {
    bool blocked = true; /* every cell from the wall to here stays full */
    for (int i = 0; i < size; i++) {
        char chip = from[i * stride];
        if (chip == PS_B4_EMPTY || (i == 0 && chip == leaver))
            blocked = false;
        else
            to[(blocked ? i : i - 1) * stride] = chip;
    }
}

bool ps_b4_swipe(struct ps_b4_board *board, enum ps_b4_motion motion, enum ps_b4_move move) {
    int size = board->size;
    bool horizontal = move == PS_B4_LEFT || move == PS_B4_RIGHT;
    bool backward = move == PS_B4_RIGHT || move == PS_B4_DOWN;
    int along = horizontal ? 1 : size;
    int across = horizontal ? size : 1;
    int start = backward * (size - 1) * along;
    int stride = (1 - 2 * backward) * along;
    const struct ps_b4_board before = *board;
    memset(board->cell, PS_B4_EMPTY, (size_t)size * size);
    for (int line = 0; line < size; line++, start += across)
        if (motion == PS_B4_STEP)
            step_line(before.cell + start, board->cell + start, stride, size, PS_B4_CHIPS[move]);
        else
            slide_line(before.cell + start, board->cell + start, stride, size, PS_B4_CHIPS[move]);
    return memcmp(before.cell, board->cell, (size_t)size * size) != 0;
}

size_t ps_b4_replay(struct ps_b4_board *board, enum ps_b4_motion motion, const char *moves) {
    size_t played = 0;
    for (; moves[played]; played++) {
        enum ps_b4_move move = b4_move_of(moves[played]);
        if (move == PS_B4_MOVE_COUNT || !ps_b4_swipe(board, motion, move))
            break;
    }
    return played;
}

bool ps_b4_is_cleared(const struct ps_b4_board *board) {
    for (int i = 0; i < board->size * board->size; i++)
        if (board->cell[i] != PS_B4_EMPTY)
            return false;
    return true;
}

/* Whether `move` or its opposite changes the board. A line can move if a chip at an end can leave,
 * which settles most boards, or else if it has both chips and gaps. */
static bool axis_is_free(const struct ps_b4_board *board, enum ps_b4_move move, int along,
                         int across) {
    int size = board->size;
    bool is_free = false;
    for (int line = 0; line < size; line++)
        is_free |= (board->cell[line * across] == PS_B4_CHIPS[move]) |
                   (board->cell[line * across + (size - 1) * along] == PS_B4_CHIPS[move + 1]);
    for (int line = 0; line < size && !is_free; line++) {
        int gaps = 0;
        for (int i = 0; i < size; i++)
            gaps += board->cell[line * across + i * along] == PS_B4_EMPTY;
        is_free = gaps > 0 && gaps < size;
    }
    return is_free;
}

enum ps_b4_freedom ps_b4_freedom_of(const struct ps_b4_board *board) {
    bool horizontal = axis_is_free(board, PS_B4_LEFT, 1, board->size);
    bool vertical = axis_is_free(board, PS_B4_UP, board->size, 1);
    return (horizontal ? PS_B4_HORIZONTAL : 0) | (vertical ? PS_B4_VERTICAL : 0);
}
