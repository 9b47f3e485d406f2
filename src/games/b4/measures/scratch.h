/* The memory that B4 is played in. The functions are described in struct game. */
#ifndef GAMES_B4_MEASURES_SCRATCH_H
#define GAMES_B4_MEASURES_SCRATCH_H

#include "games/b4/populations/population.h"
#include "games/b4/ratings/ratings.h"
#include "games/b4/solver/symmetry.h"
#include "games/b4/solver/walks.h"

/* The solution of a deal that was solved in this run. It starts as zero. All threads share it
 * without a lock, as any that write it write the same. */
struct b4_memo {
    _Atomic uint64_t half[2];
};

/* False when nothing is noted yet. */
bool b4_memo_recall(const struct b4_memo *memo, struct ps_b4_solution *solution);

/* Does nothing if the solution is too long to fit. */
void b4_memo_note(struct b4_memo *memo, const struct ps_b4_solution *solution);

struct b4_tables {
    struct b4_rules rules;
    struct b4_memo *memo; /* one for each distinct deal; NULL for all boards */
    struct b4_rating_tables *ratings;
};

struct b4_scratch {
    const struct b4_tables *tables;
    struct ps_b4_solver *solver;
    struct b4_rater *rater;
    struct b4_symmetries *symmetries; /* NULL until boards are counted */
    struct b4_crowd *crowd;           /* NULL until a sample takes walks */
};

void *b4_tables_new(const struct population *population);
void b4_tables_free(void *tables);
void *b4_scratch_new(const struct population *population, void *tables);
void b4_scratch_free(void *scratch);
#endif
