/* What an experiment measures and how the values are binned: the config's `bin_schemes`, and each
 * experiment's `bins` and `measures`. */
#include <math.h>
#include <string.h>
#include <strings.h>

#include "base/names.h"
#include "base/numbers.h"
#include "config/sections.h"

enum { NAMED_SCHEME_LIMIT = CONFIG_SCHEME_LIMIT + 32 }; /* leaves room for the games' own */

/* A scheme is large, so each is made once and shared by the experiments that use it. */
struct scheme_set {
    size_t count;
    const char *name[NAMED_SCHEME_LIMIT]; /* the config's own, then those that are built in */
    const struct scheme *named[NAMED_SCHEME_LIMIT];
    const struct scheme *per_value;                      /* for experiments without `bins` */
    const struct scheme *automatic[VALUE_BIN_LIMIT + 1]; /* by K; NULL until it is used */
};

/* For bins written out in an experiment. */
static const char inline_name[] = "custom";

static struct scheme *new_scheme(struct config_reader *reader, const char *name) {
    struct scheme *scheme = arena_take(&reader->kept, sizeof *scheme);
    scheme->name = name;
    return scheme;
}

static bool parse_labels(const struct config_reader *reader, const struct list *labels,
                         struct scheme *scheme) {
    size_t blame;
    if (!scheme_parse(scheme, labels->text, labels->count, &blame, reader->error))
        return REFUSE(reader, labels->line[blame], "bin scheme '%s': %s", scheme->name,
                      reader->error->text);
    scheme->line = labels->line[0];
    return true;
}

/* The exact spelling comes first, since two names may differ only in case. */
static const struct scheme *find_named(const struct scheme_set *known, const char *name) {
    for (size_t i = 0; i < known->count; i++)
        if (strcmp(name, known->name[i]) == 0)
            return known->named[i];
    for (size_t i = 0; i < known->count; i++)
        if (strcasecmp(name, known->name[i]) == 0)
            return known->named[i];
    return NULL;
}

static void add_named(struct scheme_set *known, const struct scheme *scheme) {
    known->name[known->count] = scheme->name;
    known->named[known->count++] = scheme;
}

static bool define_scheme(struct config_reader *reader, const struct child *child) {
    const struct field field = {child->key->text, child->key->line, child->value};
    if (reader->schemes->count == CONFIG_SCHEME_LIMIT)
        return REFUSE(reader, field.line, "too many bin schemes; the limit is %d",
                      CONFIG_SCHEME_LIMIT);
    if (label_is_auto(field.key))
        return REFUSE(
            reader, field.line,
            "the name '%.80s' is reserved for automatic bins such as auto:5; choose another",
            field.key);
    const char *name;
    struct list labels;
    if (!read_name(reader, child->key, &name) || !read_list(reader, &field, &labels))
        return false;
    struct scheme *scheme = new_scheme(reader, name);
    if (!parse_labels(reader, &labels, scheme))
        return false;
    add_named(reader->schemes, scheme);
    return true;
}

static struct scheme *make_builtin(struct config_reader *reader, const char *name,
                                   const struct named_bins *among) {
    struct scheme *scheme = new_scheme(reader, name);
    if (!scheme_parse_option(scheme, name, among, reader->error))
        return NULL;
    if (!find_named(reader->schemes, name) &&
        reader->schemes->count < COUNT_OF(reader->schemes->name))
        add_named(reader->schemes, scheme);
    return scheme;
}

/* Any experiment may use the bins that any game has named. */
static bool add_builtins(struct config_reader *reader) {
    for (const struct game *const *game = game_registry; *game; game++)
        for (const struct named_bins *bins = (*game)->bins; bins && bins->name; bins++)
            if (!make_builtin(reader, bins->name, bins))
                return false;
    reader->schemes->per_value = make_builtin(reader, PER_VALUE_NAME, NULL);
    return reader->schemes->per_value != NULL;
}

bool read_bin_schemes(struct config_reader *reader, const struct field *field) {
    reader->schemes = arena_take(&reader->scratch, sizeof *reader->schemes);
    const struct node *node = field->value;
    if (node && node->kind != NODE_SECTION && !node_is_blank(node))
        return REFUSE(reader, field->line,
                      "bin_schemes must hold named lists, such as 'coarse: [0-5, 6+]'");
    for (const struct child *child = node ? node->first : NULL; child; child = child->next)
        if (!define_scheme(reader, child))
            return false;
    return add_builtins(reader);
}

