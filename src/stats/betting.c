/* To test whether values from 0 up have the mean m, stake the part f of one's wealth on each draw
 * x, which multiplies the wealth by 1 + f (x/m - 1). If m is the mean the game is fair, so the
 * wealth ever grows from 1 to 1/risk with at most the chance `risk`. The wealth falls as m rises,
 * and the lower limit is the m at which it is just 1/risk. The upper limit is the mirror image
 * (Waudby-Smith and Ramdas, arXiv 2010.09686).
 *
 * The best stake depends on the true variance. Spreading the wealth over many stakes needs no such
 * knowledge, but costs about half as many draws again. So spread stakes take a small part of the
 * risk, to find the range in which the best stake lies, and that stake takes the rest. */
#include "stats/betting.h"

#include <math.h>

#include "base/memory.h"
#include "base/util.h"

static const double LARGEST_STAKE = 0.9;

/* The part of the risk that goes to finding the best stake. */
static const double SEARCH_PART = 0.1;

/* Fewer draws say too little about the variance to find the best stake. */
static const double FEWEST_TO_AIM = 2000;

enum { NEAR_BETS = 6 };

struct bet {
    double stake;
    double log_part; /* the log of its part of the first wealth */
};

/* Draws whose values run from 0 to `range`. */
struct draws {
    struct mass *mass;
    size_t size;
    double range;
    double count, mean, variance;
};

/* With room for `size` masses, which the caller fills in and frees. */
static struct draws new_draws(size_t size, double range) {
    return (struct draws){
        .mass = allocate(size, sizeof(struct mass)), .size = size, .range = range};
}

static void take_moments(struct draws *draws) {
    double count = 0;
    double sum = 0;
    double squares = 0;
    const struct mass *end = draws->mass + draws->size;
    for (const struct mass *mass = draws->mass; mass < end; mass++) {
        count += mass->count;
        sum += mass->count * mass->value;
    }
    draws->count = count;
    draws->mean = sum / count;
    for (const struct mass *mass = draws->mass; mass < end; mass++)
        squares += mass->count * (mass->value - draws->mean) * (mass->value - draws->mean);
    draws->variance = squares / count;
}

/* Moves each run of close values out to the run's two ends, keeping its mean. That can only lower
 * a wealth, and by very little, and it leaves a few dozen logarithms to take in place of millions.
 */
static void coarsen(struct draws *draws) {
    double widest = sqrt(draws->variance) / 8;
    struct mass *mass = draws->mass;
    size_t kept = 0;
    for (size_t i = 0; i < draws->size;) {
        double first = mass[i].value;
        double low = first;
        double high = first;
        double count = 0;
        double excess = 0;
        for (; i < draws->size && MAX(high, mass[i].value) - MIN(low, mass[i].value) <= widest;
             i++) {
            low = MIN(low, mass[i].value);
            high = MAX(high, mass[i].value);
            count += mass[i].count;
            excess += mass[i].count * (mass[i].value - first);
        }
        double at_high = high > low ? (excess + count * (first - low)) / (high - low) : 0;
        mass[kept++] = (struct mass){low, count - at_high};
        if (high > low)
            mass[kept++] = (struct mass){high, at_high};
    }
    draws->size = kept;
}

/* The mean at which the bets together end with the wealth 1/risk, by Newton's method. The log of
 * the wealth is convex in the log of the mean, so every step lands on the safe side. */
static double break_even(const struct draws *draws, const struct bet *bets, size_t count,
                         double risk) {
    double shrink = 0; /* the log of the draws' mean over the mean under test */
    for (int round = 0; round < 100; round++) {
        double per_value = exp(shrink) / draws->mean;
        double log_wealth[NEAR_BETS];
        double slope[NEAR_BETS] = {0};
        double richest = -INFINITY;
        for (size_t i = 0; i < count; i++) {
            log_wealth[i] = bets[i].log_part;
            for (const struct mass *mass = draws->mass; mass < draws->mass + draws->size; mass++) {
                double gain = bets[i].stake * (mass->value * per_value - 1);
                log_wealth[i] += mass->count * log1p(gain);
                slope[i] += mass->count * bets[i].stake * mass->value * per_value / (1 + gain);
            }
            richest = MAX(richest, log_wealth[i]);
        }
        double wealth = 0;
        double growth = 0;
        for (size_t i = 0; i < count; i++) {
            double part = exp(log_wealth[i] - richest);
            wealth += part;
            growth += part * slope[i];
        }
        double step = -(richest + log(wealth * risk)) * wealth / growth;
        shrink += step;
        if (!(shrink < 500))
            return 0;
        if (fabs(step) <= 1e-4 * shrink + 1e-15)
            break;
    }
    return draws->mean * exp(-shrink);
}

/* The stake that gives the highest lower limit after `count` draws. */
static double stake_for_size(double mean, double variance, double count, double risk) {
    return fmin(LARGEST_STAKE, mean * sqrt(-2 * log(risk) / (count * variance)));
}

/* The stake that soonest brings the lower limit within `goal` of the mean. */
static double stake_for_goal(double mean, double variance, double goal) {
    return fmin(LARGEST_STAKE, mean * goal / variance);
}

