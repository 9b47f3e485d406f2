#include "study/prune.h"

#include <string.h>

#include "study/batches.h"
#include "study/define.h"
#include "study/derive/analyse.h"
#include "study/stored_configs.h"

/* The file need not exist any more. The study's own config loses its added replicates. */
static bool forget(struct study *study, const char *path, struct error *error) {
    int64_t id;
    int64_t own;
    if (!store_find_config(study->store, path, &id, error) ||
        !store_find_config(study->store, study->config.path, &own, error))
        return false;
    if (id == 0)
        return FAIL(error, STATUS_BAD_INPUT, "%s knows no config at %s", store_path(study->store),
                    path);
    return (id != own || forget_additions(study->store, id, &study->config, error)) &&
           store_forget_config(study->store, id, error);
}

static bool list_configs(struct store *store, struct text *paths, struct error *error) {
    struct config_record record = {0};
    bool ok;
    while ((ok = store_read_config(store, record.id + 1, &record, error)) && record.id != 0)
        text_append(paths, record.path, strlen(record.path) + 1);
    config_record_free(&record);
    return ok;
}

static bool spare_stored_config(void *store, const struct config_record *record,
                                struct config *config, struct error *error) {
    (void)record;
    return spare_batches(store, config, error);
}

bool study_prune(struct study *study, const struct prune_options *options, struct pruned *pruned,
                 struct text *kept, struct error *error) {
    struct store *store = study->store;
    if (!store_begin(store, error))
        return false;
    bool ok = true;
    for (size_t i = 0; ok && i < options->forget_count; i++)
        ok = forget(study, options->forget[i], error);
    int64_t id;
    ok = ok && define_config(store, &study->config, DEFINED_NOW, &id, error) &&
         refresh_exact_bins(store, &study->config, id, error) &&
         each_stored_config(store, spare_stored_config, store, error) &&
         store_prune(store, pruned, error) && list_configs(store, kept, error);
    if (!store_end(store, ok, error))
        return false;
    return options->dry_run || store_compact(store, error) ||
           FAIL(error, error->status,
                "%s; the unused results are dropped, so prune again to shrink the file",
                error->text);
}
