/* The ~ that a shell leaves alone: in --db=~/x.db, in quotes, and in a systemd unit. */
#ifndef COMMAND_HOME_H
#define COMMAND_HOME_H

/* An argument or --flag=value, with a leading ~ or ~user made into that home folder. The result
 * lasts as long as the process. Exits with a usage error if there is no such folder. */
char *home_expand(char *word);

#endif
