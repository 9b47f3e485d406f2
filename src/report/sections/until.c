#include "report/sections/until.h"

#include <math.h>

#include "base/ratio.h"

enum { DRAWN_LOOKS = 40, LISTED_REPORTS = 12 };

static struct estimate share_at(const struct until_trail *trail, size_t look, size_t bin) {
    const struct looks *looks = &trail->until->looks;
    struct bin_count count = until_count(trail, look, bin);
    return (struct estimate){.value = ratio_of(count.count, looks->draws[look]),
                             .interval = look_interval(looks, look, count)};
}

static bool was_reported(const struct progress *progress, size_t look) {
    for (size_t i = 0; i < progress->milestone_count; i++)
        if (progress->milestones[i].draws == progress->trail->until->looks.draws[look])
            return true;
    return false;
}

static void tabulate_bins(struct text *out, const struct scheme_findings *found, size_t first) {
    const struct until_trail *trail = found->analysis->trail;
    size_t look = trail->progress.looks - 1;
    bool exact = found->analysis->exact;
    table_open(out, CELLS("Bin", share_heading(found->analysis, "Estimate"), "Interval",
                          exact ? "Exact" : "Count"));
    for (size_t bin = 0; bin < found->scheme->fixed.count; bin++) {
        struct estimate share = share_at(trail, look, first + bin);
        struct bin_count count = until_count(trail, look, first + bin);
        bool met = trail->until->bin[first + bin].in_goal &&
                   look_meets_goal(&trail->until->looks, look, count);
        table_row(out, met ? "good" : NULL,
                  CELLS(found->scheme->fixed.bin[bin].label, ESTIMATE(share), SPAN(share.interval),
                        exact ? SHARE_TO(found->scheme->shares.share[bin], STEP_OF(share.interval))
                              : GROUPED(count.count)));
    }
    table_close(out);
}

static void tabulate_milestones(struct text *out, const struct progress *progress) {
    size_t count = progress->milestone_count;
    if (count == 0)
        return;
    table_open(out, CELLS("Reported (UTC)", "Draws so far", "Known to within"));
    for (size_t i = count - MIN(count, LISTED_REPORTS); i < count; i++) {
        const struct milestone *own = &progress->milestones[i];
        if (i > 0 && own->goal_key != own[-1].goal_key)
            table_row(out, "empty", CELLS("The goal was edited.", "", ""));
        table_row(out, NULL,
                  CELLS(FORMATTED("%.10s %.5s", own->date, own->date + 11), GROUPED(own->draws),
                        own->reach));
    }
    table_close(out);
}

/* The first intervals of a rare share would dwarf the rest, so only the latest looks are drawn. */
static void add_looks(struct chart *chart, const struct progress *progress, size_t bin,
                      bool reported) {
    const struct until_trail *trail = progress->trail;
    size_t looks = trail->progress.looks;
    for (size_t look = looks - MIN(looks, DRAWN_LOOKS); look < looks; look++)
        if (was_reported(progress, look) == reported) {
            struct point point =
                point_of_share((double)trail->until->looks.draws[look], share_at(trail, look, bin));
            point.count = until_count(trail, look, bin).count;
            chart_add(chart, point);
        }
}

static void draw_narrowing(struct fragment *fragment, const struct scheme_findings *found,
                           size_t first, size_t bin) {
    const char *label = found->scheme->fixed.bin[bin].label;
    struct chart chart = {
        .title = FORMATTED("The interval of the bin %s, as the sample grew", label),
        .x = {"Draws", "draws", .kind = AXIS_LOG},
        .y = {FORMATTED("Share of bin %s", label), "share", .up_to_one = true},
        .counts = true,
    };
    chart_series(&chart, MARK_DOT, INK_BLUE, "After a batch");
    add_looks(&chart, found->analysis->progress, first + bin, false);
    chart_series(&chart, MARK_DOT, INK_ORANGE, "As a report showed it");
    add_looks(&chart, found->analysis->progress, first + bin, true);
    if (found->analysis->exact) {
        chart_series(&chart, MARK_RULE, INK_TEXT, "Exact share");
        chart_add(&chart, (struct point){.x = NAN, .y = found->scheme->shares.share[bin]});
    }
    fragment_figure(fragment, &chart, FORMATTED("narrowing-%zu", bin + 1));
}

void topic_until(struct fragment *fragment, const struct scheme_findings *found) {
    const struct analysis *analysis = found->analysis;
    const struct until_trail *trail = analysis->trail;
    size_t first = analysis_first_watched(analysis, found->scheme);
    if (trail->progress.looks == 0)
        return;
    topic_open(fragment, "What is known so far");
    tabulate_bins(&fragment->html, found, first);
    topic_turn(fragment);
    tabulate_milestones(&fragment->html, analysis->progress);
    topic_close(fragment);
    size_t drawn = 0;
    for (size_t bin = 0; bin < found->scheme->fixed.count && drawn < CROWDED_BINS; bin++) {
        if (!trail->until->bin[first + bin].in_goal)
            continue;
        if (drawn++ == 0)
            topic_open(fragment, "How the intervals narrowed");
        else
            topic_turn(fragment);
        draw_narrowing(fragment, found, first, bin);
    }
    if (drawn > 0)
        topic_close(fragment);
}
