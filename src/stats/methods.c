/* The interval methods for shares: their formulas, which trust their arguments, and then the
 * registry, which checks them. */
#include "stats/methods.h"

#include <math.h>

#include "base/names.h"
#include "stats/distributions.h"

/* Limits that depend on one count alone -------------------------------------------------------- */

struct ps_interval rule_interval(const struct rule *rule, uint64_t x, uint64_t n) {
    struct ps_interval limits = rule->limits(rule, (double)x, (double)n);
    return (struct ps_interval){x == 0 ? 0 : fmax(limits.low, 0),
                                x == n ? 1 : fmin(limits.high, 1)};
}

/* The roots of a quadratic; the low one comes from their product, to avoid a subtraction. */
static struct ps_interval score_limits(const struct rule *rule, double x, double n) {
    double square = rule->z * rule->z;
    double far = x + square / 2 + rule->z * sqrt(x * (n - x) / n + square / 4);
    return (struct ps_interval){x * x / (n * far), far / (n + square)};
}

/* The low end is a quantile of Beta(x + own, n - x + other), and the high end its mirror image. */
static struct ps_interval beta_limits(double risk, double x, double n, double own, double other) {
    struct ps_interval limits = {0, 1};
    if (x > 0)
        limits.low = 1 / (1 + exp(-beta_quantile_log_odds(x + own, n - x + other, risk / 2)));
    if (x < n)
        limits.high = 1 / (1 + exp(beta_quantile_log_odds(n - x + own, x + other, risk / 2)));
    return limits;
}

struct ps_interval clopper_pearson_limits(const struct rule *rule, double x, double n) {
    return beta_limits(rule->risk, x, n, 0, 1);
}

/* At the low limit, x or more has the part risk / 2 of the chance of 1 or more. Each round works
 * that chance out at the last limit, and comes at least about twice as near. */
struct ps_interval seen_limits(const struct rule *rule, double x, double n) {
    struct ps_interval limits = clopper_pearson_limits(rule, x, n);
    if (x <= 1)
        limits.low = 0;
    for (double seen = 1; x > 1;) {
        double next = -expm1(n * log1p(-limits.low));
        if (!(next < seen * (1 - 1e-11)))
            break;
        seen = next;
        limits.low = beta_limits(rule->risk * seen, x, n, 0, 1).low;
    }
    return limits;
}

static struct ps_interval jeffreys_limits(const struct rule *rule, double x, double n) {
    return beta_limits(rule->risk, x, n, 0.5, 0.5);
}

static struct ps_interval normal_limits(double z, double successes, double failures) {
    double n = successes + failures;
    double margin = z * sqrt(successes * failures / n);
    return (struct ps_interval){(successes - margin) / n, (successes + margin) / n};
}

static struct ps_interval agresti_coull_limits(const struct rule *rule, double x, double n) {
    double added = rule->z * rule->z / 2;
    return normal_limits(rule->z, x + added, n - x + added);
}

static struct ps_interval wald_limits(const struct rule *rule, double x, double n) {
    return normal_limits(rule->z, x, n - x);
}

/* Robbins' mixture: under the true share, the likelihood ratio is a martingale that starts at 1, so
 * it ever reaches 1 / risk with at most that chance. */
struct ps_interval anytime_limits(const struct rule *rule, double x, double n) {
    struct ps_interval limits = {0, 1};
    if (x > 0)
        limits.low = 1 / (1 + exp(-mixture_limit_log_odds(x, n, rule->risk)));
    if (x < n)
        limits.high = 1 / (1 + exp(mixture_limit_log_odds(n - x, n, rule->risk)));
    return limits;
}

/* Limits that depend on all the counts --------------------------------------------------------- */

/* The simultaneous intervals of Sison and Glaz (1995).
 *
 * They widen a box around the counts, one member at a time, until a fresh sample would fall inside
 * it with the confidence asked for. That chance is the method's own approximation: truncated
 * Poisson counts, with an Edgeworth series for their sum. The cost is bins * sqrt(size). */

/* A Poisson count whose mean is the count observed, cut off at the box. */
struct side {
    double mean;
    double low_mass, high_mass; /* at the two edges */
    double power[5];            /* sums of mass * (count - mean)^i inside the box */
};

static void widen(struct side *side, double reach) {
    side->low_mass *= fmax(side->mean - reach + 1, 0) / side->mean;
    side->high_mass *= side->mean / (side->mean + reach);
    double even = side->high_mass + side->low_mass;
    double odd = side->high_mass - side->low_mass;
    double square = reach * reach;
    side->power[0] += even;
    side->power[1] += odd * reach;
    side->power[2] += even * square;
    side->power[3] += odd * square * reach;
    side->power[4] += even * square * square;
}

/* The chance that every count is inside the box and that their sum is the sample's size. */
static double box_mass(const struct side *sides, size_t count) {
    double inside = 1;
    double shift = 0;
    double variance = 0;
    double third = 0;
    double fourth = 0; /* cumulants of the sum */
    for (size_t i = 0; i < count; i++) {
        const double *power = sides[i].power;
        double m1 = power[1] / power[0];
        double m2 = power[2] / power[0];
        double m3 = power[3] / power[0];
        double m4 = power[4] / power[0];
        double spread = m2 - m1 * m1;
        inside *= power[0];
        shift += m1;
        variance += spread;
        third += m3 - m1 * (3 * m2 - 2 * m1 * m1);
        fourth += m4 - m1 * (4 * m3 - m1 * (6 * m2 - 3 * m1 * m1)) - 3 * spread * spread;
    }
    double z = -shift / sqrt(variance);
    double zz = z * z;
    double skew = third / (variance * sqrt(variance));
    double kurtosis = fourth / (variance * variance);
    double series = 1 + skew * z * (zz - 3) / 6 + kurtosis * (zz * (zz - 6) + 3) / 24 +
                    skew * skew * (zz * (zz * (zz - 15) + 45) - 15) / 72;
    return inside * series * exp(-zz / 2) / sqrt(2 * M_PI * variance);
}

static void sison_glaz_intervals(const uint64_t *counts, size_t bins, uint64_t size,
                                 double confidence, struct ps_interval *intervals) {
    struct side sides[PS_MAX_BINS];
    size_t filled = 0;
    for (size_t i = 0; i < bins; i++)
        if (counts[i] > 0) {
            double mass = poisson_mass((int64_t)counts[i], (double)counts[i]);
            sides[filled++] = (struct side){(double)counts[i], mass, mass, {mass}};
        }

    double n = (double)size;
    double size_mass = poisson_mass((int64_t)size, n);
    double reach = 0;
    double chance = 0; /* at `reach` */
    double next;       /* at reach + 1 */
    for (;;) {
        for (size_t i = 0; i < filled; i++)
            widen(&sides[i], reach + 1);
        next = reach + 1 >= n ? 1 : box_mass(sides, filled) / size_mass;
        if (next > confidence)
            break;
        chance = next;
        reach++;
    }
    double extra = 2 * (confidence - chance) / (next - chance);
    for (size_t i = 0; i < bins; i++)
        intervals[i] = (struct ps_interval){fmax(((double)counts[i] - reach) / n, 0),
                                            fmin(((double)counts[i] + reach + extra) / n, 1)};
}

/* The registry --------------------------------------------------------------------------------- */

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
