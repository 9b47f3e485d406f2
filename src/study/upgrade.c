#include "study/upgrade.h"

#include "store/catalogue/lag.h"
#include "study/define.h"

static bool views_lag(struct store *store, const struct config *config, bool *lags,
                      struct error *error) {
    int64_t id;
    bool ok = store_find_config(store, config->path, &id, error) &&
              store_views_lag(store, id, config->experiment_count, lags, error);
    for (size_t i = 0; ok && !*lags && i < config->experiment_count; i++) {
        struct definition_state definition = {0};
        ok = find_definition(store, id, config, &config->experiments[i], &definition, error);
        *lags = definition.id == 0;
    }
    return ok;
}

static bool reopen(struct study *study, const struct store_options *options, struct error *error) {
    store_close(study->store);
    return store_open(&study->store, study->config.database, options, error) &&
           recall_additions(study->store, &study->config, NULL, error);
}

bool study_open_to_report(struct study *study, const atomic_bool *stop, struct error *error) {
    struct store_options options = {.mode = STORE_REPORT, .stop = stop};
    if (!reopen(study, &options, error))
        return false;
    if (store_awaits_upgrade(study->store) &&
        !views_lag(study->store, &study->config, &options.upgrade, error))
        return false;
    return !options.upgrade || reopen(study, &options, error);
}
