/* The memory that B4 is played in. The functions are described in struct game. */
#ifndef GAMES_B4_SCRATCH_H
#define GAMES_B4_SCRATCH_H

#include "games/b4/populations/population.h"
#include "games/b4/ratings/ratings.h"
#include "games/b4/solver/memo.h"
#include "games/b4/solver/symmetry.h"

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
};

void *b4_tables_new(const struct population *population);
void b4_tables_free(void *tables);
void *b4_scratch_new(const struct population *population, void *tables);
void b4_scratch_free(void *scratch);
uint64_t b4_thread_bytes(const struct population *population, const struct measure *measure,
                         bool plain);

/* The most memory that solving a board may take, or that rating it may. */
uint64_t b4_solving_bytes(int size, uint64_t max_states);
uint64_t b4_rating_bytes(int size, uint64_t max_states);

#endif
