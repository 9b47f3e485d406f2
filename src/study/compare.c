#include "study/compare.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "stats/distributions.h"
#include "study/freshness.h"
#include "study/stored_members.h"

/* Of the schemes that the sides use, so many are shared out. */
enum { SHARED_SCHEMES = 8 };

/* Each pair of sides reads its members again, so among more than these only neighbours are paired.
 */
enum { ALL_PAIRED_SIDES = 8 };

static size_t index_of(const struct comparing *own, const struct experiment *experiment) {
    return experiment - own->study->config.experiments;
}

static struct kept_results *kept_of(const struct comparing *own,
                                    const struct experiment *experiment) {
    return &own->kept[index_of(own, experiment)];
}

static bool copy_counts(struct pooled_counts *copy, struct pooled_counts counts,
                        struct error *error) {
    *copy = counts;
    copy->histogram = (struct histogram){0};
    return histogram_merge(&copy->histogram, &counts.histogram, error);
}

bool comparing_keep(struct comparing *own, int64_t definition, const struct analysis *analysis,
                    struct error *error) {
    if (!own->kept)
        own->kept = allocate(own->study->config.experiment_count, sizeof *own->kept);
    struct kept_results *kept = kept_of(own, analysis->experiment);
    size_t measure = analysis->samples.measurement;
    kept->definition = definition;
    return copy_counts(&kept->best[measure], analysis_counts(analysis), error) &&
           copy_counts(&kept->samples[measure], analysis->samples, error);
}

