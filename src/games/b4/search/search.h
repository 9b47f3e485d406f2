/* A search for a board, with its walks shared among threads. */
#ifndef GAMES_B4_SEARCH_SEARCH_H
#define GAMES_B4_SEARCH_SEARCH_H

#include "engine/parallel.h"
#include "games/b4/search/walk.h"

/* How a search is going, for another thread to watch. Starts as {0}. */
struct b4_search_news {
    _Atomic uint64_t tried;
    _Atomic uint64_t longest; /* of the solutions found */
};

struct b4_search_result {
    struct b4_candidate best; /* of equals, the one that a single thread would find first */
    bool stopped;
};

/* Ends at the first board that meets the goal. A stop is no failure: it gives the best so far. */
bool b4_search_run(const struct b4_search *search, const struct worker_options *options,
                   struct b4_search_news *news, struct b4_search_result *result,
                   struct error *error);

#endif
