/* The section `experiments`. */
#include <string.h>

#include "base/names.h"
#include "base/text.h"
#include "config/matrix.h"
#include "config/sections.h"

struct experiment_list {
    struct experiment *item; /* with room for CONFIG_EXPERIMENT_LIMIT */
    size_t count;
};

/* The keys to expect depend on the game, so a first reading allows those of every game. */
static bool read_game(const struct config_reader *reader, const struct field *section,
                      const struct game **game) {
    struct keys keys = experiment_keys;
    const char *names[KEY_LIMIT];
    size_t count = 0;
    for (; game_registry[count] && count < KEY_LIMIT; count++) {
        names[count] = game_registry[count]->name;
        keys_add_game(&keys, game_registry[count]);
    }
    struct field field = {.key = experiment_keys.name[EXPERIMENT_GAME]};
    for (const struct child *child = section->value->first; child; child = child->next)
        if (!field.value && child->key && names_equal(child->key->text, field.key)) {
            field.line = child->key->line;
            field.value = child->value;
        }
    struct field fields[KEY_LIMIT];
    if (!field.value)
        return read_fields(reader, section, &keys, fields) &&
               REFUSE(reader, section->line,
                      "%s needs a game, such as 'game: %s', indented under it", section->key,
                      count > 0 ? names[0] : "");
    size_t index = 0;
    if (!read_choice(reader, &field, names, count, &index))
        return false;
    *game = game_registry[index];
    return true;
}

static bool too_many(const struct config_reader *reader, int line) {
    return REFUSE(reader, line, "too many experiments; the limit is %s",
                  GROUPED(CONFIG_EXPERIMENT_LIMIT));
}

static bool read_keys(const struct config_reader *reader, const struct field *section,
                      const struct game *game, struct field fields[KEY_LIMIT]) {
    struct keys keys = experiment_keys;
    keys_add_game(&keys, game);
    return read_fields(reader, section, &keys, fields);
}

/* `experiment` has its name, line and game. */
static bool read_experiment(struct config_reader *reader, const struct field *section,
                            struct experiment *experiment) {
    experiment->exact = true;
    experiment->list_limit = experiment->population.game->list_limit;
    struct field fields[KEY_LIMIT];
    if (!read_keys(reader, section, experiment->population.game, fields) ||
        !read_flag(reader, &fields[EXPERIMENT_EXACT], &experiment->exact) ||
        !read_population(reader, section, &fields[EXPERIMENT_GAME_KEYS], experiment) ||
        !read_whole(reader, &fields[EXPERIMENT_LIST_LIMIT], 0, CONFIG_ROW_LIMIT,
                    &experiment->list_limit) ||
        !read_measures(reader, &fields[EXPERIMENT_BINS], &fields[EXPERIMENT_MEASURES],
                       experiment) ||
        !check_measure_keys(reader, &fields[EXPERIMENT_GAME_KEYS], experiment) ||
        !read_percentiles(reader, &fields[EXPERIMENT_PERCENTILES], experiment) ||
        !read_sample(reader, &fields[EXPERIMENT_SAMPLE], experiment))
        return false;
    if (!experiment->exact && !experiment_is_sampled(experiment))
        return REFUSE(reader, fields[EXPERIMENT_EXACT].line,
                      "%s has 'exact: false' and no sample, so it would measure nothing; add "
                      "'sample: {sizes: [1000]}'",
                      section->key);
    note_settings(reader, &fields[EXPERIMENT_GAME_KEYS], experiment);
    return true;
}

/* Takes the next place in the list for a copy of `start`. */
static bool add_experiment(struct config_reader *reader, const struct field *section,
                           const struct experiment *start, struct experiment_list *list) {
    if (list->count == CONFIG_EXPERIMENT_LIMIT)
        return too_many(reader, section->line);
    struct experiment *experiment = &list->item[list->count++];
    *experiment = *start;
    return read_experiment(reader, section, experiment);
}

