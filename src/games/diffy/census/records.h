/* The longest Diffys of a range. */
#ifndef GAMES_DIFFY_CENSUS_RECORDS_H
#define GAMES_DIFFY_CENSUS_RECORDS_H

#include "games/diffy/rules.h"
#include "model/results.h"

/* Offers the longest Diffys of the range, leaving out shifted and symmetric copies. A specimen's
 * score is its length and its number is its largest entry. */
void diffy_offer_longest(struct diffy_range range, struct shelf *shelf);

#endif
