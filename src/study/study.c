#include "study/study.h"

#include <stdlib.h>
#include <string.h>

#include "base/path.h"
#include "store/catalogue/configs.h"
#include "study/define.h"

static bool override(char **setting, const char *path, struct error *error) {
    if (!path)
        return true;
    free(*setting);
    *setting = strdup(path);
    return *setting || FAIL_NO_MEMORY(error);
}

/* `error` holds why the config failed, and keeps that if the database does not know it. */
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
    return override(&config->database, files->database, error) &&
           override(&config->reports, files->reports, error);
}

bool study_open(struct study *study, const struct study_files *files,
                const struct store_options *options, struct error *error) {
    return study_load(study, files, error) &&
           store_open(&study->store, study->config.database, options, error) &&
           (!study->store || recall_additions(study->store, &study->config, NULL, error));
}

void study_close(struct study *study) {
    store_close(study->store);
    study->store = NULL;
    config_free(&study->config);
}

bool plan_missing_work(struct work_plan *plan, struct store *store, const struct config *config,
                       struct shard shard, struct error *error) {
    const struct work_request request = {.experiments = config->experiments,
                                         .experiment_count = config->experiment_count,
                                         .shard = shard,
                                         .selection = SELECT_MISSING};
    return work_plan_make(plan, store, &request, error);
}
