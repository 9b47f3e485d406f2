/* Exact counts of the Diffys of a range, by length. */
#ifndef GAMES_DIFFY_CENSUS_CENSUS_H
#define GAMES_DIFFY_CENSUS_CENSUS_H

#include <stdatomic.h>

#include "base/stop.h"
#include "games/diffy/rules.h"

/* Adds to counts[PS_DIFFY_LENGTHS]. The span is at most PS_DIFFY_SPAN_MAX; `stop` may be NULL. */
bool diffy_census(struct diffy_range range, const atomic_bool *stop, ps_count *counts,
                  struct error *error);

/* The plain twin, which shares nothing with it and takes span^2 steps. */
bool diffy_census_plain(struct diffy_range range, const atomic_bool *stop, ps_count *counts,
                        struct error *error);

#endif
