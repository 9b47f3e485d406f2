/* A sample's section `until`. */
#include <math.h>
#include <string.h>

#include "base/format.h"
#include "base/names.h"
#include "base/numbers.h"
#include "config/sections.h"
#include "stats/distributions.h"

enum { USUAL_MAX_DRAWS = 1000000000 };

/* A rare share takes so many draws that a game's usual list_limit would fill gigabytes. */
enum { USUAL_LISTED_DRAWS = 100000 };

/* Even a sample of PS_MAX_SAMPLE with no hit cannot show much less. */
static const double LEAST_BELOW = 1e-11;

/* With `mean` alone, the goal of the bins stays unset. */
static bool read_bin_goal(const struct config_reader *reader, const struct field *fields,
                          struct goal *goal) {
    const struct field *relative = &fields[UNTIL_RELATIVE];
    if (relative->value && fields[UNTIL_TOLERANCE].value)
        return REFUSE(reader, relative->line, "until takes 'tolerance' or 'relative', not both");
    if (relative->value && !fields[UNTIL_BINS].value)
        return REFUSE(reader, relative->line,
                      "'relative' needs the bins to wait for, such as 'bins: [7+]' beside it, "
                      "because a bin that is empty could never meet this goal");
    if (!read_share(reader, &fields[UNTIL_TOLERANCE], PS_MIN_TOLERANCE, PS_MAX_TOLERANCE,
                    &goal->tolerance) ||
        !read_share(reader, relative, PS_MIN_TOLERANCE, 1, &goal->relative) ||
        !read_share(reader, &fields[UNTIL_BELOW], LEAST_BELOW, 1 - PS_MIN_TOLERANCE, &goal->below))
        return false;
    if (!goal_is_set(*goal) && (fields[UNTIL_BINS].value || !fields[UNTIL_MEAN].value))
        goal->tolerance = reader->statistics->tolerance;
    return true;
}

/* The solved members are a bin only in the scheme of outcomes. That scheme stands in for bins that
 * were not given, and leads those that were if the goal names its bin. */
static void add_outcomes(const struct list *goal_bins, struct measurement *measurement) {
    if (goal_bins->count == 0 || !measurement->measure->none)
        return;
    if (measurement->schemes[0]->kind == SCHEME_PER_VALUE)
        measurement->schemes[0] = &outcomes_scheme;
    bool wanted = false;
    for (size_t i = 0; i < goal_bins->count; i++)
        wanted |= names_equal(goal_bins->text[i], outcomes_scheme.bin[0].label);
    for (size_t i = 0; i < measurement->scheme_count; i++)
        wanted &= !names_equal(measurement->schemes[i]->name, outcomes_scheme.name);
    if (!wanted || measurement->scheme_count == CONFIG_SCHEME_USE_LIMIT)
        return;
    for (size_t i = measurement->scheme_count++; i > 0; i--)
        measurement->schemes[i] = measurement->schemes[i - 1];
    measurement->schemes[0] = &outcomes_scheme;
}

/* A scheme that is fitted to the results cannot be watched. That is no fault where the goal is for
 * means, or where it names its bins and the scheme is that of a further measure. */
static bool pass_over_scheme(const struct config_reader *reader, int line, bool names_bins,
                             struct watched place, struct until *until) {
    until->has_fitted_bins = true;
    if (!goal_is_set(until->bin_goal) || (names_bins && place.measurement > 0))
        return true;
    const char *name = place.measure->name;
    return REFUSE(reader, line,
                  "until needs bins that are fixed beforehand, but those of %s are chosen from the "
                  "results; give the experiment a line such as '%s'",
                  name,
                  place.measurement > 0 ? FORMATTED("measures: {%s: [0-5, 6+]}", name)
                                        : "bins: [0-5, 6+]");
}

static bool watch_scheme(const struct config_reader *reader, int line, const struct scheme *scheme,
                         struct watched place, struct until *until) {
    struct scheme fixed;
    if (!scheme_resolve(scheme, place.measure, &(struct histogram){0}, &fixed, reader->error))
        return false;
    if (until->count + fixed.count > BIN_LIMIT)
        return REFUSE(reader, line,
                      "with until, an experiment may have at most %d bins in all its schemes",
                      BIN_LIMIT);
    place.scheme_name = place.measurement > 0 ? place.measure->name : scheme->name;
    for (size_t i = 0; i < fixed.count; i++) {
        place.bin = fixed.bin[i];
        until->watched[until->count++] = place;
    }
    until->bin_count = until->count;
    return true;
}

static bool watch_bins(const struct config_reader *reader, int line, bool names_bins,
                       const struct experiment *experiment, struct until *until) {
    for (size_t m = 0; m < experiment->measurement_count; m++) {
        const struct measurement *measurement = &experiment->measurement[m];
        struct watched place = {measurement->measure, m, .bound = NO_BOUND};
        if (until->bin_goal.relative > 0)
            place.bound = measure_bound(&experiment->population, place.measure);
        for (size_t i = 0; i < measurement->scheme_count; i++)
            if (!(measurement->schemes[i]->kind == SCHEME_FIXED
                      ? watch_scheme(reader, line, measurement->schemes[i], place, until)
                      : pass_over_scheme(reader, line, names_bins, place, until)))
                return false;
    }
    return true;
}

/* A range may be spelt otherwise than in its scheme: >6 is 7+. */
static bool is_named(const struct bin *bin, const char *text) {
    if (!label_is_range(bin->label))
        return names_equal(bin->label, text);
    struct scheme typed = {0};
    size_t blame;
    return scheme_parse(&typed, &text, 1, &blame, &(struct error){0}) && typed.count == 1 &&
           typed.bin[0].low == bin->low && typed.bin[0].high == bin->high;
}

