#include "stats/looks.h"

#include <math.h>

#include "base/util.h"
#include "stats/distributions.h"
#include "stats/methods.h"

/* Looks -------------------------------------------------------------------------------------- */

/* Batches are samples of these sizes, and of ten, a hundred and so on times as many. Each size has
 * a stream of its own, so batches are independent, and any goal reuses those of another. */
static const uint64_t FIRST_BATCHES[] = {FIRST_BATCH, 110, 120, 130, 150, 160, 180, 200,
                                         220,         240, 270, 300, 330, 360, 390, 430,
                                         470,         510, 560, 620, 680, 750, 820, 910};

static uint64_t draws_so_far(const struct looks *looks) {
    return looks->possible > 0 ? looks->draws[looks->possible - 1] : 0;
}

/* Ends the last batch at `draws`. */
static void end_batch(struct looks *looks, uint64_t draws) {
    looks->batch[looks->possible] = draws - draws_so_far(looks);
    looks->draws[looks->possible++] = draws;
}

void looks_plan(struct looks *looks, uint64_t max_draws, uint64_t odd_look) {
    *looks = (struct looks){0};
    for (uint64_t scale = 1; scale < PS_MAX_SAMPLE; scale *= 10)
        for (size_t i = 0; i < COUNT_OF(FIRST_BATCHES); i++) {
            uint64_t size = FIRST_BATCHES[i] * scale;
            if (draws_so_far(looks) < odd_look && odd_look < draws_so_far(looks) + size) {
                looks->possible -= looks->possible > 0;
                end_batch(looks, odd_look);
            }
            bool rises = looks->possible == 0 || size > looks->batch[looks->possible - 1];
            if (rises && draws_so_far(looks) + size <= PS_MAX_SAMPLE)
                end_batch(looks, draws_so_far(looks) + size);
        }
    looks->count = looks_within(looks, max_draws);
}

size_t looks_within(const struct looks *looks, uint64_t draws) {
    size_t count = 0;
    while (count < looks->possible && looks->draws[count] <= draws)
        count++;
    return count;
}

/* Goals -------------------------------------------------------------------------------------- */

bool goal_is_met(struct goal goal, double value, struct ps_interval limits) {
    double allowed = goal.tolerance + goal.relative * value;
    if (goal.below > 0 && limits.high < goal.below)
        return true;
    if (goal.tolerance == 0 && goal.relative == 0)
        return limits.low > goal.below;
    return value - limits.low <= allowed && limits.high - value <= allowed;
}

/* Limits ------------------------------------------------------------------------------------- */

static struct ps_interval clopper_pearson(double risk, struct bin_count bin) {
    const struct rule rule = {.limits = clopper_pearson_limits, .risk = risk};
    struct ps_interval limits = rule_interval(&rule, bin.count, bin.draws);
    if (bin.unknown > 0)
        limits.high = rule_interval(&rule, bin.count + bin.unknown, bin.draws).high;
    return limits;
}

/* The wealth of bets that the share is less than `share`. The kth has the part 1/((k + 1)(k + 2))
 * of the first wealth, and wins most if the share is less by one part in 2^k. So half of it is
 * staked on there being no hit at all. The game is fair for the true share. */
static double wealth_against(double share, double hits, double draws) {
    enum { BETS = 20 };
    double wealth = 0;
    for (int k = 0; k < BETS; k++) {
        double less = ldexp(1, -k);
        double from_hits = hits > 0 ? hits * log1p(-less) : 0;
        double from_misses = (draws - hits) * log1p(less * share / (1 - share));
        wealth += exp(from_hits + from_misses) / ((k + 1) * (k + 2));
    }
    return wealth;
}

/* The least share that those bets rule out, if it is less than `high`. */
static double upper_limit_by_bets(double risk, double hits, double draws, double high) {
    double low = hits / draws;
    for (int round = 0; round < 30; round++) {
        double middle = (low + high) / 2;
        *(wealth_against(middle, hits, draws) >= 1 / risk ? &high : &low) = middle;
    }
    return high;
}

