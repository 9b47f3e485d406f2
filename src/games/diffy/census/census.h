/* Exact answers about all the Diffys of a range: how many have each length, and which last longest.
 */
#ifndef GAMES_DIFFY_CENSUS_CENSUS_H
#define GAMES_DIFFY_CENSUS_CENSUS_H

#include "base/stop.h"
#include "games/diffy/rules/diffy.h"
#include "model/results.h"

/* Adds to counts[PS_DIFFY_LENGTHS]. The span is at most PS_DIFFY_SPAN_MAX; `stop` may be NULL. */
bool diffy_census(struct diffy_range range, const atomic_bool *stop, ps_count *counts,
                  struct error *error);

/* The plain twin, which shares nothing with it and takes span^2 steps. */
bool diffy_census_plain(struct diffy_range range, const atomic_bool *stop, ps_count *counts,
                        struct error *error);

/* The most turns that a Diffy of the range lasts. */
int diffy_longest_length(struct diffy_range range);

/* Offers the longest Diffys of the range, leaving out shifted and symmetric copies. An example's
 * value is its length and its number is its largest entry. */
void diffy_offer_longest(struct diffy_range range, struct example_list *list);

#endif
