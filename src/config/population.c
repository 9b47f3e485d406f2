/* A game's own keys: the population that they describe, and their values as the settings by which
 * experiments are compared. */
#include "base/format.h"
#include "config/list_files.h"
#include "config/sections.h"

static const char *as_typed(const struct node *node, struct arena **arena) {
    struct text text = {0};
    node_write(node, &text);
    const char *copy = arena_copy(arena, text_string(&text), text.length);
    text_free(&text);
    return copy;
}

/* A written list is walked twice: first to count its entries, and then, once `list->entries` is
 * there, to store them. Only a comma with a space after it separates two, since 1-10,000 is one. */
static bool add_entries(struct config_reader *reader, const struct field *field,
                        struct member_list *list) {
    const char *text = "";
    if (!read_text(reader, field, &text))
        return false;
    do {
        const char *comma = strstr(text, ", ");
        size_t length = comma ? (size_t)(comma - text) : strlen(text);
        if (list->entries)
            list->entries[list->count] = (struct list_entry){
                .text = arena_copy(&reader->kept, text, length), .label = "", .line = field->line};
        list->count++;
        text += length + (comma ? 2 : 0);
    } while (*text);
    return true;
}

static bool add_all_entries(struct config_reader *reader, const struct field *field,
                            struct member_list *list) {
    list->count = 0;
    if (field->value->kind != NODE_LIST)
        return add_entries(reader, field, list);
    for (const struct child *item = field->value->first; item; item = item->next)
        if (!add_entries(reader, &(struct field){field->key, item->value->line, item->value}, list))
            return false;
    return list->count > 0 || REFUSE(reader, field->line, "%s: the list is empty", field->key);
}

static bool read_written_list(struct config_reader *reader, const struct field *field,
                              struct member_list **list) {
    *list = arena_take(&reader->kept, sizeof **list);
    if (!add_all_entries(reader, field, *list))
        return false;
    (*list)->entries = arena_take(&reader->kept, (*list)->count * sizeof *(*list)->entries);
    return add_all_entries(reader, field, *list);
}

/* Sets *path if the key names a file. */
static bool read_value(struct config_reader *reader, const struct field *field, enum key_form form,
                       struct population *population, const char **value, const char **path) {
    if (!field->value)
        return true;
    if (form == FORM_PAIRS && field->value->kind != NODE_SCALAR)
        *value = as_typed(field->value, &reader->scratch);
    else if (form == FORM_LIST && field->value->kind == NODE_LIST)
        *value = "";
    else if (!read_text(reader, field, value))
        return false;
    if (form == FORM_FILE)
        return read_list_file(reader, field, population->game->list_headings, &population->list,
                              path);
    return form != FORM_LIST || read_written_list(reader, field, &population->list);
}

bool read_population(struct config_reader *reader, const struct field *section,
                     const struct field *fields, struct experiment *experiment) {
    struct population *population = &experiment->population;
    const struct game *game = population->game;
    const char *values[GAME_KEY_LIMIT] = {0};
    const char *path = NULL;
    for (size_t i = 0; i < GAME_KEY_LIMIT; i++)
        if (!read_value(reader, &fields[i], game->key_forms[i], population, &values[i], &path))
            return false;
    int blame = -1;
    if (game->configure(population, values, experiment->exact, &blame, reader->error)) {
        reader->files->members += population->list ? (uint64_t)population->members : 0;
        return reader->files->members <= CONFIG_MEMBER_LIMIT ||
               REFUSE(reader, section->line, "a config's lists may have %s members in all",
                      GROUPED(CONFIG_MEMBER_LIMIT));
    }
    if (reader->error->status != STATUS_BAD_INPUT)
        return false;
    struct field blamed = blame >= 0 ? fields[blame] : *section;
    const struct list_entry *entry = population->list ? population->list->fault : NULL;
    if (entry && path)
        error_set_at(reader->error, path, entry->line, "%s", reader->error->text);
    else if (entry)
        blamed.line = entry->line;
    return blame_field(reader, &blamed);
}

/* `typed`, which may be NULL, serves where `value` is empty. */
static void note_setting(struct config_reader *reader, struct experiment *experiment,
                         const char *key, const char *value, const struct node *typed) {
    experiment->setting[experiment->setting_count++] =
        (struct setting){key, !*value && typed ? as_typed(typed, &reader->kept)
                                               : arena_copy(&reader->kept, value, strlen(value))};
}

void note_settings(struct config_reader *reader, const struct field *fields,
                   struct experiment *experiment) {
    const struct game *game = experiment->population.game;
    struct setting_texts texts = {0};
    if (game->canonical_settings)
        game->canonical_settings(&experiment->population, &texts);
    note_setting(reader, experiment, experiment_keys.name[EXPERIMENT_GAME], game->name, NULL);
    for (size_t i = 0; i < GAME_KEY_LIMIT && game->keys[i]; i++)
        note_setting(reader, experiment, game->keys[i], texts.value[i], fields[i].value);
    if (!experiment_is_sampled(experiment))
        return;
    note_setting(reader, experiment, sample_keys.name[SAMPLE_RNG], rng_names[experiment->rng],
                 NULL);
    note_setting(reader, experiment, sample_keys.name[SAMPLE_SEED], DIGITS(experiment->seed), NULL);
}
