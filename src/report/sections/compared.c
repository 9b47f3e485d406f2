/* Experiments that differ in one setting, side by side: the section's words and tables. */
#include "report/words/compared.h"
#include "report/sections/compared_charts.h"
#include "report/sections/sections.h"

enum {
    WIDEST = 10, /* columns of figures that fit a wide page */
    MOST_ROWS = 50,
    MOST_CELLS = 600,
};

/* Of a scheme's bins, all but one for unknowns that is empty throughout. */
static size_t shown_bins(const struct shared_bins *bins) {
    size_t count = bins->fixed.count;
    return count - (bins->fixed.bin[count - 1].kind == BIN_UNKNOWN &&
                    !comparison_has_unknowns(bins->comparison));
}

static size_t most_rows(size_t columns) {
    return MAX(2, MIN(MOST_ROWS, MOST_CELLS / MAX(1, columns)));
}

/* Each cell carries its heading, so that a row can wrap where the page is too narrow for it. */
static void open_table(struct text *out, const char *caption, const char *key,
                       const char *const *headings, size_t count) {
    html(out, "<div class=\"table\"><table class=\"wraps%s\"><caption>%s</caption>",
         count > WIDEST ? " always" : "", caption);
    html(out, "<thead><tr><th>%s</th>", key);
    for (size_t i = 0; i < count; i++)
        html(out, "<th>%s</th>", headings[i]);
    html(out, "</tr></thead><tbody>\n");
}

static void open_row(struct text *out, const struct comparison *comparison, const char *name) {
    html(out, "<tr class=\"named\"><td data-head=\"%s\">%s</td>", comparison->group->key, name);
}

static void put_cell(struct text *out, const char *heading, const char *content) {
    html(out, "<td data-head=\"%s\">%s</td>", heading, content);
}

static void close_table(struct text *out, bool cut, const char *file) {
    table_close(out);
    if (cut)
        html(out,
             "<p class=\"note\">The table is cut short; <a href=\"%s\">%s</a> is complete.</p>\n",
             file, file);
}

static void tabulate_sides(struct text *out, const struct comparison *comparison) {
    const struct measure *measure = &comparison->measure;
    const char *const headings[] = {"Experiment", "Counted", FORMATTED("Mean %s", measure->unit),
                                    CAPITALISED(measure_success(measure)->share), "Interval"};
    enum { MEAN_COLUMN = 2 };
    size_t columns =
        measure->none && measure_tells_outcome(measure) ? COUNT_OF(headings) : MEAN_COLUMN + 1;
    const char *shown[COUNT_OF(headings)];
    size_t count = 0;
    for (size_t column = 0; column < columns; column++)
        if (column != MEAN_COLUMN || !measure->only_outcome)
            shown[count++] = headings[column];
    open_table(out, "The experiments, and how much each one counted or drew",
               comparison->group->key, shown, count);
    for (size_t i = 0; i < MIN(comparison->count, MOST_ROWS); i++) {
        const struct compared *side = &comparison->side[i];
        bool census = side->counts.census;
        struct estimate mean = compared_estimate(comparison, MEAN_VALUE, i);
        struct estimate share = compared_estimate(comparison, SHARE_OF(&any_value), i);
        const char *const cells[] = {
            side->experiment->name, FORMATTED(census ? "all %s" : "%s drawn", AMOUNT(share.total)),
            FORMATTED("%s%s%s", MEAN_TEXT(mean.value, mean.interval),
                      mean.count > 0 && mean.unknown > 0 ? " of those known" : "",
                      mean.method && !mean.exact ? FORMATTED(" (%s)", MEAN_SPAN(mean.interval))
                                                 : ""),
            FORMATTED("%s%s", share.unknown > 0 && share.count > 0 ? "at least " : "",
                      share.unknown > 0 && share.count == 0 ? "not known" : SHARE_CELL(share)),
            share.exact ? "exact" : INTERVAL_CELL(share)};
        open_row(out, comparison, SIDE_NAME(comparison, i));
        html(out, "<td class=\"name\" data-head=\"%s\">%s</td>", headings[0], cells[0]);
        for (size_t column = 1; column < columns; column++)
            if (column != MEAN_COLUMN || !measure->only_outcome)
                put_cell(out, headings[column], cells[column]);
        html(out, "</tr>\n");
    }
    close_table(out, comparison->count > MOST_ROWS, "compared_bins.csv");
}

