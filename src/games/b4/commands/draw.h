/* B4 boards as text: letters always, and colours too where they are welcome. */
#ifndef GAMES_B4_COMMANDS_DRAW_H
#define GAMES_B4_COMMANDS_DRAW_H

#include <stdio.h>

#include "puzzlestat/b4.h"

/* Whether `out` is a terminal that understands escape sequences. */
bool b4_takes_escapes(FILE *out);

/* The columns from one drawn board to the next. */
int b4_draw_pitch(int size);

/* Draws boards of one size side by side, each within its walls, between blank lines. */
void b4_draw_boards(FILE *out, const struct ps_b4_board *boards, size_t count);

#endif
