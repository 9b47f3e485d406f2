#include "report/words/until.h"

#include <math.h>

#include "base/format.h"
#include "base/ratio.h"

enum { NAMED_BINS = 4 };

/* A label that is a word would read as part of the sentence, so it is quoted. */
#define QUOTED_LABEL(bin)                                                                          \
    (label_is_range((bin).label) ? (bin).label : FORMATTED("“%s”", (bin).label))

/* "the mean length", "the mean of luck", or "the share of the bin 7+". */
#define WATCHED_NAME(watched)                                                                      \
    (watched_is_mean(watched)                                                                      \
         ? FORMATTED("the mean %s%s", (watched)->measurement == 0 ? "" : "of ",                    \
                     (watched)->measure->name)                                                     \
         : FORMATTED("the share of the bin %s", QUOTED_LABEL((watched)->bin)))

/* "mean length", or "7+". */
#define WATCHED_LABEL(watched)                                                                     \
    (watched_is_mean(watched) ? FORMATTED("mean %s", (watched)->measure->name)                     \
                              : (watched)->bin.label)

/* The value of `below`, where a row of zeros could not be read at a glance. */
static const char *format_bound(double bound, char text[NUMBER_TEXT]) {
    if (bound >= PS_MIN_TOLERANCE)
        return format_setting(bound, text);
    int exponent = (int)floor(log10(bound) + 1e-13);
    const char *factor = FORMATTED("%.12g", bound / pow(10, exponent));
    return format_power(factor, exponent, text);
}
#define BOUND(bound) format_bound((bound), NUMBER_BUFFER)

/* What comes before the item at `index` in "a, b and c". */
static const char *list_separator(size_t index, size_t count) {
    return index == 0 ? "" : index + 1 == count ? " and " : ", ";
}

static void name_goal_bins(struct text *out, const struct until *until) {
    size_t wanted = 0;
    size_t possible = 0;
    for (size_t i = 0; i < until->bin_count; i++) {
        wanted += goal_is_set(until->watched[i].goal);
        possible += until->watched[i].bin.kind != BIN_UNKNOWN;
    }
    text_puts(out, "the share of ");
    if (wanted == possible && wanted > 1 && !until->has_fitted_bins) {
        text_puts(out, "every bin");
    } else if (wanted > NAMED_BINS) {
        text_printf(out, "each of %s bins", IN_WORDS(wanted));
    } else {
        text_puts(out, wanted > 1 ? "each of the bins " : "the bin ");
        for (size_t i = 0, named = 0; i < until->bin_count; i++)
            if (goal_is_set(until->watched[i].goal))
                text_printf(out, "%s%s", list_separator(named++, wanted),
                            QUOTED_LABEL(until->watched[i].bin));
    }
}

static void describe_bin_goal(struct text *out, const struct until *until) {
    const struct goal goal = until->bin_goal;
    if (goal.tolerance + goal.relative == 0) {
        text_puts(out, "an answer to whether ");
        name_goal_bins(out, until);
        text_printf(out, " is below %s", BOUND(goal.below));
        return;
    }
    name_goal_bins(out, until);
    if (goal.relative > 0)
        text_printf(out, " to within %s of its value", CONFIDENCE(goal.relative));
    else
        text_printf(out, " to within %s", SETTING(goal.tolerance));
    if (goal.below > 0)
        text_printf(out, " (or evidence that it is below %s)", BOUND(goal.below));
}

void prose_until_goal(struct text *out, const struct until *until) {
    size_t means = until->count - until->bin_count;
    size_t parts = means + goal_is_set(until->bin_goal);
    for (size_t i = 0; i < means; i++) {
        const struct watched *mean = &until->watched[until->bin_count + i];
        text_printf(out, "%s%s to within %s", list_separator(i, parts), WATCHED_NAME(mean),
                    SETTING(mean->goal.tolerance));
    }
    if (parts > means) {
        text_puts(out, list_separator(means, parts));
        describe_bin_goal(out, until);
    }
}

/* Says on which side of the bound each of the first few bins lies. Returns whether that is the
 * whole answer. */
static bool tell_sides(struct text *out, const struct stopping_history *stopping) {
    size_t told = 0;
    bool whole = true;
    for (const struct watched *each = stopping->until.watched; each < watched_end(&stopping->until);
         each++) {
        struct ps_interval limits =
            until_estimate(stopping, stopping->progress.looks - 1, each)->interval;
        const struct goal goal = each->goal;
        bool is_below = limits.high < goal.below;
        if (goal.below > 0 && (is_below || limits.low > goal.below) && told++ < NAMED_BINS)
            text_printf(out, " %s is %s %s.", CAPITALISED(WATCHED_NAME(each)),
                        is_below ? "below" : "above", BOUND(goal.below));
        whole = whole && (is_below || goal.tolerance + goal.relative == 0);
    }
    return whole && told <= NAMED_BINS;
}

