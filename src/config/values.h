/* Reads a field's value as the type that its key wants. An absent field leaves the result alone,
 * so callers set the default first. */
#ifndef CONFIG_VALUES_H
#define CONFIG_VALUES_H

#include <stdint.h>

#include "config/keys.h"
#include "config/limits.h"

/* Puts "PATH:LINE: key: " before the cause that the reader's error holds. Returns false. */
bool blame_field(const struct config_reader *reader, const struct field *field);

bool read_text(const struct config_reader *reader, const struct field *field, const char **text);
bool read_flag(const struct config_reader *reader, const struct field *field, bool *flag);
bool read_whole(const struct config_reader *reader, const struct field *field, uint64_t least,
                uint64_t most, uint64_t *value);
bool read_share(const struct config_reader *reader, const struct field *field, double least,
                double most, double *value);
bool read_choice(const struct config_reader *reader, const struct field *field,
                 const char *const *names, size_t count, size_t *index);

/* Sets *path, for the caller to free, to a path from the working directory. `text` is the default.
 */
bool read_path(const struct config_reader *reader, const struct field *field, const char *text,
               char **path);

/* Checks the name of an experiment or a scheme, and keeps a copy. */
bool read_name(struct config_reader *reader, const struct node *key, const char **name);

/* Checks a name that the user makes up under `key` for a program to see, as a variable's. */
bool check_plain_name(const struct config_reader *reader, const char *key, const char *name,
                      int line);

struct list {
    size_t count;
    const char *text[CONFIG_LIST_LIMIT];
    int line[CONFIG_LIST_LIMIT];
    bool joined[CONFIG_LIST_LIMIT]; /* only a comma, with no space, parts it from the item before */
};

/* At least one item, from a field that is present: a YAML list, one value, or values joined by
 * commas. A section of one key, such as `auto: 5`, is the item "auto:5". */
bool read_list(struct config_reader *reader, const struct field *field, struct list *list);

/* For a list of numbers, in which 1,000 could be one item or two. */
bool refuse_thousands_commas(const struct config_reader *reader, const struct field *field,
                             const struct list *list);

#endif
