/* The distribution of a measure's values. */
#include "base/ratio.h"
#include "report/sections/sections.h"

/* A share this far below the commonest is invisible on a linear axis. */
enum { TAIL_RATIO = 500 };

/* One bin for each value, or equally wide ones where those would be too many. */
struct distribution {
    const struct analysis *analysis;
    struct evidence evidence;
    struct scheme bins;
    size_t count; /* of the bins that hold values */
    ps_count members[BIN_LIMIT];
};

/* With `until`, the risk is shared among the bins, and none is left for single values. */
static bool has_intervals(const struct analysis *analysis) {
    return !analysis->exact && !analysis->trail;
}

static void draw_values(struct fragment *fragment, const struct distribution *values, bool tail) {
    const struct analysis *analysis = values->analysis;
    const struct measure *measure = analysis->measure;
    const char *plural = is_first_measure(analysis) ? "lengths" : "values";
    double width = (double)(values->bins.bin[0].high - values->bins.bin[0].low) + 1;
    struct chart chart = {
        .title = tail
                     ? FORMATTED("The same on a log axis, to show the rare %s%s", plural,
                                 has_intervals(analysis) ? ", with intervals" : "")
                     : FORMATTED("The distribution of %s%s", plural,
                                 width > 1 ? FORMATTED(", in steps of %s", GROUPED((uint64_t)width))
                                           : ""),
        .x = {FORMATTED("%s in %s", measure_title(measure, NUMBER_BUFFER), measure->unit),
              measure->name, .kind = AXIS_WHOLE},
        .y = {FORMATTED("Share of %ss%s", noun_of(analysis),
                        has_unknowns(analysis) ? ", at least" : ""),
              "share", tail ? AXIS_LOG : AXIS_LINEAR, .up_to_one = true, .from_zero = true},
        .counts = true,
        .column_width = width,
    };
    chart_series(&chart, tail ? MARK_DOT : MARK_COLUMN, INK_BLUE, "%s share",
                 analysis->exact ? "Exact" : "Estimated");
    for (size_t i = 0; i < values->count; i++) {
        struct point point = point_of_share((double)values->bins.bin[i].low + (width - 1) / 2,
                                            evidence_share(&values->evidence, values->members[i]));
        point.count = values->members[i];
        point.bin = &values->bins.bin[i];
        if (!tail || !has_intervals(analysis))
            point.low = point.high = 0;
        chart_add(&chart, point);
    }
    fragment_figure(fragment, &chart, tail ? "tail" : plural);
}

static void tabulate_values(struct text *out, const struct distribution *values) {
    const struct analysis *analysis = values->analysis;
    table_open(out, CELLS(CAPITALISED(analysis->measure->unit), "Count",
                          share_heading(analysis, "Share")));
    for (size_t i = 0; i < values->count; i++) {
        ps_count count = values->members[i];
        table_row(out, count ? NULL : "empty",
                  CELLS(values->bins.bin[i].label, AMOUNT(count),
                        SHARE(ratio_of(count, analysis->total))));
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

static void describe_solvable(struct text *out, const struct evidence *evidence,
                              const struct success_words *words) {
    struct share share = evidence_solvable(evidence);
    bool unknowns = histogram_count(&evidence->histogram, VALUE_UNKNOWN) > 0;
    html(out, "The %s is <strong>%s%s</strong>", words->share, unknowns ? "at least " : "",
         ESTIMATE(share));
    if (!evidence->exact)
        html(out, " in the samples (%s interval %s%s)", CONFIDENCE(evidence->confidence),
             SPAN(share.interval),
             unknowns ? ", with unknowns as losses at the low end and wins at the high end" : "");
    else if (unknowns)
        html(out, ", and at most %s if every unknown %s", SHARE(share.interval.high), words->one);
    html(out, ". ");
}

static void describe_values(struct text *out, const struct analysis *analysis,
                            const struct value_summary *summary) {
    bool all = summary->members == analysis->total;
    if (is_first_measure(analysis))
        html(out, "%s", all ? "Lengths" : measure_success(analysis->measure)->lengths);
    else
        html(out, "%s", all ? "The values" : "Where there is one, the values");
    html(out, "%s run from %s to %s %s, with a median of %s and a mean of %s.",
         analysis->exact ? "" : " in the samples", GROUPED(summary->least),
         GROUPED(summary->greatest), analysis->measure->unit, GROUPED(summary->median),
         FIXED(summary->mean, 2));
}

void topic_values(struct fragment *fragment, const struct analysis *analysis) {
    struct text *out = &fragment->html;
    struct value_summary summary = summarise_values(&analysis->histogram);
    struct distribution values = {.analysis = analysis, .bins.kind = SCHEME_PER_VALUE};
    evidence_init(&values.evidence, analysis);
    html(out, "<p>");
    if (is_first_measure(analysis) && analysis->measure->none)
        describe_solvable(out, &values.evidence, measure_success(analysis->measure));
    if (summary.members == 0) {
        html(out, "%s</p>\n",
             is_first_measure(analysis) ? FORMATTED("%s, so there are no lengths to show.",
                                                    measure_success(analysis->measure)->none)
                                        : "None has a value, so there is nothing to show.");
        return;
    }
    describe_values(out, analysis, &summary);
    html(out, "</p>\n<div class=\"topic\"><div>");
    fragment->failed =
        fragment->failed || !scheme_resolve(&values.bins, analysis->measure, &analysis->histogram,
                                            &values.bins, fragment->error);
    values.count = scheme_value_bins(&values.bins);
    scheme_count(&values.bins, &analysis->histogram, values.members);
    draw_values(fragment, &values, false);
    topic_turn(fragment);
    if (has_long_tail(&values))
        draw_values(fragment, &values, true);
    else
        tabulate_values(out, &values);
    topic_close(fragment);
}
