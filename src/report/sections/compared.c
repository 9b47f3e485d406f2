/* Experiments that differ in one setting, side by side. */
#include "report/sections/compared.h"

/* Below this, a share cannot be told from 0 on a linear axis. */
static const double RARE_SHARE = 0.01;

static void introduce(struct fragment *fragment, const struct shared_bins *bins) {
    const struct comparison *comparison = bins->comparison;
    struct text *out = &fragment->html;
    struct text plain = {0};
    const char *key = comparison->group->key;
    prose_common_settings(&plain, comparison);
    string_format(fragment->subject, sizeof fragment->subject, "By %s, with %s", key,
                  text_string(&plain));
    if (compares_first_measure(comparison))
        html(out, "<h2 id=\"%s" COMPARISON_ANCHOR "\">%s experiments compared by %s</h2>\n",
             fragment->stem, CAPITALISED(IN_WORDS(comparison->count)), key);
    else
        html(out, "<h3><span>Compared by %s ·</span> %s</h3>\n", key,
             measure_title(&comparison->measure, NUMBER_BUFFER));
    html_wrap(out, "<p class=\"subtitle\">They have in common %s.</p>\n", &plain);
    if (compares_first_measure(comparison)) {
        prose_comparison(&plain, bins);
        text_puts(&plain, " ");
    }
    prose_gap(&plain, bins);
    html_wrap(out, "<p>%s</p>\n", &plain);
    if (compares_first_measure(comparison))
        tabulate_sides(out, comparison);
}

static void put_solvable(struct fragment *fragment, const struct comparison *comparison) {
    bool all_solved = true;
    bool rare = false;
    for (size_t i = 0; i < comparison->count; i++) {
        const struct histogram *histogram = &comparison->side[i].counts.histogram;
        all_solved = all_solved && histogram_valued(histogram) == histogram->total;
        double share = ratio_of(histogram_valued(histogram), histogram->total);
        rare =
            rare || (share > 0 && share < RARE_SHARE && !side_has_unknowns(&comparison->side[i]));
    }
    topic_open(fragment, measure_success(&comparison->measure)->question);
    draw_solvable(fragment, comparison, SOLVABLE_SHARE);
    topic_turn(fragment);
    if (!all_solved)
        draw_solvable(fragment, comparison, rare ? SOLVABLE_ON_LOG : REST_ON_LOG);
    topic_close(fragment);
}

static void put_charts(struct fragment *fragment, const struct shared_bins *bins) {
    const struct comparison *comparison = bins->comparison;
    bool along_axis = comparison->group->ordered || comparison->count > INK_COUNT;
    if (along_axis && measure_tells_outcome(&comparison->measure) && comparison->measure.none)
        put_solvable(fragment, comparison);
    if (along_axis && comparison->measure.only_outcome)
        return;
    topic_open(fragment, "How the shares move");
    if (along_axis)
        draw_moving_shares(fragment, bins);
    else
        draw_bin_by_bin(fragment, bins, false);
    topic_turn(fragment);
    if (along_axis)
        draw_moving_lengths(fragment, comparison);
    else
        draw_bin_by_bin(fragment, bins, true);
    topic_close(fragment);
}

void section_comparison(struct fragment *fragment, const struct shared_bins *bins) {
    introduce(fragment, bins);
    put_charts(fragment, bins);
    tabulate_shared_bins(&fragment->html, bins);
    tabulate_differences(&fragment->html, bins);
}
