/* Filling the derived views without writing a report. */
#include "analysis/save.h"

#include "analysis/analysis.h"
#include "store/catalogue/derived.h"

bool analysis_save_bins(struct store *store, const struct config *config,
                        const struct experiment *experiment, struct error *error) {
    struct tally tally;
    bool complete = false;
    if (!store_derive_experiment(store, config, experiment, error) ||
        (experiment->exact && !store_read_census(store, experiment, &tally, &complete, error)))
        return false;
    if (!complete)
        return true;
    struct histogram census;
    tally_flatten(&tally, &census);
    for (size_t i = 0; i < experiment->scheme_count; i++) {
        struct scheme fixed;
        ps_count counts[BIN_LIMIT];
        if (!analysis_resolve(experiment, experiment->schemes[i], &census, &fixed, error))
            return false;
        scheme_count(&fixed, &census, counts);
        if (!store_derive_scheme(store, &fixed, counts, error))
            return false;
    }
    return true;
}

bool analysis_save(struct store *store, const struct config *config, const atomic_bool *stop,
                   struct error *error) {
    struct analyst analyst = {.store = store, .stop = stop, .save = true};
    for (size_t i = 0; i < config->experiment_count; i++) {
        const struct experiment *experiment = &config->experiments[i];
        struct analysis analysis;
        if (!analyse_experiment(&analysis, &analyst, config, experiment, error))
            return false;
        for (size_t j = 0; analysis.total > 0 && j < experiment->scheme_count; j++) {
            struct scheme_analysis *scheme =
                analyse_scheme(&analysis, &analyst, experiment->schemes[j], error);
            if (!scheme)
                return false;
            scheme_analysis_free(scheme);
        }
    }
    return true;
}
