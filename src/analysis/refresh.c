#include "analysis/refresh.h"

#include "analysis/save.h"
#include "store/catalogue/definitions.h"

bool analysis_refresh_bins(struct store *store, const struct config *config, struct error *error) {
    for (size_t i = 0; i < config->experiment_count; i++) {
        const struct experiment *experiment = &config->experiments[i];
        bool stale;
        if (!store_is_stale(store, config, experiment, &stale, error) ||
            (stale && !analysis_save_bins(store, config, experiment, error)))
            return false;
    }
    return true;
}

bool analysis_refresh_configs(struct store *store, bool all, const atomic_bool *stop,
                              struct error *error) {
    struct stored_config stored = {0};
    bool ok = store_next_config(store, &stored, error);
    while (ok && stored.id != 0) {
        if (all || stored.stale)
            ok = analysis_save(store, &stored.config, stop, error) ||
                 error->status == STATUS_BAD_INPUT;
        ok = ok && store_next_config(store, &stored, error);
    }
    config_free(&stored.config);
    return ok;
}