static void tell_success(struct text *out, const struct stopping_history *stopping,
                         const char *members) {
    struct text sides = {0};
    text_printf(out, "Sampling met its goal after %s", members);
    if (!tell_sides(&sides, stopping)) {
        text_puts(out, ", which give ");
        prose_until_goal(out, &stopping->until);
    }
    text_printf(out, ".%s", text_string(&sides));
    text_free(&sides);
}

static void forecast_draws(struct text *out, const struct stopping_history *stopping) {
    const struct looks *looks = &stopping->until.looks;
    uint64_t drawn = until_draws(stopping);
    uint64_t needed = until_needed_draws(stopping);
    size_t soonest = stopping->progress.soonest;
    const char *how = drawn > 0 ? "about" : "at most";
    if (until_expected_draws(stopping) > 0)
        text_printf(out, " That should take %s %s more draws.", how, GROUPED(needed - drawn));
    else if (needed > 0)
        text_printf(out,
                    " That should take %s %s draws in all, so raise max_draws to at least that.",
                    how, GROUPED(needed));
    else if (drawn > 0 && stopping->until.count > stopping->until.bin_count)
        text_puts(out, " Judging by the draws so far, no sample is large enough for that.");
    else if (drawn > 0 && soonest <= looks->count)
        text_printf(out,
                    " That will take at least %s more draws, and it may not happen within "
                    "max_draws, which is %s.",
                    GROUPED(looks->draws[soonest - 1] - drawn), GROUPED(stopping->until.max_draws));
    else if (drawn > 0 && soonest <= looks->possible)
        text_printf(out,
                    " That will take at least %s draws in all, and perhaps far more. Raise "
                    "max_draws to go that far.",
                    GROUPED(looks->draws[soonest - 1]));
    else if (drawn > 0)
        text_printf(out, " That would take more than the %s draws that a sample can have.",
                    GROUPED(PS_MAX_SAMPLE));
}

/* How far unknown members alone keep a limit from the estimate, however many are drawn. */
static double reach_of_unknowns(const struct watched *watched, const struct estimate *found) {
    double unknown = ratio_of(found->unknown, found->total);
    if (!watched_is_mean(watched))
        return unknown;
    return unknown * fmax(found->value, (double)watched->bound - found->value);
}

/* A forecast can be vast for no other reason, and then a higher limit is the cure. */
static void blame_unknowns(struct text *out, const struct stopping_history *stopping,
                           const struct game *game) {
    if (stopping->progress.looks == 0)
        return;
    size_t look = stopping->progress.looks - 1;
    const struct watched *furthest = until_furthest(stopping, look);
    const struct estimate *found = until_estimate(stopping, look, furthest);
    const struct goal goal = furthest->goal;
    double margin = fmax(goal.tolerance + goal.relative * found->value, goal.below - found->value);
    if (!(margin > 0 && reach_of_unknowns(furthest, found) > margin / 2))
        return;
    text_printf(out,
                " The outcome is unknown for %s of the draws. Those unknowns use up most "
                "of the margin that the goal allows.",
                PERCENT(ratio_of(found->unknown, found->total)));
    advise_on_limit(out, game);
}

void prose_until_never(struct text *out, const struct watched *never, const char *noun) {
    text_puts(out, " That goal can never be met, because ");
    if (watched_is_mean(never))
        text_printf(out, "no %s has a %s.", noun, never->measure->name);
    else if (never->goal.below > 0)
        text_printf(out, "%s is exactly %s.", WATCHED_NAME(never), BOUND(never->goal.below));
    else
        text_printf(out, "the bin %s is empty. Choose another bin, or add 'below' to the goal.",
                    QUOTED_LABEL(never->bin));
}

