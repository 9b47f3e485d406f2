#include "study/open.h"

#include <string.h>

#include "base/memory.h"
#include "base/path.h"
#include "study/progress.h"

static void override(char **setting, const char *path) {
    if (path) {
        free(*setting);
        *setting = must_have(strdup(path));
    }
}

/* Reads the config again, with the database's copies of its lists. `error` holds why the first try
 * failed, and is left as it is if the database does not know the config. */
static bool retry_with_stored_lists(struct config *config, const char *database,
                                    struct error *error) {
    struct store *store = NULL;
    struct config_record record = {0};
    struct error fault = {0};
    int64_t id = 0;
    bool found =
        store_open(&store, database, &(struct store_options){.mode = STORE_READ}, &fault) &&
        store_begin(store, &fault) &&
        store_end(store,
                  store_find_config(store, config->path, &id, &fault) && id != 0 &&
                      store_read_config(store, id, &record, &fault),
                  &fault);
    store_close(store);
    if (!found && fault.status != STATUS_OK && fault.status != STATUS_BAD_INPUT)
        *error = fault;
    bool ok = found && config_retry(config, record.text, error);
    config_record_free(&record);
    return ok;
}

/* An outside program can start only if its population has a folder, and only this sets one. A
 * config that comes from a database never gets here, so a database cannot start a program. */
static void locate_programs(struct study *study, const char *config_path, bool may_start) {
    char *folder = must_have(path_folder(config_path));
    if (!realpath(folder, study->folder))
        string_format(study->folder, sizeof study->folder, "%s", folder);
    free(folder);
    for (size_t i = 0; may_start && i < study->config.experiment_count; i++)
        study->config.experiments[i].population.folder = study->folder;
}

bool study_load(struct study *study, const struct study_files *files, struct error *error) {
    struct config *config = &study->config;
    /* A piped config has no folder, so its relative paths start beside --db, or else here. */
    bool piped = path_is_stream(files->origin ? files->origin : files->config);
    const char *beside = piped ? (files->database ? files->database : "") : NULL;
    if (!config_load(config, files->config, files->origin, beside, error) &&
        !(config->lacks_file && files->plays_nothing_new &&
          retry_with_stored_lists(config, files->database ? files->database : config->database,
                                  error)))
        return false;
    if (piped && !files->database && config->database[0] != '/' && !files->config_only)
        return FAIL(error, STATUS_BAD_INPUT,
                    "%s has no folder to keep the database in; name one with --db FILE",
                    config->path);
    locate_programs(study, beside ? beside : config->path, files->starts_programs);
    override(&config->database, files->database);
    override(&config->reports, files->reports);
    progress_begin(study);
    return true;
}

bool study_connect(struct study *study, const struct store_options *options, struct error *error) {
    store_close(study->store);
    return store_open(&study->store, study->config.database, options, error);
}

bool study_open(struct study *study, const struct study_files *files,
                const struct store_options *options, struct error *error) {
    return study_load(study, files, error) && study_connect(study, options, error);
}

static bool visit_record(struct store *store, const struct config_record *record,
                         study_visitor *visit, void *context, struct error *error) {
    struct study study = {.store = store};
    bool ok;
    if (config_parse(&study.config, record->path, record->text, strlen(record->text), error)) {
        progress_begin(&study);
        ok = progress_load(&study, error) && visit(context, record, &study, error);
    } else {
        ok = error->status == STATUS_BAD_INPUT && visit(context, record, NULL, error);
    }
    study.store = NULL;
    study_close(&study);
    return ok;
}

static bool visit_records(struct store *store, bool only_unanalysed, study_visitor *visit,
                          void *context, struct error *error) {
    struct config_record record = {0};
    bool ok = store_read_config(store, 1, &record, error);
    while (ok && record.id != 0)
        ok = ((only_unanalysed && !record.lacks_analysis) ||
              visit_record(store, &record, visit, context, error)) &&
             store_read_config(store, record.id + 1, &record, error);
    config_record_free(&record);
    return ok;
}

bool each_stored_study(struct store *store, study_visitor *visit, void *context,
                       struct error *error) {
    return visit_records(store, false, visit, context, error);
}

bool each_unanalysed_study(struct store *store, study_visitor *visit, void *context,
                           struct error *error) {
    return visit_records(store, true, visit, context, error);
}
