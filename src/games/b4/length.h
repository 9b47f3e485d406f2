/* B4's first measure: the fewest moves that clear the room. Its note is those moves. */
#ifndef GAMES_B4_LENGTH_H
#define GAMES_B4_LENGTH_H

#include "model/measure.h"

/* Its kinds of example. They are stored, so they never change. */
#define B4_HARDEST "hardest"
#define B4_UNSOLVABLE "unsolvable"
#define B4_COUNTER_EXAMPLE "counter-example" /* both freedoms, and no solution */

extern const struct measure b4_length;

#endif
