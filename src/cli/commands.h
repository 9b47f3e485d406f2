/* The commands that serve every game, each defined in the file of its name. */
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
extern const struct command interval_command;
extern const struct command plan_command;
extern const struct command fit_command;

#endif
