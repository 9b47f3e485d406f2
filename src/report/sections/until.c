#include "report/sections/until.h"

#include <math.h>

#include "base/ratio.h"

enum { DRAWN_LOOKS = 40, LISTED_RUNS = 12 };

static struct estimate share_at(const struct until_trail *trail, size_t look, size_t bin) {
    const struct looks *looks = &trail->until->looks;
    struct bin_count count = until_count(trail, look, bin);
    return (struct estimate){.value = ratio_of(count.count, looks->draws[look]),
                             .interval = look_interval(looks, look, count)};
}

static bool ends_a_run(const struct until_trail *trail, size_t look) {
    return look + 1 == trail->progress.looks || trail->run[look + 1] != trail->run[look];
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

static void tabulate_runs(struct text *out, const struct until_trail *trail) {
    size_t runs = 0;
    for (size_t look = 0; look < trail->progress.looks; look++)
        runs += ends_a_run(trail, look);
    bool relative = trail->until->looks.goal.relative > 0;
    table_open(out, CELLS("Run started (UTC)", "Draws so far", "Known to within"));
    for (size_t look = 0; look < trail->progress.looks; look++) {
        if (!ends_a_run(trail, look) || runs-- > LISTED_RUNS)
            continue;
        double distance;
        until_worst_bin(trail, look, &distance);
        const char *time = trail->started_at[look];
        const char *reach = ROUNDED(relative ? 100 * distance : distance, 3);
        table_row(out, NULL,
                  CELLS(FORMATTED("%.10s %.5s", time, time + 11),
                        GROUPED(trail->until->looks.draws[look]),
                        FORMATTED("%s%s", reach, relative && isfinite(distance) ? "%" : "")));
    }
    table_close(out);
}

/* The first intervals of a rare share would dwarf the rest, so only the latest looks are drawn. */
static void add_looks(struct chart *chart, const struct until_trail *trail, size_t bin, bool ends) {
    size_t looks = trail->progress.looks;
    for (size_t look = looks - MIN(looks, DRAWN_LOOKS); look < looks; look++)
        if (ends_a_run(trail, look) == ends) {
            struct point point =
                point_of_share((double)trail->until->looks.draws[look], share_at(trail, look, bin));
            point.count = until_count(trail, look, bin).count;
            chart_add(chart, point);
        }
}

static void draw_narrowing(struct fragment *fragment, const struct scheme_findings *found,
                           size_t first, size_t bin) {
    const struct until_trail *trail = found->analysis->trail;
    const char *label = found->scheme->fixed.bin[bin].label;
    struct chart chart = {
        .title = FORMATTED("The interval of the bin %s, as the sample grew", label),
        .x = {"Draws", "draws", .kind = AXIS_LOG},
        .y = {FORMATTED("Share of bin %s", label), "share", .up_to_one = true},
        .counts = true,
    };
    chart_series(&chart, MARK_DOT, INK_BLUE, "After a batch");
    add_looks(&chart, trail, first + bin, false);
    chart_series(&chart, MARK_DOT, INK_ORANGE, "As a run left it");
    add_looks(&chart, trail, first + bin, true);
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
    tabulate_runs(&fragment->html, trail);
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
