#include "study/upgrade.h"

#include "study/define.h"

bool study_open_to_report(struct study *study, const atomic_bool *stop, struct error *error) {
    const struct store_options options = {.mode = STORE_REPORT, .stop = stop};
    store_close(study->store);
    return store_open(&study->store, study->config.database, &options, error) &&
           recall_additions(study->store, &study->config, NULL, error);
}
