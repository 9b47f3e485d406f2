#include "config/sections/population.h"

#include "config/list_files.h"
#include "config/sections/settings.h"
#include "config/values.h"

static bool read_pairs(struct config_reader *reader, const struct field *field,
                       const char **value) {
    struct text text = {0};
    spell_node(field->value, &text);
    *value = memory_copy(&reader->scratch, text_string(&text), text.length);
    text_free(&text);
    return *value || FAIL_NO_MEMORY(reader->error);
}

/* Counts the entries of one value, and notes them once the list has room. Only a comma with a space
 * parts two, as 1-10,000 is one. */
static bool add_entries(struct config_reader *reader, const struct field *field,
                        struct member_list *list) {
    const char *text = "";
    if (!read_text(reader, field, &text))
        return false;
    do {
        const char *comma = strstr(text, ", ");
        size_t length = comma ? (size_t)(comma - text) : strlen(text);
        if (list->entries) {
            const char *copy = memory_copy(reader->files->pool, text, length);
            if (!copy)
                return FAIL_NO_MEMORY(reader->error);
            list->entries[list->count] = (struct list_entry){copy, "", field->line, 0};
        }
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
    *list = memory_take(reader->files->pool, sizeof **list);
    if (!*list)
        return FAIL_NO_MEMORY(reader->error);
    if (!add_all_entries(reader, field, *list))
        return false;
    (*list)->entries = memory_take(reader->files->pool, (*list)->count * sizeof *(*list)->entries);
    return (*list)->entries ? add_all_entries(reader, field, *list) : FAIL_NO_MEMORY(reader->error);
}

/* Sets *path if the key names a file. */
static bool read_value(struct config_reader *reader, const struct field *field, enum key_form form,
                       struct population *population, const char **value, const char **path) {
    if (!field->value)
        return true;
    if (form == FORM_PAIRS && field->value->kind != NODE_SCALAR)
        return read_pairs(reader, field, value);
    if (form == FORM_LIST && field->value->kind == NODE_LIST)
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
