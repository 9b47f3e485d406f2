/* A config is read in stages: bytes to UTF-8 (base/encoding.c), to a tree (document.c), to checked
 * values (keys.c, values.c and one file for each large section). This file has the top level. */
#include "config/config.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "base/path.h"
#include "config/experiments.h"
#include "stats/methods.h"

static const char *file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

/* It names a folder, so it is never empty, "." or "..". */
static char *name_config(const char *path) {
    const char *name = file_name(path);
    size_t dots = strspn(name, ".");
    if (name[dots] == '\0')
        return strdup("config");
    const char *extension = strrchr(name + dots, '.');
    return strndup(name, extension ? (size_t)(extension - name) : strlen(name));
}

static bool read_path(const struct config_reader *reader, const struct field *field,
                      const char *text, char **path) {
    if (!read_text(reader, field, &text))
        return false;
    if (text[0] == '~' || text[0] == '$')
        return REFUSE(reader, field->line,
                      "%s: '%c' is not expanded; write the path in full, or relative to this file",
                      field->key, text[0]);
    if (reader->beside && !path_check(text, reader->error))
        return blame_field(reader, field);
    const char *beside = reader->beside ? reader->beside : reader->path;
    int folder_length = text[0] == '/' ? 0 : (int)(file_name(beside) - beside);
    *path = string_printf("%.*s%s", folder_length, beside, text);
    if (*path && reader->beside)
        path_tidy(*path);
    return *path || FAIL_NO_MEMORY(reader->error);
}

static bool read_method(const struct config_reader *reader, const struct field *field,
                        const struct ps_method **method) {
    const char *text = ps_method_at(0)->name;
    return read_text(reader, field, &text) &&
           (method_choose(text, method, reader->error) ||
            REFUSE(reader, field->line, "%s", reader->error->text));
}

static bool read_statistics(const struct config_reader *reader, const struct field *section,
                            struct statistics *statistics) {
    static const char *const tests[] = {"chi-square", "g"};
    *statistics = (struct statistics){.confidence = 0.95, .tolerance = 0.01};
    struct field fields[KEY_LIMIT];
    const struct ps_method *method;
    size_t test = 0;
    if (!read_fields(reader, section, &statistics_keys, fields) ||
        !read_method(reader, &fields[STATISTICS_INTERVAL], &method) ||
        !read_share(reader, &fields[STATISTICS_CONFIDENCE], PS_MIN_CONFIDENCE, PS_MAX_CONFIDENCE,
                    &statistics->confidence) ||
        !read_share(reader, &fields[STATISTICS_TOLERANCE], PS_MIN_TOLERANCE, PS_MAX_TOLERANCE,
                    &statistics->tolerance) ||
        !read_choice(reader, &fields[STATISTICS_TEST], tests, COUNT_OF(tests), &test))
        return false;
    if (!method_check(method, 1, statistics->confidence, reader->error))
        return blame_field(reader, &fields[STATISTICS_CONFIDENCE]);
    statistics->interval = method->name;
    statistics->test = tests[test];
    return true;
}

static bool read_top_level(struct config_reader *reader, struct config *config) {
    struct field top = {.key = "a config", .line = 1};
    if (!document_parse(reader, config->text, &top.value))
        return false;
    if (!top.value)
        return REFUSE(reader, 1, "the config is empty; 'puzzlestat init' writes an example");
    top.line = top.value->line;
    struct field fields[KEY_LIMIT];
    struct scheme_set known = {.pool = &config->memory};
    return read_fields(reader, &top, &top_keys, fields) &&
           read_path(reader, &fields[TOP_DATABASE], "results.db", &config->database) &&
           read_path(reader, &fields[TOP_REPORTS], "reports", &config->reports) &&
           read_statistics(reader, &fields[TOP_STATISTICS], &config->statistics) &&
           read_bin_schemes(reader, &fields[TOP_BIN_SCHEMES], &known) &&
           read_experiments(reader, &fields[TOP_EXPERIMENTS], &known, config);
}

static bool check_length(const char *path, size_t length, struct error *error) {
    return length <= CONFIG_FILE_LIMIT ||
           FAIL(error, STATUS_BAD_INPUT, "%s: too large for a config; the limit is %d MiB", path,
                CONFIG_FILE_LIMIT >> 20);
}

static bool parse(struct config *config, const char *path, const char *bytes, size_t length,
                  const char *beside, struct error *error) {
    *config = (struct config){.path = strdup(path), .name = name_config(path)};
    if (!config->path || !config->name)
        return FAIL_NO_MEMORY(error);
    struct config_reader reader = {.path = path, .error = error, .beside = beside};
    struct text text = {0};
    bool decoded = check_length(path, length, error) &&
                   decode_text(path, "YAML", bytes, length, &text, error) &&
                   check_length(path, text.length, error);
    config->text = text.data;
    bool parsed = decoded && read_top_level(&reader, config);
    memory_free(&reader.scratch);
    return parsed;
}

bool config_parse(struct config *config, const char *path, const char *bytes, size_t length,
                  struct error *error) {
    return parse(config, path, bytes, length, NULL, error);
}

static bool cannot_read(const char *file, int cause, struct error *error) {
    if (cause == ENOMEM)
        return FAIL_NO_MEMORY(error);
    if (cause == EISDIR)
        return FAIL(error, STATUS_BAD_INPUT, "%s is a directory; name the config file in it", file);
    return FAIL(error, cause == EIO ? STATUS_FAILED : STATUS_BAD_INPUT,
                "cannot read the config %s: %s", file, strerror(cause));
}

bool config_load(struct config *config, const char *file, const char *path, const char *beside,
                 struct error *error) {
    struct text bytes = {0};
    path = path ? path : file;
    *config = (struct config){0};
    int cause = text_read_file(&bytes, file, CONFIG_FILE_LIMIT);
    bool loaded =
        (cause == 0 || cannot_read(file, cause, error)) &&
        parse(config, path, text_string(&bytes), bytes.length, beside ? beside : path, error);
    text_free(&bytes);
    return loaded;
}

void config_free(struct config *config) {
    free(config->path);
    free(config->name);
    free(config->text);
    free(config->database);
    free(config->reports);
    memory_free(&config->memory);
    *config = (struct config){0};
}
