/* The formulas behind the registry of methods. They trust their arguments. */
#ifndef STATS_INTERVALS_H
#define STATS_INTERVALS_H

#include "puzzlestat/stats.h"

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

struct ps_interval score_limits(const struct rule *rule, double x, double n);
struct ps_interval clopper_pearson_limits(const struct rule *rule, double x, double n);
struct ps_interval jeffreys_limits(const struct rule *rule, double x, double n);
struct ps_interval agresti_coull_limits(const struct rule *rule, double x, double n);
struct ps_interval wald_limits(const struct rule *rule, double x, double n);
struct ps_interval anytime_limits(const struct rule *rule, double x, double n);

/* Clopper-Pearson's limits, widened so that they also hold given that the count is not 0. */
struct ps_interval seen_limits(const struct rule *rule, double x, double n);

void sison_glaz_intervals(const uint64_t *counts, size_t bins, uint64_t size, double confidence,
                          struct ps_interval *intervals);

#endif