struct ps_interval look_limits(const struct look_risks *risks, struct bin_count bin,
                               bool waited_for) {
    struct ps_interval limits =
        clopper_pearson(bin.draws == risks->sure_draws ? risks->sure : risks->each, bin);
    if (!waited_for)
        return limits;
    double draws = (double)bin.draws;
    double fewest = (double)bin.count;
    double most = (double)(bin.count + bin.unknown);
    for (const struct hit_step *step = risks->step;
         step < risks->step + HIT_STEPS && step->hits > 0; step++) {
        if (fewest >= step->hits)
            limits.low = fmax(limits.low, fewest / draws * (1 - step->relative));
        if (most >= step->hits)
            limits.high = fmin(limits.high, most / draws * (1 + step->relative));
    }
    if (risks->below > 0 && most < draws)
        limits.high = upper_limit_by_bets(risks->below, most, draws, limits.high);
    return limits;
}

/* Sharing the risk out ----------------------------------------------------------------------- */

/* The parts of the risk that are aimed at the goal. The rest is spread evenly over the looks. */
static const double AIMED_AT_TOLERANCE = 0.75;
static const double AIMED_OTHERWISE = 0.9;

/* Of that, the part for `below` where it is only a way out of another goal. */
static const double FOR_WAY_OUT = 0.2;

/* The steps of a relative goal: each one's width as a part of the goal's, and its part of the aimed
 * risk. The first keeps clear of rounding. The narrower ones leave room for some unknowns. */
static const struct {
    double width, part;
} STEPS[HIT_STEPS] = {{1 - 1e-9, 0.9}, {0.9, 0.06}, {0.7, 0.04}};

static double distance_to_limits(double risk, uint64_t count, uint64_t draws) {
    struct ps_interval limits = clopper_pearson(risk, (struct bin_count){count, 0, draws});
    double share = (double)count / (double)draws;
    return fmax(share - limits.low, limits.high - share);
}

/* Intervals lean towards a half, so the distance peaks a little to either side of it. */
static bool is_enough_for_any_share(double tolerance, double risk, uint64_t draws) {
    for (uint64_t low = 0, high = draws / 2;;) {
        uint64_t left = low + (high - low) / 3;
        uint64_t right = high - (high - low) / 3;
        double to_right = distance_to_limits(risk, right, draws);
        if (to_right > tolerance || low == high)
            return to_right <= tolerance;
        if (distance_to_limits(risk, left, draws) < to_right)
            low = left + 1;
        else
            high = right - 1;
    }
}

/* A bound on the chance that a share is ever further than `relative` from its estimate, once there
 * are so many hits. It is twice the chance at one size, by a Poisson law's tails. */
static double chance_to_stray(double hits, double relative) {
    double too_few = chi_square_tails(2 * hits * (1 + relative), 2 * (hits + 2)).above;
    double too_many = chi_square_tails(2 * (hits + 1) * (1 - relative), 2 * hits).below;
    return 2 * (too_few + too_many);
}

static double hits_needed(double relative, double risk) {
    double few = 0;
    double enough = 1;
    while (chance_to_stray(enough, relative) > risk)
        enough *= 2;
    while (enough - few > 1) {
        double middle = floor((few + enough) / 2);
        *(chance_to_stray(middle, relative) > risk ? &few : &enough) = middle;
    }
    return enough;
}

struct look_risks look_risks_even(double risk, size_t bins) {
    return (struct look_risks){.each = risk / (double)bins / LOOK_LIMIT};
}

struct look_risks look_risks_plan(const struct looks *looks, struct goal goal, double risk,
                                  size_t bins, size_t waited_for) {
    if (waited_for == 0)
        return look_risks_even(risk, bins);
    double aimed = risk * (goal.tolerance > 0 ? AIMED_AT_TOLERANCE : AIMED_OTHERWISE);
    struct look_risks risks = look_risks_even(risk - aimed, bins);
    if (goal.below > 0) {
        double part = goal.tolerance > 0 || goal.relative > 0 ? FOR_WAY_OUT : 1;
        risks.below = part * aimed / (double)waited_for;
        aimed -= part * aimed;
    }
    for (size_t i = 0; goal.relative > 0 && i < HIT_STEPS; i++) {
        double relative = goal.relative * STEPS[i].width;
        risks.step[i] = (struct hit_step){
            hits_needed(relative, STEPS[i].part * aimed / (double)waited_for), relative};
    }
    risks.sure = aimed / (double)bins;
    for (size_t look = 0; goal.tolerance > 0 && look < looks->possible && !risks.sure_draws; look++)
        if (is_enough_for_any_share(goal.tolerance, risks.sure, looks->draws[look]))
            risks.sure_draws = looks->draws[look];
    return risks;
}
