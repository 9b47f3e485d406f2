/* Each bin's share: sampled against exact, as a chart, a table and the assignment's sentences. */
#include <math.h>

#include "analysis/verdict.h"
#include "report/sections/sections.h"

enum { SHOWN_SIZES = 3 };

/* The featured size, after smaller ones that are ten times apart and so have visible intervals. */
static size_t choose_sizes(const struct scheme_findings *found,
                           const struct size_analysis *chosen[SHOWN_SIZES]) {
    const struct scheme_analysis *scheme = found->scheme;
    size_t most = scheme->fixed.count > CROWDED_BINS ? 1 : SHOWN_SIZES;
    if (!found->prediction->featured)
        return 0;
    size_t count = 0;
    chosen[count++] = found->prediction->featured;
    for (size_t i = scheme->size_count; i-- > 0 && count < most;)
        if (10 * scheme->sizes[i].size <= chosen[count - 1]->size)
            chosen[count++] = &scheme->sizes[i];
    return count;
}

static void add_samples(struct chart *chart, const struct scheme_findings *found,
                        const struct bin_rows *rows) {
    const struct size_analysis *chosen[SHOWN_SIZES];
    size_t count = choose_sizes(found, chosen);
    for (size_t i = count; i-- > 0;) {
        const struct size_analysis *size = chosen[i];
        chart_series(chart, MARK_DOT, (enum ink)i, "n = %s", GROUPED(size->size))->shift =
            0.25 * (((double)count - 1) / 2 - (double)i);
        for (size_t row = 0; row < rows->count; row++) {
            const struct sample_bin *first = &size->bins[rows->first[row]].first;
            chart_add(chart, (struct point){(double)first->count / (double)size->size, (double)row,
                                            first->interval.low, first->interval.high,
                                            .count = first->count, .bin = &rows->bin[row]});
        }
    }
}

static void draw_shares(struct fragment *fragment, const struct scheme_findings *found,
                        const struct bin_rows *rows) {
    const struct analysis *analysis = found->analysis;
    const struct scheme_analysis *scheme = found->scheme;
    const char *labels[BIN_LIMIT];
    const char *bars = analysis->exact ? "Exact shares" : "The shares in all samples together";
    struct chart chart = {
        .title =
            scheme->size_count == 0
                ? bars
                : FORMATTED("%s, and the first sample of each size n shown, with its %s intervals",
                            bars, CONFIDENCE(analysis->statistics->confidence)),
        .x = {FORMATTED("Share of %ss%s", noun_of(analysis),
                        has_unknowns(analysis) ? ", at least" : ""),
              "share", .from_zero = true},
        .y = {CAPITALISED(analysis->measure->unit), "bin", AXIS_NAMES, .names = labels,
              .name_count = rows->count},
        .sideways = true,
        .counts = true,
    };
    chart_series(&chart, MARK_BAR, scheme->size_count ? INK_PALE : INK_BLUE, "%s",
                 analysis->exact ? "Exact" : "All samples");
    for (size_t row = 0; row < rows->count; row++) {
        size_t bin = rows->first[row];
        labels[row] = rows->bin[row].label;
        chart_add(&chart, (struct point){scheme->shares.share[bin], (double)row,
                                         .count = scheme->counts[bin], .bin = &rows->bin[row]});
    }
    add_samples(&chart, found, rows);
    fragment_figure(fragment, &chart, "shares");
}

static void tabulate_pooled(struct text *out, const struct scheme_findings *found,
                            const struct bin_rows *rows) {
    const struct scheme *fixed = &found->scheme->fixed;
    const struct analysis *analysis = found->analysis;
    bool exact = analysis->exact;
    table_open(out,
               CELLS("Bin", "Count", share_heading(analysis, exact ? "Exact share" : "Estimate"),
                     exact ? NULL : "Interval"));
    struct estimate share = {0};
    for (size_t row = 0; row < rows->count; row++) {
        share = analysis_estimate(analysis, SHARE_OF(&fixed->bin[rows->first[row]]));
        table_row(out, share.count ? NULL : "empty",
                  CELLS(rows->bin[row].label, AMOUNT(share.count), SHARE_CELL(share),
                        exact ? NULL : INTERVAL_CELL(share)));
    }
    table_close(out);
    if (!exact && share.method)
        html(out,
             "<p class=\"note\">The estimates come from all samples together. Each has a %s "
             "interval, by the %s method.%s</p>\n",
             CONFIDENCE(analysis->statistics->confidence), estimate_method_title(&share),
             fixed->bin[0].origin == BIN_FITTED && analysis->method == default_method
                 ? " These bins were fitted to the samples, which widens their intervals. Write "
                   "them out in the config, with a new seed, for narrower ones."
                 : "");
}

static void describe_fit(struct text *out, const struct scheme_findings *found) {
    const struct size_analysis *size = found->prediction->featured;
    const struct fit *fit = &size->first_fit;
    fold_open(out, "Methods and the test of fit", false);
    html(out,
         "<p>The intervals are by the %s method. The sample’s total variation distance, which is "
         "half the sum of all bins’ errors, is %s. ",
         found->analysis->method->title, ROUNDED(fit->total_variation, 2));
    if (fit->degrees > 0)
        html(out,
             "The test of fit joins bins with few draws, and gives %s = %s on %s degree%s of "
             "freedom (asymptotic p-value %s).",
             found->analysis->statistics->test[0] == 'g' ? "G" : "χ²", ROUNDED(fit->statistic, 3),
             GROUPED(fit->degrees), PLURAL(fit->degrees), P_VALUE(fit->p_value));
    else
        html(out, "Too few bins have enough draws for a test of fit.");
    html(out, "</p>");
    fold_close(out);
}

