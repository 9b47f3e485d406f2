#include "config/matrix.h"

#include <string.h>

#include "base/format.h"
#include "base/names.h"
#include "base/numbers.h"

static bool add_value(struct config_reader *reader, struct matrix_axis *axis,
                      const struct node *value) {
    if (axis->count == CONFIG_LIST_LIMIT)
        return REFUSE(reader, value->line,
                      "%s: too many values; a config's limit is %s experiments", axis->key,
                      GROUPED(CONFIG_EXPERIMENT_LIMIT));
    axis->value[axis->count++] = value;
    return reader_spend(reader, value->line, CONFIG_NODE_BYTES);
}

static bool add_text(struct config_reader *reader, struct matrix_axis *axis, const char *text,
                     int line) {
    struct node *node = arena_take(&reader->scratch, sizeof *node);
    const char *copy = arena_copy(&reader->scratch, text, strlen(text));
    *node = (struct node){
        .kind = NODE_SCALAR, .line = line, .text = copy, .bytes = CONFIG_NODE_BYTES + strlen(text)};
    return add_value(reader, axis, node);
}

/* Numbers become plain digits, so that an exclusion may spell them another way. */
static bool add_item(struct config_reader *reader, struct matrix_axis *axis, const char *text,
                     int line) {
    uint64_t first;
    uint64_t last;
    struct error fault;
    if (axis->takes_ranges || !parse_range(text, 0, UINT64_MAX, &first, &last, &fault))
        return add_text(reader, axis, text, line);
    for (uint64_t number = first; add_text(reader, axis, DIGITS(number), line); number++)
        if (number == last)
            return true;
    return false;
}

static bool add_items(struct config_reader *reader, struct matrix_axis *axis,
                      const struct node *scalar) {
    const struct field field = {axis->key, scalar->line, scalar};
    struct list list;
    if (!read_list(reader, &field, &list) || !refuse_thousands_commas(reader, &field, &list))
        return false;
    for (size_t i = 0; i < list.count; i++)
        if (!add_item(reader, axis, list.text[i], list.line[i]))
            return false;
    return true;
}

/* A list within the list, a section, and an item in quotes are each one value. */
static bool read_values(struct config_reader *reader, struct matrix_axis *axis,
                        const struct node *node) {
    if (node->kind == NODE_SCALAR)
        return add_items(reader, axis, node);
    if (node->kind == NODE_SECTION)
        return add_value(reader, axis, node);
    for (const struct child *item = node->first; item; item = item->next) {
        const struct node *value = item->value;
        if (!(value->kind != NODE_SCALAR ? add_value(reader, axis, value)
              : value->quoted            ? add_item(reader, axis, value->text, value->line)
                                         : add_items(reader, axis, value)))
            return false;
    }
    return axis->count > 0 || REFUSE(reader, axis->line, "%s: the list is empty", axis->key);
}

static bool name_axis(const struct config_reader *reader, const struct game *game,
                      const struct node *key, struct matrix_axis *axis) {
    const char *names[SETTING_LIMIT];
    size_t own = 0;
    for (; own < GAME_KEY_LIMIT && game->keys[own]; own++)
        names[own] = game->keys[own];
    names[own] = sample_keys.name[SAMPLE_RNG];
    names[own + 1] = sample_keys.name[SAMPLE_SEED];
    size_t index;
    axis->line = key->line;
    if (axis->home == HOME_SETTINGS ||
        !names_choose("key", key->text, names, own + 2, &index, reader->error)) {
        axis->key = key->text;
        axis->home = HOME_SETTINGS;
        return key_of_form(game, FORM_SETTINGS) >= 0 ||
               REFUSE(reader, key->line, "matrix: %s (a matrix takes %s's own keys, rng and seed)",
                      reader->error->text, game->name);
    }
    if (key_sets_cap(game, names[index]))
        return REFUSE(
            reader, key->line,
            "matrix: %s cannot vary, because all the experiments would share the results found "
            "with its highest value; to compare values, run each with a database of its own",
            names[index]);
    axis->key = names[index];
    axis->home = index < own ? HOME_EXPERIMENT : HOME_SAMPLE;
    axis->takes_ranges = index < own && game->key_forms[index] == FORM_LIST;
    return true;
}

static struct matrix_axis *find_axis(const struct matrix *matrix, const char *key) {
    for (size_t i = 0; i < matrix->axis_count; i++)
        if (names_equal(key, matrix->axis[i]->key))
            return matrix->axis[i];
    return NULL;
}

/* A matrix overrides one of the user's own settings, or a value that is shared through an alias,
 * but no other. */
