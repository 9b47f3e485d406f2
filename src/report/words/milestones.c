#include "report/words/milestones.h"

#include <math.h>

#include "base/encoding.h"
#include "base/format.h"
#include "base/ratio.h"
#include "report/words/until.h"

static size_t count_edits(const struct progress *progress) {
    size_t edits = 0;
    for (size_t i = 1; i < progress->milestone_count; i++)
        edits += progress->milestones[i].goal_key != progress->milestones[i - 1].goal_key;
    return edits;
}

static void put_worst_share(struct text *out, const struct until_trail *trail, bool in_sentence) {
    const struct looks *looks = &trail->until->looks;
    size_t look = trail->progress.looks - 1;
    size_t worst = until_worst_bin(trail, look, &(double){0});
    struct bin_count count = until_count(trail, look, worst);
    struct ps_interval interval = look_interval(looks, look, count);
    text_printf(out, in_sentence ? "The share of the bin %s is %s%s, from %s." : "%s: %s%s (%s)",
                trail->until->bin[worst].bin.label, count.unknown > 0 ? "at least " : "",
                SHARE_TO(ratio_of(count.count, looks->draws[look]), STEP_OF(interval)),
                SPAN(interval));
}

void prose_until_figure(struct text *out, const struct until_trail *trail) {
    if (trail->progress.looks > 0)
        put_worst_share(out, trail, false);
}

void prose_until_promise(struct text *out, const struct progress *progress, double confidence) {
    if (progress->trail->progress.looks == 0) {
        text_puts(out, "No batch is finished yet.");
        return;
    }
    put_worst_share(out, progress->trail, true);
    if (count_edits(progress) == 0)
        text_printf(out, " With %s confidence, all intervals so far hold the truth together.",
                    CONFIDENCE(confidence));
}

void prose_until_edits(struct text *out, const struct progress *progress, double confidence) {
    enum { TOLD_EDITS = 5 };
    size_t edits = count_edits(progress);
    for (size_t i = 1, left = edits; i < progress->milestone_count; i++) {
        const struct milestone *after = &progress->milestones[i];
        const struct milestone *before = after - 1;
        if (after->goal_key != before->goal_key && left-- <= TOLD_EDITS)
            text_printf(out,
                        "The goal was edited by %.10s, after %s draws. It was %s. It became %s. ",
                        after->date, GROUPED(before->draws), before->goal, after->goal);
    }
    if (edits > TOLD_EDITS)
        text_printf(out, "In all it was edited %s times. ", GROUPED(edits));
    if (edits > 0)
        text_printf(out,
                    "The intervals for the present goal hold together with %s confidence only if "
                    "the results played no part in choosing it. They do not hold together with "
                    "those of earlier reports at that confidence, as each goal takes its own "
                    "risk. A new seed gives the full guarantee again.",
                    CONFIDENCE(confidence));
}

void describe_milestone(struct milestone *milestone, const struct until_trail *trail,
                        double confidence) {
    const struct until *until = trail->until;
    struct text goal = {0};
    prose_until_goal(&goal, until);
    text_printf(&goal, ", at %s confidence, with the bins", CONFIDENCE(confidence));
    for (size_t i = 0; i < until->bin_count; i++)
        text_printf(&goal, "%s %s", i > 0 ? "," : "", until->bin[i].bin.label);
    string_format(milestone->goal, sizeof milestone->goal, "%s", goal.data);
    drop_broken_characters(milestone->goal);
    text_free(&goal);

    double distance;
    until_worst_bin(trail, trail->progress.looks - 1, &distance);
    bool relative = until->looks.goal.relative > 0;
    string_format(milestone->reach, sizeof milestone->reach, "%s%s",
                  ROUNDED(relative ? 100 * distance : distance, 3),
                  relative && isfinite(distance) ? "%" : "");
    milestone->draws = until_draws(trail);
}
