#include "report/words/compared.h"

#include <string.h>

#include "base/format.h"
#include "model/generator.h"

/* "chance or unknown outcomes", or "" if every figure is exact. */
static const char *sources_of_doubt(const struct comparison *comparison) {
    bool unknowns = comparison_has_unknowns(comparison);
    if (comparison_has_samples(comparison))
        return unknowns ? "chance or unknown outcomes" : "chance";
    return unknowns ? "unknown outcomes" : "";
}

/* The figure that sums a side up is its solvable share where some are not, or else its mean. */
static struct quantity headline_quantity(const struct comparison *comparison) {
    const struct measure *measure = &comparison->measure;
    for (size_t i = 0; measure_tells_outcome(measure) && i < comparison->count; i++) {
        const struct histogram *histogram = &comparison->side[i].counts.histogram;
        if (measure->only_outcome || histogram_valued(histogram) < histogram->total)
            return SHARE_OF(&any_value);
    }
    return MEAN_VALUE;
}

static void put_figure(struct text *out, const struct comparison *comparison,
                       struct quantity quantity, size_t side, double step) {
    struct estimate figure = compared_estimate(comparison, quantity, side);
    bool census = comparison->side[side].counts.census;
    /* Draws that all came out one way give a limit, and no figure that is worth an "about". */
    if (!census && quantity.kind == QUANTITY_SHARE &&
        (figure.count == 0 || figure.count == figure.total)) {
        text_printf(out, figure.count ? "at least %s" : "at most %s",
                    SHARE_TO(figure.count ? figure.interval.low : figure.interval.high, step));
        return;
    }
    text_puts(out, census ? "" : "about ");
    if (quantity.kind == QUANTITY_SHARE)
        text_printf(out, "%s%s", SHARE_TO(figure.value, step),
                    figure.unknown > 0 ? " or more" : "");
    else
        text_printf(out, "%s %s", FIXED(figure.value, decimals_to_show(step, 2)),
                    comparison->measure.unit);
}

static bool spans_all_sides(const struct comparison *comparison, struct quantity quantity,
                            struct clear_gap gap) {
    double least = compared_estimate(comparison, quantity, gap.below).value;
    double most = compared_estimate(comparison, quantity, gap.above).value;
    for (size_t i = 0; i < comparison->count; i++) {
        double value = compared_estimate(comparison, quantity, i).value;
        if (value < least || value > most)
            return false;
    }
    return true;
}

/* Whether both sides gave each member that they share the same value, and some are known. */
static bool pair_agrees(const struct paired_sides *sides) {
    bool some_known = false;
    for (size_t i = 0; i < sides->values.count; i++) {
        const struct value_pair *pair = &sides->values.pair[i];
        if (pair->first != pair->second)
            return false;
        some_known |= pair->first != VALUE_UNKNOWN;
    }
    return some_known;
}

/* Each side is paired with the one before it, if with any. So those pairs speak for all. */
static bool all_sides_agree(const struct comparison *comparison) {
    size_t links = 0;
    for (size_t i = 0; i < comparison->paired_count; i++) {
        const struct paired_sides *sides = &comparison->paired[i];
        links += sides->side == sides->other + 1 && pair_agrees(sides);
    }
    return links + 1 == comparison->count;
}

/* Rules that change no answer at all may never have reached the solver, so it is worth saying. */
static bool describe_agreement(struct text *out, const struct comparison *comparison) {
    for (size_t i = 0; compares_first_measure(comparison) && i < comparison->paired_count; i++) {
        const struct paired_sides *sides = &comparison->paired[i];
        const struct population *population = &comparison->side[0].experiment->population;
        const char *key = comparison->group->key;
        if (!pair_agrees(sides))
            continue;
        text_printf(out,
                    "Every %s that was played with both %s %s and %s %s gave the same result "
                    "both times (%s compared).",
                    population->noun, key, SIDE_NAME(comparison, sides->other), key,
                    SIDE_NAME(comparison, sides->side), GROUPED(sides->values.members));
        if (population->game->each_file)
            text_printf(out, " If that is a surprise, check that the program acts on %s.", key);
        return true;
    }
    return false;
}

/* It names two sides only if their limits lie apart. */
static void describe_range(struct text *out, const struct comparison *comparison) {
    const char *key = comparison->group->key;
    struct quantity quantity = headline_quantity(comparison);
    const char *name = quantity.kind == QUANTITY_SHARE
                           ? measure_success(&comparison->measure)->share
                           : FORMATTED("mean %s", comparison->measure.name);
    struct clear_gap gap = compared_gap(comparison, quantity, 1);
    if (gap.least > 0) {
        double step = compared_difference(comparison, quantity, gap.above, gap.below).value;
        bool whole = spans_all_sides(comparison, quantity, gap);
        text_printf(out, "The %s %s ", name, whole ? "runs from" : "goes from");
        put_figure(out, comparison, quantity, gap.below, step);
        text_printf(out, " with %s %s to ", key, SIDE_NAME(comparison, gap.below));
        put_figure(out, comparison, quantity, gap.above, step);
        text_printf(out, " with %s %s.", key, SIDE_NAME(comparison, gap.above));
    } else if (*sources_of_doubt(comparison)) {
        text_printf(out, "The %s shows no clear difference from one %s to another.", name, key);
        if (!all_sides_agree(comparison))
            text_printf(out, " Any gap could be due to %s.", sources_of_doubt(comparison));
    } else {
        text_printf(out, "The %s is ", name);
        put_figure(out, comparison, quantity, 0, 0);
        text_printf(out, " with each %s.", key);
    }
}

