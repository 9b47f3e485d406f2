#include "study/derived_views.h"

#include "study/analyse.h"
#include "study/define.h"
#include "study/freshness.h"
#include "study/open.h"
#include "study/progress.h"

bool fill_exact_bins(const struct study *study, struct error *error) {
    const struct analysis_pass pass = {study, .rows = ROWS_SAVED};
    bool ok = true;
    for (const struct progress *each = study->progress; ok && each < progress_end(study); each++) {
        struct progress census = census_alone(each->wanted.experiment);
        struct definition_state definition;
        struct analysis_record record;
        ok = read_last_analysis(study, each, &definition, &record, error) &&
             (record.found || (progress_count(study->store, &census, error) &&
                               analyse_experiment(&pass, &census, definition.id, error)));
    }
    return ok;
}

/* Another config may have added to its samples since this one was defined, and results from
 * elsewhere may have moved its looks, which are part of a definition. */
static bool keep_to_definitions(struct study *study, struct error *error) {
    bool ok = true;
    for (struct progress *each = study->progress; ok && each < progress_end(study); each++) {
        struct definition_state definition;
        ok = find_definition(study, each, &definition, error);
        if (ok && definition.replicates > 0 && definition.replicates != each->wanted.replicates) {
            each->wanted.replicates = definition.replicates;
            ok = progress_count(study->store, each, error);
        }
    }
    return ok && (!has_until(&study->config) || define_experiments(study, error));
}

static bool analyse_stored(void *context, const struct config_record *record, struct study *study,
                           struct error *error) {
    (void)record;
    const atomic_bool **stop = context;
    if (!study)
        return true;
    return keep_to_definitions(study, error) &&
           (analyse_study(&(struct analysis_pass){study, *stop, .rows = ROWS_SAVED}, error) ||
            error->status == STATUS_BAD_INPUT);
}

bool fill_empty_views(const struct study *study, const atomic_bool *stop, struct error *error) {
    return fill_exact_bins(study, error) &&
           each_unanalysed_study(study->store, analyse_stored, &stop, error);
}

bool analyse_stored_studies(struct store *store, const atomic_bool *stop, struct error *error) {
    return each_stored_study(store, analyse_stored, &stop, error);
}

/* Takes the progress back to what the last analysis wanted, and says whether that is still fresh.
 */
static bool rewind_to_analysis(const struct study *study, struct progress *progress,
                               const struct analysis_record *record, bool *fresh,
                               struct error *error) {
    if (record->replicates == 0) {
        progress->wanted = census_alone(progress->wanted.experiment).wanted;
        stopping_history_free(progress->stopping);
        progress->stopping = NULL;
    }
    progress->wanted.replicates = record->replicates;
    bool ok = progress_count(study->store, progress, error);
    *fresh = record->found && record->stamp == analysis_stamp(study, progress);
    return ok;
}

/* Comparisons rest on all of a study's experiments, so they are checked only if all are fresh. */
static bool check_stored(void *outdated, const struct config_record *config, struct study *study,
                         struct error *error) {
    (void)config;
    const struct analysis_pass pass = {study, .rows = ROWS_CHECKED};
    bool ok = true;
    bool fresh = false;
    if (!study || !(ok = analyses_are_fresh(study, &fresh, error)))
        return ok;
    if (fresh)
        return analyse_study(&pass, error);
    for (struct progress *each = study->progress; ok && each < progress_end(study); each++) {
        struct definition_state definition;
        struct analysis_record record;
        ok = read_last_analysis(study, each, &definition, &record, error) &&
             rewind_to_analysis(study, each, &record, &fresh, error) &&
             (!fresh || analyse_experiment(&pass, each, definition.id, error));
        *(size_t *)outdated += !fresh;
    }
    return ok || error->status == STATUS_BAD_INPUT;
}

bool check_derived_rows(struct store *store, size_t *outdated, struct error *error) {
    return each_stored_study(store, check_stored, outdated, error);
}
