/* The files of these charts have "family" in their names, which users' scripts rely on. */
#include "report/sections/compared_charts.h"

#include <math.h>

#include "base/ratio.h"
#include "report/sections/sections.h"
#include "report/words/compared.h"

enum {
    WIDE_RATIO = 30, /* from this ratio of places on, they go on a log axis */
    DOTTED_SIDES = 40,
};

/* Below this, a share cannot be told from 0 on a linear axis. */
static const double RARE_SHARE = 0.01;

/* Near 1, shares and their intervals can be told apart only by the rest; near 0, on a log axis. */
enum solvable_view { SOLVABLE_SHARE, SOLVABLE_ON_LOG, REST_ON_LOG };

/* Values that are not amounts are numbered, if they are too many to have a colour each. */
static double place_of(const struct comparison *comparison, size_t side) {
    const struct comparable *group = comparison->group;
    return group->ordered ? comparable_place(group, comparison->side[side].experiment)
                          : (double)side + 1;
}

static struct axis setting_axis(const struct comparison *comparison, char title[NUMBER_TEXT]) {
    const struct comparable *group = comparison->group;
    const char *scale_name = comparison->side[0].experiment->population.game->scale_name;
    string_format(title, NUMBER_TEXT, "%s%s",
                  group->of_scale && scale_name ? CAPITALISED(scale_name) : group->key,
                  group->ordered ? "" : ", in the config’s order");
    struct axis axis = {title, group->of_scale ? "scale" : "place", .kind = AXIS_WHOLE};
    double least = place_of(comparison, 0);
    for (size_t i = 0; i < comparison->count; i++)
        if (place_of(comparison, i) != floor(place_of(comparison, i)))
            axis.kind = AXIS_LINEAR;
    if (group->ordered && least > 0 &&
        place_of(comparison, comparison->count - 1) >= WIDE_RATIO * least)
        axis.kind = AXIS_LOG;
    return axis;
}

static enum mark path_mark(const struct comparison *comparison) {
    return comparison->count > DOTTED_SIDES ? MARK_LINE : MARK_PATH;
}

static struct point point_of_side(const struct comparison *comparison, size_t side,
                                  struct estimate estimate) {
    struct point point = point_of_share(place_of(comparison, side), estimate);
    point.count = estimate.count;
    point.range = comparison->side[side].counts.census ? RANGE_BOUNDS : RANGE_INTERVAL;
    return point;
}

static const char *share_title(const struct comparison *comparison, char title[NUMBER_TEXT]) {
    return string_format(title, NUMBER_TEXT, "Share of %ss%s",
                         comparison->side[0].experiment->population.noun,
                         comparison_has_unknowns(comparison) ? ", at least" : "");
}

/* False if the game knows none. */
static bool add_limit(struct chart *chart, const struct comparison *comparison,
                      const struct bin *bin, enum ink ink) {
    const struct population *population = &comparison->side[0].experiment->population;
    if (!comparison->group->of_scale || !population->game->limit_share ||
        !measure_is_length(&comparison->measure))
        return false;
    double limit = population->game->limit_share(population, bin->low, bin->high);
    if (isnan(limit))
        return false;
    chart_series(chart, MARK_RULE, ink, "%s %s, in the limit", bin->label, comparison->measure.unit)
        ->unlisted = true;
    chart_add(chart, (struct point){.x = NAN, .y = limit, .bin = bin});
    return true;
}

/* `count` is at most INK_COUNT. */
static void draw_some_shares(struct fragment *fragment, const struct comparison *comparison,
                             const struct bin *const *bins, size_t count, const char *which,
                             const char *file) {
    const struct measure *measure = &comparison->measure;
    struct chart chart = {
        .x = setting_axis(comparison, NUMBER_BUFFER),
        .y = {share_title(comparison, NUMBER_BUFFER), "share", .from_zero = true},
        .counts = true,
    };
    bool limits = false;
    for (size_t bin = 0; bin < count; bin++) {
        const struct bin *own = bins[bin];
        chart_series(&chart, path_mark(comparison), (enum ink)bin, "%s %s", own->label,
                     measure->unit);
        for (size_t side = 0; side < comparison->count; side++) {
            struct point point =
                point_of_side(comparison, side, compared_estimate(comparison, SHARE_OF(own), side));
            point.bin = own;
            chart_add(&chart, point);
        }
        limits |= add_limit(&chart, comparison, own, (enum ink)bin);
    }
    chart.title = FORMATTED(
        "Shares by %s%s%s%s", NAME_WITH_UNIT(measure), which,
        comparison_has_samples(comparison) ? ", with intervals where they are estimated" : "",
        limits ? ". Dotted lines are the limits that they tend to" : "");
    fragment_figure(fragment, &chart, file);
}

