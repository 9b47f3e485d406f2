/* The commands, each defined in the file of its name. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "command/command.h"

extern const struct command init_command;
extern const struct command check_command;
extern const struct command run_command;
extern const struct command report_command;
extern const struct command status_command;
extern const struct command verify_command;
extern const struct command prune_command;
extern const struct command merge_command;
extern const struct command submit_command;
extern const struct command diffy_chain_command;
extern const struct command diffy_find_command;
extern const struct command diffy_exact_command;
extern const struct command diffy_sample_command;
extern const struct command b4_deal_command;
extern const struct command b4_solve_command;
extern const struct command b4_replay_command;
extern const struct command b4_play_command;
extern const struct command b4_page_command;
extern const struct command interval_command;
extern const struct command plan_command;

#endif
