/* The commands, each defined in the file of its name. */
#ifndef GAMES_B4_COMMANDS_COMMANDS_H
#define GAMES_B4_COMMANDS_COMMANDS_H

#include "command/command.h"

extern const struct command b4_deal_command;
extern const struct command b4_solve_command;
extern const struct command b4_find_command;
extern const struct command b4_replay_command;
extern const struct command b4_play_command;
extern const struct command b4_page_command;
extern const struct command b4_rate_command;
extern const struct command b4_pack_command;

#endif
