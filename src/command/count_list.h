/* A list on the command line with a count, a share or a percentage for each bin. Each function
 * exits with a usage error on bad input. */
#ifndef COMMAND_COUNT_LIST_H
#define COMMAND_COUNT_LIST_H

#include "command/flags.h"
#include "puzzlestat/stats.h"

struct count_list {
    ps_count count[PS_MAX_BINS];
    size_t bins;
    ps_count total;
};

/* Reads "91,49,37", "91, 49, 37" or "91 49 37". The total must be above 0. */
void count_list_read(struct count_list *list, struct words words);

struct share_list {
    char item[PS_MAX_BINS][80];
    size_t bins;
};

/* Splits "0.13,0.87", "13% 87%", "0,13; 0,87" or "13,2%, 86,8%". Returns whether any item is a
 * fraction or a percentage; if none is, the list may be incomplete. */
bool share_list_split(struct share_list *list, struct words words);

/* Reads counts, or shares, which it turns into counts in the same proportions. Returns false if the
 * shares were rounded, so that they add up only roughly. */
bool census_list_read(struct count_list *list, struct words words);

#endif