static bool add_to_goal(const struct config_reader *reader, const char *text, int line,
                        struct until *until) {
    bool found = false;
    struct text labels = {0};
    for (struct watched *own = until->watched; own < watched_end(until); own++) {
        if (own->bin.kind == BIN_UNKNOWN)
            continue;
        bool named = is_named(&own->bin, text);
        if (named)
            own->goal = until->bin_goal;
        found |= named;
        text_printf(&labels, "%s%s", labels.length > 0 ? ", " : "", own->bin.label);
    }
    found = found ||
            REFUSE(reader, line,
                   "until: '%.40s' is not a bin that the sampling can wait for; choose from %s, "
                   "or first write it out under the experiment's 'bins' or 'measures'",
                   text, text_string(&labels));
    text_free(&labels);
    return found;
}

static bool choose_goal_bins(const struct config_reader *reader, const struct list *names,
                             struct until *until) {
    if (names->count == 0) {
        for (size_t i = 0; i < until->bin_count; i++)
            if (until->watched[i].bin.kind != BIN_UNKNOWN)
                until->watched[i].goal = until->bin_goal;
        return true;
    }
    bool ok = true;
    for (size_t i = 0; ok && i < names->count; i++)
        ok = add_to_goal(reader, names->text[i], names->line[i], until);
    return ok;
}

/* The field's key names the measure, and its value is the tolerance. */
static bool watch_mean(const struct config_reader *reader, const struct field *field,
                       const struct experiment *experiment, struct until *until) {
    const char *names[MEASURE_LIMIT];
    for (size_t m = 0; m < experiment->measurement_count; m++)
        names[m] = experiment->measurement[m].measure->name;
    struct watched mean = {0};
    if (!names_choose("measure", field->key, names, experiment->measurement_count,
                      &mean.measurement, reader->error))
        return REFUSE(reader, field->line,
                      "mean: %s; any other measure must first be listed under 'measures'",
                      reader->error->text);
    mean.measure = experiment->measurement[mean.measurement].measure;
    const char *name = mean.measure->name;
    if (mean.measure->only_outcome)
        return REFUSE(reader, field->line,
                      "mean: with 'length: false' there is no mean length, so name a measure, as "
                      "in 'mean: {luck: 0.5}'");
    if (until_find(until, mean.measurement, NULL))
        return REFUSE(reader, field->line, "mean: '%s' is given twice", name);

    struct written_number width;
    if (!parse_written(field->value->text, &width) || width.percent ||
        !(width.value >= PS_MIN_TOLERANCE && isfinite(width.value)))
        return REFUSE(
            reader, field->line,
            "mean: give the margin of error for the mean of %s as a plain number from 0.000001 "
            "up, such as 0.01",
            name);
    mean.goal.tolerance = width.value;
    mean.bound = measure_bound(&experiment->population, mean.measure);
    if (mean.bound == NO_BOUND)
        return REFUSE(
            reader, field->line,
            "mean: %s has no known largest value, so its mean has no interval; set a goal for its "
            "bins instead, or for an outside program give that value under 'bounds'",
            name);
    until->watched[until->count++] = mean;
    return true;
}

/* `mean: 0.01` is short for `mean: {length: 0.01}`. */
static bool watch_means(const struct config_reader *reader, const struct field *field,
                        const struct experiment *experiment, struct until *until) {
    if (!field->value)
        return true;
    if (field->value->kind != NODE_SECTION || !field->value->first)
        return watch_mean(
            reader,
            &(struct field){experiment->measurement[0].measure->name, field->line, field->value},
            experiment, until);
    for (const struct child *child = field->value->first; child; child = child->next)
        if (!watch_mean(reader, &(struct field){child->key->text, child->key->line, child->value},
                        experiment, until))
            return false;
    return true;
}

bool read_until(struct config_reader *reader, const struct field *section,
                struct experiment *experiment) {
    struct field own[KEY_LIMIT];
    struct watched watched[BIN_LIMIT + MEASURE_LIMIT] = {0};
    struct until *until = arena_take(&reader->kept, sizeof *until);
    until->risk = risk_of(reader->statistics->confidence);
    until->max_draws = USUAL_MAX_DRAWS;
    if (!read_fields(reader, section, &until_keys, own) ||
        !read_bin_goal(reader, own, &until->bin_goal) ||
        !read_whole(reader, &own[UNTIL_DRAW_LIMIT], FIRST_BATCH, PS_MAX_SAMPLE, &until->max_draws))
        return false;
    if (experiment->rng != RNG_PHILOX)
        return REFUSE(
            reader, section->line,
            "until needs 'rng: philox', because its intervals may be wrong with the %s generator",
            rng_names[experiment->rng]);
    struct list named = {0};
    if (own[UNTIL_BINS].value && !read_list(reader, &own[UNTIL_BINS], &named))
        return false;
    add_outcomes(&named, experiment->measurement);
    until->watched = watched;
    bool ok = watch_bins(reader, section->line, named.count > 0, experiment, until) &&
              choose_goal_bins(reader, &named, until) &&
              watch_means(reader, &own[UNTIL_MEAN], experiment, until);
    size_t bytes = until->count * sizeof *watched;
    until->watched = memcpy(arena_take(&reader->kept, bytes), watched, bytes);
    if (!ok)
        return false;
    until_plan(until, no_draws_kept(until));
    if (!experiment->exact)
        until->listed_draws = experiment->list_limit == experiment->population.game->list_limit
                                  ? USUAL_LISTED_DRAWS
                                  : experiment->list_limit;
    experiment->until = until;
    return true;
}
