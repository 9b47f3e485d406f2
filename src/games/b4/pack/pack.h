/* A pack of levels is picked from a pool of candidates: the designer's own, or ones made to a plan.
 * The motion is slide. docs/b4.md states the score and the rules. */
#ifndef GAMES_B4_PACK_PACK_H
#define GAMES_B4_PACK_PACK_H

#include "engine/parallel.h"
#include "games/b4/ratings/ratings.h"

struct b4_level {
    struct ps_b4_board board;
    uint32_t deal;    /* 0 for a board that is no deal */
    const char *name; /* borrowed; NULL or "" for none */
    size_t order;     /* in the pool as it came, which settles ties */
    struct ps_b4_board least_image;
    struct b4_ratings ratings;
    int score; /* in tenths; only for a board that is solved */
};

struct b4_pool {
    struct b4_level *levels; /* owned */
    size_t count;
};

/* How many candidates were dropped, by cause. */
struct b4_dropped {
    size_t unsolved; /* unsolvable, unknown, or empty from the start */
    size_t mirrored; /* an earlier one again, perhaps turned or mirrored */
    size_t circled;
    size_t thinned;
};

/* Boards for a room above 6x6 are 5x5 until they are widened. */
int b4_made_size(int size);

/* Makes the boards for a pack of `levels`. They depend on these three numbers alone. */
bool b4_pool_make(struct b4_pool *pool, int size, size_t levels, uint64_t seed,
                  const struct worker_options *workers, struct error *error);

/* A solved board's length, plus two moves for each halving of luck. The score is ten times its
 * square root. */
double b4_effort(const struct b4_ratings *ratings);

/* Fills in ratings and scores. */
bool b4_pool_rate(struct b4_pool *pool, uint64_t max_states, const struct worker_options *workers,
                  struct error *error);

/* Drops the made boards whose traps come too early or too late, or whose luck is odd for their
 * length, if enough others are left. Length then rises along with the score. */
void b4_pool_keep_typical(struct b4_pool *pool, size_t levels);

/* Sets each board in the middle of a room of that size. Empty lines change no score. */
void b4_pool_widen(struct b4_pool *pool, int size);

/* The score that a made pack of that size rises to. */
int b4_top_score(int size);

/* Leaves at most `levels` of a rated pool, sorted, with scores that rise as evenly as they can up
 * to `top`, or to the highest there is. */
void b4_pool_pick(struct b4_pool *pool, size_t levels, int top, struct b4_dropped *dropped);

#endif
