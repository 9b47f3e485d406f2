/* One thread's dialogue with an outside program. These functions are the hooks of struct game and
 * struct measure, and the scratch space is the dialogue. */
#ifndef GAMES_PROGRAM_DIALOGUE_H
#define GAMES_PROGRAM_DIALOGUE_H

#include "model/game.h"

/* It starts nothing. */
void *dialogue_new(const struct population *population, void *tables);

/* Starts the program if need be, and leaves it running for the next deals. */
bool dialogue_ask(const struct task *task, const struct member_queue *queue, struct error *error);

size_t dialogue_deals_wanted(const void *scratch);

/* Ends the program's input, and checks that it says no more and exits 0. */
bool dialogue_finish(void *scratch, const atomic_bool *stop, struct error *error);

/* Kills what is left of it. */
void dialogue_free(void *scratch);

#endif
