/* The CSV files that hold a whole report's figures. Those named after a view have its columns. */
#include "report/data/tables.h"

#include <math.h>

#include "analysis/verdict.h"
#include "base/escape.h"
#include "report/data/csv.h"

enum { BATCH_BYTES = 256 * 1024 };

static const struct {
    const char *file, *about, *columns;
} LAYOUTS[TABLE_COUNT] = {
    [TABLE_ANSWERS] = {"answers.csv", "the safe size for each experiment and set of bins",
                       "scheme,tolerance,confidence,safe,first,thompson,is_exact,drawn,"
                       "large_enough,slope,slope_error,interval,rng,seed,replicates"},
    [TABLE_EXACT_LENGTHS] = {"exact_lengths.csv", "the exact count of each length",
                             "outcome,length,count,probability,at_least"},
    [TABLE_EXACT_BINS] = {"exact_bins.csv", "the exact count of each bin",
                          "scheme,bin,count,probability,at_least,bin_low,bin_high"},
    [TABLE_POOLED_LENGTHS] = {"pooled_lengths.csv",
                              "the draws of each length, where there are no exact counts",
                              "outcome,length,count,estimate,ci_low,ci_high,at_least"},
    [TABLE_POOLED_BINS] = {"pooled_bins.csv",
                           "the draws in each bin, where there are no exact counts",
                           "scheme,bin,count,estimate,ci_low,ci_high,at_least,bin_low,bin_high"},
    [TABLE_EXACT_VALUES] = {"exact_values.csv",
                            "the exact count of each value of the other measures",
                            "measure,outcome,value,count,probability,at_least"},
    [TABLE_POOLED_VALUES] =
        {"pooled_values.csv",
         "the draws of each value of the other measures, where there are no exact counts",
         "measure,outcome,value,count,estimate,ci_low,ci_high,at_least"},
    [TABLE_MEANS] = {"means.csv", "the mean of each measure",
                     "measure,mean,ci_low,ci_high,is_exact,method,unknown"},
    [TABLE_PERCENTILES] = {"percentiles.csv", "the percentiles of each measure",
                           "measure,percent,value,ci_low,ci_high,is_exact,method,unknown"},
    [TABLE_FACETS] = {"outcomes.csv", "how many of each kind are solved, unsolvable and unknown",
                      "facet,value,is_exact,solved,unsolvable,unknown"},
    [TABLE_SAMPLE_BINS] = {"sample_bins.csv", "every bin of every sample, with its interval",
                           "scheme,size,replicate,bin,count,estimate,exact,ci_low,ci_high,covered,"
                           "bin_low,bin_high"},
    [TABLE_SAMPLE_FIT] = {"sample_fit.csv", "how well every sample fits the exact shares",
                          "scheme,size,replicate,max_error,total_variation,statistic,degrees,"
                          "p_value,within"},
    [TABLE_CONVERGENCE] = {"convergence.csv", "error, coverage and chance for each size",
                           "scheme,size,replicates,mean_max_error,bias,bias_error,rmse,spread,"
                           "mean_width,coverage,coverage_error,exact_coverage,shown_coverage,"
                           "shown_coverage_error,shown_exact_coverage,shown_mean_width,"
                           "share_within,"
                           "share_within_error,chance_within,chance_is_exact,uniformity_p,flagged"},
    [TABLE_HISTORY] = {"history.csv", "what each run added",
                       "run,started_at,status,version,samples,members"},
    [TABLE_COMPARED_BINS] =
        {"compared_bins.csv", "experiments that differ in one setting, on shared bins",
         "setting,value,scheme,bin,bin_low,bin_high,count,share,ci_low,ci_high,is_census"},
    [TABLE_DIFFERENCES] =
        {"differences.csv", "the differences between those experiments’ shares, with intervals",
         "other,setting,scheme,bin,bin_low,bin_high,difference,ci_low,ci_high,paired"},
    [TABLE_MEAN_DIFFERENCES] = {"mean_differences.csv",
                                "the differences between those experiments’ means",
                                "other,setting,measure,difference,ci_low,ci_high,paired,is_exact"},
};

/* Every row starts with the experiment, and most go on with the scheme. */
static struct text *open_row(struct tables *tables, enum table_kind kind,
                             const struct experiment *experiment) {
    struct table *table = &tables->table[kind];
    if (!table->created && table->rows.length == 0)
        text_printf(&table->rows, "experiment,%s\n", LAYOUTS[kind].columns);
    csv_text(&table->rows, experiment->name);
    return &table->rows;
}