static double summed_share(const struct comparison *comparison, const struct bin *bin) {
    double sum = 0;
    for (size_t side = 0; side < comparison->count; side++) {
        const struct histogram *histogram = &comparison->side[side].counts.histogram;
        sum += ratio_of(bin_members(bin, histogram), histogram->total);
    }
    return sum;
}

/* The bins are those of the tables, or the fullest of them. A chart has a colour for each. */
static void draw_moving_shares(struct fragment *fragment, const struct shared_bins *bins) {
    size_t all = scheme_value_bins(&bins->fixed);
    double share[BIN_LIMIT];
    for (size_t i = 0; i < all; i++)
        share[i] = summed_share(bins->comparison, &bins->fixed.bin[i]);
    const struct bin *drawn[2 * INK_COUNT];
    size_t count = 0;
    for (size_t i = 0; i < all; i++) {
        size_t fuller = 0;
        for (size_t k = 0; k < all; k++)
            fuller += share[k] > share[i] || (share[k] == share[i] && k < i);
        if (fuller < COUNT_OF(drawn))
            drawn[count++] = &bins->fixed.bin[i];
    }
    const char *which =
        count < all ? FORMATTED(", among the %s fullest of %zu bins", IN_WORDS(count), all) : "";
    size_t first = count > INK_COUNT ? (count + 1) / 2 : count;
    draw_some_shares(fragment, bins->comparison, drawn, first, which, "family-shares");
    if (first == count)
        return;
    topic_turn(fragment);
    draw_some_shares(fragment, bins->comparison, drawn + first, count - first, which,
                     "family-shares-2");
}

static void add_lengths(struct chart *chart, const struct comparison *comparison, bool greatest) {
    for (size_t side = 0; side < comparison->count; side++) {
        const struct histogram *histogram = &comparison->side[side].counts.histogram;
        if (histogram_valued(histogram) == 0)
            continue;
        chart_add(chart, greatest ? (struct point){.x = place_of(comparison, side),
                                                   .y = (double)histogram_greatest(histogram)}
                                  : point_of_side(comparison, side,
                                                  compared_estimate(comparison, MEAN_VALUE, side)));
    }
}

static void draw_moving_lengths(struct fragment *fragment, const struct comparison *comparison) {
    const struct measure *measure = &comparison->measure;
    bool sampled = comparison_has_samples(comparison);
    const char *greatest = measure_is_length(measure) ? "longest" : "greatest";
    struct chart chart = {
        .title = FORMATTED("The mean and the %s %s%s", greatest, measure->name,
                           sampled ? FORMATTED(". A sample may miss the %s", greatest) : ""),
        .x = setting_axis(comparison, NUMBER_BUFFER),
        .y = {TITLE_WITH_UNIT(measure), measure->name, .from_zero = true},
    };
    chart_series(&chart, path_mark(comparison), INK_BLUE, "Mean%s",
                 comparison_has_unknowns(comparison) ? " of those known" : "");
    add_lengths(&chart, comparison, false);
    chart_series(&chart, path_mark(comparison), INK_ORANGE, "%s%s", CAPITALISED(greatest),
                 sampled || comparison_has_unknowns(comparison) ? " found" : "");
    add_lengths(&chart, comparison, true);
    fragment_figure(fragment, &chart, "family-lengths");
}

static struct point solvable_point(const struct comparison *comparison, size_t side, bool rest) {
    struct estimate share = compared_estimate(comparison, SHARE_OF(&any_value), side);
    if (rest) {
        share.count = share.total - share.count;
        share.value = ratio_of(share.count, share.total);
        share.interval = (struct ps_interval){1 - share.interval.high, 1 - share.interval.low};
    }
    return point_of_side(comparison, side, share);
}

