/* What the game's own code needs beside the public rules in puzzlestat/b4.h. */
#ifndef GAMES_B4_RULES_RULES_H
#define GAMES_B4_RULES_RULES_H

#include "base/error.h"
#include "puzzlestat/b4.h"

/* These two turn a letter back into its place in PS_B4_CHIPS or PS_B4_MOVES, without a branch. A
 * colour is numbered as the move that lets it out. Any other character gives PS_B4_MOVE_COUNT. */
static inline enum ps_b4_move b4_colour_of(char chip) {
    static const uint8_t before_end[256] = {['Y'] = 4, ['R'] = 3, ['B'] = 2, ['C'] = 1};
    return PS_B4_MOVE_COUNT - before_end[(unsigned char)chip];
}

static inline enum ps_b4_move b4_move_of(char letter) {
    static const uint8_t before_end[256] = {['L'] = 4, ['R'] = 3, ['U'] = 2, ['D'] = 1};
    return PS_B4_MOVE_COUNT - before_end[(unsigned char)letter];
}

/* Turns a search's status into an error. */
static inline bool b4_status_check(enum ps_b4_status status, struct error *error) {
    return status == PS_B4_OK ||
           FAIL(error, status == PS_B4_STOPPED ? STATUS_TRY_AGAIN : STATUS_FAILED, "%s",
                ps_b4_status_text(status));
}

#endif