static struct text *begin_row(struct tables *tables, enum table_kind kind,
                              const struct analysis *analysis,
                              const struct scheme_analysis *scheme) {
    struct text *row = open_row(tables, kind, analysis->experiment);
    if (scheme)
        csv_text(row, scheme->fixed.name);
    return row;
}

static bool flush(struct tables *tables, size_t least, struct error *error) {
    for (int kind = 0; kind < TABLE_COUNT; kind++) {
        struct table *table = &tables->table[kind];
        if (table->rows.length < least)
            continue;
        if (table->created ? !staging_append(tables->staging, table->file, &table->rows, error)
                           : !staging_put(tables->staging, LAYOUTS[kind].file, &table->rows,
                                          &table->file, error))
            return false;
        table->created = true;
        text_clear(&table->rows);
    }
    return true;
}

static void add_numbers(struct text *row, const double *values, size_t count) {
    for (size_t i = 0; i < count; i++)
        csv_number(row, values[i]);
}

#define ADD_NUMBERS(row, ...)                                                                      \
    add_numbers(row, (const double[]){__VA_ARGS__}, COUNT_OF(((const double[]){__VA_ARGS__})))

static void add_share(struct text *row, const struct analysis *analysis, const struct bin *bin) {
    struct estimate share = analysis_estimate(analysis, SHARE_OF(bin));
    csv_count(row, share.count);
    csv_number(row, share.value);
    if (!analysis->exact) {
        csv_number(row, share.interval.low);
        csv_number(row, share.interval.high);
    }
    csv_verdict(row, share.unknown > 0);
}

static void add_figure(struct tables *tables, const struct analysis *analysis,
                       struct quantity quantity) {
    struct estimate found = analysis_estimate(analysis, quantity);
    bool is_mean = quantity.kind == QUANTITY_MEAN;
    struct text *row = begin_row(tables, is_mean ? TABLE_MEANS : TABLE_PERCENTILES, analysis, NULL);
    csv_text(row, analysis->measure->name);
    if (is_mean) {
        ADD_NUMBERS(row, found.value, found.interval.low, found.interval.high);
    } else {
        csv_number(row, percent_of(quantity.percent));
        const int64_t wholes[] = {found.whole.value, found.whole.low, found.whole.high};
        for (size_t i = 0; i < COUNT_OF(wholes); i++)
            csv_text(row, wholes[i] >= 0 ? DIGITS(wholes[i]) : "");
    }
    csv_verdict(row, found.exact);
    csv_text(row, found.method ? found.method : "");
    csv_count(row, found.unknown);
    csv_end(row);
}

static void add_figures(struct tables *tables, const struct analysis *analysis) {
    add_figure(tables, analysis, MEAN_VALUE);
    for (size_t i = 0; i < analysis->experiment->percentile_count; i++)
        add_figure(tables, analysis, PERCENTILE_AT(analysis->experiment->percentile[i]));
}

static void add_facets(struct tables *tables, const struct analysis *analysis) {
    const struct game *game = analysis->experiment->population.game;
    for (int facet = 0; facet < FACET_LIMIT && game->facets[facet]; facet++) {
        const struct histogram *histogram = &analysis->tally.facet[facet];
        struct text *row = begin_row(tables, TABLE_FACETS, analysis, NULL);
        csv_text(row, game->facet_title);
        csv_text(row, game->facets[facet]);
        csv_verdict(row, analysis->exact);
        csv_count(row, histogram_valued(histogram));
        csv_count(row, histogram_count(histogram, VALUE_NONE));
        csv_count(row, histogram_count(histogram, VALUE_UNKNOWN));
        csv_end(row);
    }
}

/* As the views have it. */
static const char *outcome_of(const struct analysis *analysis, int64_t value) {
    if (value == VALUE_NONE)
        return measure_tells_outcome(analysis->measure) ? "unsolvable" : "none";
    return value == VALUE_UNKNOWN ? "unknown" : "solved";
}

bool tables_add_measure(struct tables *tables, const struct analysis *analysis,
                        struct error *error) {
    const struct measure *measure = analysis->measure;
    bool of_lengths = measure_tells_outcome(measure);
    enum table_kind kind = analysis->exact ? TABLE_EXACT_LENGTHS : TABLE_POOLED_LENGTHS;
    if (!of_lengths)
        kind = analysis->exact ? TABLE_EXACT_VALUES : TABLE_POOLED_VALUES;
    for (size_t i = 0; i < analysis->histogram.size; i++) {
        const struct value_count *entry = &analysis->histogram.entry[i];
        struct text *row = begin_row(tables, kind, analysis, NULL);
        if (!of_lengths)
            csv_text(row, analysis->measure->name);
        csv_text(row, outcome_of(analysis, entry->value));
        csv_text(row, entry->value >= 0 && !measure->only_outcome ? DIGITS(entry->value) : "");
        const struct bin bin = bin_of_value(entry->value);
        add_share(row, analysis, &bin);
        csv_end(row);
    }
    if (analysis->total > 0 && !measure->only_outcome)
        add_figures(tables, analysis);
    if (is_first_measure(analysis) && analysis->total > 0 &&
        analysis->experiment->population.game->facet_title)
        add_facets(tables, analysis);
    return flush(tables, BATCH_BYTES, error);
}

