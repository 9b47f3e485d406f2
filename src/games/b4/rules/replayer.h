/* Replays many solutions by the plain rules, and remembers what those did to each line.
 *
 * A swipe treats each row or column by itself, and a small board has few different lines. So most
 * moves are soon a few look-ups. Nothing here is shared with the search that it checks. Its plain
 * twin is ps_b4_replay. */
#ifndef GAMES_B4_RULES_REPLAYER_H
#define GAMES_B4_RULES_REPLAYER_H

#include "puzzlestat/b4.h"

enum {
    REMEMBERED_SIZE = 5,     /* the lines of larger boards are too many */
    REMEMBERED_LINES = 3125, /* five cells, each empty or of one of four colours */
};

/* Starts as {0}, and serves one motion. A line is a number in base 5, with a digit for each cell.
 */
struct b4_replayer {
    /* One more than the line that a swipe leaves, or 0 until that is known. */
    uint16_t after[REMEMBERED_SIZE - PS_B4_MIN_SIZE + 1][PS_B4_MOVE_COUNT][REMEMBERED_LINES];
    /* For each line that has been met, its digits, spaced out as the lines across it are. */
    uint64_t digits[REMEMBERED_LINES];
};

/* Whether every letter is a move, and the moves empty the room. The board must be valid. */
bool b4_replayer_clears(struct b4_replayer *replayer, const struct ps_b4_board *board,
                        enum ps_b4_motion motion, const char *moves);

#endif
