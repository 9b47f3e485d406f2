#include "config/experiments.h"

#include "base/names.h"
#include "base/text.h"
#include "config/measures.h"
#include "config/sample.h"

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

/* `fields` are those of the game's own keys. */
static bool configure(const struct config_reader *reader, const struct field *section,
                      const struct field *fields, struct experiment *experiment) {
    struct population *population = &experiment->population;
    const char *values[GAME_KEY_LIMIT] = {0};
    for (size_t i = 0; i < GAME_KEY_LIMIT; i++)
        if (!read_text(reader, &fields[i], &values[i]))
            return false;
    int blame = -1;
    if (population->game->configure(population, values, experiment->exact, &blame, reader->error))
        return true;
    if (reader->error->status != STATUS_BAD_INPUT)
        return false;
    return blame_field(reader, blame >= 0 ? &fields[blame] : section);
}

static bool read_experiment(struct config_reader *reader, const struct child *child,
                            struct scheme_set *known, struct config *config,
                            struct experiment *experiment) {
    experiment->line = child->key->line;
    experiment->exact = true;
    if (!read_name(reader, child->key, &config->memory, &experiment->name))
        return false;
    if (child->value->kind == NODE_SCALAR &&
        names_equal(experiment->name, experiment_keys.name[EXPERIMENT_GAME]))
        return REFUSE(reader, experiment->line,
                      "'game' belongs under an experiment's name; put a name such as 'first:' "
                      "above it, and indent it further");
    char title[CONFIG_NAME_LIMIT + sizeof "experiment ''"];
    string_format(title, sizeof title, "experiment '%s'", experiment->name);
    const struct field section = {title, experiment->line, child->value};
    if (!read_game(reader, &section, &experiment->population.game))
        return false;
    experiment->list_limit = experiment->population.game->list_limit;
    struct keys keys = experiment_keys;
    keys_add_game(&keys, experiment->population.game);
    struct field fields[KEY_LIMIT];
    if (!read_fields(reader, &section, &keys, fields) ||
        !read_flag(reader, &fields[EXPERIMENT_EXACT], &experiment->exact) ||
        !configure(reader, &section, &fields[EXPERIMENT_GAME_KEYS], experiment) ||
        !read_whole(reader, &fields[EXPERIMENT_LIST_LIMIT], 0, CONFIG_ROW_LIMIT,
                    &experiment->list_limit) ||
        !read_measures(reader, &fields[EXPERIMENT_BINS], &fields[EXPERIMENT_MEASURES], known,
                       experiment) ||
        !read_sample(reader, &fields[EXPERIMENT_SAMPLE], config, experiment))
        return false;
    if (!experiment->exact && experiment->size_count == 0)
        return REFUSE(reader, fields[EXPERIMENT_EXACT].line,
                      "%s has 'exact: false' and no sample, so it would measure nothing; add "
                      "'sample: {sizes: [1000]}'",
                      title);
    return true;
}

bool read_experiments(struct config_reader *reader, const struct field *section,
                      struct scheme_set *known, struct config *config) {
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
        return REFUSE(reader, section->line, "too many experiments; the limit is %s",
                      GROUPED(CONFIG_EXPERIMENT_LIMIT));
    config->experiments = memory_take(&config->memory, node->count * sizeof *config->experiments);
    if (!config->experiments)
        return FAIL_NO_MEMORY(reader->error);
    for (const struct child *child = node->first; child; child = child->next)
        if (!read_experiment(reader, child, known, config,
                             &config->experiments[config->experiment_count++]))
            return false;
    return true;
}
