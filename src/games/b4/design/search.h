/* A search for a board, by simulated annealing: change a chip or two, solve, and keep the change if
 * it is no worse, or by chance if it is a little worse. A search is many short walks, since one
 * soon settles among boards that are all alike. */
#ifndef GAMES_B4_DESIGN_SEARCH_H
#define GAMES_B4_DESIGN_SEARCH_H

#include "engine/parallel.h"
#include "games/b4/populations/kind.h"

enum b4_goal { FIND_HARDEST, FIND_LENGTH, FIND_UNSOLVABLE };

/* Lengths from `low` to `high`. */
struct b4_band {
    int low, high;
};

/* By how many moves a length misses the band; 0 within it. */
static inline int b4_band_miss(struct b4_band band, int length) {
    return MAX(0, MAX(band.low - length, length - band.high));
}

/* With a walk's number, all that decides where it goes. */
struct b4_search {
    enum b4_goal goal;
    struct b4_band length; /* for FIND_LENGTH */
    struct b4_kind kind;
    struct ps_b4_options options;
    uint64_t seed;
    uint64_t round;  /* from 0; each gives other walks for the same seed */
    uint64_t solves; /* boards to try in all walks together */
};

/* Higher scores are better. */
enum { SCORE_NONE = -1000, SCORE_GOAL = 1000 };

struct b4_candidate {
    struct ps_b4_board board;
    int length; /* 0 unless it is solved */
    int score;
    uint64_t solves; /* the fewest with which the search comes to it */
};

struct b4_walk {
    uint64_t number; /* from 0 */
    uint64_t tried;  /* boards so far */
    uint64_t tries;  /* that it has in all */
    struct b4_candidate at, best;
};

/* One thread's solver, and the answers that it gave lately. */
struct b4_walker *b4_walker_new(const struct b4_search *search);
void b4_walker_free(struct b4_walker *walker);

struct b4_walk b4_walk_start(const struct b4_search *search, uint64_t number);

/* Tries one more board. */
enum ps_b4_status b4_walk_step(struct b4_walker *walker, struct b4_walk *walk);

/* How a search is going, for another thread to watch. Starts as {0}. */
struct b4_search_news {
    _Atomic uint64_t tried;
    _Atomic uint64_t longest; /* of the solutions found */
};

struct b4_search_result {
    struct b4_candidate best; /* of equals, the one that a single thread would find first */
    bool stopped;
};

/* Shares the walks among threads, and ends at the first board that meets the goal. A stop is no
 * failure: it gives the best so far. */
bool b4_search_run(const struct b4_search *search, const struct worker_options *options,
                   struct b4_search_news *news, struct b4_search_result *result,
                   struct error *error);

#endif
