#include "study/derive/compare.h"

#include <stdlib.h>
#include <string.h>

#include "store/catalogue/compared.h"
#include "study/derive/stored_results.h"

/* Of the schemes that the sides use, so many are shared out. */
enum { SHARED_SCHEMES = 8 };

bool comparing_keep(struct comparing *own, int64_t definition, const struct analysis *analysis,
                    struct error *error) {
    if (!own->kept && !(own->kept = calloc(own->config->experiment_count, sizeof *own->kept)))
        return FAIL_NO_MEMORY(error);
    struct kept_results *kept = &own->kept[own->current];
    struct compared *side =
        &kept->measure[analysis->measurement - analysis->experiment->measurement];
    kept->definition = definition;
    side->experiment = &own->config->experiments[own->current];
    side->exact = analysis->exact;
    return histogram_merge(&side->histogram, &analysis->histogram, error);
}

void comparing_free(struct comparing *own) {
    for (size_t i = 0; own->kept && i < own->config->experiment_count; i++)
        for (size_t k = 0; k < MEASURE_LIMIT; k++)
            histogram_free(&own->kept[i].measure[k].histogram);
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

static bool pool_sample(void *context, uint64_t replicate, int64_t run, const struct tally *tally,
                        struct error *error) {
    (void)replicate, (void)run;
    for (int facet = 0; facet < FACET_LIMIT; facet++)
        if (!histogram_merge(context, &tally->facet[facet], error))
            return false;
    return true;
}

/* Only a census was kept of it, and that is the same whatever the generator. */
static bool pool_samples(const struct comparing *own, const struct measurement *measurement,
                         struct compared *side, struct error *error) {
    const struct experiment *experiment = side->experiment;
    const struct progress *progress = &own->progress[experiment - own->config->experiments];
    const struct analysis analysis = {
        .experiment = experiment, .progress = progress, .measurement = measurement};
    side->exact = false;
    for (size_t i = 0; i < analysis_size_count(&analysis); i++)
        if (!analysis_may_continue(own->stop, error) ||
            !each_stored_sample(own->store, &analysis, progress->wanted.sizes[i], 0, pool_sample,
                                &side->histogram, error))
            return false;
    return true;
}

/* Adds a side, if the experiment has results for the comparison's measure. */
static bool add_side(const struct comparing *own, struct comparison *comparison,
                     const struct experiment *experiment, struct error *error) {
    const struct measurement *measurement = measurement_of(experiment, &comparison->measure);
    if (!measurement)
        return true;
    const struct compared *kept =
        &kept_of(own, experiment)->measure[measurement - experiment->measurement];
    struct compared *side = &comparison->side[comparison->count];
    *side = (struct compared){
        .experiment = experiment, .stopped = experiment->until != NULL, .exact = kept->exact};
    bool ok = comparison->group->of_samples && kept->exact
                  ? pool_samples(own, measurement, side, error)
                  : histogram_merge(&side->histogram, &kept->histogram, error);
    comparison->count += side->histogram.total > 0;
    bool capped = comparison->measure.capped || measurement->measure->capped;
    if (measurement->measure->none)
        comparison->measure = *measurement->measure;
    comparison->measure.capped = capped;
    return ok;
}

static bool save_side(const struct comparing *own, const struct compared_table *table,
                      const struct shared_bins *bins, size_t index, struct error *error) {
    const struct compared *side = &bins->comparison->side[index];
    int64_t definition = kept_of(own, side->experiment)->definition;
    bool ok = true;
    for (size_t bin = 0; ok && definition != 0 && bin < bins->fixed.count; bin++) {
        const struct compared_share *share = shared_bins_at(bins, index, bin);
        const struct compared_row row = {.side = index,
                                         .bin = bin,
                                         .definition = definition,
                                         .label = bins->fixed.bin[bin].label,
                                         .is_census = side->exact,
                                         .share = share->value,
                                         .low = share->alone.low,
                                         .high = share->alone.high,
                                         .paired_low = share->paired.low,
                                         .paired_high = share->paired.high};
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
    struct shared_bins *bins = shared_bins_new(comparison, scheme, error);
    if (!bins)
        return error->status == STATUS_BAD_INPUT;
    if (!is_of_lengths(comparison))
        bins->fixed.name = comparison->measure.name;
    bool ok = (own->config_id == 0 || save_bins(own, bins, error)) &&
              (!own->report || report_add_comparison(own->report, bins, *shared == 0));
    ++*shared;
    free(bins);
    return ok;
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
                                    .side = calloc(group->count, sizeof *comparison.side)};
    if (!comparison.side)
        return FAIL_NO_MEMORY(error);
    bool ok = analysis_may_continue(own->stop, error);
    for (size_t i = 0; ok && i < group->count; i++)
        ok = add_side(own, &comparison, group->member[i], error);
    ok = ok && (comparison.count < 2 || share_schemes(own, &comparison, error));
    for (size_t i = 0; i < group->count; i++)
        histogram_free(&comparison.side[i].histogram);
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