void comparing_free(struct comparing *own) {
    for (size_t i = 0; own->kept && i < own->study->config.experiment_count; i++)
        for (size_t k = 0; k < MEASURE_LIMIT; k++) {
            histogram_free(&own->kept[i].best[k].histogram);
            histogram_free(&own->kept[i].samples[k].histogram);
        }
    free(own->kept);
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

/* Notes the pairs of sides that stored the same members. */
static bool pair_sides(const struct comparing *own, struct comparison *comparison,
                       struct error *error) {
    size_t capacity = 0;
    bool ok = true;
    for (size_t side = 0, other = 0;
         ok && next_pair(comparison, ALL_PAIRED_SIDES, &side, &other);) {
        struct analysis both[2];
        for (int i = 0; i < 2; i++) {
            const struct compared *compared = &comparison->side[i == 0 ? side : other];
            both[i] = (struct analysis){
                .experiment = compared->experiment,
                .measurement = measurement_of(compared->experiment, &comparison->measure),
                .progress = &own->study->progress[index_of(own, compared->experiment)],
                .exact = compared->counts.census};
        }
        struct value_pairs values = {0};
        ok = read_common_members(own->study->store, &both[0], &both[1], &values, error);
        if (values.members == 0)
            continue;
        comparison->paired = array_grow(comparison->paired, &capacity, comparison->paired_count,
                                        sizeof *comparison->paired);
        comparison->paired[comparison->paired_count++] = (struct paired_sides){side, other, values};
    }
    return ok;
}

static int64_t definition_of(const struct comparing *own, const struct comparison *comparison,
                             size_t side) {
    return kept_of(own, comparison->side[side].experiment)->definition;
}

/* Pairs grow as the square of the sides, so the views work most differences out from the sides' own
 * rows. Only sides that stored the same members get rows for their difference. */
static bool save_quantity(struct comparing *own, const struct comparison *comparison,
                          const char *scheme, size_t position, struct quantity quantity,
                          struct error *error) {
    double risk = risk_of(comparison->statistics->confidence);
    struct estimate_row row = {0,
                               comparison->measure.name,
                               scheme,
                               position,
                               quantity,
                               .comparison = own->saved,
                               .setting = comparison->group->key};
    bool ok = true;
    for (size_t side = 0; ok && side < comparison->count; side++) {
        const struct pooled_counts *counts = &comparison->side[side].counts;
        row.definition = definition_of(own, comparison, side);
        row.estimate = estimate_side(quantity, counts, true, risk);
        row.against_sample = estimate_side(quantity, counts, false, risk).interval;
        row.is_census = counts->census;
        ok = store_put_estimate(&own->estimates, &row, error);
    }
    for (size_t i = 0; ok && i < 2 * comparison->paired_count; i++) {
        const struct paired_sides *pair = &comparison->paired[i / 2];
        size_t side = i % 2 ? pair->other : pair->side;
        size_t other = i % 2 ? pair->side : pair->other;
        row.definition = definition_of(own, comparison, side);
        row.other = definition_of(own, comparison, other);
        row.estimate = compared_difference(comparison, quantity, side, other);
        ok = store_put_estimate(&own->estimates, &row, error);
    }
    return ok;
}

/* The shares of a scheme, or the means if it is NULL. */
static bool save_comparison(struct comparing *own, const struct comparison *comparison,
                            const struct scheme *fixed, struct error *error) {
    if (own->rows == ROWS_UNTOUCHED || (!fixed && comparison->measure.only_outcome))
        return true;
    own->saved++;
    bool ok = fixed || save_quantity(own, comparison, NULL, 0, MEAN_VALUE, error);
    for (size_t i = 0; ok && fixed && i < fixed->count; i++)
        ok = save_quantity(own, comparison, fixed->name, i, SHARE_OF(&fixed->bin[i]), error);
    return ok;
}

/* A scheme with a gap where another side has results is passed over. *shared counts the rest. */
static bool share_scheme(struct comparing *own, const struct comparison *comparison,
                         const struct scheme *scheme, size_t *shared, struct error *error) {
    struct shared_bins bins;
    if (!shared_bins_fit(&bins, comparison, scheme, error))
        return error->status == STATUS_BAD_INPUT;
    if (!compares_first_measure(comparison))
        bins.fixed.name = comparison->measure.name;
    bool first = (*shared)++ == 0;
    return save_comparison(own, comparison, &bins.fixed, error) &&
           (!own->report || report_add_comparison(own->report, &bins, first));
}

/* The first measure goes under every scheme that a side names. Any other has one scheme. */
static size_t list_schemes(const struct comparison *comparison,
                           const struct scheme *schemes[SHARED_SCHEMES]) {
    size_t most = compares_first_measure(comparison) ? SHARED_SCHEMES : 1;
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
    const struct scheme even = {
        .name = USUAL_AUTO_SCHEME, .kind = SCHEME_AUTO, .wanted = USUAL_AUTO_BINS};
    return shared > 0 || share_scheme(own, comparison, &even, &shared, error);
}

static bool compare_measure(struct comparing *own, const struct comparable *group,
                            const struct measure *measure, struct error *error) {
    struct comparison comparison = {group, *measure, &own->study->config.statistics,
                                    .side = allocate(group->count, sizeof *comparison.side)};
    for (size_t i = 0; i < group->count; i++)
        add_side(own, &comparison, group->member[i]);
    bool ok = analysis_may_continue(own->stop, error) &&
              (comparison.count < 2 || (pair_sides(own, &comparison, error) &&
                                        save_comparison(own, &comparison, NULL, error) &&
                                        share_schemes(own, &comparison, error)));
    for (size_t i = 0; i < comparison.paired_count; i++)
        free(comparison.paired[i].values.pair);
    free(comparison.paired);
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

/* A config can lose an experiment, or change a setting, and leave every analysis fresh. */
static uint64_t comparisons_stamp(const struct comparing *own) {
    const struct study *study = own->study;
    uint64_t stamp = HASH_START;
    for (size_t i = 0; i < study->config.experiment_count; i++) {
        const struct experiment *experiment = &study->config.experiments[i];
        stamp = hash_number(stamp, (uint64_t)own->kept[i].definition);
        stamp = hash_number(stamp, analysis_stamp(study, &study->progress[i]));
        for (size_t k = 0; k < experiment->setting_count; k++)
            stamp = hash_string(stamp, experiment->setting[k].value);
    }
    return stamp;
}

bool comparing_finish(struct comparing *own, struct error *error) {
    const struct study *study = own->study;
    const struct config *config = &study->config;
    uint64_t stamp = comparisons_stamp(own);
    uint64_t stored = stamp;
    if (own->rows == ROWS_CHECKED &&
        !store_read_comparisons_stamp(study->store, study->id, &stored, error))
        return false;
    for (size_t i = 0; i < config->experiment_count; i++)
        if (own->kept[i].definition == 0 || stored != stamp)
            own->rows = ROWS_UNTOUCHED;
    own->estimates =
        (struct estimate_rows){study->store, study->id, .checking = own->rows == ROWS_CHECKED};
    if (own->rows == ROWS_UNTOUCHED)
        return !own->report || each_comparable(config->experiments, config->experiment_count,
                                               compare_group, own, error);
    return store_begin_estimates(&own->estimates, error) &&
           each_comparable(config->experiments, config->experiment_count, compare_group, own,
                           error) &&
           store_end_estimates(&own->estimates, error) &&
           (own->rows == ROWS_CHECKED ||
            store_put_comparisons_stamp(study->store, study->id, stamp, error));
}
