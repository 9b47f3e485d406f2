#include "study/study.h"

#include <stdlib.h>
#include <string.h>

#include "base/path.h"
#include "study/define.h"

static bool override(char **setting, const char *path, struct error *error) {
    if (!path)
        return true;
    free(*setting);
    *setting = strdup(path);
    return *setting || FAIL_NO_MEMORY(error);
}

bool study_load(struct study *study, const struct study_files *files, struct error *error) {
    struct config *config = &study->config;
    /* A piped config has no folder, so its relative paths start beside --db, or else here. */
    bool piped = path_is_stream(files->origin ? files->origin : files->config);
    const char *beside = piped ? (files->database ? files->database : "") : NULL;
    if (!config_load(config, files->config, files->origin, beside, error))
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
