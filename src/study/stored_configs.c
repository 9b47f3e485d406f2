#include "study/stored_configs.h"

#include <string.h>

#include "study/define.h"

static bool walk(struct store *store, bool unreadable_too, config_visitor *visit, void *context,
                 struct error *error) {
    struct config_record record = {0};
    bool ok = store_read_config(store, 1, &record, error);
    while (ok && record.id != 0) {
        struct config config;
        if (config_parse(&config, record.path, record.text, strlen(record.text), error))
            ok = recall_additions(store, &config, NULL, error) &&
                 visit(context, &record, &config, error);
        else
            ok = error->status == STATUS_BAD_INPUT &&
                 (!unreadable_too || visit(context, &record, NULL, error));
        config_free(&config);
        ok = ok && store_read_config(store, record.id + 1, &record, error);
    }
    config_record_free(&record);
    return ok;
}

bool each_stored_config(struct store *store, config_visitor *visit, void *context,
                        struct error *error) {
    return walk(store, false, visit, context, error);
}

bool each_config_record(struct store *store, config_visitor *visit, void *context,
                        struct error *error) {
    return walk(store, true, visit, context, error);
}
