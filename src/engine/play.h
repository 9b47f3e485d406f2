/* The loop over members, and the memory that a game plays in. */
#ifndef ENGINE_PLAY_H
#define ENGINE_PLAY_H

#include "model/game.h"

/* Adds the task's results, by the measure's shortcut where it has one. */
bool play_task(const struct task *task, struct results *results, struct error *error);

/* The members that a list or a sample plays from `step` on, at most MEMBER_BATCH of them. */
void task_members(const struct task *task, uint64_t step, size_t count, struct member *members);

/* Sets *reading. */
bool task_measure(const struct task *task, const struct member *member, struct reading *reading,
                  struct error *error);

/* A game's tables and scratch space, which are NULL if it needs none. Closing takes NULL. */
bool game_tables_open(const struct population *population, void **tables, struct error *error);
void game_tables_close(const struct population *population, void *tables);
bool game_scratch_open(const struct population *population, void *tables, void **scratch,
                       struct error *error);
void game_scratch_close(const struct population *population, void *scratch);

#endif
