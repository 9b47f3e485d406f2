#include "config/sections/measures.h"

#include "base/names.h"

/* A measure's bins where the config gives none. */
static const struct node usual_bins = {.kind = NODE_SCALAR, .text = "auto:5"};

static bool choose_measure(const struct config_reader *reader, const struct population *population,
                           const char *typed, int line, const struct measure **measure) {
    const char *names[MEASURE_LIMIT];
    size_t count = 0;
    for (; count < MEASURE_LIMIT && population->measures[count]; count++)
        names[count] = population->measures[count]->name;
    size_t index;
    if (!names_choose("measure", typed, names, count, &index, reader->error))
        return REFUSE(reader, line, "%s", reader->error->text);
    *measure = population->measures[index];
    return true;
}

/* `bins` is NULL where the config gives none. */
static bool add_measure(struct config_reader *reader, const char *typed, int line,
                        const struct node *bins, struct scheme_set *known,
                        struct experiment *experiment) {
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
    if (!read_bins(reader, &field, known, measurement))
        return false;
    if (measurement->scheme_count > 1)
        return REFUSE(reader, line, "measures: %s takes one bin scheme", measure->name);
    /* Its scheme bears its name, which must be free. */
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
                      struct scheme_set *known, struct experiment *experiment) {
    for (const struct child *child = section->first; child; child = child->next) {
        bool given = !node_is_blank(child->value) && !node_says_null(child->value);
        if (!add_measure(reader, child->key->text, child->key->line, given ? child->value : NULL,
                         known, experiment))
            return false;
    }
    return true;
}

static bool add_measures(struct config_reader *reader, const struct field *field,
                         struct scheme_set *known, struct experiment *experiment) {
    const struct node *node = field->value;
    if (node->kind == NODE_SECTION)
        return add_pairs(reader, node, known, experiment);
    if (node->kind == NODE_LIST) {
        for (const struct child *item = node->first; item; item = item->next)
            if (!add_measures(reader, &(struct field){field->key, item->value->line, item->value},
                              known, experiment))
                return false;
        return true;
    }
    struct list names;
    if (!read_list(reader, field, &names))
        return false;
    for (size_t i = 0; i < names.count; i++)
        if (!add_measure(reader, names.text[i], names.line[i], NULL, known, experiment))
            return false;
    return true;
}

bool read_measures(struct config_reader *reader, const struct field *bins,
                   const struct field *measures, struct scheme_set *known,
                   struct experiment *experiment) {
    experiment->measurement[0].measure = experiment->population.measures[0];
    experiment->measurement_count = 1;
    return read_bins(reader, bins, known, &experiment->measurement[0]) &&
           (!measures->value || add_measures(reader, measures, known, experiment));
}
