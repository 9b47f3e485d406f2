/* How shares move across a family of populations that differ only in scale. */
#include <math.h>

#include "report/sections/sections.h"

/* From this ratio of scales on, they go on a log axis. */
enum { WIDE_RATIO = 30 };

struct family {
    const struct compared_experiment *member;
    size_t count;
    const struct measure *measure;
    bool estimated; /* some of its shares come from samples */
};

static double scale_of(const struct compared_experiment *compared) {
    return compared->experiment->population.scale;
}

static struct axis scale_axis(const struct family *family, const char *title) {
    double least = scale_of(&family->member[0]);
    struct axis axis = {title, "scale", .kind = AXIS_WHOLE};
    for (size_t i = 0; i < family->count; i++)
        if (scale_of(&family->member[i]) != floor(scale_of(&family->member[i])))
            axis.kind = AXIS_LINEAR;
    if (least > 0 && scale_of(&family->member[family->count - 1]) >= WIDE_RATIO * least)
        axis.kind = AXIS_LOG;
    return axis;
}

static const char *format_scale(const struct compared_experiment *compared, char *text) {
    double scale = scale_of(compared);
    if (scale >= 0 && scale < 0x1p53 && scale == floor(scale))
        return ps_count_format_grouped((uint64_t)scale, text);
    return format_rounded(scale, 4, text);
}

/* Bins that suit the whole family: as equal as can be in an even mix of its members. */
static bool choose_bins(const struct family *family, struct scheme *bins, struct error *error) {
    struct histogram mix = {0};
    bool ok = true;
    for (size_t i = 0; i < family->count; i++) {
        const struct evidence *evidence = &family->member[i].evidence;
        for (size_t k = 0; ok && k < evidence->histogram.size; k++) {
            const struct value_count *entry = &evidence->histogram.entry[k];
            double weight = ceil(0x1p40 * (double)entry->count / (double)evidence->total);
            ok = histogram_add(&mix, entry->value, (uint64_t)weight, error);
        }
    }
    struct scheme wish = {.name = "auto", .kind = SCHEME_AUTO, .wanted = INK_COUNT};
    ok = ok && scheme_resolve(&wish, family->measure, &mix, bins, error);
    if (ok)
        bins->count = scheme_value_bins(bins);
    histogram_free(&mix);
    return ok;
}

static struct share share_of_bin(const struct compared_experiment *compared,
                                 const struct scheme *bins, size_t bin, ps_count *count) {
    ps_count counts[BIN_LIMIT];
    scheme_count(bins, &compared->evidence.histogram, counts);
    *count = counts[bin];
    return evidence_share(&compared->evidence, *count);
}

static void tabulate_shares(struct text *out, const struct family *family,
                            const struct scheme *bins, const char *scale_title) {
    char texts[INK_COUNT + 1][NUMBER_TEXT];
    const char *cells[INK_COUNT + 2] = {scale_title};
    for (size_t bin = 0; bin < bins->count; bin++)
        cells[bin + 1] = bins->bin[bin].label;
    table_open(out, cells);
    for (size_t i = 0; i < family->count; i++) {
        const struct compared_experiment *compared = &family->member[i];
        ps_count count;
        cells[0] =
            string_format(texts[0], NUMBER_TEXT, "%s%s", format_scale(compared, NUMBER_BUFFER),
                          compared->evidence.exact ? "" : "*");
        for (size_t bin = 0; bin < bins->count; bin++)
            cells[bin + 1] =
                format_share(share_of_bin(compared, bins, bin, &count).value, 0, texts[bin + 1]);
        table_row(out, NULL, cells);
    }
    table_close(out);
    if (family->estimated)
        html(out,
             "<p class=\"note\">* Estimated from all its samples; other rows are exact.</p>\n");
}

static void add_lengths(struct chart *chart, const struct family *family, bool longest) {
    for (size_t i = 0; i < family->count; i++) {
        struct value_summary lengths = summarise_values(&family->member[i].evidence.histogram);
        if (lengths.members > 0)
            chart_add(chart,
                      (struct point){.x = scale_of(&family->member[i]),
                                     .y = longest ? (double)lengths.greatest : lengths.mean});
    }
}

static void draw_lengths(struct fragment *fragment, const struct family *family,
                         const char *scale_title) {
    struct chart chart = {
        .title = family->estimated
                     ? "The mean and the longest length. A sample may miss the longest"
                     : "The mean and the longest length",
        .x = scale_axis(family, scale_title),
        .y = {FORMATTED("Length in %s", family->measure->unit), "length", .from_zero = true},
    };
    chart_series(&chart, MARK_PATH, INK_BLUE, "Mean");
    add_lengths(&chart, family, false);
    chart_series(&chart, MARK_PATH, INK_ORANGE, "Longest%s", family->estimated ? " found" : "");
    add_lengths(&chart, family, true);
    fragment_figure(fragment, &chart, "family-lengths");
}

