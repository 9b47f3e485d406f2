#include "study/derived_rows.h"

#include <math.h>

#include "analysis/verdict.h"

bool save_sample(const struct derived_scheme *rows, const struct scheme_analysis *scheme,
                 const struct sample_analysis *sample, struct error *error) {
    for (size_t bin = 0; bin < scheme->fixed.count; bin++) {
        const struct sample_bin *estimate = &sample->bins[bin];
        const struct sample_bin_row row = {
            .size = sample->size,
            .replicate = sample->replicate,
            .bin = bin,
            .count = estimate->count,
            .ci_low = estimate->interval.low,
            .ci_high = estimate->interval.high,
            .covered = estimate->covered,
        };
        if (!store_put_sample_bin(rows, &row, error))
            return false;
    }
    if (!sample->fit)
        return true;
    const struct sample_fit_row row = {
        .size = sample->size,
        .replicate = sample->replicate,
        .max_error = sample->fit->max_error,
        .total_variation = sample->fit->total_variation,
        .statistic = isfinite(sample->fit->statistic) ? sample->fit->statistic : NAN,
        .degrees = sample->fit->degrees,
        .p_value = sample->fit->p_value,
        .within = sample->fit->within,
    };
    return store_put_sample_fit(rows, &row, error);
}

static bool save_size(const struct derived_scheme *rows, const struct size_analysis *size,
                      bool exact, struct error *error) {
    const struct convergence_row row = {
        .size = size->size,
        .replicates = size->figures.replicates,
        .mean_max_error = size->figures.mean_max_error,
        .bias = size->figures.bias,
        .rmse = size->figures.rmse,
        .mean_width = size->figures.mean_width,
        .coverage = size->figures.coverage,
        .coverage_error = size->figures.coverage_error,
        .exact_coverage = size->exact_coverage,
        .share_within = size->figures.share_within,
        .chance_within = size->chance.value,
        .chance_is_exact = exact ? size->chance.exact : NO_VERDICT,
        .uniformity_p = size->uniformity.p_value,
        .flagged = exact ? size->flagged : NO_VERDICT,
    };
    return store_put_convergence(rows, &row, error);
}

bool save_conclusions(const struct derived_scheme *rows, const struct analysis *analysis,
                      const struct scheme_analysis *scheme, struct error *error) {
    for (size_t i = 0; i < scheme->size_count; i++)
        if (!save_size(rows, &scheme->sizes[i], analysis->exact, error))
            return false;

    const struct answer_row row = {.safe = scheme->plan.safe,
                                   .is_exact = scheme->plan.exact,
                                   .drawn = scheme->drawn,
                                   .large_enough = verdict_large_enough(scheme->verdict)};
    return store_put_answer(rows, &row, error);
}

static bool save_estimate(struct estimate_rows *rows, const struct analysis *analysis,
                          const char *scheme, size_t position, struct quantity quantity,
                          struct error *error) {
    /* A bin's share comes from the samples even where there is a census, as the view `estimates`
     * shows the two side by side. Other quantities come from the census if there is one. */
    const struct estimate_row row = {rows->definition,
                                     analysis->measure->name,
                                     scheme,
                                     position,
                                     quantity,
                                     .estimate = scheme
                                                     ? analysis_estimate_samples(analysis, quantity)
                                                     : analysis_estimate(analysis, quantity)};
    return row.estimate.total == 0 || store_put_estimate(rows, &row, error);
}

bool save_shares(struct estimate_rows *rows, const struct analysis *analysis,
                 const struct scheme *fixed, struct error *error) {
    bool ok = true;
    for (size_t i = 0; ok && i < fixed->count; i++)
        ok = save_estimate(rows, analysis, fixed->name, i, SHARE_OF(&fixed->bin[i]), error);
    return ok;
}

bool save_values(struct estimate_rows *rows, const struct analysis *analysis, struct error *error) {
    const struct experiment *experiment = analysis->experiment;
    if (analysis->measure->only_outcome)
        return true;
    bool ok = save_estimate(rows, analysis, NULL, 0, MEAN_VALUE, error);
    for (size_t i = 0; ok && i < experiment->percentile_count; i++)
        ok =
            save_estimate(rows, analysis, NULL, i, PERCENTILE_AT(experiment->percentile[i]), error);
    return ok;
}
