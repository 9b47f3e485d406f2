#include "stats/looks.h"

#include <math.h>

#include "base/util.h"
#include "stats/distributions.h"
#include "stats/intervals.h"

/* A share near a half needs the most draws, so the look that is enough for it gets most of the
 * risk. The others let rarer shares stop sooner. */
static const double SURE_PART = 0.75;

/* Batches are samples of these sizes, and of ten, a hundred and so on times as many. Each size has
 * a stream of its own, so batches are independent, and any goal reuses those of another. */
static const uint64_t FIRST_BATCHES[] = {100, 110, 120, 130, 150, 160, 180, 200,
                                         220, 240, 270, 300, 330, 360, 390, 430,
                                         470, 510, 560, 620, 680, 750, 820, 910};

/* The last batch takes in the draws that are too few for another. */
static void cut_into_batches(struct looks *looks) {
    uint64_t drawn = 0;
    for (uint64_t scale = 1; drawn < looks->goal.max_draws; scale *= 10)
        for (size_t i = 0; i < COUNT_OF(FIRST_BATCHES) && drawn < looks->goal.max_draws; i++) {
            uint64_t left = looks->goal.max_draws - drawn;
            uint64_t size = FIRST_BATCHES[i] * scale;
            if (looks->count > 0 && size > left)
                looks->batch[looks->count - 1] += left;
            else
                looks->batch[looks->count++] = MIN(size, left);
            drawn += MIN(size, left);
            looks->draws[looks->count - 1] = drawn;
        }
}

struct ps_interval interval_at_risk(double risk, uint64_t draws, struct bin_count bin) {
    const struct rule rule = {.limits = clopper_pearson_limits, .risk = risk};
    struct ps_interval interval = rule_interval(&rule, bin.count, draws);
    if (bin.unknown > 0)
        interval.high = rule_interval(&rule, bin.count + bin.unknown, draws).high;
    return interval;
}

static double distance_allowed(const struct precision_goal *goal, double share) {
    return goal->tolerance + goal->relative * share;
}

static double distance_to_limits(double risk, uint64_t draws, struct bin_count bin) {
    struct ps_interval interval = interval_at_risk(risk, draws, bin);
    double share = (double)bin.count / (double)draws;
    return fmax(share - interval.low, interval.high - share);
}

/* Intervals lean towards a half, so the distance peaks a little to either side of it. */
static bool is_enough_for_any_share(double tolerance, double risk, uint64_t draws) {
    for (uint64_t low = 0, high = draws / 2;;) {
        struct bin_count left = {.count = low + (high - low) / 3};
        struct bin_count right = {.count = high - (high - low) / 3};
        double to_right = distance_to_limits(risk, draws, right);
        if (to_right > tolerance || low == high)
            return to_right <= tolerance;
        if (distance_to_limits(risk, draws, left) < to_right)
            low = left.count + 1;
        else
            high = right.count - 1;
    }
}

/* The sure look keeps its part even beyond max_draws, or raising that would spend the risk twice.
 */
void looks_plan(struct looks *looks, struct precision_goal goal, double confidence, size_t bins) {
    double risk = risk_of(confidence) / (double)bins;
    *looks = (struct looks){.goal = goal, .sure_risk = SURE_PART * risk};
    cut_into_batches(looks);
    looks->sure = goal.tolerance > 0 ? 0 : looks->count;
    while (looks->sure < looks->count &&
           !is_enough_for_any_share(goal.tolerance, looks->sure_risk, looks->draws[looks->sure]))
        looks->sure++;
    looks->risk = (goal.tolerance > 0 ? risk - looks->sure_risk : risk) / LOOK_LIMIT;
}

struct ps_interval look_interval(const struct looks *looks, size_t look, struct bin_count bin) {
    return interval_at_risk(look_risk(looks, look), looks->draws[look], bin);
}

bool look_meets_goal(const struct looks *looks, size_t look, struct bin_count bin) {
    uint64_t draws = looks->draws[look];
    return distance_to_limits(look_risk(looks, look), draws, bin) <=
           distance_allowed(&looks->goal, (double)bin.count / (double)draws);
}

bool look_is_hopeless(const struct looks *looks, size_t look, struct bin_count bin) {
    if (bin.unknown == 0)
        return false;
    double least_unknown = look_interval(looks, look, (struct bin_count){.count = bin.unknown}).low;
    double most_known = look_interval(looks, look, (struct bin_count){.count = bin.count}).high;
    return least_unknown > distance_allowed(&looks->goal, most_known);
}

static bool would_meet_goal(const struct looks *looks, size_t look, double share, double unknown) {
    uint64_t draws = looks->draws[look];
    struct bin_count bin = {.count = (uint64_t)round(share * (double)draws)};
    bin.unknown = MIN((uint64_t)round(unknown * (double)draws), draws - bin.count);
    return look_meets_goal(looks, look, bin);
}

size_t look_forecast(const struct looks *looks, size_t look, struct bin_count bin, bool soonest) {
    double draws = (double)looks->draws[look];
    double share = (double)bin.count / draws;
    struct ps_interval range = {share, share};
    if (soonest)
        range = look_interval(looks, look, bin);
    double unknown = soonest ? 0 : (double)bin.unknown / draws;
    for (look++; look < looks->count; look++)
        if (would_meet_goal(looks, look, range.low, unknown) ||
            (soonest && would_meet_goal(looks, look, range.high, unknown)))
            break;
    return look;
}
