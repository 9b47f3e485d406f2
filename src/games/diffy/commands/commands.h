/* The commands, each defined in the file of its name. */
#ifndef GAMES_DIFFY_COMMANDS_COMMANDS_H
#define GAMES_DIFFY_COMMANDS_COMMANDS_H

#include "command/command.h"

extern const struct command diffy_chain_command;
extern const struct command diffy_find_command;
extern const struct command diffy_exact_command;
extern const struct command diffy_sample_command;
extern const struct command diffy_mark_command;
extern const struct command diffy_limit_command;

#endif
