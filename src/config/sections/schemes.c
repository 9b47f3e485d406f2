#include "config/sections/schemes.h"

#include <string.h>
#include <strings.h>

#include "base/names.h"
#include "base/text.h"

/* For bins written out in an experiment. */
static const char inline_name[] = "custom";

static struct scheme *new_scheme(const struct config_reader *reader, struct scheme_set *known,
                                 const char *name) {
    struct scheme *scheme = name ? memory_take(known->pool, sizeof *scheme) : NULL;
    if (scheme)
        scheme->name = name;
    else
        error_set(reader->error, STATUS_FAILED, "out of memory");
    return scheme;
}

static bool parse_labels(const struct config_reader *reader, const struct list *labels,
                         struct scheme *scheme) {
    size_t blame;
    return scheme_parse(scheme, labels->text, labels->count, &blame, reader->error) ||
           REFUSE(reader, labels->line[blame], "bin scheme '%s': %s", scheme->name,
                  reader->error->text);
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

static bool define_scheme(struct config_reader *reader, const struct child *child,
                          struct scheme_set *known) {
    const struct field field = {child->key->text, child->key->line, child->value};
    if (known->count == CONFIG_SCHEME_LIMIT)
        return REFUSE(reader, field.line, "too many bin schemes; the limit is %d",
                      CONFIG_SCHEME_LIMIT);
    if (label_is_auto(field.key))
        return REFUSE(reader, field.line, "the name '%.80s' is kept for auto:K; choose another",
                      field.key);
    const char *name;
    struct list labels;
    if (!read_name(reader, child->key, known->pool, &name) || !read_list(reader, &field, &labels))
        return false;
    struct scheme *scheme = new_scheme(reader, known, name);
    if (!scheme || !parse_labels(reader, &labels, scheme))
        return false;
    add_named(known, scheme);
    return true;
}

static struct scheme *make_builtin(const struct config_reader *reader, struct scheme_set *known,
                                   const char *name, const struct named_bins *among) {
    struct scheme *scheme = new_scheme(reader, known, name);
    if (!scheme || !scheme_parse_option(scheme, name, among, reader->error))
        return NULL;
    if (!find_named(known, name) && known->count < COUNT_OF(known->name))
        add_named(known, scheme);
    return scheme;
}

/* Any experiment may use the bins that any game has named. */
static bool add_builtins(const struct config_reader *reader, struct scheme_set *known) {
    for (const struct game *const *game = game_registry; *game; game++)
        for (const struct named_bins *bins = (*game)->bins; bins && bins->name; bins++)
            if (!make_builtin(reader, known, bins->name, bins))
                return false;
    known->per_value = make_builtin(reader, known, PER_VALUE_NAME, NULL);
    return known->per_value != NULL;
}

bool read_bin_schemes(struct config_reader *reader, const struct field *field,
                      struct scheme_set *known) {
    const struct node *node = field->value;
    if (node && node->kind != NODE_SECTION && !node_is_blank(node))
        return REFUSE(reader, field->line,
                      "bin_schemes must hold named lists, such as 'coarse: [0-5, 6+]'");
    for (const struct child *child = node ? node->first : NULL; child; child = child->next)
        if (!define_scheme(reader, child, known))
            return false;
    return add_builtins(reader, known);
}

static bool use_auto(const struct config_reader *reader, const char *text, int line,
                     struct scheme_set *known, const struct scheme **used) {
    struct scheme parsed = {0};
    if (!scheme_parse_option(&parsed, text, NULL, reader->error))
        return REFUSE(reader, line, "bins: %s", reader->error->text);
    if (!known->automatic[parsed.wanted]) {
        char name[BIN_LABEL];
        string_format(name, sizeof name, "auto:%zu", parsed.wanted);
        struct scheme *scheme =
            new_scheme(reader, known, memory_copy(known->pool, name, strlen(name)));
        if (!scheme)
            return false;
        scheme->kind = parsed.kind;
        scheme->wanted = parsed.wanted;
        known->automatic[parsed.wanted] = scheme;
    }
    *used = known->automatic[parsed.wanted];
    return true;
}

static bool use_scheme(const struct config_reader *reader, const char *text, int line,
                       struct scheme_set *known, const struct scheme **used) {
    if (label_is_auto(text))
        return use_auto(reader, text, line, known, used);
    *used = find_named(known, text);
    if (*used)
        return true;
    if (label_is_range(text))
        return REFUSE(reader, line,
                      "bins: '%.80s' stands among the names of schemes; to use several schemes, "
                      "name each under bin_schemes",
                      text);
    size_t unused;
    names_choose("bin scheme", text, known->name, known->count, &unused, reader->error);
    return REFUSE(reader, line, "%s", reader->error->text);
}

static bool use_schemes(const struct config_reader *reader, const struct list *names,
                        struct scheme_set *known, struct measurement *measurement) {
    for (size_t i = 0; i < names->count; i++) {
        if (i == CONFIG_SCHEME_USE_LIMIT)
            return REFUSE(reader, names->line[i],
                          "bins: too many schemes in one experiment; the limit is %d",
                          CONFIG_SCHEME_USE_LIMIT);
        const struct scheme *scheme;
        if (!use_scheme(reader, names->text[i], names->line[i], known, &scheme))
            return false;
        size_t at = 0;
        while (at < measurement->scheme_count && measurement->schemes[at] != scheme)
            at++;
        if (at == measurement->scheme_count)
            measurement->schemes[measurement->scheme_count++] = scheme;
    }
    return true;
}

bool read_bins(struct config_reader *reader, const struct field *field, struct scheme_set *known,
               struct measurement *measurement) {
    measurement->schemes =
        memory_take(known->pool, sizeof(const struct scheme *[CONFIG_SCHEME_USE_LIMIT]));
    if (!measurement->schemes)
        return FAIL_NO_MEMORY(reader->error);
    /* A name is tried whole first, as it may hold a comma. */
    const struct scheme *only =
        field->value ? find_named(known, field->value->text) : known->per_value;
    if (!only) {
        struct list list;
        if (!read_list(reader, field, &list))
            return false;
        if (!label_is_range(list.text[0]) || find_named(known, list.text[0]))
            return use_schemes(reader, &list, known, measurement);
        struct scheme *scheme = new_scheme(reader, known, inline_name);
        if (!scheme || !parse_labels(reader, &list, scheme))
            return false;
        only = scheme;
    }
    measurement->schemes[measurement->scheme_count++] = only;
    return true;
}