/* A generator that is under suspicion may be the real cause of a miss, so it gets no excuse. */
static void excuse_misses(struct text *out, const struct scheme_findings *found) {
    const struct analysis *analysis = found->analysis;
    double confidence = analysis->statistics->confidence;
    bool joint = analysis->method->simultaneous;
    if (verdict_blames_generator(found->scheme->verdict))
        return;
    html(out,
         "<p class=\"note\">A “no” is not a mistake. With %s confidence, up to about one %s in %s "
         "%s by chance.</p>\n",
         CONFIDENCE(confidence), joint ? "sample" : "interval",
         GROUPED(lround(1 / (1 - confidence))), joint ? "has an interval that misses" : "misses");
}

static void tabulate_sample(struct text *out, const struct scheme_findings *found,
                            const struct bin_rows *rows) {
    const struct scheme_analysis *scheme = found->scheme;
    const struct size_analysis *size = found->prediction->featured;
    table_open(out, CELLS("Bin", share_heading(found->analysis, "Exact"), "Sampled", "Interval",
                          "Covers"));
    bool missed = false;
    for (size_t row = 0; row < rows->count; row++) {
        size_t bin = rows->first[row];
        const struct sample_bin *first = &size->bins[bin].first;
        const char *class = scheme->counts[bin] ? NULL : "empty";
        double exact = scheme->shares.share[bin];
        double step = STEP_OF(first->interval);
        missed |= !first->covered;
        if (!first->covered) /* rounding must not hide the miss */
            step = fmin(step, fmax(first->interval.low - exact, exact - first->interval.high));
        table_row(out, first->covered ? class : "miss",
                  CELLS(rows->bin[row].label, SHARE_TO(exact, step),
                        first->count ? SHARE_TO((double)first->count / (double)size->size, step)
                                     : "none seen",
                        first->interval.low == 0
                            ? FORMATTED("at most %s", SHARE_TO(first->interval.high, step))
                            : SPAN_TO(first->interval, step),
                        first->covered ? "yes" : "no"));
    }
    table_close(out);
    if (missed)
        excuse_misses(out, found);
    html(out,
         "<p class=\"note\">The table shows sample number %s of size %s. Its worst bin is off by "
         "%s.</p>\n",
         GROUPED(size->bins[0].first.replicate), GROUPED(size->size),
         ROUNDED(size->first_fit.max_error, 2));
}

static void list_sentences(struct text *out, const struct scheme_findings *found,
                           const struct bin_rows *rows) {
    const struct analysis *analysis = found->analysis;
    const struct scheme_analysis *scheme = found->scheme;
    fold_open(out, FORMATTED("The %s in sentences", analysis->exact ? "exact shares" : "estimates"),
              false);
    html(out, "<ul>\n");
    for (size_t row = 0; row < rows->count; row++) {
        size_t bin = rows->first[row];
        struct text plain = {0};
        if (rows->bin[row].high == scheme->fixed.bin[bin].high)
            prose_bin(&plain, found, bin);
        else
            text_printf(&plain, "%s: none%s.", rows->bin[row].label,
                        analysis->exact ? "" : " in the samples");
        html_wrap(out, "<li>%s</li>\n", &plain);
    }
    html(out, "</ul>");
    fold_close(out);
}

void topic_shares(struct fragment *fragment, const struct scheme_findings *found) {
    bool compared = found->analysis->exact && found->prediction->featured;
    struct text *out = &fragment->html;
    topic_open(
        fragment, compared ? "Sampled against exact" : "The share of each bin",
        compared
            ? "This sets a sample’s shares beside the exact ones. An interval is the range in "
              "which the sample says that the truth lies. It “covers” if the exact share is inside."
        : found->analysis->exact
            ? FORMATTED("This shows what fraction of the %ss falls in each bin.",
                        noun_of(found->analysis))
            : "This shows what fraction of the draws fell in each bin. An interval is the range in "
              "which the true share probably lies.");
    struct bin_rows rows;
    fold_empty_bins(&found->scheme->fixed, found->scheme->fixed.count, found->scheme->counts,
                    &rows);
    draw_shares(fragment, found, &rows);
    topic_turn(fragment);
    (compared ? tabulate_sample : tabulate_pooled)(out, found, &rows);
    struct text plain = {0};
    prose_empty_bins(&plain, found);
    html_wrap(out,
              found->analysis->measurement->scheme_count > 1
                  ? "<p><strong>%s</strong></p>\n"
                  : "<p><strong>%s</strong> For bins that are fitted to the results, add "
                    "<code>auto:5</code> to the "
                    "experiment’s bins.</p>\n",
              &plain);
    if (compared) {
        describe_fit(out, found);
        fold_open(out, "The exact counts", false);
        tabulate_pooled(out, found, &rows);
        fold_close(out);
    }
    list_sentences(out, found, &rows);
    topic_close(fragment);
}
