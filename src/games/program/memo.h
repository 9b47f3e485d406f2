/* Recent answers, which all threads share. A sample from a small range draws the same deals again
 * and again, and the program need not be asked twice. Its size is fixed. */
#ifndef GAMES_PROGRAM_MEMO_H
#define GAMES_PROGRAM_MEMO_H

#include "model/game.h"

/* A longer line is not kept. */
enum { MEMO_LINE = 240 };

struct answer_memo;

/* These two are described in struct game, as tables_new and tables_free. */
void *answer_memo_new(const struct population *population);
void answer_memo_free(void *tables);

void answer_memo_keep(struct answer_memo *memo, uint64_t deal, const char *line, size_t length);

/* Copies the deal's line, and returns its length: 0 if there is none. */
size_t answer_memo_recall(struct answer_memo *memo, uint64_t deal, char line[MEMO_LINE]);

#endif
