#include "report/words/compared.h"

#include <math.h>
#include <string.h>

#include "analysis/pooled.h"
#include "model/generator.h"

enum { ALL_PAIRS_UP_TO = 4 };

bool comparison_has_samples(const struct comparison *comparison) {
    for (size_t i = 0; i < comparison->count; i++)
        if (!comparison->side[i].exact)
            return true;
    return false;
}

bool comparison_has_unknowns(const struct comparison *comparison) {
    for (size_t i = 0; i < comparison->count; i++)
        if (side_has_unknowns(&comparison->side[i]))
            return true;
    return false;
}

bool next_shown_pair(const struct comparison *comparison, size_t *side, size_t *other) {
    if (++*other >= *side) {
        ++*side;
        *other = comparison->count <= ALL_PAIRS_UP_TO ? 0 : *side - 1;
    }
    return *side < comparison->count;
}

char *format_difference(double value, struct ps_interval interval, char text[NUMBER_TEXT]) {
    const char *sign = value > 0 ? "+" : value < 0 ? "−" : "";
    if (interval.low < interval.high)
        return string_format(text, NUMBER_TEXT, "%s%s", value > 0 ? sign : "",
                             FIXED(value, MAX(4, -(int)floor(log10(STEP_OF(interval))))));
    return string_format(text, NUMBER_TEXT, "%s%s", sign, SHARE(fabs(value)));
}

/* The figure that sums a side up: its solvable share where some are not, or else its mean. */
static double figure_of(const struct compared *side, bool solvable) {
    struct value_summary values = summarise_values(&side->histogram);
    return solvable ? (double)values.members / (double)side->histogram.total : values.mean;
}

static void put_figure(struct text *out, const struct comparison *comparison, size_t index,
                       bool solvable) {
    const struct compared *side = &comparison->side[index];
    text_puts(out, side->exact ? "" : "about ");
    if (solvable)
        text_printf(out, "%s%s", SHARE(compared_solvable(comparison, index).value),
                    side_has_unknowns(side) ? " or more" : "");
    else
        text_printf(out, "%s %s", FIXED(figure_of(side, false), 2), comparison->measure.unit);
}

static void describe_range(struct text *out, const struct comparison *comparison) {
    bool solvable = false;
    for (size_t i = 0; i < comparison->count; i++)
        solvable |= figure_of(&comparison->side[i], true) < 1;
    size_t ends[2] = {0, 0};
    for (size_t i = 1; i < comparison->count; i++) {
        double figure = figure_of(&comparison->side[i], solvable);
        if (figure < figure_of(&comparison->side[ends[0]], solvable))
            ends[0] = i;
        if (figure >= figure_of(&comparison->side[ends[1]], solvable))
            ends[1] = i;
    }
    text_printf(out, "The %s ",
                solvable ? measure_success(&comparison->measure)->share : "mean length");
    if (figure_of(&comparison->side[ends[0]], solvable) ==
            figure_of(&comparison->side[ends[1]], solvable) &&
        !comparison_has_samples(comparison) && !comparison_has_unknowns(comparison)) {
        text_puts(out, "is ");
        put_figure(out, comparison, 0, solvable);
        text_printf(out, " with each %s.", comparison->group->key);
        return;
    }
    text_puts(out, "runs");
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        text_puts(out, i == 0 ? " from " : " to ");
        put_figure(out, comparison, ends[i], solvable);
        text_printf(out, " with %s %s", comparison->group->key, SIDE_NAME(comparison, ends[i]));
    }
    text_puts(out, ".");
}

void prose_comparison(struct text *out, const struct shared_bins *bins) {
    const struct comparison *comparison = bins->comparison;
    const char *key = comparison->group->key;
    struct clear_gap gap;
    if (!comparison->group->of_samples)
        describe_range(out, comparison);
    else if (shared_bins_clear_gap(bins, &gap))
        text_printf(out,
                    "The samples with %s %s and %s disagree about one population, so a generator "
                    "is at fault.",
                    key, SIDE_NAME(comparison, MIN(gap.above, gap.below)),
                    SIDE_NAME(comparison, MAX(gap.above, gap.below)));
    else
        text_printf(out, "The samples show no clear difference from one %s to another.", key);
}