static bool use_auto(struct config_reader *reader, const char *text, int line,
                     const struct scheme **used) {
    struct scheme_set *known = reader->schemes;
    struct scheme parsed = {0};
    if (!scheme_parse_option(&parsed, text, NULL, reader->error))
        return REFUSE(reader, line, "bins: %s", reader->error->text);
    if (!known->automatic[parsed.wanted]) {
        char name[BIN_LABEL];
        string_format(name, sizeof name, "auto:%zu", parsed.wanted);
        struct scheme *scheme = new_scheme(reader, arena_copy(&reader->kept, name, strlen(name)));
        scheme->kind = parsed.kind;
        scheme->wanted = parsed.wanted;
        known->automatic[parsed.wanted] = scheme;
    }
    *used = known->automatic[parsed.wanted];
    return true;
}

static bool use_scheme(struct config_reader *reader, const char *text, int line,
                       const struct scheme **used) {
    if (label_is_auto(text))
        return use_auto(reader, text, line, used);
    *used = find_named(reader->schemes, text);
    if (*used)
        return true;
    if (label_is_range(text))
        return REFUSE(reader, line,
                      "bins: '%.80s' is a bin, but this list names schemes; put your bins in a "
                      "scheme under bin_schemes, and list its name here",
                      text);
    size_t unused;
    names_choose("bin scheme", text, reader->schemes->name, reader->schemes->count, &unused,
                 reader->error);
    return REFUSE(reader, line, "%s", reader->error->text);
}

static bool use_schemes(struct config_reader *reader, const struct list *names,
                        struct measurement *measurement) {
    for (size_t i = 0; i < names->count; i++) {
        if (i == CONFIG_SCHEME_USE_LIMIT)
            return REFUSE(reader, names->line[i],
                          "bins: too many schemes in one experiment; the limit is %d",
                          CONFIG_SCHEME_USE_LIMIT);
        const struct scheme *scheme;
        if (!use_scheme(reader, names->text[i], names->line[i], &scheme))
            return false;
        size_t at = 0;
        while (at < measurement->scheme_count && measurement->schemes[at] != scheme)
            at++;
        if (at == measurement->scheme_count)
            measurement->schemes[measurement->scheme_count++] = scheme;
    }
    return true;
}

/* Sets the measurement's schemes from a field like `bins`. */
static bool read_bins(struct config_reader *reader, const struct field *field,
                      struct measurement *measurement) {
    measurement->schemes =
        arena_take(&reader->kept, sizeof(const struct scheme *[CONFIG_SCHEME_USE_LIMIT]));
    if (measurement->measure->only_outcome) {
        measurement->schemes[measurement->scheme_count++] = &outcomes_scheme;
        return !field->value || REFUSE(reader, field->line,
                                       "%s: remove this key, because with 'length: false' the bins "
                                       "are always solved, unsolvable and unknown",
                                       field->key);
    }
    /* A name is tried whole first, as it may hold a comma. */
    const struct scheme *only =
        field->value ? find_named(reader->schemes, field->value->text) : reader->schemes->per_value;
    if (!only) {
        struct list list;
        if (!read_list(reader, field, &list))
            return false;
        if (!label_is_range(list.text[0]) || find_named(reader->schemes, list.text[0]))
            return use_schemes(reader, &list, measurement);
        struct scheme *scheme = new_scheme(reader, inline_name);
        if (!parse_labels(reader, &list, scheme))
            return false;
        only = scheme;
    }
    measurement->schemes[measurement->scheme_count++] = only;
    return true;
}

/* A measure's bins where the config gives none. */
static const struct node usual_bins = {.kind = NODE_SCALAR, .text = USUAL_AUTO_SCHEME};

/* The measure joins the population's, of which it has `count` so far. */
static bool invent_measure(struct config_reader *reader, struct population *population,
                           size_t count, const char *name, int line) {
    if (count == MEASURE_LIMIT)
        return REFUSE(reader, line, "measures: too many measures; the limit is %d",
                      MEASURE_LIMIT - 1);
    struct measure *measure = arena_take(&reader->kept, sizeof *measure);
    population->measures[count] = measure;
    return check_plain_name(reader, "measures", name, line) &&
           (population->game->new_measure(arena_copy(&reader->kept, name, strlen(name)), measure,
                                          reader->error) ||
            REFUSE(reader, line, "measures: %s", reader->error->text));
}

static bool choose_measure(struct config_reader *reader, struct population *population,
                           const char *typed, int line, const struct measure **measure) {
    const char *names[MEASURE_LIMIT];
    size_t count = 0;
    for (; count < MEASURE_LIMIT && population->measures[count]; count++)
        names[count] = population->measures[count]->name;
    size_t index;
    if (!names_choose("measure", typed, names, count, &index, reader->error)) {
        index = count;
        if (!population->game->new_measure)
            return REFUSE(reader, line, "%s", reader->error->text);
        if (!invent_measure(reader, population, count, typed, line))
            return false;
    }
    *measure = population->measures[index];
    return true;
}