/* An error message gets the name of the combination added to it. */
static bool add_combination(struct config_reader *reader, struct field section,
                            const struct experiment *start, const struct matrix *matrix,
                            size_t combination, struct experiment_list *list) {
    struct experiment *experiment = &list->item[list->count];
    if (!matrix_section(reader, matrix, combination, &section.value))
        return false;
    bool ok = add_experiment(reader, &section, start, list);
    struct text name = {0};
    text_puts(&name, start->name);
    matrix_label(matrix, combination, ok ? experiment : NULL, &name);
    if (ok) {
        const struct node key = {.line = matrix->line, .text = name.data};
        experiment->matrix = start->name;
        ok = read_name(reader, &key, &experiment->name);
    } else if (reader->error->status == STATUS_BAD_INPUT) {
        error_set(reader->error, STATUS_BAD_INPUT, "%s (in %s)", reader->error->text, name.data);
    }
    text_free(&name);
    return ok;
}

/* One name under `experiments`: an experiment, or a matrix of them. */
static bool read_entry(struct config_reader *reader, const struct child *child,
                       struct experiment_list *list) {
    struct experiment start = {.line = child->key->line};
    if (!read_name(reader, child->key, &start.name))
        return false;
    if (child->value->kind == NODE_SCALAR &&
        names_equal(start.name, experiment_keys.name[EXPERIMENT_GAME]))
        return REFUSE(reader, start.line,
                      "'game' belongs under an experiment's name; put a name such as 'first:' "
                      "above it, and indent it further");
    char title[CONFIG_NAME_LIMIT + sizeof "experiment ''"];
    string_format(title, sizeof title, "experiment '%s'", start.name);
    const struct field section = {title, start.line, child->value};
    struct field fields[KEY_LIMIT];
    if (!read_game(reader, &section, &start.population.game) ||
        !read_keys(reader, &section, start.population.game, fields))
        return false;
    if (!fields[EXPERIMENT_MATRIX].value)
        return fields[EXPERIMENT_EXCLUDE].value ? REFUSE(reader, fields[EXPERIMENT_EXCLUDE].line,
                                                         "exclude needs a matrix beside it")
                                                : add_experiment(reader, &section, &start, list);
    struct matrix matrix;
    if (!read_matrix(reader, &section, fields, start.population.game,
                     CONFIG_EXPERIMENT_LIMIT - list->count, &matrix))
        return false;
    for (size_t i = 0; i < matrix.combinations; i++)
        if (!matrix.excluded[i] && !add_combination(reader, section, &start, &matrix, i, list))
            return false;
    return true;
}

/* YAML already refuses a key given twice, so only names that a matrix made can clash. */
static bool check_names(const struct config_reader *reader, const struct experiment_list *list) {
    const struct experiment *all = list->item;
    for (const struct experiment *b = all; b < all + list->count; b++)
        for (const struct experiment *a = all; a < b; a++)
            if ((a->matrix || b->matrix) && strcmp(a->name, b->name) == 0)
                return a->matrix == b->matrix
                           ? REFUSE(reader, b->line,
                                    "the matrix gives '%s' twice, because two of its values mean "
                                    "the same; remove one",
                                    b->name)
                           : REFUSE(reader, b->line, "'%s' is given twice, on lines %d and %d",
                                    b->name, a->line, b->line);
    return true;
}

bool read_experiments(struct config_reader *reader, const struct field *section,
                      struct experiment **experiments, size_t *count) {
    const struct node *node = section->value;
    if (node && node->kind == NODE_LIST && node->count > 0)
        return REFUSE(reader, section->line,
                      "experiments must not be a list; drop the dashes, and write each one's name "
                      "as a key with its settings indented under it");
    if (!node || node->count == 0)
        return REFUSE(reader, section->line,
                      "no experiments: each needs a name indented under 'experiments:', and a game "
                      "under that; 'puzzlestat init' writes an example");
    if (node->count > CONFIG_EXPERIMENT_LIMIT)
        return too_many(reader, section->line);
    struct experiment_list list = {
        .item = arena_take(&reader->kept, sizeof(struct experiment[CONFIG_EXPERIMENT_LIMIT]))};
    bool ok = true;
    for (const struct child *child = node->first; ok && child; child = child->next)
        ok = read_entry(reader, child, &list);
    *experiments = list.item;
    *count = list.count;
    return ok && check_names(reader, &list);
}
