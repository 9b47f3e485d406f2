#include "config/values.h"

#include <string.h>

#include "base/names.h"
#include "base/numbers.h"
#include "base/path.h"
#include "base/text.h"

bool blame_field(const struct config_reader *reader, const struct field *field) {
    return REFUSE(reader, field->line, "%s: %s", field->key, reader->error->text);
}

static bool check_scalar(const struct config_reader *reader, const struct field *field,
                         const struct node *node) {
    if (node->kind != NODE_SCALAR)
        return REFUSE(reader, node->line, "%s: expected a single value, not a %s", field->key,
                      node->kind == NODE_LIST ? "list" : "section of keys");
    if (*skip_blanks(node->text) == '\0')
        return REFUSE(reader, field->line, "%s: a value is missing", field->key);
    if (strlen(node->text) > CONFIG_VALUE_LIMIT)
        return REFUSE(reader, node->line, "%s: the value is too long; the limit is %s bytes",
                      field->key, GROUPED(CONFIG_VALUE_LIMIT));
    return true;
}

bool read_text(const struct config_reader *reader, const struct field *field, const char **text) {
    if (!field->value)
        return true;
    *text = field->value->text;
    return check_scalar(reader, field, field->value);
}

bool check_plain_name(const struct config_reader *reader, const char *key, const char *name,
                      int line) {
    enum { LONGEST = 31 };
    size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
    return (length > 0 && length <= LONGEST && !name[length] && !is_digit(*name)) ||
           REFUSE(reader, line,
                  "%s: the name '%.40s' may have only letters, digits and _, at most %d of them, "
                  "and must not start with a digit",
                  key, name, LONGEST);
}

bool read_flag(const struct config_reader *reader, const struct field *field, bool *flag) {
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on"};
    size_t index = *flag;
    if (!read_choice(reader, field, words, COUNT_OF(words), &index))
        return false;
    *flag = index % 2 == 1;
    return true;
}

bool read_whole(const struct config_reader *reader, const struct field *field, uint64_t least,
                uint64_t most, uint64_t *value) {
    const char *text = NULL;
    return read_text(reader, field, &text) &&
           (!text || parse_whole(text, least, most, value, reader->error) ||
            blame_field(reader, field));
}

bool read_share(const struct config_reader *reader, const struct field *field, double least,
                double most, double *value) {
    const char *text = NULL;
    return read_text(reader, field, &text) &&
           (!text || parse_share(text, least, most, value, reader->error) ||
            blame_field(reader, field));
}

bool read_choice(const struct config_reader *reader, const struct field *field,
                 const char *const *names, size_t count, size_t *index) {
    const char *text = NULL;
    return read_text(reader, field, &text) &&
           (!text || names_choose("value", text, names, count, index, reader->error) ||
            blame_field(reader, field));
}

bool read_path(const struct config_reader *reader, const struct field *field, const char *text,
               char **path) {
    if (!read_text(reader, field, &text))
        return false;
    if (text[0] == '~' || text[0] == '$')
        return REFUSE(reader, field->line,
                      "%s: '%c' is not expanded; write the path in full, or relative to this file",
                      field->key, text[0]);
    if (reader->beside && !path_check(text, reader->error))
        return blame_field(reader, field);
    const char *beside = reader->beside ? reader->beside : reader->path;
    const char *slash = strrchr(beside, '/');
    int folder_length = text[0] == '/' || !slash ? 0 : (int)(slash + 1 - beside);
    *path = string_printf("%.*s%s", folder_length, beside, text);
    if (reader->beside)
        path_tidy(*path);
    return true;
}

bool read_name(struct config_reader *reader, const struct node *key, const char **name) {
    size_t length = strlen(key->text);
    if (*skip_blanks(key->text) == '\0')
        return REFUSE(reader, key->line, "a name cannot be blank");
    if (length > CONFIG_NAME_LIMIT)
        return REFUSE(reader, key->line, "the name '%.40s...' is too long; the limit is %d bytes",
                      key->text, CONFIG_NAME_LIMIT);
    *name = arena_copy(&reader->kept, key->text, length);
    return true;
}

static bool add_item(const struct config_reader *reader, const struct field *field,
                     struct list *list, const char *text, int line, bool joined) {
    if (list->count == CONFIG_LIST_LIMIT)
        return REFUSE(reader, line, "%s: too many items; the limit is %s", field->key,
                      GROUPED(CONFIG_LIST_LIMIT));
    list->text[list->count] = text;
    list->line[list->count] = line;
    list->joined[list->count++] = joined;
    return true;
}

static bool add_split(struct config_reader *reader, const struct field *field, struct list *list,
                      const struct node *node) {
    char *rest = arena_copy(&reader->scratch, node->text, strlen(node->text));
    for (bool first = true; rest; first = false) {
        const char *piece = strsep(&rest, ",");
        const char *text = skip_blanks(piece);
        if (!first && !rest && *text == '\0')
            break; /* a trailing comma */
        if (!add_item(reader, field, list, text, node->line, !first && text == piece))
            return false;
    }
    return true;
}

static bool add_pair(struct config_reader *reader, const struct field *field, struct list *list,
                     const struct child *pair) {
    if (!check_scalar(reader, field, pair->value))
        return false;
    size_t size = strlen(pair->key->text) + strlen(pair->value->text) + sizeof ":";
    char *text = arena_take(&reader->scratch, size);
    string_format(text, size, "%s:%s", pair->key->text, pair->value->text);
    return add_item(reader, field, list, text, pair->key->line, false);
}

static bool add_node(struct config_reader *reader, const struct field *field, struct list *list,
                     const struct node *node) {
    if (node->kind == NODE_SECTION && node->count == 1)
        return add_pair(reader, field, list, node->first);
    if (!check_scalar(reader, field, node))
        return false;
    if (node->quoted && node != field->value)
        return add_item(reader, field, list, node->text, node->line, false);
    return add_split(reader, field, list, node);
}

bool read_list(struct config_reader *reader, const struct field *field, struct list *list) {
    list->count = 0;
    if (field->value->kind != NODE_LIST)
        return add_node(reader, field, list, field->value);
    for (const struct child *item = field->value->first; item; item = item->next)
        if (!add_node(reader, field, list, item->value))
            return false;
    return list->count > 0 || REFUSE(reader, field->line, "%s: the list is empty", field->key);
}

/* How many digits the text has, or 0 if it has anything else. */
static size_t only_digits(const char *text) {
    size_t digits = strspn(text, "0123456789");
    return text[digits] == '\0' ? digits : 0;
}

/* Whether the items from `first` up to `end`, which have no space after their commas, could be one
 * number. 10,100,1000 is a list, but 1,000 is surely one number, and 2,500 could be either. */
static bool could_be_thousands(const struct list *list, size_t first, size_t end) {
    size_t lead = only_digits(list->text[first]);
    bool grouped = end > first + 1 && lead >= 1 && lead <= 3;
    for (size_t i = first + 1; i < end; i++) {
        if (list->text[i][0] == '0')
            return true;
        grouped &= only_digits(list->text[i]) == 3;
    }
    return grouped;
}

bool refuse_thousands_commas(const struct config_reader *reader, const struct field *field,
                             const struct list *list) {
    for (size_t first = 0, end = 1; first < list->count; first = end++) {
        while (end < list->count && list->joined[end])
            end++;
        if (could_be_thousands(list, first, end))
            return REFUSE(reader, list->line[first],
                          "%s: '%.40s,%.40s' looks like a thousands comma; write a thousand as "
                          "1000 or 1_000, and put a space after each comma of the list",
                          field->key, list->text[first], list->text[first + 1]);
    }
    return true;
}
