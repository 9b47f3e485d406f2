/* Whether intervals keep their promise: coverage by method and size, and the replicates stacked. */
#include <math.h>

#include "report/sections/sections.h"

/* The worst exact coverage on a chart. */
struct low_point {
    double coverage;
    const struct ps_method *method;
    uint64_t size;
};

static void add_method(struct fragment *fragment, struct chart *chart,
                       const struct scheme_findings *found, const struct ps_method *method,
                       enum ink ink, struct low_point *low) {
    const struct analysis *analysis = found->analysis;
    const struct scheme_analysis *scheme = found->scheme;
    chart_series(chart, MARK_PATH, ink, "%s", method->title);
    for (size_t i = 0; i < scheme->size_count && !fragment->failed; i++) {
        const struct size_analysis *size = &scheme->sizes[i];
        double coverage = size->coverage.exact;
        if (method != analysis->method)
            fragment->failed =
                !analysis_may_continue(fragment->staging->stop, fragment->error) ||
                !method_coverage(method, &scheme->shares, size->size,
                                 analysis->statistics->confidence, &coverage, fragment->error);
        if (!isnan(coverage))
            chart_add(chart, (struct point){.x = (double)size->size, .y = coverage});
        if (coverage < low->coverage)
            *low = (struct low_point){coverage, method, size->size};
    }
}

/* One poor method would squash the rest, so the chart stops at twice the nominal rate of misses.
 * The config's own method is always shown in full. */
static void add_observed(struct chart *chart, const struct scheme_findings *found) {
    chart->y.floor = 2 * found->analysis->statistics->confidence - 1;
    chart_series(chart, MARK_DOT, INK_TEXT, "Observed %s", found->analysis->method->title);
    for (size_t i = 0; i < found->scheme->size_count; i++) {
        const struct size_analysis *size = &found->scheme->sizes[i];
        chart->y.floor = fmin(chart->y.floor, size->coverage.exact);
        if (size->figures.replicates < 2)
            continue;
        struct point point =
            point_with_error((double)size->size, size->coverage.observed, size->coverage.error);
        chart->y.floor = fmin(chart->y.floor, point.low < point.high ? point.low : point.y);
        chart_add(chart, point);
    }
}

static void draw_coverage(struct fragment *fragment, const struct scheme_findings *found) {
    const struct ps_method *chosen = found->analysis->method;
    double confidence = found->analysis->statistics->confidence;
    struct chart chart = {
        .x = size_axis(),
        .y = {chosen->simultaneous ? "Coverage of all bins at once" : "Coverage", "coverage",
              .percent = true, .least_span = (1 - confidence) / 5},
    };
    struct low_point low = {1, chosen, 0};
    int ink = INK_BLUE;
    for (size_t i = 0; ps_method_at(i); i++) {
        const struct ps_method *method = ps_method_at(i);
        if (method != chosen && method->simultaneous == chosen->simultaneous)
            add_method(fragment, &chart, found, method, (enum ink)(++ink % INK_COUNT), &low);
    }
    add_method(fragment, &chart, found, chosen, INK_BLUE, &low); /* last, and so on top */
    chart_series(&chart, MARK_RULE, INK_TEXT, "Nominal");
    chart_add(&chart, (struct point){.x = NAN, .y = confidence});
    add_observed(&chart, found);
    chart.title =
        FORMATTED("Each method’s exact coverage at these shares%s",
                  low.coverage >= chart.y.floor
                      ? ""
                      : FORMATTED(". %s falls as low as %s, at size %s", low.method->title,
                                  PERCENT(low.coverage), GROUPED(low.size)));
    fragment_figure(fragment, &chart, "coverage");
}

void topic_coverage(struct fragment *fragment, const struct scheme_findings *found) {
    const struct ps_method *method = found->analysis->method;
    struct text *out = &fragment->html;
    bool gaps = false;
    bool lone = false;
    topic_open(
        fragment, "Do the intervals cover the truth?",
        FORMATTED("A %s interval promises to hold the exact share %s of the time. How often it "
                  "really does is its coverage. This shows the coverage of several methods of "
                  "working out an interval, beside that promise (the “nominal” line).",
                  CONFIDENCE(found->analysis->statistics->confidence),
                  CONFIDENCE(found->analysis->statistics->confidence)));
    draw_coverage(fragment, found);
    topic_turn(fragment);
    table_open(out, CELLS("Size", "Observed", "Exact", "Mean width"));
    for (size_t i = 0; i < found->scheme->size_count; i++) {
        const struct size_analysis *size = &found->scheme->sizes[i];
        const struct coverage *coverage = &size->coverage;
        bool replicated = size->figures.replicates > 1;
        gaps = gaps || isnan(coverage->exact);
        lone = lone || !replicated;
        table_row(out, NULL,
                  CELLS(GROUPED(size->size),
                        PERCENT_AND_ERROR(replicated ? coverage->observed : NAN, coverage->error),
                        PERCENT(coverage->exact), ROUNDED(coverage->width, 2)));
    }
    table_close(out);
    if (lone)
        html(out, "<p>One sample cannot show coverage. Raise <code>replicates</code> to observe "
                  "it.</p>\n");
    html(out,
         "<p class=\"note\">The table shows how often %s %s intervals hold the exact share, %s. "
         "“Observed” is from this study’s samples, and “Exact” is from theory. The standard error "
         "after ± is too small where few intervals miss.%s%s</p>\n",
         CONFIDENCE(found->analysis->statistics->confidence), method->title,
         method->simultaneous ? "in all bins at once" : "averaged over the bins",
         found->scheme->shares.filled < found->scheme->shares.bins
             ? " Empty bins, which are always covered, are left out of this table."
             : "",
         gaps ? " A dash under Exact marks a coverage that cannot be worked out." : "");
    topic_close(fragment);
}

