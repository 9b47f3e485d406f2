#include "study/report.h"

#include "report/report.h"
#include "study/define.h"
#include "study/derive/analyse.h"
#include "study/report_stamps.h"

static bool write_report(struct analysis_pass *pass, const struct study *study,
                         struct text *summary, struct error *error) {
    pass->report = report_new(pass->config, pass->stop, summary, error);
    bool ok =
        pass->report && analyse_config(pass, error) && report_publish(pass->report) &&
        (pass->mode == DERIVE_NOTHING || report_state_note(study, pass->config_id, summary, error));
    report_free(pass->report);
    return ok;
}

bool study_report(struct study *study, unsigned threads, const atomic_bool *stop,
                  struct text *summary, struct error *error) {
    struct store *store = study->store;
    bool writable = store_is_writable(store);
    struct analysis_pass pass = {store, &study->config, stop,
                                 .mode = writable ? DERIVE_AFRESH : DERIVE_NOTHING,
                                 .threads = threads};
    if (!store_begin(store, error))
        return false;
    bool ok =
        (!writable || define_config(store, pass.config, DEFINED_NOW, &pass.config_id, error)) &&
        write_report(&pass, study, summary, error);
    return store_end(store, ok, error);
}

bool update_report(const struct study *study, int64_t id, unsigned threads, const atomic_bool *stop,
                   struct text *summary, struct error *error) {
    struct analysis_pass pass = {study->store, &study->config,  stop,
                                 DERIVE_NEW,   .config_id = id, .threads = threads};
    enum report_state state;
    return report_state_read(study, id, &state, summary, error) &&
           (state == REPORT_CURRENT || write_report(&pass, study, summary, error));
}
