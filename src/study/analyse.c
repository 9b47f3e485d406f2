#include "study/analyse.h"

#include <stdlib.h>
#include <string.h>

#include "analysis/verdict.h"
#include "base/rounding.h"
#include "report/report.h"
#include "store/catalogue/runs.h"
#include "study/compare.h"
#include "study/define.h"
#include "study/derived_rows.h"
#include "study/freshness.h"
#include "study/stored_members.h"
#include "study/stored_results.h"
#include "study/theory_ahead.h"

struct scheme_pass {
    const struct analysis_pass *pass;
    const struct derivation *derivation;
    const struct analysis *analysis;
    struct scheme_analysis *scheme;
    struct derived_scheme rows; /* its id is 0 if there are none */
    struct size_sums *sums;
    struct running_sums running;
};

static bool analyse_sample(void *context, uint64_t replicate, int64_t run,
                           const struct tally *tally, struct error *error) {
    const struct scheme_pass *own = context;
    struct sample_analysis sample;
    return size_sums_add(own->sums, replicate, run, tally, &sample, error) &&
           (own->rows.id == 0 || replicate <= own->running.saved ||
            save_sample(&own->rows, own->scheme, &sample, error)) &&
           (!own->running.add_all ||
            report_add_sample(own->pass->report, own->analysis, own->scheme, &sample));
}

static void serialize_size(void *context, struct serializer *serializer) {
    size_sums_serialize(((struct scheme_pass *)context)->sums, serializer);
}

static bool analyse_size(struct scheme_pass *own, uint64_t size, struct error *error) {
    const struct analysis *analysis = own->analysis;
    struct running_sums *running = &own->running;
    *running =
        (struct running_sums){.scheme = own->scheme->fixed.name,
                              .size = size,
                              .stamp = size_sums_stamp(analysis, own->scheme),
                              .context = own,
                              .serialize = serialize_size,
                              .add = analyse_sample,
                              .add_all = own->pass->report && own->pass->study->config.sample_csv};
    own->sums = size_sums_new(analysis, own->scheme, size, error);
    bool ok = own->sums && running_sums_resume(running, own->derivation, analysis, error) &&
              (own->rows.id == 0 || store_trim_samples(&own->rows, size, running->saved, error)) &&
              running_sums_advance(running, own->derivation, analysis, error) &&
              running_sums_keep(running, own->derivation, analysis, error) &&
              size_sums_conclude(own->sums, error);
    size_sums_free(own->sums);
    return ok;
}

static bool analyse_samples(struct scheme_pass *own, struct error *error) {
    const struct experiment *experiment = own->analysis->experiment;
    for (size_t i = 0; i < experiment->size_count; i++)
        if (!analyse_size(own, experiment->sizes[i], error))
            return false;
    if (!scheme_analysis_conclude(own->scheme, own->analysis, own->pass->stop, error))
        return false;
    own->scheme->verdict = judge_scheme(own->analysis, own->scheme);
    *own->derivation->verdict = verdict_of_both(*own->derivation->verdict, own->scheme->verdict);
    return own->rows.id == 0 || save_conclusions(&own->rows, own->analysis, own->scheme, error);
}

static bool report_scheme(const struct scheme_pass *own, size_t index, struct error *error) {
    struct history *history = &own->scheme->history;
    /* The runs are the same under every scheme, so one shows them. */
    bool with_history = is_first_measure(own->analysis) &&
                        index + 1 == own->analysis->measurement->scheme_count && history->count > 1;
    for (size_t i = 0; with_history && i < history->count; i++) {
        struct run_record *run = &history->additions[i].run;
        if (!store_read_run(own->pass->study->store, run->id, run, error))
            return false;
    }
    if (with_history)
        history_sort(history);
    return report_add_scheme(own->pass->report, own->analysis, own->scheme, index, with_history);
}

static bool open_rows(struct scheme_pass *own, struct error *error) {
    const struct analysis *analysis = own->analysis;
    own->rows = (struct derived_scheme){.store = own->pass->study->store,
                                        .definition = own->derivation->definition,
                                        .experiment = analysis->experiment->name,
                                        .measure = analysis->measure->name,
                                        .name = own->scheme->fixed.name,
                                        .checking = own->derivation->rows == ROWS_CHECKED};
    return store_open_scheme(&own->rows, &own->scheme->fixed,
                             analysis->exact ? own->scheme->counts : NULL, error);
}

static bool analyse_scheme(const struct analysis_pass *pass, const struct derivation *derivation,
                           const struct analysis *analysis, size_t index, struct error *error) {
    struct scheme_pass own = {.pass = pass, .derivation = derivation, .analysis = analysis};
    bool concluded = analysis->progress->wanted.replicates > 0;
    own.scheme = scheme_analysis_new(analysis, analysis->measurement->schemes[index], error);
    bool ok = own.scheme && (derivation->rows == ROWS_UNTOUCHED || open_rows(&own, error)) &&
              (!concluded || analyse_samples(&own, error)) &&
              (!derivation->estimates ||
               save_shares(derivation->estimates, analysis, &own.scheme->fixed, error)) &&
              (!pass->report || report_scheme(&own, index, error));
    scheme_analysis_free(own.scheme);
    return ok;
}

