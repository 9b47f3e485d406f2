/* The commands, each defined in the file of its name. */
#ifndef GAMES_DIFFY_COMMANDS_COMMANDS_H
#define GAMES_DIFFY_COMMANDS_COMMANDS_H

#include "command/flags.h"
#include "games/diffy/rules/ring.h"

extern const struct command diffy_chain_command;
extern const struct command diffy_find_command;
extern const struct command diffy_exact_command;
extern const struct command diffy_sample_command;
extern const struct command diffy_mark_command;
extern const struct command diffy_limit_command;

/* For `chain` and `find`: prints a line for each turn, then the fate. Without `all`, a long chain
 * loses its middle. */
void print_chain(const struct ring *start, struct fate fate, bool all);

#endif
