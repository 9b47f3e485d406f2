/* A game's own keys: the population that they describe, and their values as the settings by which
 * experiments are compared. */
#include "base/format.h"
#include "base/names.h"
#include "base/numbers.h"
#include "config/list_files.h"
#include "config/sections.h"

static const char *keep_text(struct config_reader *reader, struct text *text) {
    const char *copy = arena_copy(&reader->kept, text_string(text), text->length);
    text_free(text);
    return copy;
}

static const char *as_typed(struct config_reader *reader, const struct node *node) {
    struct text text = {0};
    node_write(node, &text);
    return keep_text(reader, &text);
}

/* The length of the first entry. A comma ends it, unless it could group thousands, as in 1-10,000.
 */
static size_t entry_length(const char *text) {
    const char *end = strchrnul(text, ',');
    while (*end && (end[1] == '0' || strspn(end + 1, "0123456789") == 3))
        end = strchrnul(end + 1, ',');
    return (size_t)(end - text);
}

/* A written list is walked twice: first to count its entries, and then, once `list->entries` is
 * there, to store them. */
static bool add_entries(struct config_reader *reader, const struct field *field,
                        struct member_list *list) {
    const char *text = "";
    if (!read_text(reader, field, &text))
        return false;
    do {
        size_t length = entry_length(text);
        if (list->entries)
            list->entries[list->count] = (struct list_entry){
                .text = arena_copy(&reader->kept, text, length), .label = "", .line = field->line};
        list->count++;
        text = skip_blanks(text + length + (text[length] == ','));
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

/* No shell reads these words, so one text is split only where a shell would do nothing else. */
static bool split_words(const struct config_reader *reader, const struct field *field,
                        struct text *lines) {
    const char *text = "";
    if (!read_text(reader, field, &text))
        return false;
    if (strpbrk(text, "\"'\\|&;<>$`*?~()"))
        return REFUSE(reader, field->line,
                      "%s: no shell reads the command, so write its words as a list, such as "
                      "[./solve, \"two words\"] or [sh, -c, \"first | second\"]",
                      field->key);
    for (size_t length; *(text += strspn(text, " ")); text += length) {
        length = strcspn(text, " ");
        text_printf(lines, "%.*s\n", (int)length, text);
    }
    return true;
}

static bool read_words(const struct config_reader *reader, const struct field *field,
                       struct text *lines) {
    if (field->value->kind != NODE_LIST)
        return split_words(reader, field, lines);
    for (const struct child *item = field->value->first; item; item = item->next) {
        const char *word = "";
        if (item->value->kind == NODE_SECTION)
            return REFUSE(reader, item->value->line,
                          "%s: put a word with braces or a colon in quotes, as in \"{cells}\"",
                          field->key);
        if ((!item->value->quoted || *item->value->text) &&
            !read_text(reader, &(struct field){field->key, item->value->line, item->value}, &word))
            return false;
        text_printf(lines, "%s\n", word);
    }
    return true;
}

/* The keys of a section that the user names freely. */
struct own_keys {
    struct field field[OWN_SETTING_LIMIT]; /* in the order of their names */
    size_t count;
};

/* A key that was inherited gives way to the section's own. */
static bool read_own_keys(const struct config_reader *reader, const struct field *section,
                          struct own_keys *keys) {
    keys->count = 0;
    if (!section->value || node_is_blank(section->value))
        return true;
    if (section->value->kind != NODE_SECTION)
        return REFUSE(reader, section->line, "%s must hold keys with their values, as in {a: 1}",
                      section->key);
    for (const struct child *child = section->value->first; child; child = child->next) {
        const struct field field = {child->key->text, child->key->line, child->value};
        struct field *place = keys->field;
        struct field *end = keys->field + keys->count;
        while (place < end && strcmp(place->key, field.key) < 0)
            place++;
        bool repeats = place < end && strcmp(place->key, field.key) == 0;
        if (repeats && child->inherited)
            continue;
        if (repeats)
            return REFUSE(reader, field.line, "'%s' is given twice, on lines %d and %d", field.key,
                          place->line, field.line);
        if (keys->count == COUNT_OF(keys->field))
            return REFUSE(reader, field.line, "%s may have at most %zu keys", section->key,
                          keys->count);
        if (!check_plain_name(reader, section->key, field.key, field.line) ||
            !read_text(reader, &field, &(const char *){NULL}))
            return false;
        memmove(place + 1, place, (size_t)(end - place) * sizeof *place);
        *place = field;
        keys->count++;
    }
    return true;
}

/* A setting stands beside the game's keys in a matrix and in the view `settings`. */
static bool is_taken(const struct game *game, const char *name) {
    bool taken = names_equal(name, experiment_keys.name[EXPERIMENT_GAME]) ||
                 names_equal(name, sample_keys.name[SAMPLE_RNG]) ||
                 names_equal(name, sample_keys.name[SAMPLE_SEED]);
    for (size_t i = 0; i < GAME_KEY_LIMIT && game->keys[i]; i++)
        taken |= names_equal(name, game->keys[i]);
    return taken;
}

static bool read_lines(struct config_reader *reader, const struct field *field, enum key_form form,
                       const struct game *game, struct text *lines) {
    if (form == FORM_WORDS)
        return read_words(reader, field, lines);
    struct own_keys keys;
    if (!read_own_keys(reader, field, &keys))
        return false;
    for (const struct field *own = keys.field; own < keys.field + keys.count; own++) {
        if (form == FORM_SETTINGS && is_taken(game, own->key))
            return REFUSE(reader, own->line, "%s: '%s' is a key of the config; choose another name",
                          field->key, own->key);
        text_printf(lines, "%s=%s\n", own->key, own->value->text);
    }
    return true;
}

/* Sets *path if the key names a file. */
static bool read_value(struct config_reader *reader, const struct field *field, enum key_form form,
                       struct population *population, const char **value, const char **path) {
    if (!field->value)
        return true;
    if (form == FORM_WORDS || form == FORM_SETTINGS || form == FORM_BY_MEASURE) {
        struct text lines = {0};
        bool ok = read_lines(reader, field, form, population->game, &lines);
        *value = keep_text(reader, &lines);
        return ok;
    }
    if (form == FORM_FLAG) {
        bool flag = false;
        bool ok = read_flag(reader, field, &flag);
        *value = flag ? "true" : "false";
        return ok;
    }
    if (form == FORM_PAIRS && field->value->kind != NODE_SCALAR)
        *value = as_typed(reader, field->value);
    else if (form == FORM_LIST && field->value->kind == NODE_LIST)
        *value = "";
    else if (read_text(reader, field, value))
        *value = arena_copy(&reader->kept, *value, strlen(*value));
    else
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
               REFUSE(reader, section->line,
                      "a config's lists of deals and boards may have at most %s members in all",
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

bool check_measure_keys(const struct config_reader *reader, const struct field *fields,
                        const struct experiment *experiment) {
    int key = key_of_form(experiment->population.game, FORM_BY_MEASURE);
    struct own_keys keys = {0};
    if (key >= 0 && !read_own_keys(reader, &fields[key], &keys))
        return false;
    for (const struct field *own = keys.field; own < keys.field + keys.count; own++) {
        size_t m = 0;
        while (m < experiment->measurement_count &&
               strcmp(experiment->measurement[m].measure->name, own->key) != 0)
            m++;
        if (m == experiment->measurement_count || experiment->measurement[m].measure->only_outcome)
            return REFUSE(reader, own->line, "%s: '%s' is not one of the experiment's measures",
                          fields[key].key, own->key);
    }
    return true;
}

/* `typed`, which may be NULL, serves where `value` is empty. */
static void note_setting(struct config_reader *reader, struct experiment *experiment,
                         const char *key, const char *value, const struct node *typed) {
    experiment->setting[experiment->setting_count++] =
        (struct setting){key,
                         !*value && typed ? as_typed(reader, typed)
                                          : arena_copy(&reader->kept, value, strlen(value)),
                         .implied = ""};
}

void note_settings(struct config_reader *reader, const struct field *fields,
                   struct experiment *experiment) {
    const struct game *game = experiment->population.game;
    struct setting_texts texts = {0};
    if (game->canonical_settings)
        game->canonical_settings(&experiment->population, &texts);
    note_setting(reader, experiment, experiment_keys.name[EXPERIMENT_GAME], game->name, NULL);
    for (size_t i = 0; i < GAME_KEY_LIMIT && game->keys[i]; i++)
        if (game->key_forms[i] != FORM_SETTINGS) {
            note_setting(reader, experiment, game->keys[i], texts.value[i], fields[i].value);
            experiment->setting[experiment->setting_count - 1].implied =
                arena_copy(&reader->kept, texts.implied[i], strlen(texts.implied[i]));
        }
    int section = key_of_form(game, FORM_SETTINGS);
    struct own_keys keys = {0};
    if (section >= 0)
        read_own_keys(reader, &fields[section], &keys);
    for (const struct field *own = keys.field; own < keys.field + keys.count; own++)
        note_setting(reader, experiment, arena_copy(&reader->kept, own->key, strlen(own->key)),
                     own->value->text, NULL);
    if (!experiment_is_sampled(experiment))
        return;
    note_setting(reader, experiment, sample_keys.name[SAMPLE_RNG], rng_names[experiment->rng],
                 NULL);
    note_setting(reader, experiment, sample_keys.name[SAMPLE_SEED], DIGITS(experiment->seed), NULL);
}
