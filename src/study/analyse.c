#include "study/analyse.h"

#include "report/report.h"
#include "store/catalogue/runs.h"
#include "study/define.h"
#include "study/derived_rows.h"
#include "study/stored_configs.h"
#include "study/stored_results.h"

/* One pass over a config's results, and where its values go. */
struct analysis_pass {
    struct store *store;
    const struct config *config;
    const atomic_bool *stop;
    int64_t config_id;     /* to fill the derived views; else 0 */
    struct report *report; /* may be NULL */
    bool bins_only;        /* only the census, and only of experiments with nothing derived */
};

struct scheme_pass {
    const struct analysis_pass *pass;
    const struct analysis *analysis;
    struct scheme_analysis *scheme;
    int64_t id; /* in the database; 0 if it is not saved */
    struct size_sums *sums;
};

static bool analyse_sample(void *context, uint64_t replicate, int64_t run,
                           const struct tally *tally, struct error *error) {
    const struct scheme_pass *own = context;
    const struct analysis_pass *pass = own->pass;
    struct sample_analysis sample;
    return analysis_may_continue(pass->stop, error) &&
           size_sums_add(own->sums, replicate, run, tally, &sample, error) &&
           (own->id == 0 || save_sample(pass->store, own->id, own->scheme, &sample, error)) &&
           (!pass->report || report_add_sample(pass->report, own->analysis, own->scheme, &sample));
}

static bool analyse_samples(struct scheme_pass *own, struct error *error) {
    const struct experiment *experiment = own->analysis->experiment;
    bool ok = true;
    for (size_t i = 0; ok && i < experiment->size_count; i++) {
        own->sums = size_sums_new(own->analysis, own->scheme, experiment->sizes[i], error);
        ok = own->sums &&
             each_stored_sample(own->pass->store, own->analysis, experiment->sizes[i],
                                analyse_sample, own, error) &&
             size_sums_conclude(own->sums, error);
        size_sums_free(own->sums);
    }
    return ok && scheme_analysis_conclude(own->scheme, own->analysis, own->pass->stop, error) &&
           (own->id == 0 ||
            save_conclusions(own->pass->store, own->id, own->analysis, own->scheme, error));
}

static bool report_scheme(const struct scheme_pass *own, size_t index, struct error *error) {
    struct history *history = &own->scheme->history;
    /* The runs are the same under every scheme, so one shows them. */
    bool with_history = is_first_measure(own->analysis) &&
                        index + 1 == own->analysis->measurement->scheme_count && history->count > 1;
    for (size_t i = 0; with_history && i < history->count; i++) {
        struct run_record *run = &history->additions[i].run;
        if (!store_read_run(own->pass->store, run->id, run, error))
            return false;
    }
    if (with_history)
        history_sort(history);
    return report_add_scheme(own->pass->report, own->analysis, own->scheme, index, with_history);
}

static bool analyse_scheme(const struct analysis_pass *pass, const struct analysis *analysis,
                           int64_t definition, size_t index, struct error *error) {
    struct scheme_pass own = {.pass = pass, .analysis = analysis};
    own.scheme = scheme_analysis_new(analysis, analysis->measurement->schemes[index], error);
    bool ok =
        own.scheme &&
        (definition == 0 ||
         store_put_scheme(pass->store, definition, analysis->measure->name, &own.scheme->fixed,
                          analysis->exact ? own.scheme->counts : NULL, &own.id, error)) &&
        (pass->bins_only || analyse_samples(&own, error)) &&
        (!pass->report || report_scheme(&own, index, error));
    scheme_analysis_free(own.scheme);
    return ok;
}

static bool analyse_measure(const struct analysis_pass *pass, struct analysis *analysis,
                            int64_t definition, struct error *error) {
    struct examples examples;
    bool ok = read_tally(pass->store, analysis, !pass->bins_only, pass->stop, error) &&
              analysis_prepare(analysis, error) &&
              (!pass->report || (read_examples(pass->store, analysis, &examples, error) &&
                                 report_add_measure(pass->report, analysis, &examples)));
    for (size_t i = 0; ok && analysis->total > 0 && i < analysis->measurement->scheme_count; i++)
        ok = analyse_scheme(pass, analysis, definition, i, error);
    return ok;
}

static bool analyse_experiment(const struct analysis_pass *pass,
                               const struct experiment *experiment, uint64_t checks,
                               struct error *error) {
    struct definition_state definition = {0};
    if (pass->config_id != 0 && !find_definition(pass->store, pass->config_id, pass->config,
                                                 experiment, &definition, error))
        return false;
    if (pass->bins_only && !definition.stale)
        return true;
    bool ok = definition.id == 0 || store_clear_derived(pass->store, definition.id, error);
    for (size_t i = 0; ok && i < experiment->measurement_count; i++) {
        struct analysis analysis = {.experiment = experiment,
                                    .measurement = &experiment->measurement[i],
                                    .statistics = &pass->config->statistics,
                                    .checks = checks};
        ok = analyse_measure(pass, &analysis, definition.id, error);
        analysis_free(&analysis);
    }
    return ok;
}

static bool analyse_config(const struct analysis_pass *pass, struct error *error) {
    const struct config *config = pass->config;
    uint64_t checks = analysis_checks(config->experiments, config->experiment_count);
    for (size_t i = 0; i < config->experiment_count; i++)
        if (!analyse_experiment(pass, &config->experiments[i], checks, error))
            return false;
    return true;
}

bool refresh_exact_bins(struct store *store, const struct config *config, int64_t id,
                        struct error *error) {
    const struct analysis_pass pass = {store, config, .config_id = id, .bins_only = true};
    return analyse_config(&pass, error);
}

struct refresh_request {
    struct store *store;
    const atomic_bool *stop;
    bool all;
};

static bool refresh_config(void *context, const struct config_record *record, struct config *config,
                           struct error *error) {
    const struct refresh_request *request = context;
    const struct analysis_pass pass = {request->store, config, request->stop,
                                       .config_id = record->id};
    return !(request->all || record->stale) || analyse_config(&pass, error) ||
           error->status == STATUS_BAD_INPUT;
}

bool refresh_stored_configs(struct store *store, bool all, const atomic_bool *stop,
                            struct error *error) {
    return each_stored_config(store, refresh_config, &(struct refresh_request){store, stop, all},
                              error);
}

bool study_report(struct study *study, const atomic_bool *stop, struct text *summary,
                  struct error *error) {
    struct analysis_pass pass = {study->store, &study->config, .stop = stop};
    if (!store_begin(pass.store, error))
        return false;
    bool ok = (!store_is_writable(pass.store) ||
               define_config(pass.store, pass.config, DEFINED_NOW, &pass.config_id, error)) &&
              (pass.report = report_new(pass.config, stop, summary, error)) &&
              analyse_config(&pass, error) && report_publish(pass.report);
    report_free(pass.report);
    return store_end(pass.store, ok, error);
}
