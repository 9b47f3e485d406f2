/* Takes over what the database knows of a plan's members from other populations, as when a range is
 * widened. It gives only what playing would give, so it saves time and changes nothing. */
#ifndef ENGINE_REUSE_H
#define ENGINE_REUSE_H

#include "engine/known.h"
#include "engine/work_plan.h"

/* Fills known[i], which starts as {0}, for job i. It also lets later plans take over what these
 * jobs are about to store. */
bool reuse_prepare(struct store *store, const struct work_plan *plan, struct known_readings *known,
                   struct error *error);

#endif
