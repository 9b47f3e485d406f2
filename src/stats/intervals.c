/* The intervals that depend on one count alone. */
#include "stats/intervals.h"

#include <math.h>

#include "stats/distributions.h"

struct ps_interval rule_interval(const struct rule *rule, uint64_t x, uint64_t n) {
    struct ps_interval limits = rule->limits(rule, (double)x, (double)n);
    return (struct ps_interval){x == 0 ? 0 : fmax(limits.low, 0),
                                x == n ? 1 : fmin(limits.high, 1)};
}

/* The roots of a quadratic; the low one comes from their product, to avoid a subtraction. */
struct ps_interval score_limits(const struct rule *rule, double x, double n) {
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

struct ps_interval jeffreys_limits(const struct rule *rule, double x, double n) {
    return beta_limits(rule->risk, x, n, 0.5, 0.5);
}

static struct ps_interval normal_limits(double z, double successes, double failures) {
    double n = successes + failures;
    double margin = z * sqrt(successes * failures / n);
    return (struct ps_interval){(successes - margin) / n, (successes + margin) / n};
}

struct ps_interval agresti_coull_limits(const struct rule *rule, double x, double n) {
    double added = rule->z * rule->z / 2;
    return normal_limits(rule->z, x + added, n - x + added);
}

struct ps_interval wald_limits(const struct rule *rule, double x, double n) {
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