static void tabulate_shared_bins(struct text *out, const struct shared_bins *bins) {
    const struct comparison *comparison = bins->comparison;
    size_t columns = shown_bins(bins);
    const char *labels[BIN_LIMIT];
    for (size_t bin = 0; bin < columns; bin++)
        labels[bin] = bins->fixed.bin[bin].label;
    open_table(out,
               FORMATTED("The share of %ss by %s. Each row sums to 1%s",
                         comparison->side[0].experiment->population.noun,
                         NAME_WITH_UNIT(&comparison->measure),
                         comparison_has_unknowns(comparison)
                             ? ". Some outcomes are unknown, so the true shares may be higher"
                             : ""),
               comparison->group->key, labels, columns);
    for (size_t side = 0; side < MIN(comparison->count, most_rows(columns)); side++) {
        open_row(out, comparison, SIDE_NAME(comparison, side));
        for (size_t bin = 0; bin < columns; bin++) {
            struct estimate share =
                compared_estimate(comparison, SHARE_OF(&bins->fixed.bin[bin]), side);
            put_cell(out, labels[bin],
                     share.count == 0 && !comparison->side[side].counts.census
                         ? "none seen"
                         : SHARE(share.value));
        }
        html(out, "</tr>\n");
    }
    close_table(out, comparison->count > most_rows(columns), "compared_bins.csv");
}

/* +0.0123, with more decimals if its limits call for them. */
static char *format_signed(double value, struct ps_interval limits, int decimals,
                           char text[NUMBER_TEXT]) {
    return string_format(text, NUMBER_TEXT, "%s%s", value > 0 ? "+" : "",
                         FIXED(value, decimals_to_show(STEP_OF(limits), decimals)));
}
#define SIGNED(value, limits, decimals) format_signed((value), (limits), (decimals), NUMBER_BUFFER)

static void put_difference(struct text *out, const char *heading, struct estimate difference,
                           int decimals) {
    struct ps_interval limits = difference.interval;
    html(out, "<td data-head=\"%s\">", heading);
    html(out,
         !difference.exact && (limits.low > 0 || limits.high < 0) ? "<strong>%s</strong>" : "%s",
         SIGNED(difference.value, limits, decimals));
    if (!difference.method)
        html(out, " <small>no interval</small>");
    else if (!difference.exact)
        html(out, " <small>%s to\u00a0%s</small>", SIGNED(limits.low, limits, decimals),
             SIGNED(limits.high, limits, decimals));
    html(out, "</td>");
}

/* A paired difference may rest on fewer members than the figures of its two sides do. */
static void open_difference_row(struct text *out, const struct comparison *comparison, size_t side,
                                size_t other, struct quantity quantity) {
    struct estimate difference = compared_difference(comparison, quantity, side, other);
    ps_count members = quantity.kind == QUANTITY_MEAN ? difference.count : difference.total;
    const char *none = comparison->measure.none;
    const char *which = members == difference.total               ? ""
                        : none && strcmp(none, "unsolvable") == 0 ? " solved in both"
                                                                  : " with a value in both";
    struct text name = {0};
    text_printf(&name, "%s minus %s", SIDE_NAME(comparison, side), SIDE_NAME(comparison, other));
    if (difference.paired)
        text_printf(&name, ", paired on %s %s%s%s", GROUPED(members),
                    comparison->side[0].experiment->population.noun, PLURAL(members), which);
    open_row(out, comparison, text_string(&name));
    text_free(&name);
}

