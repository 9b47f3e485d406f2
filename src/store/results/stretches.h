/* A note of how far a source's replicates are finished without a gap, which spares a plan the walk
 * over their pieces. The database drops the note when one of them is deleted. */
#ifndef STORE_RESULTS_STRETCHES_H
#define STORE_RESULTS_STRETCHES_H

#include "store/results/sources.h"

/* Sets *end so that the replicates from the source's first up to, but not including, that one are
 * known to be finished, with no unknowns that `cap` might settle. */
bool store_read_stretch(struct store *store, const struct source *source, uint64_t cap,
                        uint64_t *end, struct error *error);

/* Brings the note up to date. The caller holds a write transaction. */
bool store_extend_stretch(struct store *store, const struct source *source, struct error *error);

#endif
