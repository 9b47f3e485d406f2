/* The fast path for slide, up to 7x7: solutions, luck and first trap in one pass. */
#ifndef GAMES_B4_RATINGS_CHAINS_H
#define GAMES_B4_RATINGS_CHAINS_H

#include "games/b4/ratings/set.h"
#include "games/b4/ratings/tables.h"

/* One thread's memory. Starts as {0}. */
struct b4_chains {
    struct b4_line_facts *facts;
    int longest; /* of the lines that have facts */
    struct b4_set seen;
};

void b4_chains_free(struct b4_chains *chains);

/* Sets *known unless the board has more chains than the cap. With `endings`, those with few
 * chips are not counted, whether they were kept or not. */
enum ps_b4_status b4_chains_rate(struct b4_chains *chains, const struct b4_endings *endings,
                                 const struct ps_b4_options *options,
                                 const struct ps_b4_board *board, struct b4_prospects *prospects,
                                 bool *known);

#endif
