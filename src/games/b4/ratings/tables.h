/* What raters share: the endings, and the ratings of the boards so far, since a study asks for one
 * rating of all its boards before the next. All is made on first use, and needs no lock. */
#ifndef GAMES_B4_RATINGS_TABLES_H
#define GAMES_B4_RATINGS_TABLES_H

#include "games/b4/ratings/endings.h"
#include "games/b4/ratings/ratings.h"

/* No value of a rating. */
enum { NOT_RATED = VALUE_UNKNOWN - 1 };

struct b4_rated_board;

/* The table for boards like this one. NULL when memory ran out. */
const struct b4_endings *b4_tables_endings(struct b4_rating_tables *tables,
                                           const struct ps_b4_board *board);

/* Finds or makes the board's entry, which is NULL if there is no room. False when memory ran out.
 */
bool b4_tables_entry(struct b4_rating_tables *tables, const struct ps_b4_board *board,
                     struct b4_rated_board **entry);

/* These two take a NULL entry, which keeps nothing. */
int64_t b4_rated_value(const struct b4_rated_board *entry, enum b4_rating rating);
void b4_rated_keep(struct b4_rated_board *entry, enum b4_rating rating, int64_t value);

#endif
