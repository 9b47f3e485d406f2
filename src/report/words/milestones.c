#include "report/words/milestones.h"

#include "base/encoding.h"
#include "base/format.h"
#include "report/words/until.h"

size_t count_goal_edits(const struct progress *progress) {
    size_t edits = 0;
    for (size_t i = 1; i < progress->milestone_count; i++)
        edits += progress->milestones[i].goal_key != progress->milestones[i - 1].goal_key;
    return edits;
}

void prose_until_promise(struct text *out, const struct progress *progress, double confidence) {
    const struct stopping_history *stopping = progress->stopping;
    if (count_goal_edits(progress) == 0)
        text_printf(out,
                    " With %s confidence, the truth lies in every range that this sample has given "
                    "for its %s.",
                    CONFIDENCE(confidence),
                    stopping->until.count == stopping->until.bin_count &&
                            !stopping->until.has_fitted_bins
                        ? "bins"
                        : "goal");
}

void prose_cost_of_edit(struct text *out, double confidence) {
    text_printf(out,
                "The ranges for the present goal have %s confidence only if the results played "
                "no part in choosing that goal. That confidence does not also cover the ranges "
                "in earlier reports, because each goal has its own chance of a miss. To get "
                "the full guarantee again, start afresh with a new seed.",
                CONFIDENCE(confidence));
}

void prose_until_edits(struct text *out, const struct progress *progress, double confidence) {
    enum { TOLD_EDITS = 5 };
    size_t edits = count_goal_edits(progress);
    for (size_t i = 1, left = edits; i < progress->milestone_count; i++) {
        const struct milestone *after = &progress->milestones[i];
        const struct milestone *before = after - 1;
        if (after->goal_key != before->goal_key && left-- <= TOLD_EDITS)
            text_printf(out,
                        "The goal was edited on or before %.10s, after %s draws. It was to find "
                        "%s. The new goal was to find %s. ",
                        after->date, GROUPED(before->draws), before->goal, after->goal);
    }
    if (edits > TOLD_EDITS)
        text_printf(out, "In all it was edited %s times. ", GROUPED(edits));
    if (edits > 0)
        prose_cost_of_edit(out, confidence);
}

void describe_milestone(struct milestone *milestone, const struct stopping_history *stopping,
                        double confidence) {
    const struct until *until = &stopping->until;
    struct text goal = {0};
    prose_until_goal(&goal, until);
    text_printf(&goal, ", at %s confidence", CONFIDENCE(confidence));
    for (size_t i = 0; i < until->bin_count; i++)
        text_printf(&goal, "%s %s", i > 0 ? "," : ", with the bins", until->watched[i].bin.label);
    string_format(milestone->goal, sizeof milestone->goal, "%s", goal.data);
    drop_broken_characters(milestone->goal);
    text_free(&goal);

    struct text reach = {0};
    prose_until_precision(&reach, stopping);
    string_format(milestone->reach, sizeof milestone->reach, "%s", reach.data);
    drop_broken_characters(milestone->reach);
    text_free(&reach);
    milestone->draws = until_draws(stopping);
}
