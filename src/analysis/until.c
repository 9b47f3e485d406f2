#include "analysis/until.h"

#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "base/ratio.h"

/* The history -------------------------------------------------------------------------------- */

const struct watched *until_ruled_out(const struct until *until) {
    for (const struct watched *each = until->watched; each < watched_end(until); each++)
        if (each->goal.relative > 0 && each->goal.below == 0 && each->bound != NO_BOUND &&
            each->bin.low > each->bound)
            return each;
    return NULL;
}

struct stopping_history *stopping_history_new(const struct until *until, struct kept_draws kept) {
    struct stopping_history *stopping = NEW(struct stopping_history);
    stopping->until = *until;
    stopping->never = until_ruled_out(until);
    until_plan(&stopping->until, kept);
    return stopping;
}

void stopping_history_free(struct stopping_history *stopping) {
    if (!stopping)
        return;
    for (size_t i = 0; i < MEASURE_LIMIT; i++)
        histogram_free(&stopping->drawn[i]);
    for (size_t look = 0; look < stopping->progress.looks; look++)
        free(stopping->estimate[look]);
    free(stopping);
}

static bool census_rules_out(const struct watched *watched, const struct histogram *census) {
    if (watched_is_mean(watched))
        return histogram_valued(census) == 0;
    double share = ratio_of(bin_members(&watched->bin, census), census->total);
    if (watched->goal.below > 0)
        return share == watched->goal.below &&
               watched->goal.tolerance + watched->goal.relative == 0;
    return watched->goal.relative > 0 && share == 0;
}

void stopping_history_check_census(struct stopping_history *stopping, size_t measurement,
                                   const struct histogram *census) {
    if (census->total == 0 || histogram_count(census, VALUE_UNKNOWN) > 0)
        return;
    for (const struct watched *each = stopping->until.watched; each < watched_end(&stopping->until);
         each++)
        if (each->measurement == measurement && census_rules_out(each, census))
            stopping->never = each;
}

bool stopping_history_add(struct stopping_history *stopping, size_t measurement,
                          const struct tally *tally, struct error *error) {
    for (int facet = 0; facet < FACET_LIMIT; facet++)
        if (!histogram_merge(&stopping->drawn[measurement], &tally->facet[facet], error))
            return false;
    return true;
}

static struct estimate estimate_watched(const struct until *until, const struct watched *watched,
                                        const struct histogram *drawn) {
    const struct pooled_counts counts = {*drawn, .bound = watched->bound, .until = until,
                                         .measurement = watched->measurement};
    return estimate_of(watched_quantity(watched), &counts, until->risk);
}

/* The test for stopping ---------------------------------------------------------------------- */

bool until_is_met(const struct stopping_history *stopping, size_t look,
                  const struct watched *watched) {
    const struct estimate *estimate = until_estimate(stopping, look, watched);
    return goal_is_set(watched->goal) &&
           goal_is_met(watched->goal, estimate->value, estimate->interval);
}

/* Whether so many members are unknown that no number of draws would meet the goal. */
static bool is_hopeless(const struct until *until, const struct watched *watched,
                        const struct estimate *estimate) {
    if (estimate->unknown == 0 || !goal_is_set(watched->goal))
        return false;
    const struct goal goal = watched->goal;
    struct bin_count unknown = {(uint64_t)estimate->unknown, 0, (uint64_t)estimate->total};
    double least_unknown = look_limits(&until->bin_risks, unknown, false).low;
    /* Unknowns pull the limits towards both bounds, of which one is at least half way off. */
    if (watched_is_mean(watched))
        return least_unknown * fmax((double)watched->bound / 2,
                                    (double)watched->bound - estimate->interval.high) >
               goal.tolerance;
    struct bin_count known = {(uint64_t)estimate->count, 0, (uint64_t)estimate->total};
    double most_known = look_limits(&until->bin_risks, known, false).high;
    bool may_be_above = goal.tolerance + goal.relative == 0 && most_known > goal.below;
    return !may_be_above && least_unknown > goal.below &&
           least_unknown > goal.tolerance + goal.relative * most_known;
}

/* A scheme's bins never overlap, so if they leave no member out, they hold each just once. */
static bool bins_hold_all(const struct until *until, const struct estimate *estimates) {
    ps_count missing = 0;
    for (size_t i = 0; i < until->bin_count; i++) {
        if (i == 0 || until->watched[i].scheme_name != until->watched[i - 1].scheme_name)
            missing += estimates[i].total;
        missing -= estimates[i].count;
    }
    return missing == 0;
}

enum until_state until_state_at(const struct stopping_history *stopping, size_t look) {
    const struct until *until = &stopping->until;

