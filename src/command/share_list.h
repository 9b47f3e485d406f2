/* A list of shares or percentages on the command line, one for each bin. Each function exits with a
 * usage error on bad input. */
#ifndef COMMAND_SHARE_LIST_H
#define COMMAND_SHARE_LIST_H

#include "command/count_list.h"

struct share_list {
    char item[PS_MAX_BINS][80];
    size_t bins;
};

/* Splits "0.13,0.87", "13% 87%", "0,13; 0,87" or "13,2%, 86,8%". Returns whether any item is a
 * fraction or a percentage; if none is, the list may be incomplete. */
bool share_list_split(struct share_list *list, char *const *words, int word_count);

/* Reads counts as count_list_read() does, or shares that add up but for their rounding, as counts
 * in the same proportions. Returns false if they add up only so, and are thus known to be rounded.
 */
bool census_list_read(struct count_list *list, char *const *words, int word_count);

#endif
