/* How `diffy chain` and `diffy find` show a ring's turns. */
#ifndef GAMES_DIFFY_COMMANDS_CHAIN_H
#define GAMES_DIFFY_COMMANDS_CHAIN_H

#include "games/diffy/rules/ring.h"

/* Prints a line for each turn, then the fate. Without `all`, a long chain loses its middle. */
void print_chain(const struct ring *start, struct fate fate, bool all);

#endif