static void add_answer(struct tables *tables, const struct scheme_findings *found) {
    const struct analysis *analysis = found->analysis;
    const struct experiment *experiment = analysis->experiment;
    const struct scheme_analysis *scheme = found->scheme;
    const struct ps_plan *plan = &found->scheme->plan;
    struct text *row = begin_row(tables, TABLE_ANSWERS, analysis, scheme);
    bool sampled = experiment_is_sampled(experiment);
    double tolerance = analysis->statistics->tolerance;
    if (experiment->until)
        tolerance = experiment->until->bin_goal.tolerance;
    ADD_NUMBERS(row, tolerance > 0 ? tolerance : NAN, analysis->statistics->confidence);
    csv_text(row, plan->safe ? DIGITS(plan->safe) : "");
    csv_text(row, plan->first ? DIGITS(plan->first) : "");
    csv_text(row, experiment->until ? "" : DIGITS(plan->thompson));
    csv_verdict(row, plan->exact);
    csv_count(row, scheme->drawn);
    csv_verdict(row, verdict_large_enough(scheme->verdict));
    ADD_NUMBERS(row, found->prediction->slope.slope, found->prediction->slope.error);
    csv_text(row, experiment->until ? BY_LOOKS : analysis->method->name);
    csv_text(row, sampled ? rng_names[experiment->rng] : "");
    csv_text(row, sampled ? DIGITS(experiment->seed) : "");
    csv_text(row, sampled ? DIGITS(analysis->progress->wanted.replicates) : "");
    csv_end(row);
}

static void add_size(struct tables *tables, const struct scheme_findings *found,
                     const struct size_analysis *size) {
    const struct convergence_figures *figures = &size->figures;
    bool exact = found->analysis->exact;
    struct text *row = begin_row(tables, TABLE_CONVERGENCE, found->analysis, found->scheme);
    csv_count(row, size->size);
    csv_count(row, figures->replicates);
    ADD_NUMBERS(row, figures->mean_max_error, figures->bias, figures->bias_error, figures->rmse,
                figures->spread, figures->mean_width, figures->coverage, figures->coverage_error,
                size->exact_coverage, size->coverage.observed, size->coverage.error,
                size->coverage.exact, size->coverage.width, figures->share_within,
                figures->share_within_error, size->chance.value);
    csv_verdict(row, exact ? size->chance.exact : NO_VERDICT);
    csv_number(row, size->uniformity.p_value);
    csv_verdict(row, exact ? size->flagged : NO_VERDICT);
    csv_end(row);
}

static void add_run(struct tables *tables, const struct analysis *analysis,
                    const struct run_samples *added) {
    struct text *row = begin_row(tables, TABLE_HISTORY, analysis, NULL);
    csv_count(row, (uint64_t)added->run.id);
    csv_text(row, added->run.started_at);
    csv_text(row, added->run.status);
    csv_text(row, added->run.version);
    csv_count(row, added->samples);
    csv_count(row, added->members);
    csv_end(row);
}

bool tables_add_scheme(struct tables *tables, const struct scheme_findings *found,
                       bool with_history, struct error *error) {
    const struct analysis *analysis = found->analysis;
    const struct scheme_analysis *scheme = found->scheme;
    add_answer(tables, found);
    for (size_t bin = 0; bin < scheme->fixed.count; bin++) {
        struct text *row = begin_row(tables, analysis->exact ? TABLE_EXACT_BINS : TABLE_POOLED_BINS,
                                     analysis, scheme);
        csv_text(row, scheme->fixed.bin[bin].label);
        add_share(row, analysis, &scheme->fixed.bin[bin]);
        csv_bin_ends(row, &scheme->fixed.bin[bin]);
        csv_end(row);
    }
    for (size_t i = 0; i < scheme->size_count; i++)
        add_size(tables, found, &scheme->sizes[i]);
    for (size_t i = 0; with_history && i < scheme->history.count; i++)
        add_run(tables, analysis, &scheme->history.additions[i]);
    return flush(tables, BATCH_BYTES, error);
}