void prose_until_state(struct text *out, const struct progress *progress) {
    const struct experiment *experiment = progress->wanted.experiment;
    const struct stopping_history *stopping = progress->stopping;
    uint64_t drawn = until_draws(stopping);
    const char *members =
        FORMATTED("%s %s%s", GROUPED(drawn), experiment->population.noun, PLURAL(drawn));
    enum until_state state = stopping->progress.state;
    if (state == UNTIL_REACHED) {
        tell_success(out, stopping, members);
        return;
    }
    if (state == UNTIL_DRAWING)
        text_printf(out, "Sampling goes on, with %s drawn so far. The goal is to find ", members);
    else
        text_printf(out, "No verdict: sampling stopped %safter %s%s. The goal was to find ",
                    state == UNTIL_MAX_DRAWS ? "" : "early, ", members,
                    state == UNTIL_MAX_DRAWS ? ", because another batch would go past max_draws"
                                             : "");
    prose_until_goal(out, &stopping->until);
    text_puts(out, ".");
    if (state == UNTIL_DRAWING || state == UNTIL_MAX_DRAWS) {
        forecast_draws(out, stopping);
        blame_unknowns(out, stopping, experiment->population.game);
    } else if (state == UNTIL_UNKNOWNS) {
        text_puts(out, " Too many outcomes are unknown for that.");
        advise_on_limit(out, experiment->population.game);
    } else if (state == UNTIL_GAP) {
        text_puts(out, " Some results fall in no bin. Add a bin for them.");
    } else {
        prose_until_never(out, stopping->never, experiment->population.noun);
    }
}

void prose_until_quantity(struct text *out, const struct stopping_history *stopping,
                          const struct watched *watched) {
    const struct estimate *found = until_estimate(stopping, stopping->progress.looks - 1, watched);
    const char *name = CAPITALISED(WATCHED_NAME(watched));
    if (isnan(found->value))
        text_printf(out, "%s is not known, as no draw has had a value.", name);
    else if (watched_is_mean(watched))
        text_printf(out, "%s is about %s%s (in the range %s).", name,
                    MEAN_TEXT(found->value, found->interval),
                    found->unknown > 0 ? " if the unknowns are left out" : "",
                    MEAN_SPAN(found->interval));
    else if (found->count == 0)
        text_printf(out, "%s is at most %s, as none was seen.", name,
                    SHARE_TO(found->interval.high, STEP_OF(found->interval)));
    else if (found->count == found->total)
        text_printf(out, "%s is at least %s, as every draw fell in it.", name,
                    SHARE_TO(found->interval.low, STEP_OF(found->interval)));
    else
        text_printf(out, "%s is about %s%s (in the range %s).", name, ESTIMATE(*found),
                    found->unknown > 0 ? " or more" : "", SPAN(found->interval));
}

void prose_until_figure(struct text *out, const struct stopping_history *stopping) {
    if (stopping->progress.looks == 0)
        return;
    size_t look = stopping->progress.looks - 1;
    bool never = stopping->progress.state == UNTIL_NEVER;
    const struct watched *furthest = never ? stopping->never : until_furthest(stopping, look);
    const struct estimate *found = until_estimate(stopping, look, furthest);
    text_printf(out, "%s: ", WATCHED_LABEL(furthest));
    if (never)
        text_puts(out, "its goal can never be met");
    else if (isnan(found->value))
        text_puts(out, "not known");
    else if (watched_is_mean(furthest))
        text_printf(out, "%s%s (%s)", MEAN_TEXT(found->value, found->interval),
                    found->unknown > 0 ? " without the unknowns" : "", MEAN_SPAN(found->interval));
    else if (found->count == 0)
        text_printf(out, "none seen (at most %s)",
                    SHARE_TO(found->interval.high, STEP_OF(found->interval)));
    else
        text_printf(out, "%s%s (%s)", found->unknown > 0 ? "at least " : "", ESTIMATE(*found),
                    SPAN(found->interval));
}

void prose_until_precision(struct text *out, const struct stopping_history *stopping) {
    size_t look = stopping->progress.looks - 1;
    const struct watched *furthest = until_furthest(stopping, look);
    const struct estimate *found = until_estimate(stopping, look, furthest);
    const struct goal goal = furthest->goal;
    if (stopping->until.count - stopping->until.bin_count + goal_is_set(stopping->until.bin_goal) >
        1)
        text_printf(out, "%s: ", WATCHED_LABEL(furthest));
    if (isnan(found->value))
        text_puts(out, "not known");
    else if (goal.tolerance > 0)
        text_printf(out, "%s", ROUNDED(estimate_reach(found), 3));
    else if (goal.relative > 0 && found->count > 0 && found->interval.high >= goal.below)
        text_printf(out, "%s%%", ROUNDED(100 * estimate_reach(found) / found->value, 3));
    else
        text_puts(out, SPAN(found->interval));
}