static bool check_place(const struct config_reader *reader, const struct matrix *matrix,
                        const struct matrix_axis *axis) {
    const struct matrix_axis *earlier = find_axis(matrix, axis->key);
    if (earlier)
        return REFUSE(reader, axis->line, "'%s' is given twice, on lines %d and %d", axis->key,
                      earlier->line, axis->line);
    if (matrix->axis_count == SETTING_LIMIT)
        return REFUSE(reader, axis->line, "matrix: too many keys");
    if (axis->home == HOME_SETTINGS)
        return true;
    const struct node *home = matrix->home[axis->home].value;
    if (!home)
        return REFUSE(reader, axis->line,
                      "matrix: %s changes only samples; add 'sample: {sizes: [1000]}'", axis->key);
    for (const struct child *child = home->first; child && !home->aliased; child = child->next)
        if (child->key && !child->inherited && names_equal(child->key->text, axis->key))
            return REFUSE(reader, axis->line,
                          "matrix: '%s' is also set on line %d; keep one of the two", axis->key,
                          child->key->line);
    return true;
}

static bool read_axes(struct config_reader *reader, const struct field *field,
                      const struct game *game, enum home home, struct matrix *matrix) {
    if (field->value->kind != NODE_SECTION || field->value->count == 0)
        return REFUSE(reader, field->line,
                      "matrix must hold keys with their values, such as 'seed: [1, 2, 3]'");
    for (const struct child *child = field->value->first; child; child = child->next) {
        const char *settings = matrix->home[HOME_SETTINGS].key;
        if (settings && names_equal(child->key->text, settings) &&
            child->value->kind == NODE_SECTION) {
            const struct field inner = {settings, child->key->line, child->value};
            if (!read_axes(reader, &inner, game, HOME_SETTINGS, matrix))
                return false;
            continue;
        }
        struct matrix_axis *axis = arena_take(&reader->scratch, sizeof *axis);
        axis->home = home;
        if (!name_axis(reader, game, child->key, axis) || !check_place(reader, matrix, axis) ||
            !read_values(reader, axis, child->value))
            return false;
        matrix->axis[matrix->axis_count++] = axis;
    }
    return true;
}

static bool count_combinations(const struct config_reader *reader, size_t room,
                               struct matrix *matrix) {
    matrix->combinations = 1;
    for (size_t i = matrix->axis_count; i-- > 0;) {
        matrix->axis[i]->stride = matrix->combinations;
        matrix->combinations *= matrix->axis[i]->count;
        if (matrix->combinations > room)
            return REFUSE(reader, matrix->line,
                          "matrix: too many experiments; a config's limit is %s, counting those "
                          "under 'exclude'",
                          GROUPED(CONFIG_EXPERIMENT_LIMIT));
    }
    return true;
}

static size_t position(const struct matrix_axis *axis, size_t combination) {
    return combination / axis->stride % axis->count;
}

static bool same_value(const struct node *a, const struct node *b) {
    if (a->kind != b->kind || a->count != b->count || !names_equal(a->text, b->text))
        return false;
    for (const struct child *x = a->first, *y = b->first; x; x = x->next, y = y->next)
        if ((x->key && !same_value(x->key, y->key)) || !same_value(x->value, y->value))
            return false;
    return true;
}

/* Sets named[i] for each value of the axis that `child` names. */
static bool find_values(struct config_reader *reader, const struct matrix_axis *axis,
                        const struct child *child, bool *named) {
    struct matrix_axis wanted = {
        .key = axis->key, .line = child->key->line, .takes_ranges = axis->takes_ranges};
    if (!read_values(reader, &wanted, child->value))
        return false;
    for (size_t w = 0; w < wanted.count; w++) {
        size_t at = 0;
        while (at < axis->count && !same_value(wanted.value[w], axis->value[at]))
            at++;
        if (at == axis->count)
            return REFUSE(reader, wanted.line, "exclude: the matrix has no %s '%.80s'", axis->key,
                          wanted.value[w]->kind == NODE_SCALAR ? wanted.value[w]->text : "...");
        named[at] = true;
    }
    return true;
}

/* Excludes the combinations that agree with `rule` on each of its keys. */
static bool apply_rule(struct config_reader *reader, const struct node *rule,
                       struct matrix *matrix) {
    if (rule->kind != NODE_SECTION || rule->count == 0)
        return REFUSE(reader, rule->line, "exclude must list combinations, such as '[{%s: ...}]'",
                      matrix->axis[0]->key);
    bool spared[CONFIG_EXPERIMENT_LIMIT] = {0};
    for (const struct child *child = rule->first; child; child = child->next) {
        const struct matrix_axis *axis = find_axis(matrix, child->key->text);
        if (!axis)
            return REFUSE(reader, child->key->line, "exclude: '%.80s' is not a key of the matrix",
                          child->key->text);
        bool named[CONFIG_LIST_LIMIT] = {0};
        if (!find_values(reader, axis, child, named))
            return false;
        for (size_t i = 0; i < matrix->combinations; i++)
            spared[i] |= !named[position(axis, i)];
    }
    for (size_t i = 0; i < matrix->combinations; i++)
        matrix->excluded[i] |= !spared[i];
    return true;
}

