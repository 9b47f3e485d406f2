/* The longest Diffys of a range. */
#ifndef GAMES_DIFFY_CENSUS_RECORDS_H
#define GAMES_DIFFY_CENSUS_RECORDS_H

#include "games/diffy/rules.h"
#include "model/examples.h"

/* The most turns that a Diffy of the range lasts. */
int diffy_longest_length(struct diffy_range range);

/* Offers the longest Diffys of the range, leaving out shifted and symmetric copies. An example's
 * value is its length and its number is its largest entry. */
void diffy_offer_longest(struct diffy_range range, struct example_list *list);

#endif
