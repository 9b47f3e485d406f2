/* What a plan would cost, measured by playing a little of it. */
#ifndef ENGINE_ESTIMATE_H
#define ENGINE_ESTIMATE_H

#include "engine/work_plan.h"

struct cost {
    double seconds; /* on one core, storing included */
    double bytes;   /* in the database */
};

/* Spends about `budget` seconds. The jobs all belong to one population. */
bool estimate(const struct work_plan *plan, double budget, struct cost *cost, struct error *error);

#endif
