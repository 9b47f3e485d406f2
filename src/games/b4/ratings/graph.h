/* Rates a board by the graph of the positions that it reaches, which grows as a search asks for
 * them. This serves any size and motion. */
#ifndef GAMES_B4_RATINGS_GRAPH_H
#define GAMES_B4_RATINGS_GRAPH_H

#include "games/b4/ratings/ratings.h"

/* For any rating but circling. `longest` is the board's length, or more. With `plain` it plays by
 * the plain rules. The value is VALUE_UNKNOWN if the graph outgrows options->max_states. */
enum ps_b4_status b4_rate_by_positions(const struct ps_b4_options *options,
                                       const struct ps_b4_board *board, enum b4_rating rating,
                                       int longest, bool plain, int64_t *value);

/* Why a board is unsolvable: how far play can get from it. */
struct b4_dead_end {
    /* All that can be reached, the board itself included. It is 0 if the graph outgrew
     * options->max_states, and the rest is then not set. */
    uint32_t positions;
    struct ps_b4_board closest;       /* of those with the fewest chips, the first to be reached */
    int chips;                        /* on it */
    char moves[PS_B4_MAX_LENGTH + 1]; /* a shortest way to it; empty if it is the board itself */
};

enum ps_b4_status b4_find_dead_end(const struct ps_b4_options *options,
                                   const struct ps_b4_board *board, struct b4_dead_end *end);

/* "122 positions can be reached. The closest to an empty room has 4 chips left, after LURD." */
enum { B4_DEAD_END_TEXT = PS_B4_MAX_LENGTH + 100 };
char *b4_dead_end_describe(const struct b4_dead_end *end, char text[B4_DEAD_END_TEXT]);

#endif
