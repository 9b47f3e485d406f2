/* A list of counts on the command line, one for each bin. */
#ifndef COMMAND_COUNT_LIST_H
#define COMMAND_COUNT_LIST_H

#include "puzzlestat/stats.h"

struct count_list {
    ps_count count[PS_MAX_BINS];
    size_t bins;
    ps_count total;
};

/* Reads "91,49,37", "91, 49, 37" or "91 49 37". Exits with a usage error unless the total is
 * positive. */
void count_list_read(struct count_list *list, char *const *words, int word_count);

#endif
