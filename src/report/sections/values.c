/* The distribution of a measure's values. */
#include "base/ratio.h"
#include "report/sections/sections.h"

/* A share this far below the commonest is invisible on a linear axis. */
enum { TAIL_RATIO = 500 };

/* One bin for each value, or equally wide ones where those would be too many. */
struct distribution {
    const struct analysis *analysis;
    struct scheme bins;
    size_t count; /* of the bins that hold values */
    ps_count members[BIN_LIMIT];
};

static void draw_values(struct fragment *fragment, const struct distribution *values, bool tail) {
    const struct analysis *analysis = values->analysis;
    const struct measure *measure = analysis->measure;
    const char *plural = measure_is_length(analysis->measure) ? "lengths" : "values";
    double width = (double)(values->bins.bin[0].high - values->bins.bin[0].low) + 1;
    struct chart chart = {
        .title = tail
                     ? FORMATTED("The same on a log axis, which makes the rare %s visible%s",
                                 plural, analysis->exact ? "" : ", with intervals")
                     : FORMATTED("The distribution of %s%s", plural,
                                 width > 1 ? FORMATTED(", in steps of %s", GROUPED((uint64_t)width))
                                           : ""),
        .x = {TITLE_WITH_UNIT(measure), measure->name, .kind = AXIS_WHOLE},
        .y = {FORMATTED("Share of %ss%s", noun_of(analysis),
                        has_unknowns(analysis) ? ", at least" : ""),
              "share", tail ? AXIS_LOG : AXIS_LINEAR, .up_to_one = true, .from_zero = true},
        .counts = true,
        .column_width = width,
    };
    chart_series(&chart, tail ? MARK_DOT : MARK_COLUMN, INK_BLUE, "%s share",
                 analysis->exact ? "Exact" : "Estimated");
    for (size_t i = 0; i < values->count; i++) {
        struct point point =
            point_of_share((double)values->bins.bin[i].low + (width - 1) / 2,
                           analysis_estimate(analysis, SHARE_OF(&values->bins.bin[i])));
        point.count = values->members[i];
        point.bin = &values->bins.bin[i];
        if (!tail || analysis->exact)
            point.low = point.high = 0;
        chart_add(&chart, point);
    }
    fragment_figure(fragment, &chart, tail ? "tail" : plural);
}

static void tabulate_values(struct text *out, const struct distribution *values) {
    const struct analysis *analysis = values->analysis;
    table_open(out, CELLS(CAPITALISED(analysis->measure->unit), "Count",
                          share_heading(analysis, "Share")));
    struct bin_rows rows;
    fold_empty_bins(&values->bins, values->count, values->members, &rows);
    for (size_t row = 0; row < rows.count; row++) {
        ps_count count = values->members[rows.first[row]];
        table_row(out, count ? NULL : "empty",
                  CELLS(rows.bin[row].label, AMOUNT(count),
                        count || analysis->exact ? SHARE(ratio_of(count, analysis->total))
                                                 : "none seen"));
    }
    table_close(out);
}

static bool has_long_tail(const struct distribution *values) {
    ps_count most = 1;
    ps_count least = values->analysis->total;
    for (size_t i = 0; i < values->count; i++) {
        most = MAX(most, values->members[i]);
        if (values->members[i] > 0)
            least = MIN(least, values->members[i]);
    }
    return most / TAIL_RATIO >= least;
}

static void describe_solvable(struct text *out, const struct analysis *analysis) {
    const struct success_words *words = measure_success(analysis->measure);
    struct estimate share = analysis_estimate(analysis, SHARE_OF(&any_value));
    if (share.count == 0 && !share.exact) {
        html(out, "The %s is <strong>%s</strong>. ", words->share,
             share.interval.high < 1 ? INTERVAL_CELL(share) : "not known");
        return;
    }
    html(out, "The %s is <strong>%s%s</strong>", words->share, share.unknown ? "at least " : "",
         analysis->exact ? SHARE(share.value) : ESTIMATE(share));
    if (!analysis->exact)
        html(out, " in the samples. With %s confidence, the true share is %s%s",
             CONFIDENCE(analysis->statistics->confidence), INTERVAL_CELL(share),
             share.unknown ? ", however the unknown outcomes turn out" : "");
    else if (share.unknown)
        html(out, ", and at most %s if every unknown %s", SHARE(share.interval.high), words->one);
    html(out, ". ");
}

