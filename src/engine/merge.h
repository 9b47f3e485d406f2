/* Joining databases. Results are keyed by what determines them, so a merge is a union. */
#ifndef ENGINE_MERGE_H
#define ENGINE_MERGE_H

#include <stdint.h>

#include "engine/work_plan.h"

/* Adds the runs and results of `from` to `to`, a piece at a time, and counts the pieces
 * that were news in *added. Fails if the two give different answers to one question. The caller
 * holds a transaction on each. */
bool merge(struct store *to, struct store *from, const atomic_bool *stop, uint64_t *added,
           struct error *error);

/* Adds only the selected pieces of `plan`, which was made for `to`, as far as `from` has them. */
bool merge_planned(struct store *to, struct store *from, const struct work_plan *plan,
                   const atomic_bool *stop, struct error *error);

#endif