static void draw_solvable(struct fragment *fragment, const struct comparison *comparison,
                          enum solvable_view view) {
    static const char *const files[] = {[SOLVABLE_SHARE] = "family-solvable",
                                        [SOLVABLE_ON_LOG] = "family-rare",
                                        [REST_ON_LOG] = "family-unsolved"};
    bool rest = view == REST_ON_LOG;
    bool on_log = view != SOLVABLE_SHARE;
    const struct success_words *words = measure_success(&comparison->measure);
    struct chart chart = {
        .title = on_log ? FORMATTED("The %s, on a log axis (which cannot show 0)",
                                    rest ? words->rest : words->share)
                        : FORMATTED("The %s", words->share),
        .x = setting_axis(comparison, NUMBER_BUFFER),
        .y = {rest ? CAPITALISED(words->rest)
                   : FORMATTED("%s%s", CAPITALISED(words->share),
                               comparison_has_unknowns(comparison) ? ", at least" : ""),
              "share", on_log ? AXIS_LOG : AXIS_LINEAR, .percent = !on_log, .up_to_one = true},
        .counts = true,
    };
    for (int exact = 1; exact >= 0; exact--) {
        chart_series(&chart, MARK_DOT, exact ? INK_BLUE : INK_ORANGE, "%s",
                     exact ? "Census" : "Sampled, with its interval");
        for (size_t side = 0; side < comparison->count; side++)
            if (comparison->side[side].counts.census == exact)
                chart_add(&chart, solvable_point(comparison, side, rest));
    }
    chart_series(&chart, MARK_DOT, INK_GOLD, "None seen, so at most this"); /* it points down */
    for (size_t side = 0; on_log && side < comparison->count; side++) {
        struct point point = solvable_point(comparison, side, rest);
        if (point.y == 0 && point.range == RANGE_INTERVAL)
            chart_add(&chart, (struct point){.x = point.x, .y = point.high});
    }
    fragment_figure(fragment, &chart, files[view]);
}

static struct point point_in_row(const struct shared_bins *bins, size_t side, size_t bin,
                                 bool less_first) {
    const struct comparison *comparison = bins->comparison;
    struct quantity share = SHARE_OF(&bins->fixed.bin[bin]);
    struct estimate shown = less_first ? compared_difference(comparison, share, side, 0)
                                       : compared_estimate(comparison, share, side);
    bool counted =
        comparison->side[side].counts.census && (!less_first || comparison->side[0].counts.census);
    return (struct point){shown.value,         (double)bin, shown.interval.low,
                          shown.interval.high, shown.count, counted ? RANGE_BOUNDS : RANGE_INTERVAL,
                          .bin = share.bin};
}

/* With a colour for each side, so for at most INK_COUNT of them. */
static void draw_bin_by_bin(struct fragment *fragment, const struct shared_bins *bins,
                            bool less_first) {
    const struct comparison *comparison = bins->comparison;
    const char *key = comparison->group->key;
    const char *labels[BIN_LIMIT];
    for (size_t bin = 0; bin < bins->fixed.count; bin++)
        labels[bin] = bins->fixed.bin[bin].label;
    const char *intervals = comparison_has_samples(comparison) ? ", with intervals" : "";
    struct chart chart = {
        .title = less_first ? FORMATTED("Each share minus the share with %s %s%s", key,
                                        SIDE_NAME(comparison, 0), intervals)
                            : FORMATTED("The share of each bin by %s%s", key, intervals),
        .x = {less_first ? "Difference in share" : share_title(comparison, NUMBER_BUFFER),
              less_first ? "difference" : "share", .from_zero = !less_first},
        .y = {CAPITALISED(comparison->measure.unit), "bin", AXIS_NAMES, .names = labels,
              .name_count = bins->fixed.count},
        .sideways = true,
        .counts = !less_first,
    };
    double middle = (double)(comparison->count - 1 + less_first) / 2;
    for (size_t side = less_first; side < comparison->count; side++) {
        chart_series(&chart, MARK_DOT, (enum ink)side, "%s", SIDE_NAME(comparison, side))->shift =
            0.75 * ((double)side - middle) / (double)comparison->count;
        for (size_t bin = 0; bin < bins->fixed.count; bin++)
            chart_add(&chart, point_in_row(bins, side, bin, less_first));
    }
    if (less_first) {
        chart_series(&chart, MARK_RULE, INK_TEXT, "No difference");
        chart_add(&chart, (struct point){.x = 0, .y = NAN});
    }
    fragment_figure(fragment, &chart, less_first ? "family-differences" : "family-bins");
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
    topic_open(fragment, measure_success(&comparison->measure)->question,
               FORMATTED("This shows the %s for each %s.",
                         measure_success(&comparison->measure)->share, comparison->group->key));
    draw_solvable(fragment, comparison, SOLVABLE_SHARE);
    topic_turn(fragment);
    if (!all_solved)
        draw_solvable(fragment, comparison, rare ? SOLVABLE_ON_LOG : REST_ON_LOG);
    topic_close(fragment);
}

void draw_comparison(struct fragment *fragment, const struct shared_bins *bins) {
    const struct comparison *comparison = bins->comparison;
    bool along_axis = comparison->group->ordered || comparison->count > INK_COUNT;
    if (along_axis && measure_tells_outcome(&comparison->measure) && comparison->measure.none)
        put_solvable(fragment, comparison);
    if (along_axis && comparison->measure.only_outcome)
        return;
    topic_open(fragment, "How the shares move",
               FORMATTED("These charts show how the results change from one %s to another.",
                         bins->comparison->group->key));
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