    bool met = true;
    bool hopeless = false;
    for (const struct watched *each = until->watched; each < watched_end(until); each++) {
        met = met && (!goal_is_set(each->goal) || until_is_met(stopping, look, each));
        hopeless = hopeless || is_hopeless(until, each, until_estimate(stopping, look, each));
    }
    if (!bins_hold_all(until, stopping->estimate[look]))
        return UNTIL_GAP;

    if (stopping->never)
        return UNTIL_NEVER;
    if (met)
        return UNTIL_REACHED;
    if (hopeless)
        return UNTIL_UNKNOWNS;
    return look + 1 == until->looks.count ? UNTIL_MAX_DRAWS : UNTIL_DRAWING;
}

void stopping_history_look(struct stopping_history *stopping) {
    const struct until *until = &stopping->until;
    size_t look = stopping->progress.looks++;
    struct estimate *estimates = stopping->estimate[look] =
        allocate(until->count, sizeof *estimates);
    for (const struct watched *each = until->watched; each < watched_end(until); each++)
        *estimates++ = estimate_watched(until, each, &stopping->drawn[each->measurement]);
    enum until_state state = until_state_at(stopping, look);
    bool short_of_kept =
        until->looks.draws[look] < until->kept.draws && look + 1 < until->looks.count;
    stopping->progress.state = short_of_kept && state != UNTIL_GAP ? UNTIL_DRAWING : state;
}

bool stopping_history_needs_new_aim(const struct stopping_history *stopping,
                                    struct kept_draws *kept) {
    const struct goal goal = stopping->until.bin_goal;
    uint64_t draws = until_draws(stopping);
    bool is_aimed = !kept->is_even && kept->aim.tolerance == goal.tolerance &&
                    kept->aim.relative == goal.relative;
    if (is_aimed || draws < kept->draws ||
        (draws == kept->draws && stopping->progress.state == UNTIL_REACHED))
        return false;
    kept->aim = goal;
    kept->is_even = false;
    return true;
}

struct kept_draws stopping_history_kept(const struct stopping_history *stopping) {
    struct kept_draws kept = stopping->until.kept;
    kept.draws = MAX(kept.draws, until_draws(stopping));
    return kept;
}

/* Forecasts ---------------------------------------------------------------------------------- */

/* Whether a mean's goal is met by `draws` members that are like those of `like`. */
static bool mean_would_meet(const struct until *until, const struct watched *mean,
                            const struct histogram *like, double draws) {
    struct histogram scaled = {allocate(like->size, sizeof *like->entry), .capacity = like->size};
    /* Rounding the running sum keeps the shape, even where each value has less than one member. */
    ps_count passed = 0;
    for (size_t i = 0; i < like->size; i++) {
        const struct value_count *entry = &like->entry[i];
        passed += entry->count;
        ps_count count = (ps_count)round(draws * ratio_of(passed, like->total)) - scaled.total;
        if (count == 0)
            continue;
        /* New draws have fractions, so the members without them do not become more. */
        uint64_t rounded = (uint64_t)MIN(entry->rounded, count);
        ps_count exact = MAX(entry->count - entry->rounded, 1);
        scaled.entry[scaled.size++] = (struct value_count){
            entry->value, count, (uint64_t)(entry->fractions * (count - rounded) / exact), rounded};
        scaled.total += count;
    }
    struct estimate estimate = estimate_watched(until, mean, &scaled);
    histogram_free(&scaled);
    return goal_is_met(mean->goal, estimate.value, estimate.interval);
}

/* The first look from `look` on at which every mean's goal would be met, if each draw told as much
 * as `worth` draws. */
static size_t first_look_for_means(const struct until *until, const struct histogram *like,
                                   size_t look, double worth) {
    for (size_t i = until->bin_count; i < until->count; i++) {
        const struct watched *mean = &until->watched[i];
        for (size_t end = until->looks.possible; look < end;) {
            size_t middle = (look + end) / 2;
            if (mean_would_meet(until, mean, &like[mean->measurement],
                                worth * (double)until->looks.draws[middle]))
                end = middle;
            else
                look = middle + 1;
        }
    }
    return look;
}

/* Whether a bin's goal is met at a look, if the draws after `so_far` have these shares. */
static bool bin_would_meet(const struct until *until, const struct watched *bin, size_t look,
                           struct bin_count so_far, double share, double unknown) {
    struct bin_count then = {.draws = until->looks.draws[look]};
    double more = (double)(then.draws - so_far.draws);
    then.count = so_far.count + (uint64_t)round(share * more);
    then.unknown = MIN(so_far.unknown + (uint64_t)round(unknown * more), then.draws - then.count);
    return goal_is_met(bin->goal, (double)then.count / (double)then.draws,
                       look_limits(&until->bin_risks, then, true));
}