static void describe_mean(struct text *out, const struct analysis *analysis) {
    struct estimate mean = analysis_estimate(analysis, MEAN_VALUE);
    html(out, "a mean of %s", MEAN_TEXT(mean.value, mean.interval));
    if (mean.method && !analysis->exact)
        html(out, " (%s interval %s)", CONFIDENCE(analysis->statistics->confidence),
             MEAN_SPAN(mean.interval));
    html(out, ".");
    if (mean.rounded)
        html(out,
             " An earlier release kept only whole numbers for these results, so the mean may be up "
             "to 1 too low. Its limits, %s, allow for that.",
             MEAN_SPAN(mean.interval));
    else if (analysis->measure->fraction)
        html(out, " Each value is rounded down to a whole number, except in the mean.");
    if (mean.unknown > 0)
        html(out, " These figures leave out %s unknown%s%s.", GROUPED(mean.unknown),
             PLURAL(mean.unknown),
             !mean.method      ? ""
             : analysis->exact ? FORMATTED(". Counting those too, the mean may be from %s",
                                           MEAN_SPAN(mean.interval))
                               : ", which the interval allows for");
    if (!mean.method && !analysis->exact)
        html(out, " The mean has no interval, as no largest possible value is known.%s",
             analysis->experiment->population.game->new_measure
                 ? " To get one, give that value under “bounds” in the config."
                 : "");
}

static void describe_values(struct text *out, const struct analysis *analysis) {
    const struct histogram *histogram = &analysis->histogram;
    bool all = histogram_valued(histogram) == analysis->total;
    if (measure_is_length(analysis->measure))
        html(out, "%s", all ? "Lengths" : measure_success(analysis->measure)->lengths);
    else
        html(out, "%s", all ? "The values" : "Where there is one, the values");
    struct estimate median =
        analysis_estimate(analysis, PERCENTILE_AT(50 * (uint64_t)PERCENT_PARTS));
    html(out, "%s run from %s to %s %s, with a median of %s and ",
         analysis->exact ? "" : " in the samples", GROUPED(histogram->entry[0].value),
         GROUPED(histogram_greatest(histogram)), analysis->measure->unit,
         GROUPED(median.whole.value));
    describe_mean(out, analysis);
}

static void tabulate_percentiles(struct text *out, const struct analysis *analysis) {
    const struct experiment *experiment = analysis->experiment;
    if (experiment->percentile_count == 0)
        return;
    const char *limits =
        !analysis->exact ? FORMATTED("%s interval", CONFIDENCE(analysis->statistics->confidence))
        : has_unknowns(analysis) ? "With the unknowns"
                                 : NULL;
    html(out, "<h4>Percentiles</h4>\n<p>In each row, at least that percentage have the value shown "
              "or a lower one.</p>\n");
    table_open(out, CELLS("Percent", CAPITALISED(analysis->measure->unit), limits));
    for (size_t i = 0; i < experiment->percentile_count; i++) {
        uint64_t percent = experiment->percentile[i];
        struct whole_values found = analysis_estimate(analysis, PERCENTILE_AT(percent)).whole;
        const char *span =
            found.high < 0 ? FORMATTED("%s or more", GROUPED(MAX(found.low, 0)))
                           : FORMATTED("%s to\u00a0%s", GROUPED(found.low), GROUPED(found.high));
        table_row(out, NULL,
                  CELLS(FORMATTED("%s%%", SETTING(percent_of(percent))), GROUPED(found.value),
                        limits ? span : NULL));
    }
    table_close(out);
}

void topic_values(struct fragment *fragment, const struct analysis *analysis) {
    struct text *out = &fragment->html;
    struct distribution values = {.analysis = analysis, .bins.kind = SCHEME_PER_VALUE};
    if (nothing_is_known(analysis)) {
        html(out, "<p>No outcome is known, so there is nothing to show.</p>\n");
        return;
    }
    html(out, "<p>");
    if (measure_tells_outcome(analysis->measure) && analysis->measure->none)
        describe_solvable(out, analysis);
    if (analysis->measure->only_outcome) {
        html(out, "</p>\n");
        return;
    }
    if (histogram_valued(&analysis->histogram) == 0) {
        html(out, "%s</p>\n",
             measure_is_length(analysis->measure)
                 ? FORMATTED("%s, so there are no lengths to show.",
                             measure_success(analysis->measure)->none)
                 : "None has a value, so there is nothing to show.");
        return;
    }
    describe_values(out, analysis);
    html(out, "</p>\n<div class=\"topic\"><div>");
    fragment->failed =
        fragment->failed || !scheme_resolve(&values.bins, analysis->measure, &analysis->histogram,
                                            &values.bins, fragment->error);
    values.count = scheme_value_bins(&values.bins);
    scheme_count(&values.bins, &analysis->histogram, values.members);
    draw_values(fragment, &values, false);
    tabulate_percentiles(out, analysis);
    topic_turn(fragment);
    if (has_long_tail(&values))
        draw_values(fragment, &values, true);
    else
        tabulate_values(out, &values);
    topic_close(fragment);
}