/* Where generators are what is compared, a bad one is the finding, and no reason to withhold it. */
static bool describe_doubt(struct text *out, const struct comparison *comparison) {
    for (size_t i = 0; !comparison->group->of_samples && i < comparison->count; i++) {
        const struct compared *side = &comparison->side[i];
        char why[RNG_WARNING_TEXT];
        if (!side->counts.census &&
            !generator_is_trusted(side->experiment, side->counts.histogram.total,
                                  comparison->statistics->tolerance, why)) {
            text_printf(out, "No difference can be trusted, because with %s %s, %s.",
                        comparison->group->key, SIDE_NAME(comparison, i), why);
            return true;
        }
    }
    return false;
}

void prose_comparison(struct text *out, const struct shared_bins *bins) {
    const struct comparison *comparison = bins->comparison;
    const char *key = comparison->group->key;
    if (!comparison->group->of_samples) {
        if (!describe_doubt(out, comparison))
            describe_range(out, comparison);
        return;
    }
    const struct bin *bin;
    struct clear_gap gap = shared_bins_gap(bins, &bin);
    if (gap.least > 0)
        text_printf(out,
                    "The samples with %s %s and %s disagree about the same %ss, so a random number "
                    "generator is at fault.",
                    key, SIDE_NAME(comparison, MIN(gap.above, gap.below)),
                    SIDE_NAME(comparison, MAX(gap.above, gap.below)),
                    comparison->side[0].experiment->population.noun);
    else
        text_printf(out, "The samples show no clear difference from one %s to another.", key);
}

void prose_gap(struct text *out, const struct shared_bins *bins) {
    const struct comparison *comparison = bins->comparison;
    const char *key = comparison->group->key;
    struct text doubt = {0};
    if (describe_doubt(&doubt, comparison)) {
        if (!compares_first_measure(comparison)) /* whose headline has said it */
            text_puts(out, text_string(&doubt));
        text_free(&doubt);
        return;
    }
    if (describe_agreement(out, comparison)) {
        if (all_sides_agree(comparison))
            return;
        text_puts(out, " ");
    }
    const struct bin *bin;
    struct clear_gap gap = shared_bins_gap(bins, &bin);
    if (gap.least > 0) {
        struct estimate found =
            compared_difference(comparison, SHARE_OF(bin), gap.above, gap.below);
        text_printf(out,
                    "The clearest difference is in the bin %s, whose share is %s%s higher with %s "
                    "%s than with %s %s.",
                    bin->label, found.exact ? "" : "about ",
                    SHARE_TO(found.value, STEP_OF(found.interval)), key,
                    SIDE_NAME(comparison, gap.above), key, SIDE_NAME(comparison, gap.below));
        if (found.paired && found.total < MAX(comparison->side[gap.above].counts.histogram.total,
                                              comparison->side[gap.below].counts.histogram.total))
            text_printf(out, " That is on the %s %s%s that could be compared one by one.",
                        GROUPED(found.total), comparison->side[0].experiment->population.noun,
                        PLURAL(found.total));
    } else if (*sources_of_doubt(comparison)) {
        text_printf(out, "In each bin, any difference in share could be due to %s.",
                    sources_of_doubt(comparison));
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

static bool is_otherwise_in(const struct experiment *experiments, size_t count,
                            const struct game *game, const struct setting *setting) {
    for (const struct experiment *other = experiments; other < experiments + count; other++) {
        const char *value = experiment_setting(other, setting->key);
        if (other->population.game == game && *value && strcmp(value, setting->value) != 0)
            return true;
    }
    return false;
}

void prose_common_settings(struct text *out, const struct comparison *comparison,
                           const struct experiment *experiments, size_t count) {
    const struct experiment *first = comparison->side[0].experiment;
    for (const struct setting *setting = first->setting;
         setting < first->setting + first->setting_count; setting++) {
        bool telling =
            comparison->group->secondary || !key_sets_cap(first->population.game, setting->key);
        /* The generator and the seed say nothing of the puzzle, and the citation has them. */
        if (strcmp(setting->key, "rng") == 0 || strcmp(setting->key, "seed") == 0)
            telling = is_otherwise_in(experiments, count, first->population.game, setting);
        if (telling && can_be_told(comparison, setting))
            text_printf(out, "%s%s=%s", setting == first->setting ? "" : ", ", setting->key,
                        setting->value);
    }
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
