#include "study/report.h"

#include "report/report.h"
#include "study/define.h"
#include "study/derive/analyse.h"
#include "study/report_stamps.h"

static bool write_report(struct analysis_pass *pass, const struct study *study,
                         struct text *summary, struct error *error) {
    pass->report = report_new(&study->config, study->progress, pass->stop, summary, error);
    bool ok = pass->report && analyse_config(pass, error) && report_publish(pass->report) &&
              (pass->mode == DERIVE_NOTHING || report_state_note(study, summary, error));
    report_free(pass->report);
    return ok;
}

bool study_report(struct study *study, unsigned threads, const atomic_bool *stop,
                  struct text *summary, struct error *error) {
    struct store *store = study->store;
    bool writable = store_is_writable(store);
    struct analysis_pass pass = {study, stop, .mode = writable ? DERIVE_AFRESH : DERIVE_NOTHING,
                                 .threads = threads};
    if (!store_begin(store, error))
        return false;
    bool ok = (!writable || define_study(study, DEFINED_NOW, error)) &&
              write_report(&pass, study, summary, error);
    return store_end(store, ok, error);
}

bool update_report(const struct study *study, unsigned threads, const atomic_bool *stop,
                   struct text *summary, struct error *error) {
    struct analysis_pass pass = {study, stop, DERIVE_NEW, .threads = threads};
    enum report_state state;
    return report_state_read(study, &state, summary, error) &&
           (state == REPORT_CURRENT || write_report(&pass, study, summary, error));
}
