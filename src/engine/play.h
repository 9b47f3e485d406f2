/* The loop over members, the readings that it need not play, and the memory that a game plays in.
 */
#ifndef ENGINE_PLAY_H
#define ENGINE_PLAY_H

#include "model/game.h"

/* One measure's readings that are known without playing, by the name of their member. Starts as
 * {0}. Add rows and then index them; after that any thread may look things up. */
struct known_readings {
    struct rows rows;
    size_t *slots; /* a hash table of offsets into the rows, plus 1; NULL without rows */
    size_t slot_count;
    const struct known_readings *others; /* to look in next; may be NULL */
};

void known_index(struct known_readings *known);
void known_free(struct known_readings *known);

/* Below, `known`, `readings` and `results` have one item for each of the task's measures, and
 * `known` may be NULL where it is only read. */

/* The members that a list or a sample plays from `step` on, at most MEMBER_BATCH of them. */
void task_members(const struct task *task, uint64_t step, size_t count, struct member *members);

/* Plays the member once, for those of the measures that are not known. */
bool task_evaluate(const struct task *task, const struct known_readings *known,
                   const struct member *member, struct reading *readings, struct error *error);

/* Adds the task's results, by a shortcut where its measures have one. */
bool play_task(const struct task *task, const struct known_readings *known,
               struct results *const *results, struct error *error);

/* A game with `evaluate_many` is handed its members ahead of the loop, all at once. What it
 * answers becomes known, and the loop then finds it there. Starts as {0}. */
struct lineup {
    struct member *members;
    size_t count, capacity;
};

/* Adds the member of one step, unless all its readings are known. */
void lineup_add(struct lineup *lineup, const struct task *task, const struct known_readings *known,
                uint64_t step);

/* Plays the members and frees them. The answers that came before a failure are known too. */
bool lineup_play(struct lineup *lineup, const struct task *task, struct known_readings *known,
                 struct error *error);

/* A game's tables and scratch space, which are NULL if it needs none. Closing takes NULL. */
bool game_tables_open(const struct population *population, void **tables, struct error *error);
void game_tables_close(const struct population *population, void *tables);
bool game_scratch_open(const struct population *population, void *tables, void **scratch,
                       struct error *error);
void game_scratch_close(const struct population *population, void *scratch);

#endif