/* A row for each pair of sides, and a column for each quantity. */
static void put_differences(struct text *out, const struct comparison *comparison, const char *what,
                            const struct quantity *quantities, const char *const *headings,
                            size_t columns, const char *file) {
    bool sampled = comparison_has_samples(comparison);
    bool unknowns = comparison_has_unknowns(comparison);
    const char *limits = sampled ? FORMATTED("each one’s %s interval%s",
                                             CONFIDENCE(comparison->statistics->confidence),
                                             unknowns ? ", widened for unknown outcomes" : "")
                                 : "the range that unknown outcomes allow";
    open_table(out,
               sampled || unknowns
                   ? FORMATTED("%s, with %s. A difference is bold if its range leaves out\u00a00",
                               what, limits)
                   : FORMATTED("%s, which are exact", what),
               comparison->group->key, headings, columns);
    size_t rows = 0;
    for (size_t side = 0, other = 0;
         next_shown_pair(comparison, &side, &other) && ++rows <= most_rows(columns);) {
        open_difference_row(out, comparison, side, other, quantities[0]);
        for (size_t i = 0; i < columns; i++)
            put_difference(out, headings[i],
                           compared_difference(comparison, quantities[i], side, other),
                           quantities[i].kind == QUANTITY_SHARE ? 4 : 2);
        html(out, "</tr>\n");
    }
    close_table(out, rows > most_rows(columns), file);
}

static void tabulate_differences(struct text *out, const struct shared_bins *bins) {
    const struct comparison *comparison = bins->comparison;
    struct quantity shares[BIN_LIMIT] = {{0}};
    const char *labels[BIN_LIMIT];
    size_t columns = shown_bins(bins);
    for (size_t bin = 0; bin < columns; bin++) {
        shares[bin] = SHARE_OF(&bins->fixed.bin[bin]);
        labels[bin] = bins->fixed.bin[bin].label;
    }
    put_differences(out, comparison, "The differences in share", shares, labels, columns,
                    "differences.csv");
    bool has_means = !comparison->measure.only_outcome;
    if (has_means)
        put_differences(
            out, comparison, FORMATTED("The differences in mean %s", comparison->measure.name),
            &MEAN_VALUE, CELLS(CAPITALISED(comparison->measure.unit)), 1, "mean_differences.csv");
    if (comparison->paired_count > 0)
        html(out,
             "<p class=\"note\">A paired difference is taken one %s at a time, on those that both "
             "experiments played.%s So it need not equal the gap between the two experiments’ own "
             "figures.</p>\n",
             comparison->side[0].experiment->population.noun,
             has_means ? " The difference in the mean uses only those that have a value in both."
                       : "");
    else if (comparison_has_samples(comparison))
        html(out, "<p class=\"note\">Each experiment’s samples are counted together. The intervals "
                  "hold even "
                  "where samples share their draws.</p>\n");
}

static void introduce(struct fragment *fragment, const struct shared_bins *bins,
                      const struct config *config) {
    const struct comparison *comparison = bins->comparison;
    struct text *out = &fragment->html;
    struct text plain = {0};
    const char *key = comparison->group->key;
    prose_common_settings(&plain, comparison, config->experiments, config->experiment_count);
    string_format(fragment->subject, sizeof fragment->subject, "By %s, with %s", key,
                  text_string(&plain));
    if (compares_first_measure(comparison))
        html(out, "<h2 id=\"%s" COMPARISON_ANCHOR "\">%s experiments compared by %s</h2>\n",
             fragment->stem, CAPITALISED(IN_WORDS(comparison->count)), key);
    else
        html(out, "<h3><span>Compared by %s ·</span> %s</h3>\n", key,
             measure_title(&comparison->measure, NUMBER_BUFFER));
    html_wrap(out, "<p class=\"subtitle\">They have these settings in common: %s.</p>\n", &plain);
    if (compares_first_measure(comparison)) {
        prose_comparison(&plain, bins);
        text_puts(&plain, " ");
    }
    prose_gap(&plain, bins);
    html_wrap(out, "<p>%s</p>\n", &plain);
    if (compares_first_measure(comparison))
        tabulate_sides(out, comparison);
}

void section_comparison(struct fragment *fragment, const struct shared_bins *bins,
                        const struct config *config) {
    introduce(fragment, bins, config);
    draw_comparison(fragment, bins);
    tabulate_shared_bins(&fragment->html, bins);
    tabulate_differences(&fragment->html, bins);
}