/* `bins` is NULL where the config gives none. */
static bool add_measure(struct config_reader *reader, const char *typed, int line,
                        const struct node *bins, struct experiment *experiment) {
    const struct measure *measure;
    if (!choose_measure(reader, &experiment->population, typed, line, &measure))
        return false;
    if (measure == experiment->measurement[0].measure)
        return !bins ||
               REFUSE(reader, line, "measures: the bins of %s go under 'bins'", measure->name);
    for (size_t i = 1; i < experiment->measurement_count; i++)
        if (experiment->measurement[i].measure == measure)
            return REFUSE(reader, line, "measures: '%s' is given twice", measure->name);
    struct measurement *measurement = &experiment->measurement[experiment->measurement_count++];
    measurement->measure = measure;
    const struct field field = {measure->name, line, bins ? bins : &usual_bins};
    if (!read_bins(reader, &field, measurement))
        return false;
    if (measurement->scheme_count > 1)
        return REFUSE(reader, line, "measures: %s can have only one bin scheme", measure->name);
    /* A measure's scheme is shown under the measure's name, so no other scheme may have that. */
    const struct measurement *first = &experiment->measurement[0];
    for (size_t i = 0; i < first->scheme_count; i++)
        if (names_equal(first->schemes[i]->name, measure->name))
            return REFUSE(reader, line,
                          "measures: the bin scheme '%s' has the name of a measure; rename it",
                          first->schemes[i]->name);
    return true;
}

/* `luck: [0-9, 10+]`, in a section or as an item of a list. */
static bool add_pairs(struct config_reader *reader, const struct node *section,
                      struct experiment *experiment) {
    for (const struct child *child = section->first; child; child = child->next) {
        bool given = !node_is_blank(child->value) && !node_says_null(child->value);
        if (!add_measure(reader, child->key->text, child->key->line, given ? child->value : NULL,
                         experiment))
            return false;
    }
    return true;
}

static bool add_measures(struct config_reader *reader, const struct field *field,
                         struct experiment *experiment) {
    const struct node *node = field->value;
    if (node->kind == NODE_SECTION)
        return add_pairs(reader, node, experiment);
    if (node->kind == NODE_LIST) {
        for (const struct child *item = node->first; item; item = item->next)
            if (!add_measures(reader, &(struct field){field->key, item->value->line, item->value},
                              experiment))
                return false;
        return true;
    }
    struct list names;
    if (!read_list(reader, field, &names))
        return false;
    for (size_t i = 0; i < names.count; i++)
        if (!add_measure(reader, names.text[i], names.line[i], NULL, experiment))
            return false;
    return true;
}

bool read_measures(struct config_reader *reader, const struct field *bins,
                   const struct field *measures, struct experiment *experiment) {
    experiment->measurement[0].measure = experiment->population.measures[0];
    experiment->measurement_count = 1;
    return read_bins(reader, bins, &experiment->measurement[0]) &&
           (!measures->value || add_measures(reader, measures, experiment));
}

static bool add_percentile(const struct config_reader *reader, const char *text, int line,
                           struct experiment *experiment) {
    struct written_number number;
    if (!parse_written(text, &number) || !(number.value > 0 && number.value <= 100))
        return REFUSE(
            reader, line,
            "percentiles: '%.40s' is not a percentage above 0 and up to 100, such as 99.9", text);
    double parts = number.value * PERCENT_PARTS;
    if (parts < 0.5 || fabs(parts - round(parts)) > 1e-5)
        return REFUSE(reader, line, "percentiles: '%.40s' has more than 7 decimals", text);
    uint64_t percent = (uint64_t)round(parts);
    uint64_t *kept = experiment->percentile;
    size_t place = 0;
    while (place < experiment->percentile_count && kept[place] < percent)
        place++;
    if (place < experiment->percentile_count && kept[place] == percent)
        return true;
    if (experiment->percentile_count == PERCENTILE_LIMIT)
        return REFUSE(reader, line, "percentiles: too many values; the limit is %d",
                      PERCENTILE_LIMIT);
    memmove(kept + place + 1, kept + place,
            (experiment->percentile_count++ - place) * sizeof *kept);
    kept[place] = percent;
    return true;
}

bool read_percentiles(struct config_reader *reader, const struct field *field,
                      struct experiment *experiment) {
    struct list list = {.count = 3, .text = {"50", "90", "99"}};
    if (field->value && field->value->kind == NODE_LIST && field->value->count == 0)
        return true;
    if (field->value && !read_list(reader, field, &list))
        return false;
    for (size_t i = 0; i < list.count; i++) {
        /* Nobody means two numbers by 99,9, since lists rise. */
        if (list.joined[i] && strtod(list.text[i], NULL) < strtod(list.text[i - 1], NULL))
            return REFUSE(reader, list.line[i],
                          "percentiles: is '%.20s,%.20s' one number or two? Write a decimal point, "
                          "or a space after the comma",
                          list.text[i - 1], list.text[i]);
        if (!add_percentile(reader, list.text[i], list.line[i], experiment))
            return false;
    }
    return true;
}
