/* What the program needs of the interval methods beyond the public header. */
#ifndef STATS_METHODS_H
#define STATS_METHODS_H

#include "base/error.h"
#include "puzzlestat/stats.h"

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

/* A method at one confidence and number of bins, when each interval depends on one count alone. */
struct rule {
    struct ps_interval (*limits)(const struct rule *rule, double x, double n);
    double risk; /* that one bin takes */
    double z;    /* the critical value */
};

/* False outside the method's domain, or if it has no such rule. */
bool rule_init(struct rule *rule, const struct ps_method *method, uint64_t size, size_t bins,
               double confidence);

/* The same for any risk, and a method that has a rule. */
struct rule rule_at_risk(const struct ps_method *method, double risk, size_t bins);

/* Inside [0, 1], and reaching 0 at x = 0 and 1 at x = n. */
struct ps_interval rule_interval(const struct rule *rule, uint64_t x, uint64_t n);

struct ps_interval clopper_pearson_limits(const struct rule *rule, double x, double n);
struct ps_interval anytime_limits(const struct rule *rule, double x, double n);

/* Clopper-Pearson's limits, widened so that they also hold given that the count is not 0. */
struct ps_interval seen_limits(const struct rule *rule, double x, double n);

static inline bool interval_covers(struct ps_interval interval, double share) {
    return interval.low <= share && share <= interval.high;
}

#endif
