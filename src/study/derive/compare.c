#include "study/derive/compare.h"

#include <stdlib.h>
#include <string.h>

#include "stats/distributions.h"
#include "store/catalogue/compared.h"

/* Of the schemes that the sides use, so many are shared out. */
enum { SHARED_SCHEMES = 8 };

static bool copy_counts(struct pooled_counts *copy, struct pooled_counts counts,
                        struct error *error) {
    *copy = counts;
    copy->histogram = (struct histogram){0};
    return histogram_merge(&copy->histogram, &counts.histogram, error);
}

bool comparing_keep(struct comparing *own, int64_t definition, const struct analysis *analysis,
                    struct error *error) {
    if (!own->kept)
        own->kept = allocate(own->config->experiment_count, sizeof *own->kept);
    struct kept_results *kept = &own->kept[own->current];
    size_t measure = analysis->samples.measurement;
    kept->definition = definition;
    return copy_counts(&kept->best[measure], analysis_counts(analysis), error) &&
           copy_counts(&kept->samples[measure], analysis->samples, error);
}

void comparing_free(struct comparing *own) {
    for (size_t i = 0; own->kept && i < own->config->experiment_count; i++)
        for (size_t k = 0; k < MEASURE_LIMIT; k++) {
            histogram_free(&own->kept[i].best[k].histogram);
            histogram_free(&own->kept[i].samples[k].histogram);
        }
    free(own->kept);
}

static const struct kept_results *kept_of(const struct comparing *own,
                                          const struct experiment *experiment) {
    return &own->kept[experiment - own->config->experiments];
}

static const struct measurement *measurement_of(const struct experiment *experiment,
                                                const struct measure *measure) {
    for (size_t i = 0; i < experiment->measurement_count; i++)
        if (strcmp(experiment->measurement[i].measure->name, measure->name) == 0)
            return &experiment->measurement[i];
    return NULL;
}

/* Adds a side, if the experiment has results for the comparison's measure. A census is the same
 * whatever the generator, so generators and seeds are compared by their samples. */
static void add_side(const struct comparing *own, struct comparison *comparison,
                     const struct experiment *experiment) {
    const struct measurement *measurement = measurement_of(experiment, &comparison->measure);
    if (!measurement)
        return;
    const struct kept_results *kept = kept_of(own, experiment);
    const struct pooled_counts *counts = comparison->group->of_samples ? kept->samples : kept->best;
    counts += measurement - experiment->measurement;
    if (counts->histogram.total > 0)
        comparison->side[comparison->count++] = (struct compared){*counts, experiment};
    bool capped = comparison->measure.capped || measurement->measure->capped;
    if (measurement->measure->none)
        comparison->measure = *measurement->measure;
    comparison->measure.capped = capped;
}

static bool save_side(const struct comparing *own, const struct compared_table *table,
                      const struct shared_bins *bins, size_t index, struct error *error) {
    const struct compared *side = &bins->comparison->side[index];
    int64_t definition = kept_of(own, side->experiment)->definition;
    double risk = risk_of(own->config->statistics.confidence);
    bool ok = true;
    for (size_t bin = 0; ok && definition != 0 && bin < bins->fixed.count; bin++) {
        struct quantity share = SHARE_OF(&bins->fixed.bin[bin]);
        struct estimate alone = estimate_side(share, &side->counts, true, risk);
        struct estimate paired = estimate_side(share, &side->counts, false, risk);
        const struct compared_row row = {.side = index,
                                         .bin = bin,
                                         .definition = definition,
                                         .label = bins->fixed.bin[bin].label,
                                         .is_census = side->counts.census,
                                         .share = alone.value,
                                         .low = alone.interval.low,
                                         .high = alone.interval.high,
                                         .paired_low = paired.interval.low,
                                         .paired_high = paired.interval.high};
        ok = store_put_compared(own->store, table, &row, error);
    }
    return ok;
}

