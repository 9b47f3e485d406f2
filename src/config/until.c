/* A sample's section `until`. */
#include <string.h>

#include "base/names.h"
#include "config/sections.h"

enum { USUAL_MAX_DRAWS = 1000000000 };

/* A rare share takes so many draws that a game's usual list_limit would fill gigabytes. */
enum { USUAL_LISTED_DRAWS = 100000 };

static bool read_goal(const struct config_reader *reader, const struct field *fields,
                      struct precision_goal *goal) {
    const struct field *relative = &fields[UNTIL_RELATIVE];
    *goal =
        (struct precision_goal){.tolerance = relative->value ? 0 : reader->statistics->tolerance,
                                .max_draws = USUAL_MAX_DRAWS};
    if (relative->value && fields[UNTIL_TOLERANCE].value)
        return REFUSE(reader, relative->line, "until takes a tolerance or 'relative', not both");
    if (relative->value && !fields[UNTIL_BINS].value)
        return REFUSE(reader, relative->line,
                      "'relative' needs the bins that it is for, such as 'bins: [7+]' beside it, "
                      "as an empty bin would never be known to a share of its size");
    return read_share(reader, &fields[UNTIL_TOLERANCE], PS_MIN_TOLERANCE, PS_MAX_TOLERANCE,
                      &goal->tolerance) &&
           read_share(reader, relative, PS_MIN_TOLERANCE, 1, &goal->relative) &&
           read_whole(reader, &fields[UNTIL_DRAW_LIMIT], 1, PS_MAX_SAMPLE, &goal->max_draws);
}

/* An experiment that asks only about members without a length needs no bins of its own. */
static bool settle_usual_bins(struct config_reader *reader, const struct field *goal_bins,
                              struct measurement *measurement) {
    if (!goal_bins->value || measurement->schemes[0]->kind != SCHEME_PER_VALUE ||
        !measurement->measure->none)
        return true;
    struct scheme *scheme = arena_take(&reader->kept, sizeof *scheme);
    scheme->name = "outcomes";
    measurement->schemes[0] = scheme;
    return scheme_parse_option(scheme, "0+", NULL, reader->error);
}

static bool watch_scheme(const struct config_reader *reader, int line,
                         const struct experiment *experiment, struct watched_bin place,
                         struct watched_bin *bins, size_t *count) {
    const struct measurement *measurement = &experiment->measurement[place.measurement];
    const struct scheme *scheme = measurement->schemes[place.scheme];
    place.scheme_name = place.measurement > 0 ? measurement->measure->name : scheme->name;
    if (scheme->kind != SCHEME_FIXED)
        return REFUSE(reader, line,
                      "until needs bins that are fixed beforehand, but '%s' would be fitted to the "
                      "results; write the bins of %s out, such as [0-5, 6+]",
                      scheme->name, measurement->measure->name);
    struct scheme fixed;
    if (!scheme_resolve(scheme, measurement->measure, &(struct histogram){0}, &fixed,
                        reader->error))
        return false;
    if (*count + fixed.count > BIN_LIMIT)
        return REFUSE(reader, line, "until takes at most %d bins in all", BIN_LIMIT);
    for (size_t i = 0; i < fixed.count; i++) {
        place.bin = fixed.bin[i];
        bins[(*count)++] = place;
    }
    return true;
}

static bool watch_bins(struct config_reader *reader, int line, const struct experiment *experiment,
                       struct until *until) {
    struct watched_bin bins[BIN_LIMIT];
    for (size_t m = 0; m < experiment->measurement_count; m++)
        for (size_t i = 0; i < experiment->measurement[m].scheme_count; i++)
            if (!watch_scheme(reader, line, experiment,
                              (struct watched_bin){.measurement = m, .scheme = i}, bins,
                              &until->bin_count))
                return false;
    until->bin = arena_take(&reader->kept, until->bin_count * sizeof *bins);
    memcpy(until->bin, bins, until->bin_count * sizeof *bins);
    return true;
}

/* A range may be spelt otherwise than in its scheme: >6 is 7+. */
static bool is_named(const struct bin *bin, const char *text) {
    if (bin->kind != BIN_VALUES)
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
    for (struct watched_bin *own = until->bin; own < until->bin + until->bin_count; own++) {
        if (own->bin.kind == BIN_UNKNOWN)
            continue;
        bool named = is_named(&own->bin, text);
        own->in_goal |= named;
        found |= named;
        text_printf(&labels, "%s%s", labels.length > 0 ? ", " : "", own->bin.label);
    }
    found = found ||
            REFUSE(reader, line, "until: '%.40s' is no bin that can be waited for; choose from %s",
                   text, text_string(&labels));
    text_free(&labels);
    return found;
}

static bool read_goal_bins(struct config_reader *reader, const struct field *field,
                           struct until *until) {
    if (!field->value) {
        for (size_t i = 0; i < until->bin_count; i++)
            until->bin[i].in_goal = until->bin[i].bin.kind != BIN_UNKNOWN;
        return true;
    }
    struct list names;
    bool ok = read_list(reader, field, &names);
    for (size_t i = 0; ok && i < names.count; i++)
        ok = add_to_goal(reader, names.text[i], names.line[i], until);
    return ok;
}

bool read_until(struct config_reader *reader, const struct field *section,
                struct experiment *experiment) {
    struct field own[KEY_LIMIT];
    struct precision_goal goal;
    struct until *until = arena_take(&reader->kept, sizeof *until);
    if (!read_fields(reader, section, &until_keys, own) || !read_goal(reader, own, &goal))
        return false;
    if (experiment->rng != RNG_PHILOX)
        return REFUSE(reader, section->line,
                      "until cannot vouch for its intervals with the %s generator; use philox",
                      rng_names[experiment->rng]);
    if (!settle_usual_bins(reader, &own[UNTIL_BINS], experiment->measurement) ||
        !watch_bins(reader, section->line, experiment, until) ||
        !read_goal_bins(reader, &own[UNTIL_BINS], until))
        return false;
    looks_plan(&until->looks, goal, reader->statistics->confidence, until->bin_count);
    if (!experiment->exact)
        until->listed_draws = experiment->list_limit == experiment->population.game->list_limit
                                  ? USUAL_LISTED_DRAWS
                                  : experiment->list_limit;
    experiment->until = until;
    return true;
}
