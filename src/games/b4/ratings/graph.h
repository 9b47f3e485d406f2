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

#endif