/* Where generators are what is compared, a bad one is the finding, and no reason to withhold it. */
static bool describe_doubt(struct text *out, const struct comparison *comparison) {
    for (size_t i = 0; !comparison->group->of_samples && i < comparison->count; i++) {
        const struct compared *side = &comparison->side[i];
        char why[DOUBT_TEXT];
        if (!side->exact && !generator_is_trusted(side->experiment, side->histogram.total,
                                                  comparison->statistics->tolerance, why)) {
            text_printf(out, "No difference can be vouched for, as with %s %s %s.",
                        comparison->group->key, SIDE_NAME(comparison, i), why);
            return true;
        }
    }
    return false;
}

void prose_gap(struct text *out, const struct shared_bins *bins) {
    const struct comparison *comparison = bins->comparison;
    const char *key = comparison->group->key;
    bool sampled = comparison_has_samples(comparison);
    bool unknowns = comparison_has_unknowns(comparison);
    struct clear_gap gap;
    if (describe_doubt(out, comparison))
        return;
    if (shared_bins_clear_gap(bins, &gap)) {
        struct difference found = shared_bins_difference(bins, gap.above, gap.below, gap.bin);
        text_printf(out,
                    "The clearest difference is in the bin %s, whose share is %s%s higher with %s "
                    "%s than with %s.",
                    bins->fixed.bin[gap.bin].label,
                    found.interval.low == found.interval.high ? "" : "about ",
                    SHARE_TO(found.value, STEP_OF(found.interval)), key,
                    SIDE_NAME(comparison, gap.above), SIDE_NAME(comparison, gap.below));
    } else if (sampled || unknowns) {
        text_printf(out, "Allowing for their number, no difference stands clear of %s%s%s.",
                    sampled ? "chance" : "", sampled && unknowns ? " and " : "",
                    unknowns ? "unknown outcomes" : "");
    } else {
        text_printf(out, "Every bin has the same share, whatever the %s.", key);
    }
}

static bool is_common(const struct comparison *comparison, const struct setting *setting) {
    for (size_t i = 1; i < comparison->count; i++)
        if (strcmp(experiment_setting(comparison->side[i].experiment, setting->key),
                   setting->value) != 0)
            return false;
    return true;
}

static bool can_be_told(const struct comparison *comparison, const struct setting *setting) {
    return *setting->value && strlen(setting->value) < NUMBER_TEXT &&
           is_common(comparison, setting);
}

void prose_common_settings(struct text *out, const struct comparison *comparison) {
    const struct experiment *first = comparison->side[0].experiment;
    const char *cap_key = first->population.game->cap_key;
    for (const struct setting *setting = first->setting;
         setting < first->setting + first->setting_count; setting++) {
        bool telling =
            comparison->group->secondary || !cap_key || strcmp(setting->key, cap_key) != 0;
        if (telling && can_be_told(comparison, setting))
            text_printf(out, "%s%s=%s", setting == first->setting ? "" : ", ", setting->key,
                        setting->value);
    }
}

static bool is_otherwise_in(const struct experiment *experiments, size_t count,
                            const struct game *game, const struct setting *setting) {
    for (const struct experiment *other = experiments; other < experiments + count; other++) {
        const char *value = experiment_setting(other, setting->key);
        if (other->population.game == game && *value && strcmp(value, setting->value) != 0)
            return true;
    }
    return false;
}

void prose_own_settings(struct text *out, const struct comparison *comparison,
                        const struct experiment *experiments, size_t count) {
    const struct experiment *first = comparison->side[0].experiment;
    const char *comma = "";
    for (const struct setting *setting = first->setting;
         setting < first->setting + first->setting_count; setting++)
        if (can_be_told(comparison, setting) &&
            is_otherwise_in(experiments, count, first->population.game, setting)) {
            text_printf(out, "%s%s=%s", comma, setting->key, setting->value);
            comma = ", ";
        }
}
