/* The values of the flags that several B4 commands take. A bad one is a usage error, and exits. */
#ifndef GAMES_B4_COMMANDS_FLAGS_H
#define GAMES_B4_COMMANDS_FLAGS_H

#include "games/b4/search/walk.h"

int b4_flag_size(const char *text);
uint64_t b4_flag_max_states(const char *text);
struct b4_band b4_flag_length(const char *text);
enum ps_b4_motion b4_flag_motion(const char *text);
void b4_flag_colours(const char *text, char colours[PS_B4_COLOURS_TEXT]);

#endif
