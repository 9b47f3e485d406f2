/* A sample that grows until it is enough: each bin's interval now, and as it narrowed. */
#include <math.h>

#include "report/sections/sections.h"

enum { DRAWN_LOOKS = 40, LISTED_REPORTS = 12 };

static bool was_reported(const struct progress *progress, size_t look) {
    for (size_t i = 0; i < progress->milestone_count; i++)
        if (progress->milestones[i].draws == progress->stopping->until.looks.draws[look])
            return true;
    return false;
}

/* A bin of the scheme, or the measure's mean if `bin` is NULL. NULL unless it has a goal. */
static const struct watched *goal_of(const struct scheme_findings *found, const struct bin *bin) {
    const struct analysis *analysis = found->analysis;
    const struct watched *watched =
        until_find(&analysis->stopping->until, analysis->samples.measurement, bin);
    return watched && goal_is_set(watched->goal) ? watched : NULL;
}

static const char *class_of_row(const struct stopping_history *stopping,
                                const struct watched *goal) {
    return goal && until_is_met(stopping, stopping->progress.looks - 1, goal) ? "good" : NULL;
}

static void tabulate_mean(struct text *out, const struct analysis *analysis,
                          const struct watched *goal) {
    struct estimate mean = analysis_estimate_samples(analysis, MEAN_VALUE);
    double exact = analysis->exact ? analysis_estimate(analysis, MEAN_VALUE).value : NAN;
    table_open(out, CELLS("Mean", "Estimate", "Interval", analysis->exact ? "Exact" : "Count"));
    table_row(out, class_of_row(analysis->stopping, goal),
              CELLS(goal->measure->name, MEAN_TEXT(mean.value, mean.interval),
                    MEAN_SPAN(mean.interval),
                    analysis->exact ? MEAN_TEXT(exact, mean.interval) : GROUPED(mean.count)));
    table_close(out);
}

static void tabulate_bins(struct text *out, const struct scheme_findings *found) {
    const struct analysis *analysis = found->analysis;
    table_open(out, CELLS("Bin", share_heading(analysis, "Estimate"), "Interval",
                          analysis->exact ? "Exact" : "Count"));
    const struct scheme *scheme = &found->scheme->fixed;
    struct bin_rows rows;
    fold_empty_bins(scheme, scheme->count, found->scheme->counts, &rows);
    for (size_t row = 0; row < rows.count; row++) {
        /* The last bin of a run has the widest interval, which stands for them all. */
        size_t i = (row + 1 < rows.count ? rows.first[row + 1] : scheme->count) - 1;
        const struct bin *bin = &scheme->bin[i];
        struct estimate share = analysis_estimate_samples(analysis, SHARE_OF(bin));
        table_row(out, class_of_row(analysis->stopping, goal_of(found, bin)),
                  CELLS(rows.bin[row].label, SHARE_CELL(share), INTERVAL_CELL(share),
                        analysis->exact
                            ? SHARE_TO(found->scheme->shares.share[i], STEP_OF(share.interval))
                            : GROUPED(share.count)));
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

/* The first intervals would dwarf the rest, so only the latest looks are drawn. */
static void add_looks(struct chart *chart, const struct progress *progress,
                      const struct watched *goal, bool reported) {
    const struct stopping_history *stopping = progress->stopping;
    size_t looks = stopping->progress.looks;
    for (size_t look = looks - MIN(looks, DRAWN_LOOKS); look < looks; look++) {
        const struct estimate *estimate = until_estimate(stopping, look, goal);
        if (was_reported(progress, look) == reported && !isnan(estimate->value)) {
            struct point point = point_of_share((double)estimate->total, *estimate);
            point.count = estimate->count;
            chart_add(chart, point);
        }
    }
}

static void draw_narrowing(struct fragment *fragment, const struct analysis *analysis,
                           const struct watched *goal, const char *name) {
    bool is_mean = watched_is_mean(goal);
    const char *label = is_mean ? goal->measure->name : goal->bin.label;
    struct chart chart = {
        .title = FORMATTED("The interval of the %s %s, as the sample grew",
                           is_mean ? "mean" : "bin", label),
        .x = {"Draws", "draws", .kind = AXIS_LOG},
        .y = {FORMATTED("%s %s", is_mean ? "Mean" : "Share of bin", label),
              is_mean ? "mean" : "share", .up_to_one = !is_mean},
        .counts = true,
    };
    chart_series(&chart, MARK_DOT, INK_BLUE, "After a batch");
    add_looks(&chart, analysis->progress, goal, false);
    chart_series(&chart, MARK_DOT, INK_ORANGE, "As a report showed it");
    add_looks(&chart, analysis->progress, goal, true);
    if (analysis->exact) {
        chart_series(&chart, MARK_RULE, INK_TEXT, "Exact %s", chart.y.column);
        double exact = analysis_estimate(analysis, watched_quantity(goal)).value;
        chart_add(&chart, (struct point){.x = NAN, .y = exact});
    }
    if (goal->goal.below > 0) {
        chart_series(&chart, MARK_RULE, INK_GREEN, "The bound");
        chart_add(&chart, (struct point){.x = NAN, .y = goal->goal.below});
    }
    fragment_figure(fragment, &chart, FORMATTED("narrowing-%s", name));
}

static void draw_goals(struct fragment *fragment, const struct scheme_findings *found,
                       const struct watched *mean) {
    size_t drawn = 0;
    for (size_t i = 0; i <= found->scheme->fixed.count && drawn < CROWDED_BINS; i++) {
        const struct watched *goal =
            i == 0 ? mean : goal_of(found, &found->scheme->fixed.bin[i - 1]);
        if (!goal)
            continue;
        if (drawn++ == 0)
            topic_open(fragment, "How the intervals narrowed",
                       "The sample was drawn in batches. This shows the estimate and its interval "
                       "after each batch.");
        else
            topic_turn(fragment);
        draw_narrowing(fragment, found->analysis, goal, i == 0 ? "mean" : DIGITS(i));
    }
    if (drawn > 0)
        topic_close(fragment);
}

void topic_until(struct fragment *fragment, const struct scheme_findings *found) {
    const struct stopping_history *stopping = found->analysis->stopping;
    if (stopping->progress.looks == 0)
        return;
    const struct watched *mean = goal_of(found, NULL);
    topic_open(fragment, "What is known so far",
               "The first table gives each estimate with its interval, the range in which the "
               "truth probably lies. A row that ends in bold has met its goal. The last table "
               "shows how the precision improved from one report to the next.");
    if (mean)
        tabulate_mean(&fragment->html, found->analysis, mean);
    tabulate_bins(&fragment->html, found);
    topic_turn(fragment);
    tabulate_milestones(&fragment->html, found->analysis->progress);
    topic_close(fragment);
    draw_goals(fragment, found, mean);
}
