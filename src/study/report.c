#include "study/report.h"

#include "report/report.h"
#include "store/catalogue/stamps.h"
#include "study/analyse.h"
#include "study/define.h"
#include "study/freshness.h"
#include "study/progress.h"
#include "study/recipe.h"

static bool write_report(const struct study *study, unsigned threads, const atomic_bool *stop,
                         struct text *summary, struct error *error) {
    bool writable = store_is_writable(study->store);
    struct report *report = report_new(&study->config, study->progress, stop, summary, error);
    const struct analysis_pass pass = {study, stop, writable ? ROWS_SAVED : ROWS_UNTOUCHED,
                                       .report = report, .threads = threads};
    struct text flags = {0};
    bool reproducible;
    bool ok = report && recipe_write(&flags, study, &reproducible, error) &&
              progress_note_milestones(study, error) && analyse_study(&pass, error) &&
              report_publish(report, &study->last_run, reproducible ? text_string(&flags) : NULL) &&
              (!writable || report_state_note(study, summary, error));
    text_free(&flags);
    report_free(report);
    return ok;
}

bool study_report(struct study *study, unsigned threads, const atomic_bool *stop,
                  struct text *summary, struct error *error) {
    if (!study_begin(study, error))
        return false;
    bool ok =
        !store_is_writable(study->store) || (define_study_aloud(study, summary, error) &&
                                             store_drop_analyses(study->store, study->id, error));
    struct text own = {0}; /* Later runs repeat this part, so it holds nothing else. */
    ok = study_end(study, ok && write_report(study, threads, stop, &own, error), error);
    text_puts(summary, text_string(&own));
    text_free(&own);
    return ok;
}

bool update_report(const struct study *study, unsigned threads, const atomic_bool *stop,
                   struct text *summary, struct error *error) {
    enum report_state state;
    return report_state_read(study, &state, summary, error) &&
           (state == REPORT_FRESH || write_report(study, threads, stop, summary, error));
}