static bool save_bins(struct comparing *own, const struct shared_bins *bins, struct error *error) {
    const struct comparison *comparison = bins->comparison;
    const struct compared_table table = {.config = own->config_id,
                                         .number = own->tables++,
                                         .setting = comparison->group->key,
                                         .measure = comparison->measure.name,
                                         .scheme = bins->fixed.name,
                                         .sides = comparison->count,
                                         .bins = bins->fixed.count};
    for (size_t side = 0; side < comparison->count; side++)
        if (!save_side(own, &table, bins, side, error))
            return false;
    return store_trim_compared(own->store, &table, error);
}

/* A scheme with a gap where another side has results is passed over. *shared counts the rest. */
static bool share_scheme(struct comparing *own, const struct comparison *comparison,
                         const struct scheme *scheme, size_t *shared, struct error *error) {
    struct shared_bins bins;
    if (!shared_bins_fit(&bins, comparison, scheme, error))
        return error->status == STATUS_BAD_INPUT;
    if (!is_of_lengths(comparison))
        bins.fixed.name = comparison->measure.name;
    bool first = (*shared)++ == 0;
    return (own->config_id == 0 || save_bins(own, &bins, error)) &&
           (!own->report || report_add_comparison(own->report, &bins, first));
}

/* Lengths go under every scheme that a side names. Any other measure has one scheme. */
static size_t list_schemes(const struct comparison *comparison,
                           const struct scheme *schemes[SHARED_SCHEMES]) {
    size_t most = is_of_lengths(comparison) ? SHARED_SCHEMES : 1;
    size_t count = 0;
    for (size_t side = 0; side < comparison->count; side++) {
        const struct measurement *own =
            measurement_of(comparison->side[side].experiment, &comparison->measure);
        for (size_t i = 0; own && i < own->scheme_count && count < most; i++) {
            size_t k = 0;
            while (k < count && strcmp(schemes[k]->name, own->schemes[i]->name) != 0)
                k++;
            if (k == count)
                schemes[count++] = own->schemes[i];
        }
    }
    return count;
}

static bool share_schemes(struct comparing *own, const struct comparison *comparison,
                          struct error *error) {
    const struct scheme *schemes[SHARED_SCHEMES];
    size_t count = list_schemes(comparison, schemes);
    size_t shared = 0;
    for (size_t i = 0; i < count; i++)
        if (!share_scheme(own, comparison, schemes[i], &shared, error))
            return false;
    const struct scheme even = {.name = "auto:5", .kind = SCHEME_AUTO, .wanted = 5};
    return shared > 0 || share_scheme(own, comparison, &even, &shared, error);
}

static bool compare_measure(struct comparing *own, const struct comparable *group,
                            const struct measure *measure, struct error *error) {
    struct comparison comparison = {group, *measure, &own->config->statistics,
                                    .side = allocate(group->count, sizeof *comparison.side)};
    for (size_t i = 0; i < group->count; i++)
        add_side(own, &comparison, group->member[i]);
    bool ok = analysis_may_continue(own->stop, error) &&
              (comparison.count < 2 || share_schemes(own, &comparison, error));
    free(comparison.side);
    return ok;
}

/* Any measure that two sides have is had by one before the last. */
static bool compare_group(void *context, const struct comparable *group, struct error *error) {
    const char *done[MEASURE_LIMIT];
    size_t count = 0;
    for (size_t side = 0; side + 1 < group->count; side++) {
        const struct experiment *experiment = group->member[side];
        for (size_t i = 0; i < experiment->measurement_count && count < MEASURE_LIMIT; i++) {
            const struct measure *measure = experiment->measurement[i].measure;
            size_t k = 0;
            while (k < count && strcmp(done[k], measure->name) != 0)
                k++;
            if (k < count)
                continue;
            done[count++] = measure->name;
            if (!compare_measure(context, group, measure, error))
                return false;
        }
    }
    return true;
}

bool comparing_finish(struct comparing *own, struct error *error) {
    const struct config *config = own->config;
    return (!own->kept || each_comparable(config->experiments, config->experiment_count,
                                          compare_group, own, error)) &&
           (own->config_id == 0 ||
            store_end_compared(own->store, own->config_id, own->tables, error));
}
