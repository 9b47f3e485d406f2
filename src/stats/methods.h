/* What the program needs of the interval methods beyond the public header. */
#ifndef STATS_METHODS_H
#define STATS_METHODS_H

#include "base/error.h"
#include "stats/intervals.h"

enum { METHOD_COUNT = 10 };

/* In a config and on the command line alike. */
#define DEFAULT_CONFIDENCE 0.95
#define DEFAULT_TOLERANCE 0.01

/* The two methods for one share that never miss more often than they say. The first is for a sample
 * of a fixed size, and the second holds at every size at once. */
extern const struct ps_method *const default_method, *const anytime_method;

/* ps_method_find, or STATUS_BAD_INPUT with the nearest name. */
bool method_choose(const char *typed, const struct ps_method **method, struct error *error);

/* Fails with STATUS_BAD_INPUT, stating the method's domain, unless it holds these two. */
bool method_check(const struct ps_method *method, uint64_t size, double confidence,
                  struct error *error);

/* True for PS_STATS_OK. Otherwise sets the error; a stop is STATUS_TRY_AGAIN. */
bool stats_succeeded(enum ps_stats_status status, struct error *error);

static inline bool interval_covers(struct ps_interval interval, double share) {
    return interval.low <= share && share <= interval.high;
}

#endif
