/* The registry of interval methods, and the checks on their domains. */
#include "stats/methods.h"

#include <math.h>

#include "base/names.h"
#include "stats/distributions.h"
#include "stats/intervals.h"

struct entry {
    struct ps_method method; /* first, so that a method leads back to its entry */
    /* Both NULL for Sison-Glaz, which needs all the counts at once. */
    struct ps_interval (*limits)(const struct rule *rule, double x, double n);
    double (*critical)(double risk, size_t bins);
};

static double single_critical(double risk, size_t bins) {
    (void)bins;
    return normal_critical(risk);
}

static double bonferroni_critical(double risk, size_t bins) {
    return normal_critical(risk / (double)bins);
}

static double ellipsoid_critical(double risk, size_t bins) {
    return sqrt(chi_square_critical(risk, (double)MAX(bins - 1, 1)));
}

#define WHOLE_DOMAIN PS_MAX_SAMPLE, PS_MAX_CONFIDENCE

static const struct entry entries[] = {
    {{"clopper-pearson", "Clopper-Pearson", false, WHOLE_DOMAIN},
     clopper_pearson_limits,
     single_critical},
    {{"wilson", "Wilson", false, WHOLE_DOMAIN}, score_limits, single_critical},
    {{"jeffreys", "Jeffreys", false, WHOLE_DOMAIN}, jeffreys_limits, single_critical},
    {{"agresti-coull", "Agresti-Coull", false, WHOLE_DOMAIN},
     agresti_coull_limits,
     single_critical},
    {{"wald", "Wald", false, WHOLE_DOMAIN}, wald_limits, single_critical},
    {{"bonferroni", "Bonferroni", true, WHOLE_DOMAIN}, clopper_pearson_limits, bonferroni_critical},
    {{"goodman", "Goodman", true, WHOLE_DOMAIN}, score_limits, bonferroni_critical},
    {{"quesenberry-hurst", "Quesenberry-Hurst", true, WHOLE_DOMAIN},
     score_limits,
     ellipsoid_critical},
    {{"sison-glaz", "Sison-Glaz", true, 1000000000, 0.9999}, NULL, NULL},
    {{"anytime", "anytime", false, WHOLE_DOMAIN}, anytime_limits, single_critical},
};
_Static_assert(COUNT_OF(entries) == METHOD_COUNT, "METHOD_COUNT is out of date");

const struct ps_method *const default_method = &entries[0].method;
const struct ps_method *const anytime_method = &entries[METHOD_COUNT - 1].method;

const struct ps_method *ps_method_at(size_t index) {
    return index < METHOD_COUNT ? &entries[index].method : NULL;
}

const struct ps_method *ps_method_find(const char *name) {
    for (size_t i = 0; name && i < METHOD_COUNT; i++)
        if (names_equal(name, entries[i].method.name))
            return &entries[i].method;
    return NULL;
}

bool method_choose(const char *typed, const struct ps_method **method, struct error *error) {
    const char *names[METHOD_COUNT];
    for (size_t i = 0; i < METHOD_COUNT; i++)
        names[i] = entries[i].method.name;
    size_t index;
    if (!names_choose("interval method", typed, names, METHOD_COUNT, &index, error))
        return false;
    *method = &entries[index].method;
    return true;
}

static bool in_domain(const struct ps_method *method, uint64_t size, double confidence) {
    return method && size >= 1 && size <= method->max_sample && confidence >= PS_MIN_CONFIDENCE &&
           confidence <= method->max_confidence;
}

bool method_check(const struct ps_method *method, uint64_t size, double confidence,
                  struct error *error) {
    if (in_domain(method, size, confidence))
        return true;
    return FAIL(error, STATUS_BAD_INPUT,
                "%s takes samples of 1 to %s and a confidence from %g to %.9g", method->name,
                GROUPED(method->max_sample), PS_MIN_CONFIDENCE, method->max_confidence);
}

struct rule rule_at_risk(const struct ps_method *method, double risk, size_t bins) {
    const struct entry *entry = (const struct entry *)method;
    return (struct rule){.limits = entry->limits,
                         .risk = method->simultaneous ? risk / (double)bins : risk,
                         .z = entry->critical(risk, bins)};
}

bool rule_init(struct rule *rule, const struct ps_method *method, uint64_t size, size_t bins,
               double confidence) {
    const struct entry *entry = (const struct entry *)method;
    if (!in_domain(method, size, confidence) || !entry->limits)
        return false;
    *rule = rule_at_risk(method, risk_of(confidence), bins);
    return true;
}

enum ps_stats_status ps_interval(const struct ps_method *method, uint64_t x, uint64_t n,
                                 double confidence, struct ps_interval *interval) {
    struct rule rule;
    if (x > n || !rule_init(&rule, method, n, 1, confidence) || method->simultaneous)
        return PS_STATS_DOMAIN;
    *interval = rule_interval(&rule, x, n);
    return PS_STATS_OK;
}

enum ps_stats_status ps_intervals(const struct ps_method *method, const uint64_t *counts,
                                  size_t bins, double confidence, struct ps_interval *intervals) {
    if (bins > PS_MAX_BINS)
        return PS_STATS_DOMAIN;
    uint64_t size = 0;
    for (size_t i = 0; i < bins; i++)
        size += MIN(counts[i], PS_MAX_SAMPLE + 1);
    if (!in_domain(method, size, confidence))
        return PS_STATS_DOMAIN;
    struct rule rule;
    if (rule_init(&rule, method, size, bins, confidence))
        for (size_t i = 0; i < bins; i++)
            intervals[i] = rule_interval(&rule, counts[i], size);
    else
        sison_glaz_intervals(counts, bins, size, confidence, intervals);
    return PS_STATS_OK;
}

const char *ps_stats_status_text(enum ps_stats_status status) {
    switch (status) {
    case PS_STATS_OK:
        return "done";
    case PS_STATS_DOMAIN:
        return "an argument is outside the statistic's domain";
    case PS_STATS_NO_MEMORY:
        return "out of memory";
    case PS_STATS_STOPPED:
        return "stopped before the statistics were complete";
    }
    return "unknown status";
}

bool stats_succeeded(enum ps_stats_status status, struct error *error) {
    static const enum status exit_status[] = {[PS_STATS_DOMAIN] = STATUS_BAD_INPUT,
                                              [PS_STATS_NO_MEMORY] = STATUS_FAILED,
                                              [PS_STATS_STOPPED] = STATUS_TRY_AGAIN};
    return status == PS_STATS_OK ||
           FAIL(error, exit_status[status], "%s", ps_stats_status_text(status));
}
