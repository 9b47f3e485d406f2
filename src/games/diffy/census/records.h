/* The longest Diffys of a range. */
#ifndef GAMES_DIFFY_CENSUS_RECORDS_H
#define GAMES_DIFFY_CENSUS_RECORDS_H

#include "games/diffy/rules.h"
#include "model/examples.h"

/* Offers the longest Diffys of the range, leaving out shifted and symmetric copies. An example's
 * value is its length and its number is its largest entry. */
void diffy_offer_longest(struct diffy_range range, struct example_list *list);

#endif