static bool read_exclude(struct config_reader *reader, const struct field *field,
                         struct matrix *matrix) {
    const struct node *node = field->value;
    if (!node || node_is_blank(node))
        return true;
    if (node->kind != NODE_LIST && !apply_rule(reader, node, matrix))
        return false;
    for (const struct child *item = node->first; item && node->kind == NODE_LIST; item = item->next)
        if (!apply_rule(reader, item->value, matrix))
            return false;
    return memchr(matrix->excluded, false, matrix->combinations) ||
           REFUSE(reader, field->line, "exclude leaves nothing of the matrix");
}

bool read_matrix(struct config_reader *reader, const struct field *section,
                 const struct field *fields, const struct game *game, size_t room,
                 struct matrix *matrix) {
    *matrix = (struct matrix){
        .home = {[HOME_EXPERIMENT] = *section, [HOME_SAMPLE] = fields[EXPERIMENT_SAMPLE]},
        .line = fields[EXPERIMENT_MATRIX].line};
    int settings = key_of_form(game, FORM_SETTINGS);
    if (settings >= 0)
        matrix->home[HOME_SETTINGS] = fields[EXPERIMENT_GAME_KEYS + settings];
    for (size_t i = 0; i < KEY_LIMIT; i++)
        if (fields[i].value && i != EXPERIMENT_MATRIX && i != EXPERIMENT_EXCLUDE)
            matrix->shared_bytes += fields[i].value->bytes;
    return read_axes(reader, &fields[EXPERIMENT_MATRIX], game, HOME_EXPERIMENT, matrix) &&
           count_combinations(reader, room, matrix) &&
           read_exclude(reader, &fields[EXPERIMENT_EXCLUDE], matrix);
}

/* A copy of the section with every key marked as inherited, so that a key added in front overrides
 * it. */
static struct node *inherit(struct config_reader *reader, const struct node *shared) {
    struct node *section = arena_take(&reader->scratch, sizeof *section);
    struct child *children = arena_take(&reader->scratch, shared->count * sizeof *children);
    *section = *shared;
    struct child **tail = &section->first;
    for (const struct child *child = shared->first; child; child = child->next) {
        *children = (struct child){child->key, child->value, .inherited = true};
        *tail = children++;
        tail = &(*tail)->next;
    }
    return section;
}

static void put(struct config_reader *reader, struct node *section, const char *name, int line,
                const struct node *value) {
    struct node *key = arena_take(&reader->scratch, sizeof *key);
    struct child *child = arena_take(&reader->scratch, sizeof *child);
    *key = (struct node){.kind = NODE_SCALAR, .line = line, .text = name};
    *child = (struct child){key, value, .next = section->first};
    section->first = child;
    section->count++;
}

bool matrix_section(struct config_reader *reader, const struct matrix *matrix, size_t combination,
                    const struct node **section) {
    const struct node empty = {.kind = NODE_SECTION, .line = matrix->line, .text = ""};
    struct node *copy[HOMES] = {inherit(reader, matrix->home[HOME_EXPERIMENT].value)};
    *section = copy[HOME_EXPERIMENT];
    size_t bytes = matrix->shared_bytes;
    for (size_t i = 0; i < matrix->axis_count; i++) {
        const struct matrix_axis *axis = matrix->axis[i];
        const struct field *home = &matrix->home[axis->home];
        if (!copy[axis->home]) {
            bool absent = !home->value || node_is_blank(home->value);
            copy[axis->home] = inherit(reader, absent ? &empty : home->value);
            put(reader, copy[HOME_EXPERIMENT], home->key, copy[axis->home]->line, copy[axis->home]);
        }
        const struct node *value = axis->value[position(axis, combination)];
        bytes += value->bytes;
        put(reader, copy[axis->home], axis->key, value->line, value);
    }
    return reader_spend(reader, matrix->line, bytes);
}

void matrix_label(const struct matrix *matrix, size_t combination,
                  const struct experiment *experiment, struct text *label) {
    for (size_t i = 0; i < matrix->axis_count; i++) {
        const struct matrix_axis *axis = matrix->axis[i];
        const char *own = experiment ? experiment_setting(experiment, axis->key) : "";
        text_printf(label, "%c%s=%s", i == 0 ? '[' : ',', axis->key, own);
        if (own[0] == '\0')
            node_write(axis->value[position(axis, combination)], label);
    }
    text_puts(label, "]");
}
