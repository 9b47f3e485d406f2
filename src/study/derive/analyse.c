#include "study/derive/analyse.h"

#include <stdlib.h>

#include "report/report.h"
#include "store/catalogue/runs.h"
#include "study/define.h"
#include "study/derive/compare.h"
#include "study/derive/derived_rows.h"
#include "study/derive/stored_results.h"
#include "study/derive/theory_ahead.h"
#include "study/open.h"
#include "study/progress.h"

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

static void carry_size(void *context, struct carrier *carrier) {
    size_sums_carry(((struct scheme_pass *)context)->sums, carrier);
}

static bool analyse_size(struct scheme_pass *own, uint64_t size, struct error *error) {
    const struct analysis *analysis = own->analysis;
    struct running_sums *running = &own->running;
    *running =
        (struct running_sums){.scheme = own->scheme->fixed.name,
                              .size = size,
                              .basis = size_sums_basis(analysis, own->scheme),
                              .context = own,
                              .carry = carry_size,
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
    return scheme_analysis_conclude(own->scheme, own->analysis, own->pass->stop, error) &&
           (own->rows.id == 0 || save_conclusions(&own->rows, own->analysis, own->scheme, error));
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
                                        .checking = own->derivation->mode == DERIVE_TO_CHECK};
    return store_open_scheme(&own->rows, &own->scheme->fixed,
                             analysis->exact ? own->scheme->counts : NULL, error);
}

static bool analyse_scheme(const struct analysis_pass *pass, const struct derivation *derivation,
                           const struct analysis *analysis, size_t index, struct error *error) {
    struct scheme_pass own = {.pass = pass, .derivation = derivation, .analysis = analysis};
    bool concluded = derivation->mode != DERIVE_BINS;
    if (derivation->mode == DERIVE_TO_CHECK &&
        !store_has_answers(pass->study->store, derivation->definition, &concluded, error))
        return false;
    own.scheme = scheme_analysis_new(analysis, analysis->measurement->schemes[index], error);
    bool ok = own.scheme && (derivation->mode == DERIVE_NOTHING || open_rows(&own, error)) &&
              (!concluded || analyse_samples(&own, error)) &&
              (!pass->report || report_scheme(&own, index, error));
    scheme_analysis_free(own.scheme);
    return ok;
}

static bool report_measure(const struct analysis_pass *pass, const struct analysis *analysis,
                           const struct examples *examples, struct error *error) {
    struct value_pairs pairs = {0};
    bool ok = read_pairs(pass->study->store, analysis, &pairs, error) &&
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
              (!pass->comparing ||
               comparing_keep(pass->comparing, derivation->definition, analysis, error)) &&
              (!pass->report || report_measure(pass, analysis, &examples, error));
    for (size_t i = 0; ok && analysis->total > 0 && i < analysis->measurement->scheme_count; i++)
        ok = analyse_scheme(pass, derivation, analysis, i, error);
    return ok;
}

static bool analyse_measures(const struct analysis_pass *pass, const struct derivation *derivation,
                             const struct progress *progress, uint64_t checks,
                             struct error *error) {
    const struct experiment *experiment = progress->wanted.experiment;
    bool ok = !progress->trail || !pass->report ||
              date_until_trail(pass->study->store, progress->trail, error);
    for (size_t i = 0; ok && i < experiment->measurement_count; i++) {
        struct analysis analysis = {.experiment = experiment,
                                    .memo = pass->memo,
                                    .progress = progress,
                                    .measurement = &experiment->measurement[i],
                                    .statistics = &pass->study->config.statistics,
                                    .checks = checks};
        ok = analyse_measure(pass, derivation, &analysis, error);
        analysis_free(&analysis);
    }

    return ok;
}

static bool analyse_experiment(const struct analysis_pass *pass, const struct progress *progress,
                               uint64_t checks, struct error *error) {
    struct derivation derivation = {pass->study->store, pass->stop, pass->mode, .definition = 0};
    if (pass->mode == DERIVE_NOTHING)
        return analyse_measures(pass, &derivation, progress, checks, error);
    struct definition_state definition;
    if (!find_definition(pass->study, progress, &definition, error))
        return false;
    derivation.definition = definition.id;
    bool checking = pass->mode == DERIVE_TO_CHECK;
    if (definition.id == 0 || (definition.stale ? checking : pass->mode == DERIVE_BINS))
        return true;
    /* Another config may have added to these samples since this one was defined. */
    struct progress as_defined = *progress;
    as_defined.wanted.replicates = definition.replicates;
    bool going_on = pass->mode == DERIVE_NEW && !definition.stale;
    return (checking ? store_recall_checks(pass->study->store, definition.id, &checks, error)
                     : store_start_deriving(pass->study->store, definition.id, checks, going_on,
                                            error)) &&
           analyse_measures(pass, &derivation, pass->report ? progress : &as_defined, checks,
                            error);
}

static bool analyse_next(void *context, size_t index, struct error *error) {
    const struct analysis_pass *pass = context;
    if (pass->comparing)
        pass->comparing->current = index;
    return analyse_experiment(pass, &pass->study->progress[index], pass->checks, error);
}

bool analyse_config(const struct analysis_pass *given, struct error *error) {
    const struct study *study = given->study;
    const struct config *config = &study->config;
    struct comparing comparing = {study->store,
                                  config,
                                  given->mode == DERIVE_NOTHING ? 0 : study->id,
                                  given->report,
                                  .stop = given->stop,
                                  .progress = study->progress};
    struct analysis_pass pass = *given;
    pass.memo = theory_memo_new();
    if (pass.mode != DERIVE_BINS && pass.mode != DERIVE_TO_CHECK)
        pass.comparing = &comparing;
    pass.checks = analysis_checks(config->experiments, config->experiment_count);
    const struct theory_ahead ahead = {study,     pass.stop,    pass.threads,
                                       pass.memo, analyse_next, &pass};
    bool ok = pass.memo ? analyse_with_theory_ahead(&ahead, error) : FAIL_NO_MEMORY(error);
    ok = ok && (!pass.comparing || comparing_finish(&comparing, error));
    comparing_free(&comparing);
    theory_memo_free(pass.memo);
    return ok;
}

bool refresh_exact_bins(const struct study *study, struct error *error) {
    const struct analysis_pass pass = {study, .mode = DERIVE_BINS};
    return analyse_config(&pass, error);
}

struct stored_configs_pass {
    struct analysis_pass pass; /* but for the study */
    bool all;                  /* not only the stale ones */
};

static bool analyse_stored_config(void *context, const struct config_record *record,
                                  struct study *study, struct error *error) {
    struct stored_configs_pass *own = context;
    own->pass.study = study;
    if (!study || (!own->all && !record->stale))
        return true;
    /* Results from elsewhere may have moved its looks, which are part of a definition. */
    if (own->pass.mode == DERIVE_NEW && has_until(&study->config) &&
        !define_experiments(study, error))
        return false;
    return analyse_config(&own->pass, error) || error->status == STATUS_BAD_INPUT;
}

bool refresh_stored_configs(struct store *store, bool all, const atomic_bool *stop,
                            struct error *error) {
    struct stored_configs_pass own = {{.stop = stop, .mode = DERIVE_NEW}, all};
    return each_stored_study(store, analyse_stored_config, &own, error);
}

bool check_derived_rows(struct store *store, struct error *error) {
    struct stored_configs_pass own = {{.mode = DERIVE_TO_CHECK}, true};
    return each_stored_study(store, analyse_stored_config, &own, error);
}
