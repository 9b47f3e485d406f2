/* A config is read in stages: bytes to UTF-8 (base/encoding.c), to a tree (yaml_tree.c), to checked
 * values (keys.c, values.c and the readers in sections.h). This file has the top level. */
#include "config/config.h"
#include "base/format.h"
#include "base/path.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/encoding.h"
#include "config/list_files.h"
#include "config/sections.h"
#include "stats/methods.h"

enum { WITH_COPIES_LIMIT = CONFIG_FILE_LIMIT + 1 + CONFIG_COPIES_LIMIT };

static const char *file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

/* The name is used for the report's folder, so it is never empty, "." or "..". */
static char *name_config(const char *path) {
    const char *name = file_name(path);
    size_t dots = strspn(name, ".");
    if (name[dots] == '\0')
        return strdup("config");
    const char *extension = strrchr(name + dots, '.');
    return strndup(name, extension ? (size_t)(extension - name) : strlen(name));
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

/* A config that was stored is not judged again, since an earlier release may have accepted it. */
static bool read_database(const struct config_reader *reader, const struct field *field,
                          char **path) {
    const char *text = "results.db";
    return read_path(reader, field, text, path) && read_text(reader, field, &text) &&
           (!reader->beside || path_check_database(text, reader->error) ||
            blame_field(reader, field));
}

static bool read_top_level(struct config_reader *reader, struct config *config) {
    struct field top = {.key = "a config", .line = 1};
    if (!document_parse(reader, config->text, &top.value))
        return false;
    if (!top.value)
        return REFUSE(reader, 1, "the config is empty; 'puzzlestat init' writes an example");
    top.line = top.value->line;
    struct field fields[KEY_LIMIT];
    reader->statistics = &config->statistics;
    config->sample_csv = true;
    return read_fields(reader, &top, &top_keys, fields) &&
           read_database(reader, &fields[TOP_DATABASE], &config->database) &&
           read_path(reader, &fields[TOP_REPORTS], "reports", &config->reports) &&
           read_flag(reader, &fields[TOP_SAMPLE_CSV], &config->sample_csv) &&
           read_statistics(reader, &fields[TOP_STATISTICS], &config->statistics) &&
           read_bin_schemes(reader, &fields[TOP_BIN_SCHEMES]) &&
           read_experiments(reader, &fields[TOP_EXPERIMENTS], &config->experiments,
                            &config->experiment_count);
}

static bool check_length(const char *path, size_t length, size_t limit, struct error *error) {
    return length <= limit ||
           FAIL(error, STATUS_BAD_INPUT, "%s: too large for a config; the limit is %d MiB", path,
                CONFIG_FILE_LIMIT >> 20);
}

/* Where a config's text comes from, and so where its files are looked for. */
struct config_origin {
    const char *path, *beside;
    bool is_snapshot;
    const char *earlier; /* a text whose copies serve in place of its own; may be NULL */
};

/* Sets the config's text, and `copies` to those that it came with. */
static bool decode(struct config *config, const char *bytes, size_t length, struct text *copies,
                   struct error *error) {
    bool copied = memmem(bytes, length, COPY_MARK, strlen(COPY_MARK));
    struct text text = {0};
    bool ok =
        check_length(config->path, length, copied ? WITH_COPIES_LIMIT : CONFIG_FILE_LIMIT, error) &&
        decode_text(config->path, "YAML", bytes, length, &text, error);
    config->text = text.data;
    if (!ok)
        return false;
    size_t own = (size_t)(copies_start(text.data) - text.data);
    text_puts(copies, text.data + own);
    text.data[own] = '\0';
    /* A line break may have been put before the copies. */
    return check_length(config->path, own, CONFIG_FILE_LIMIT + (own < text.length), error);
}

static void attach_copies(struct config *config, const struct text *copies) {
    if (copies->length == 0)
        return;
    char *own = config->text;
    config->text =
        string_printf("%s%s%s", own, own[strlen(own) - 1] == '\n' ? "" : "\n", copies->data);
    free(own);
}

static bool parse(struct config *config, struct config_origin origin, const char *bytes,
                  size_t length, struct error *error) {
    *config = (struct config){.path = must_have(strdup(origin.path)),
                              .name = must_have(name_config(origin.path))};
    struct text old_copies = {0};
    bool ok = decode(config, bytes, length, &old_copies, error);
    struct list_files files = {.old_copies = origin.earlier ? copies_start(origin.earlier)
                                                            : text_string(&old_copies),
                               .copies_first = origin.is_snapshot};
    struct config_reader reader = {
        .path = config->path, .error = error, .beside = origin.beside, .files = &files};
    ok = ok && read_top_level(&reader, config);
    if (ok)
        attach_copies(config, &files.copies);
    config->arena = reader.kept;
    config->lacks_file = files.one_is_gone;
    arena_free(&reader.scratch);
    text_free(&files.copies);
    text_free(&old_copies);
    return ok;
}

bool config_parse(struct config *config, const char *path, const char *bytes, size_t length,
                  struct error *error) {
    return parse(config, (struct config_origin){path, .is_snapshot = true}, bytes, length, error);
}

bool config_retry(struct config *config, const char *earlier, struct error *error) {
    struct config failed = *config;
    bool ok = parse(config, (struct config_origin){failed.path, failed.path, false, earlier},
                    failed.text, strlen(failed.text), error);
    config_free(&failed);
    return ok;
}

static bool cannot_read(const char *file, int cause, struct error *error) {
    if (cause == ENOMEM)
        return FAIL_NO_MEMORY(error);
    if (cause == EISDIR)
        return FAIL(error, STATUS_BAD_INPUT, "%s is a directory; name the config file in it", file);
    bool lacks_ending = cause == ENOENT && access(FORMATTED("%s.yaml", file), F_OK) == 0;
    return FAIL(error, cause == EIO ? STATUS_FAILED : STATUS_BAD_INPUT,
                "cannot read the config %s: %s%s", file, strerror(cause),
                lacks_ending ? FORMATTED("; did you mean %s.yaml?", file) : "");
}

bool config_load(struct config *config, const char *file, const char *path, const char *beside,
                 struct error *error) {
    struct text bytes = {0};
    struct config_origin origin = {.path = path ? path : file, .is_snapshot = path != NULL};
    origin.beside = beside ? beside : origin.path;
    *config = (struct config){0};
    int cause = text_read_file(&bytes, file, WITH_COPIES_LIMIT);
    bool loaded = (cause == 0 || cannot_read(file, cause, error)) &&
                  parse(config, origin, text_string(&bytes), bytes.length, error);
    text_free(&bytes);
    return loaded;
}

void config_free(struct config *config) {
    free(config->path);
    free(config->name);
    free(config->text);
    free(config->database);
    free(config->reports);
    arena_free(&config->arena);
    *config = (struct config){0};
}