static void put_shares(struct fragment *fragment, const struct family *family,
                       const char *scale_title) {
    struct scheme bins;
    fragment->failed = fragment->failed || !choose_bins(family, &bins, fragment->error);
    if (fragment->failed)
        return;
    const struct compared_experiment *first = &family->member[0];
    struct chart chart = {
        .title = FORMATTED("Shares by length in %s%s", family->measure->unit,
                           family->estimated ? ", with intervals where they are estimated" : ""),
        .x = scale_axis(family, scale_title),
        .y = {FORMATTED("Share of %ss", first->experiment->population.noun), "share",
              .from_zero = true},
        .counts = true,
    };
    for (size_t bin = 0; bin < bins.count; bin++) {
        chart_series(&chart, MARK_PATH, (enum ink)bin, "%s %s", bins.bin[bin].label,
                     family->measure->unit);
        for (size_t i = 0; i < family->count; i++) {
            ps_count count;
            struct point point = point_of_share(
                scale_of(&family->member[i]), share_of_bin(&family->member[i], &bins, bin, &count));
            point.count = count;
            chart_add(&chart, point);
        }
    }
    topic_open(fragment, "How the shares move");
    fragment_figure(fragment, &chart, "family-shares");
    topic_turn(fragment);
    draw_lengths(fragment, family, scale_title);
    topic_close(fragment);
    tabulate_shares(&fragment->html, family, &bins, scale_title);
}

static void tabulate_solvable(struct text *out, const struct family *family,
                              const char *scale_title) {
    table_open(out, CELLS(scale_title, "Played", "Solvable", "Interval"));
    for (size_t i = 0; i < family->count; i++) {
        const struct evidence *evidence = &family->member[i].evidence;
        struct share share = evidence_solvable(evidence);
        bool certain = evidence->exact && histogram_count(&evidence->histogram, VALUE_UNKNOWN) == 0;
        table_row(out, NULL,
                  CELLS(format_scale(&family->member[i], NUMBER_BUFFER), GROUPED(evidence->total),
                        ESTIMATE(share), certain ? "exact" : SPAN(share.interval)));
    }
    table_close(out);
    const struct evidence *first = &family->member[0].evidence;
    html(out,
         "<p class=\"note\">A sampled share has a %s %s interval. Unknown outcomes count as losses "
         "at its low end and as wins at its high end.</p>\n",
         CONFIDENCE(first->confidence), first->method->title);
}

static struct point solvable_point(const struct compared_experiment *compared, bool complement) {
    const struct evidence *evidence = &compared->evidence;
    struct point point = point_of_share(scale_of(compared), evidence_solvable(evidence));
    point.count = histogram_valued(&evidence->histogram);
    if (!complement)
        return point;
    ps_count rest = evidence->total - point.count;
    return (struct point){point.x, (double)rest / (double)evidence->total, 1 - point.high,
                          1 - point.low, .count = rest};
}

/* Near 1, shares and their intervals can be told apart only by their complements. */
static void draw_solvable(struct fragment *fragment, const struct family *family,
                          const char *scale_title, bool complement) {
    struct chart chart = {
        .title = complement ? "The rest on a log axis, which cannot show a share of 0"
                            : "The share that can be solved",
        .x = scale_axis(family, scale_title),
        .y = {complement ? "Share not solved" : "Solvable share", "share",
              complement ? AXIS_LOG : AXIS_LINEAR, .percent = !complement},
        .counts = true,
    };
    for (int exact = 1; exact >= 0; exact--) {
        chart_series(&chart, MARK_DOT, exact ? INK_BLUE : INK_ORANGE, "%s",
                     exact ? "Census" : "Sampled, with its interval");
        for (size_t i = 0; i < family->count; i++)
            if (family->member[i].evidence.exact == exact)
                chart_add(&chart, solvable_point(&family->member[i], complement));
    }
    fragment_figure(fragment, &chart, complement ? "family-unsolved" : "family-solvable");
}

static void put_solvable(struct fragment *fragment, const struct family *family,
                         const char *scale_title) {
    bool all_solved = true;
    for (size_t i = 0; i < family->count; i++)
        all_solved = all_solved && solvable_point(&family->member[i], true).count == 0;
    topic_open(fragment, "How many can be solved?");
    draw_solvable(fragment, family, scale_title, false);
    topic_turn(fragment);
    if (!all_solved)
        draw_solvable(fragment, family, scale_title, true);
    topic_close(fragment);
    tabulate_solvable(&fragment->html, family, scale_title);
}

void section_family(struct fragment *fragment, const struct compared_experiment *members,
                    size_t count) {
    const struct population *population = &members[0].experiment->population;
    struct family family = {members, count, population->measures[0], false};
    for (size_t i = 0; i < count; i++)
        family.estimated = family.estimated || !members[i].evidence.exact;
    const char *scale_title =
        CAPITALISED(population->game->scale_name ? population->game->scale_name : "scale");
    html(&fragment->html, "<h2>%s: %s populations compared</h2>\n", population->family,
         IN_WORDS(count));
    if (family.measure->none)
        put_solvable(fragment, &family, scale_title);
    put_shares(fragment, &family, scale_title);
}