static bool report_measure(const struct analysis_pass *pass, struct analysis *analysis,
                           const struct examples *examples, struct error *error) {
    struct value_pairs pairs = {0};
    bool ok = read_pairs(pass->study->store, analysis, &pairs, error) &&
              count_stored_members(pass->study->store, analysis, error) &&
              report_add_measure(pass->report, analysis, examples, &pairs) &&
              (!is_first_measure(analysis) ||
               report_members(pass->study->store, analysis, pass->report, error));
    free(pairs.pair);
    return ok;
}

static bool analyse_measure(const struct analysis_pass *pass, const struct derivation *derivation,
                            struct analysis *analysis, struct error *error) {
    struct examples examples;
    bool ok = read_results(derivation, analysis, &examples, error) &&
              analysis_prepare(analysis, error) &&
              (!derivation->estimates || save_values(derivation->estimates, analysis, error)) &&
              (!pass->comparing ||
               comparing_keep(pass->comparing, derivation->definition, analysis, error)) &&
              (!pass->report || report_measure(pass, analysis, &examples, error));
    for (size_t i = 0; ok && analysis->total > 0 && i < analysis->measurement->scheme_count; i++)
        ok = analyse_scheme(pass, derivation, analysis, i, error);
    return ok;
}

static bool analyse_measures(const struct analysis_pass *pass, const struct derivation *derivation,
                             const struct progress *progress, struct error *error) {
    const struct experiment *experiment = progress->wanted.experiment;
    bool ok = true;
    for (size_t i = 0; ok && i < experiment->measurement_count; i++) {
        struct analysis analysis = {.experiment = experiment,
                                    .memo = pass->memo,
                                    .progress = progress,
                                    .measurement = &experiment->measurement[i],
                                    .statistics = &pass->study->config.statistics,
                                    .checks = pass->study->checks};
        ok = analyse_measure(pass, derivation, &analysis, error);
        analysis_free(&analysis);
    }

    return ok;
}

static bool verdicts_agree(const struct verdict *a, const struct verdict *b) {
    return a->kind == b->kind && a->needed == b->needed && a->misfit.size == b->misfit.size &&
           strcmp(a->misfit.scheme, b->misfit.scheme) == 0 &&
           strcmp(a->misfit.symptom, b->misfit.symptom) == 0 &&
           same_but_for_rounding(a->misfit.p_value, b->misfit.p_value);
}

static bool keep_record(const struct derivation *derivation, const struct progress *progress,
                        const struct analysis_record *fresh, struct error *error) {
    if (derivation->rows == ROWS_SAVED)
        return store_put_analysis(derivation->store, derivation->definition, fresh, error);
    struct analysis_record stored;
    return derivation->rows == ROWS_UNTOUCHED ||
           (store_read_analysis(derivation->store, derivation->definition, &stored, error) &&
            (verdicts_agree(&stored.verdict, &fresh->verdict) ||
             FAIL(error, STATUS_FAILED,
                  "%s is damaged: the verdicts of experiment %s " DERIVED_FAULT,
                  store_path(derivation->store), progress->wanted.experiment->name)));
}

bool analyse_experiment(const struct analysis_pass *pass, struct progress *progress,
                        int64_t definition, struct error *error) {
    const struct study *study = pass->study;
    struct analysis_record record = {.stamp = analysis_stamp(study, progress),
                                     .replicates = progress->wanted.replicates};
    enum derived_rows rows = definition != 0 ? pass->rows : ROWS_UNTOUCHED;
    struct estimate_rows estimates = {study->store, study->id, definition,
                                      .checking = rows == ROWS_CHECKED};
    const struct derivation derivation = {
        study->store, pass->stop,      rows,
        definition,   &record.verdict, rows == ROWS_UNTOUCHED ? NULL : &estimates};
    if ((derivation.estimates && !store_begin_estimates(&estimates, error)) ||
        !analyse_measures(pass, &derivation, progress, error) ||
        (derivation.estimates && !store_end_estimates(&estimates, error)))
        return false;
    progress->verdict = judge_experiment(progress, &study->config.statistics, record.verdict);
    if (pass->report)
        report_add_verdict(pass->report, progress);
    return keep_record(&derivation, progress, &record, error);
}

static bool analyse_next(void *context, size_t index, struct error *error) {
    const struct analysis_pass *pass = context;
    struct progress *progress = &pass->study->progress[index];
    struct definition_state definition = {0};
    return (pass->rows == ROWS_UNTOUCHED ||
            find_definition(pass->study, progress, &definition, error)) &&
           analyse_experiment(pass, progress, definition.id, error);
}

bool analyse_study(const struct analysis_pass *given, struct error *error) {
    const struct study *study = given->study;
    struct comparing comparing = {study, given->rows, given->report, .stop = given->stop};
    struct analysis_pass pass = *given;
    pass.memo = theory_memo_new();
    pass.comparing = &comparing;
    const struct theory_ahead ahead = {study,     pass.stop,    pass.threads,
                                       pass.memo, analyse_next, &pass};
    bool ok = analyse_with_theory_ahead(&ahead, error) && comparing_finish(&comparing, error);
    comparing_free(&comparing);
    theory_memo_free(pass.memo);
    return ok;
}