static bool bins_would_meet(const struct until *until, const struct histogram *like, size_t look) {
    for (const struct watched *bin = until->watched; bin < until->watched + until->bin_count;
         bin++) {
        const struct histogram *own = &like[bin->measurement];
        if (goal_is_set(bin->goal) &&
            !bin_would_meet(until, bin, look, (struct bin_count){0},
                            ratio_of(bin_members(&bin->bin, own), own->total),
                            ratio_of(histogram_count(own, VALUE_UNKNOWN), own->total)))
            return false;
    }
    return true;
}

static size_t looks_needed_from(const struct until *until, const struct histogram *like,
                                size_t look) {
    look = first_look_for_means(until, like, look, 1);
    while (look < until->looks.possible && !bins_would_meet(until, like, look))
        look++;
    return look + 1;
}

size_t until_looks_needed(const struct until *until, const struct histogram *like) {
    size_t needed = until_ruled_out(until) ? 1 : looks_needed_from(until, like, 0);
    return MIN(needed, until->looks.count);
}

/* The same at best: a bin may have any share within its limits, and no more unknowns turn up. */
static size_t fewest_looks_from(const struct stopping_history *stopping, size_t look) {
    enum { LUCKY_WORTH = 2, MOST_LOOKS_FOR_MEANS = 36 };
    const struct until *until = &stopping->until;
    /* A mean has no best case, so trust its forecast only in part, and only so far ahead. */
    size_t for_means = first_look_for_means(until, stopping->drawn, look, LUCKY_WORTH);
    look = MIN(for_means, look + MOST_LOOKS_FOR_MEANS);
    for (const struct watched *bin = until->watched; bin < until->watched + until->bin_count;
         bin++) {
        const struct estimate *now = until_estimate(stopping, stopping->progress.looks - 1, bin);
        const struct bin_count so_far = {(uint64_t)now->count, (uint64_t)now->unknown,
                                         (uint64_t)now->total};
        while (goal_is_set(bin->goal) && look < until->looks.possible &&
               !bin_would_meet(until, bin, look, so_far, now->interval.low, 0) &&
               !bin_would_meet(until, bin, look, so_far, now->interval.high, 0))
            look++;
    }
    return look + 1;
}

void stopping_history_forecast(struct stopping_history *stopping) {
    const struct until *until = &stopping->until;
    struct until_progress *progress = &stopping->progress;
    size_t kept = looks_within(&until->looks, MIN(until->kept.draws, until->max_draws));
    size_t next = MAX(progress->looks + 1, kept) - 1;
    progress->soonest = next + 1;
    progress->expected = until->looks.possible + 1;
    if (progress->state == UNTIL_REACHED) {
        progress->soonest = progress->expected = progress->looks;
    } else if (progress->looks > 0) {
        progress->expected = looks_needed_from(until, stopping->drawn, next);
        size_t fewest = fewest_looks_from(stopping, next);
        progress->soonest = MIN(fewest, progress->expected);
    } else if (until->bin_risks.sure_draws > 0 && until->count == until->bin_count) {
        progress->expected = MAX(looks_within(&until->looks, until->bin_risks.sure_draws), kept);
    }
}

uint64_t until_needed_draws(const struct stopping_history *stopping) {
    const struct looks *looks = &stopping->until.looks;
    size_t expected = stopping->progress.expected;
    bool may_go_on = stopping->progress.state <= UNTIL_MAX_DRAWS;
    return may_go_on && expected <= looks->possible ? looks->draws[expected - 1] : 0;
}

uint64_t until_expected_draws(const struct stopping_history *stopping) {
    uint64_t needed = until_needed_draws(stopping);
    return needed <= stopping->until.max_draws ? needed : 0;
}

/* For reports -------------------------------------------------------------------------------- */

double estimate_reach(const struct estimate *estimate) {
    double reach =
        fmax(estimate->value - estimate->interval.low, estimate->interval.high - estimate->value);
    return isnan(reach) ? INFINITY : reach;
}

const struct watched *until_furthest(const struct stopping_history *stopping, size_t look) {
    const struct watched *furthest = NULL;
    double most = -1;
    for (const struct watched *each = stopping->until.watched; each < watched_end(&stopping->until);
         each++) {
        if (!goal_is_set(each->goal))
            continue;
        const struct estimate *estimate = until_estimate(stopping, look, each);
        double value = isnan(estimate->value) ? 0 : estimate->value;
        double allowed = each->goal.tolerance + each->goal.relative * value;
        if (each->goal.below > 0)
            allowed = fmax(allowed, fabs(value - each->goal.below));
        double times = allowed > 0 ? estimate_reach(estimate) / allowed : INFINITY;
        if (until_is_met(stopping, look, each))
            times = fmin(times, 1);
        if (times > most) {
            most = times;
            furthest = each;
        }
    }
    return furthest;
}
