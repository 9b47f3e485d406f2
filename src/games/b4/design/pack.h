/* A pack of levels is picked from a pool of candidates: the designer's own, or ones made to a plan.
 * docs/b4.md states the rules. */
#ifndef GAMES_B4_DESIGN_PACK_H
#define GAMES_B4_DESIGN_PACK_H

#include "engine/parallel.h"
#include "games/b4/design/search.h"
#include "games/b4/ratings/ratings.h"

/* Why a candidate was dropped. */
enum b4_fate {
    FATE_KEPT,
    FATE_UNSOLVABLE,
    FATE_EMPTY,
    FATE_UNKNOWN,
    FATE_REPEATED, /* an earlier one again, perhaps turned or mirrored */
    FATE_OUT_OF_BAND,
    FATE_CIRCLED,
    FATE_THINNED,
    FATE_COUNT
};

struct b4_level {
    struct ps_b4_board board, least_image;
    struct b4_ratings ratings;
    int score; /* as b4_score gives it */
    enum b4_fate fate;
    const struct b4_level *original; /* for one that is repeated */
};

int b4_level_chips(const struct b4_level *level);

struct b4_pool {
    struct b4_level *candidates; /* in the order that they came, which settles ties */
    size_t candidate_count;
    struct b4_level **kept; /* those that are not dropped */
    size_t count;
};

/* Starts with every candidate kept. The caller fills in their boards. */
void b4_pool_init(struct b4_pool *pool, size_t candidates);
void b4_pool_free(struct b4_pool *pool);

/* What one thread solves or rates boards with. Starts as {0}. */
struct b4_tools {
    struct ps_b4_solver *solver;
    struct b4_rater *rater;
};

/* Makes the rater, or without `tables` the solver, unless it is there already. */
void b4_tools_prepare(struct b4_tools *tools, const struct ps_b4_options *options,
                      struct b4_rating_tables *tables);
void b4_tools_free(struct b4_tools *tools);

/* Solves the kept boards on all threads, and rates them too if `fully`. */
bool b4_pool_rate(struct b4_pool *pool, struct ps_b4_options options, bool fully,
                  const struct worker_options *workers, struct error *error);

/* Takes those that have been given a fate out of `kept`. */
void b4_pool_sweep(struct b4_pool *pool);

/* Drops from a solved pool all that are unsolved, empty, repeated or outside the band. */
void b4_pool_drop_unfit(struct b4_pool *pool, struct b4_band band);

/* Then leaves at most `levels` of a rated pool, sorted, with scores that rise as evenly as they can
 * up to `top`, or to the highest there is. */
void b4_pool_pick(struct b4_pool *pool, size_t levels, int top);

/* A board turned or mirrored along with its walls' colours is the same puzzle. Image 0 is the board
 * itself. */
enum { B4_IMAGES = 8 };
struct ps_b4_board b4_image(const struct ps_b4_board *board, int image);

/* The same for all images of a board, to the last byte. */
struct ps_b4_board b4_least_image(const struct ps_b4_board *board);

/* All that decides the levels of a made pack. */
struct b4_pack_order {
    int size;
    size_t levels;
    struct b4_band length;
    uint64_t seed, max_states;
};

/* Makes a pool under slide, and picks the pack from it. That may have fewer levels than ordered. */
bool b4_pack_make(struct b4_pool *pool, const struct b4_pack_order *order,
                  const struct worker_options *workers, struct error *error);

/* A room above 6x6 gets 5x5 boards with a margin. */
int b4_made_size(int size);

/* The longest level that is made for that size. */
int b4_longest_made(int size);

/* Whether a made level's first trap is where the manual says. Small rooms have too few such. */
bool b4_has_planned_trap(const struct b4_level *level);

#endif
