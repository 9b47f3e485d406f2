/* How `diffy exact` and `diffy sample` show preperiods and periods, from a histogram of orbits. */
#ifndef GAMES_DIFFY_COMMANDS_ORBITS_H
#define GAMES_DIFFY_COMMANDS_ORBITS_H

#include "command/json.h"
#include "model/histogram.h"

/* A row for each period, with its mean and longest preperiod. */
void orbits_print_periods(const struct histogram *orbits);

/* A row for each preperiod and period. */
void orbits_print_counts(const struct histogram *orbits);

/* Adds one item to an open list. */
void orbit_print_json(struct json *json, int64_t orbit, ps_count count);

#endif
