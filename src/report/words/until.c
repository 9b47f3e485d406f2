#include "report/words/until.h"

#include "base/format.h"
#include "base/ratio.h"

enum { NAMED_BINS = 4 };

/* The log of runs has whole seconds, so less than this says little of the pace. */
enum { SECONDS_TO_TRUST = 5 };

static void name_goal_bins(struct text *out, const struct until *until) {
    size_t wanted = 0;
    size_t possible = 0;
    for (size_t i = 0; i < until->bin_count; i++) {
        wanted += until->bin[i].in_goal;
        possible += until->bin[i].bin.kind != BIN_UNKNOWN;
    }
    if (wanted == possible && wanted > 1) {
        text_puts(out, "every bin");
    } else if (wanted > NAMED_BINS) {
        text_printf(out, "%s bins", IN_WORDS(wanted));
    } else {
        text_printf(out, "the bin%s ", PLURAL(wanted));
        for (size_t i = 0, named = 0; i < until->bin_count; i++)
            if (until->bin[i].in_goal) {
                named++;
                text_printf(out, "%s%s",
                            named == 1        ? ""
                            : named == wanted ? " and "
                                              : ", ",
                            until->bin[i].bin.label);
            }
    }
}

void prose_until_goal(struct text *out, const struct until *until) {
    const struct precision_goal *goal = &until->looks.goal;
    name_goal_bins(out, until);
    if (goal->relative > 0)
        text_printf(out, " to within %s of the estimate", CONFIDENCE(goal->relative));
    else
        text_printf(out, " to within %s", SETTING(goal->tolerance));
}

static void forecast_draws(struct text *out, const struct until_trail *trail) {
    uint64_t drawn = until_draws(trail);
    uint64_t expected = until_expected_draws(trail);
    const struct looks *looks = &trail->until->looks;
    if (expected > 0)
        text_printf(out, " That should take %s %s more.", drawn > 0 ? "about" : "at most",
                    GROUPED(expected - drawn));
    else if (drawn > 0 && trail->progress.soonest <= looks->count)
        text_printf(out, " That takes %s more at the least, and may not happen by max_draws, %s.",
                    GROUPED(looks->draws[trail->progress.soonest - 1] - drawn),
                    GROUPED(looks->goal.max_draws));
    else if (drawn > 0)
        text_printf(out, " That will not happen by max_draws, %s.", GROUPED(looks->goal.max_draws));
}

void prose_until_state(struct text *out, const struct progress *progress) {
    const struct experiment *experiment = progress->wanted.experiment;
    const struct until_trail *trail = progress->trail;
    const struct until *until = experiment->until;
    uint64_t drawn = until_draws(trail);
    const char *members =
        FORMATTED("%s %s%s", GROUPED(drawn), experiment->population.noun, PLURAL(drawn));
    enum until_state state = trail->progress.state;
    if (state == UNTIL_REACHED)
        text_printf(out, "Sampling stopped after %s, which give ", members);
    else if (state == UNTIL_DRAWING)
        text_printf(out, "Sampling goes on after %s, until it gives ", members);
    else
        text_printf(out, "No verdict: sampling stopped %s, %s, before it gave ",
                    state == UNTIL_MAX_DRAWS ? "at max_draws" : "early", members);
    prose_until_goal(out, until);
    text_puts(out, ".");
    if (state == UNTIL_DRAWING)
        forecast_draws(out, trail);
    else if (state == UNTIL_MAX_DRAWS)
        text_puts(out, " Raise max_draws to go on.");
    else if (state == UNTIL_UNKNOWNS)
        text_puts(out, " Too many searches hit their limit for that; raise the limit.");
    else if (state == UNTIL_GAP)
        text_puts(out, " Some results fall in no bin; add one for them.");
}

void prose_until_estimate(struct text *out, const struct until_trail *trail, double confidence) {
    if (trail->progress.looks == 0) {
        text_puts(out, "No batch is finished yet.");
        return;
    }
    const struct looks *looks = &trail->until->looks;
    size_t look = trail->progress.looks - 1;
    size_t worst = until_worst_bin(trail, look, &(double){0});
    struct bin_count count = until_count(trail, look, worst);
    struct ps_interval interval = look_interval(looks, look, count);
    text_printf(
        out,
        "The share of the bin %s is %s%s, from %s. With %s confidence, all intervals so far "
        "hold the truth together.",
        trail->until->bin[worst].bin.label, count.unknown > 0 ? "at least " : "",
        SHARE_TO(ratio_of(count.count, looks->draws[look]), STEP_OF(interval)), SPAN(interval),
        CONFIDENCE(confidence));
}

void prose_until_time(struct text *out, const struct progress *progress) {
    const struct experiment *experiment = progress->wanted.experiment;
    const struct until_trail *trail = progress->trail;
    const struct until *until = experiment->until;
    uint64_t expected = until_expected_draws(trail);
    if (trail->progress.state != UNTIL_DRAWING || trail->progress.looks == 0)
        return;
    double drawn = (double)until_draws(trail);
    double left = (double)(expected > 0 ? expected : until->looks.goal.max_draws) - drawn;
    bool timed = trail->seconds >= SECONDS_TO_TRUST;
    double seconds = left * (timed ? trail->seconds / drawn : experiment_draw_seconds(experiment));
    text_printf(out, " %s %s%s %s.", expected > 0 ? "The rest takes" : "Reaching max_draws takes",
                seconds < 60 ? "" : "about ",
                seconds < 60     ? "a minute or less"
                : seconds < 3600 ? FORMATTED("%s min", ROUNDED(seconds / 60, 2))
                                 : FORMATTED("%s hours", ROUNDED(seconds / 3600, 2)),
                timed ? "of running, at the pace so far" : "on a typical core");
}