static size_t add_stack(struct chart *chart, const struct size_analysis *size, bool misses) {
    size_t added = 0;
    for (size_t i = 0; i < MIN(size->figures.replicates, STACK_LIMIT); i++) {
        const struct sample_bin *estimate = &size->stack[i];
        if ((estimate->covered == 0) != misses)
            continue;
        chart_add(chart, (struct point){(double)estimate->count / (double)size->size,
                                        (double)estimate->replicate, estimate->interval.low,
                                        estimate->interval.high, .count = estimate->count});
        added++;
    }
    return added;
}

static void tabulate_misses(struct text *out, const struct scheme_analysis *scheme,
                            const struct size_analysis *size) {
    uint64_t replicates = size->figures.replicates;
    fold_open(out, FORMATTED("Every bin, over all %s replicates", GROUPED(replicates)),
              scheme->fixed.count <= CROWDED_BINS);
    table_open(out, CELLS("Bin", "Exact", "Mean estimate", "Misses"));
    struct bin_rows rows;
    fold_empty_bins(&scheme->fixed, scheme->fixed.count, scheme->counts, &rows);
    for (size_t row = 0; row < rows.count; row++) {
        size_t bin = rows.first[row];
        table_row(
            out, scheme->counts[bin] ? NULL : "empty",
            CELLS(rows.bin[row].label, SHARE(scheme->shares.share[bin]),
                  size->bins[bin].share.mean > 0 ? SHARE(size->bins[bin].share.mean) : "none seen",
                  GROUPED(replicates - size->bins[bin].covered)));
    }
    table_close(out);
    fold_close(out);
}

void topic_stack(struct fragment *fragment, const struct scheme_findings *found) {
    const struct scheme_analysis *scheme = found->scheme;
    const struct size_analysis *size = found->prediction->featured;
    const char *label = scheme->fixed.bin[scheme->focus].label;
    uint64_t replicates = size->figures.replicates;
    uint64_t shown = MIN(replicates, STACK_LIMIT);
    bool exact = found->analysis->exact;
    struct chart chart = {
        .title = FORMATTED("The intervals of %s %s replicates of size %s, for the largest bin",
                           shown < replicates ? "the first" : "all", GROUPED(shown),
                           GROUPED(size->size)),
        .x = {FORMATTED("Share of bin %s", label), "share", .up_to_one = true},
        .y = {"Replicate", "replicate", .kind = AXIS_WHOLE},
        .sideways = true,
        .counts = true,
    };
    chart_series(&chart, MARK_STRAND, INK_BLUE, "%s", exact ? "Covers" : "Interval");
    add_stack(&chart, size, false);
    chart_series(&chart, MARK_MISS, INK_ORANGE, "Misses");
    size_t misses = add_stack(&chart, size, true);
    chart_series(&chart, MARK_RULE, INK_TEXT, "%s", exact ? "Exact share" : "All samples pooled");
    chart_add(&chart, (struct point){scheme->shares.share[scheme->focus], NAN,
                                     .count = scheme->counts[scheme->focus]});
    topic_open(fragment, "The replicates, stacked",
               "Replicates are samples of the same size. This shows how much their results differ "
               "by chance alone.");
    fragment_figure(fragment, &chart, "replicates");
    topic_turn(fragment);
    struct text *out = &fragment->html;
    html(out, "<p>Each line is one sample’s interval for the bin %s. ", label);
    if (exact) {
        html(out, "Of the %s shown, <strong>%s miss%s</strong> the exact share.</p>\n",
             GROUPED(shown), misses ? GROUPED(misses) : "none", misses > 1 ? "" : "es");
        tabulate_misses(out, scheme, size);
    } else {
        html(out,
             "The exact share is not known, so there is no telling which of them miss it.</p>\n");
    }
    topic_close(fragment);
}