bool tables_add_sample(struct tables *tables, const struct analysis *analysis,
                       const struct scheme_analysis *scheme, const struct sample_analysis *sample,
                       struct error *error) {
    for (size_t bin = 0; bin < scheme->fixed.count; bin++) {
        const struct sample_bin *estimate = &sample->bins[bin];
        struct text *row = begin_row(tables, TABLE_SAMPLE_BINS, analysis, scheme);
        csv_count(row, sample->size);
        csv_count(row, estimate->replicate);
        csv_text(row, scheme->fixed.bin[bin].label);
        csv_count(row, estimate->count);
        ADD_NUMBERS(row, (double)estimate->count / (double)sample->size,
                    analysis->exact ? scheme->shares.share[bin] : NAN, estimate->interval.low,
                    estimate->interval.high);
        csv_verdict(row, estimate->covered);
        csv_bin_ends(row, &scheme->fixed.bin[bin]);
        csv_end(row);
    }
    const struct fit *fit = sample->fit;
    if (fit) {
        struct text *row = begin_row(tables, TABLE_SAMPLE_FIT, analysis, scheme);
        csv_count(row, sample->size);
        csv_count(row, sample->replicate);
        ADD_NUMBERS(row, fit->max_error, fit->total_variation, fit->statistic, fit->degrees,
                    fit->p_value);
        csv_verdict(row, fit->within);
        csv_end(row);
    }
    return flush(tables, BATCH_BYTES, error);
}

static void add_shared_bin(struct text *row, const struct shared_bins *bins, size_t bin) {
    csv_text(row, bins->fixed.name);
    csv_text(row, bins->fixed.bin[bin].label);
    csv_bin_ends(row, &bins->fixed.bin[bin]);
}

/* The mean's, if `bins` is NULL. */
static void add_difference(struct tables *tables, const struct comparison *comparison, size_t side,
                           size_t other, const struct shared_bins *bins, size_t bin) {
    struct estimate found = compared_difference(
        comparison, bins ? SHARE_OF(&bins->fixed.bin[bin]) : MEAN_VALUE, side, other);
    struct text *row = open_row(tables, bins ? TABLE_DIFFERENCES : TABLE_MEAN_DIFFERENCES,
                                comparison->side[side].experiment);
    csv_text(row, comparison->side[other].experiment->name);
    csv_text(row, comparison->group->key);
    if (bins)
        add_shared_bin(row, bins, bin);
    else
        csv_text(row, comparison->measure.name);
    ADD_NUMBERS(row, found.value, found.interval.low, found.interval.high);
    csv_verdict(row, found.paired);
    if (!bins)
        csv_verdict(row, found.exact);
    csv_end(row);
}

bool tables_add_comparison(struct tables *tables, const struct shared_bins *bins, bool with_means,
                           struct error *error) {
    const struct comparison *comparison = bins->comparison;
    const struct comparable *group = comparison->group;
    for (size_t side = 0; side < comparison->count; side++)
        for (size_t bin = 0; bin < bins->fixed.count; bin++) {
            const struct experiment *experiment = comparison->side[side].experiment;
            struct estimate share =
                compared_estimate(comparison, SHARE_OF(&bins->fixed.bin[bin]), side);
            struct text *row = open_row(tables, TABLE_COMPARED_BINS, experiment);
            csv_text(row, group->key);
            csv_text(row, group->shifted ? SIDE_NAME(comparison, side)
                                         : comparable_text(group, experiment));
            add_shared_bin(row, bins, bin);
            csv_count(row, share.count);
            ADD_NUMBERS(row, share.value, share.interval.low, share.interval.high);
            csv_verdict(row, comparison->side[side].counts.census);
            csv_end(row);
        }
    for (size_t side = 0, other = 0; next_shown_pair(comparison, &side, &other);) {
        for (size_t bin = 0; bin < bins->fixed.count; bin++)
            add_difference(tables, comparison, side, other, bins, bin);
        if (with_means && !comparison->measure.only_outcome)
            add_difference(tables, comparison, side, other, NULL, 0);
    }
    return flush(tables, BATCH_BYTES, error);
}

bool tables_finish(struct tables *tables, struct text *list, struct error *error) {
    if (!flush(tables, 1, error))
        return false;
    for (int kind = 0; kind < TABLE_COUNT; kind++)
        if (tables->table[kind].created)
            html(list, "<li><a href=\"%s\">%s</a>: %s</li>\n", LAYOUTS[kind].file,
                 LAYOUTS[kind].file, LAYOUTS[kind].about);
    return true;
}

void tables_free(struct tables *tables) {
    for (int kind = 0; kind < TABLE_COUNT; kind++)
        text_free(&tables->table[kind].rows);
}
