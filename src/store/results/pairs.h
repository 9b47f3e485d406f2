/* Stored members, matched across the sources of two measures. */
#ifndef STORE_RESULTS_PAIRS_H
#define STORE_RESULTS_PAIRS_H

#include "model/pairs.h"
#include "store/results/sources.h"

/* Fills `pairs`, which is empty, from the first members that have a value in both sources. */
bool store_read_pairs(struct store *store, const struct source *first, const struct source *second,
                      struct value_pairs *pairs, struct error *error);

#endif