/* The lower limit from stakes that halve without end, of which the kth has the part
 * 4 / ((k + 4)(k + 5)) of the wealth. Only those near the best win anything to speak of, and it is
 * safe to write the others off. It coarsens the draws. */
static double spread_limit(struct draws *draws, double risk) {
    take_moments(draws);
    if (!(draws->mean > 0))
        return 0;
    coarsen(draws);
    double best = stake_for_size(draws->mean, draws->variance, draws->count, risk);
    int first = MAX(0, (int)log2(LARGEST_STAKE / best) - 2);
    struct bet bets[NEAR_BETS];
    for (int i = 0, k = first; i < NEAR_BETS; i++, k++)
        bets[i] = (struct bet){ldexp(LARGEST_STAKE, -k), log(4.0 / ((k + 4) * (k + 5)))};
    return break_even(draws, bets, NEAR_BETS, risk);
}

/* The upper limit likewise. It spoils the draws. */
static double spread_upper_limit(struct draws *draws, double risk) {
    for (size_t i = 0; i < draws->size; i++)
        draws->mass[i].value = draws->range - draws->mass[i].value;
    return draws->range - spread_limit(draws, risk);
}

/* The variance is the mean of the squared distances from the true mean, which lies within `mean`.
 */
static struct ps_interval variance_limits(const struct draws *draws, struct ps_interval mean,
                                          double risk) {
    struct draws near = new_draws(draws->size, draws->range * draws->range);
    struct draws far = new_draws(draws->size, near.range);
    for (size_t i = 0; i < draws->size; i++) {
        struct mass mass = draws->mass[i];
        double nearest = fmax(0, fmax(mean.low - mass.value, mass.value - mean.high));
        double farthest = fmax(mean.high - mass.value, mass.value - mean.low);
        near.mass[i] = (struct mass){nearest * nearest, mass.count};
        far.mass[i] = (struct mass){farthest * farthest, mass.count};
    }
    struct ps_interval limits = {spread_limit(&near, risk), spread_upper_limit(&far, risk)};
    free(near.mass);
    free(far.mass);
    return limits;
}

/* The draws as distances from one of the bounds. The unknowns lie at that bound, where they do the
 * most harm to a bet. */
static struct draws distances_from(const struct bounded_sample *sample, double bound) {
    struct draws draws = new_draws(sample->size + 1, sample->most - sample->least);
    for (size_t i = 0; i < sample->size; i++)
        draws.mass[i] = (struct mass){fabs(sample->mass[i].value - bound), sample->mass[i].count};
    draws.mass[sample->size].count = sample->unknown;
    return draws;
}

/* Which stake a limit rests on. */
struct aim {
    enum { AIM_NOWHERE, AIM_AT_SIZE, AIM_AT_GOAL } kind;
    double target; /* the size, or the goal */
};

static double aimed_limit(const struct draws *draws, struct aim aim, double mean, double variance,
                          double risk) {
    struct bet bet = {.stake = aim.kind == AIM_AT_SIZE
                                   ? stake_for_size(mean, variance, aim.target, risk)
                                   : stake_for_goal(mean, variance, aim.target)};
    return break_even(draws, &bet, 1, risk);
}

/* How far at least the mean is from one of the bounds. The log of the wealth is concave in the
 * stake, so what the least and the greatest possible stake both rule out, the best one does too. */
static double least_distance(const struct bounded_sample *sample, double bound, double risk,
                             struct aim aim) {
    double search_risk = aim.kind == AIM_NOWHERE ? risk : risk * SEARCH_PART / 4;
    struct draws draws = distances_from(sample, bound);
    double limit = spread_limit(&draws, search_risk);
    if (aim.kind != AIM_NOWHERE && limit > 0) {
        struct draws exact = distances_from(sample, bound);
        struct draws spare = distances_from(sample, bound);
        struct ps_interval mean = {limit, spread_upper_limit(&spare, search_risk)};
        struct ps_interval variance = variance_limits(&exact, mean, search_risk);
        double rest = risk * (1 - SEARCH_PART);
        limit = fmax(limit, fmin(aimed_limit(&draws, aim, mean.low, variance.high, rest),
                                 aimed_limit(&draws, aim, mean.high, variance.low, rest)));
        free(exact.mass);
        free(spare.mass);
    }
    free(draws.mass);
    return limit;
}

static struct ps_interval limits(const struct bounded_sample *sample, double risk, struct aim aim) {
    return (struct ps_interval){sample->least +
                                    least_distance(sample, sample->least, risk / 2, aim),
                                sample->most - least_distance(sample, sample->most, risk / 2, aim)};
}

struct ps_interval mean_limits(const struct bounded_sample *sample, double risk) {
    double count = sample->unknown;
    for (size_t i = 0; i < sample->size; i++)
        count += sample->mass[i].count;
    return limits(sample, risk,
                  (struct aim){count < FEWEST_TO_AIM ? AIM_NOWHERE : AIM_AT_SIZE, count});
}

struct ps_interval mean_limits_anytime(const struct bounded_sample *sample, double risk,
                                       double goal) {
    return limits(sample, risk, (struct aim){goal > 0 ? AIM_AT_GOAL : AIM_NOWHERE, goal});
}
