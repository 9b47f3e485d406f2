#include "study/direct.h"

#include <string.h>

#include "engine/compute.h"

static bool fix_bins(struct direct_study *study, struct error *error) {
    const struct measurement *measurement = study->analysis.measurement;
    bool ok = analysis_prepare(&study->analysis, error);
    for (size_t i = 0; ok && i < measurement->scheme_count; i++) {
        study->scheme[i].analysis =
            scheme_analysis_new(&study->analysis, measurement->schemes[i], error);
        ok = study->scheme[i].analysis != NULL;
    }
    return ok;
}

static bool estimate_bins(const struct analysis *analysis, struct direct_scheme *scheme,
                          const struct tally *tally, struct error *error) {
    struct size_sums *sums =
        size_sums_new(analysis, scheme->analysis, analysis->experiment->sizes[0], error);
    struct sample_analysis sample;
    bool ok = sums && size_sums_add(sums, 1, 0, tally, &sample, error);
    if (ok)
        memcpy(scheme->sampled, sample.bins, scheme->analysis->fixed.count * sizeof *sample.bins);
    size_sums_free(sums);
    return ok;
}

static bool play(struct direct_study *study, uint64_t size, uint64_t replicate, unsigned threads,
                 struct tally *tally, struct error *error) {
    const struct experiment *experiment = study->analysis.experiment;
    atomic_bool stop = false;
    const struct worker_options workers = {.threads = threads, .stop = &stop};
    if (!study->finer)
        return play_in_memory(experiment, study->analysis.measurement->measure, size, replicate,
                              &workers, tally, error);
    struct tally finer = {0};
    bool ok = play_in_memory(experiment, study->finer, size, replicate, &workers, &finer, error) &&
              tally_flatten(&finer, &study->finer_values, error);
    for (int facet = 0; facet < FACET_LIMIT; facet++)
        for (size_t i = 0; ok && i < finer.facet[facet].size; i++) {
            struct value_count entry = finer.facet[facet].entry[i];
            ok = tally_add(tally, facet, study->coarsen(entry.value), entry.count, error);
        }
    tally_free(&finer);
    return ok;
}

bool direct_study_run(struct direct_study *study, const struct experiment *experiment,
                      const struct measurement *measurement, const struct statistics *statistics,
                      uint64_t replicate, unsigned threads, struct error *error) {
    struct analysis *analysis = &study->analysis;
    *analysis = (struct analysis){experiment, measurement, statistics, .exact = experiment->exact};
    if (experiment->exact &&
        !(play(study, CENSUS, CENSUS, threads, &analysis->tally, error) && fix_bins(study, error)))
        return false;
    if (experiment->size_count == 0)
        return true;
    struct tally sample = {0};
    bool ok = play(study, experiment->sizes[0], replicate, threads, &sample, error) &&
              tally_flatten(&sample, &analysis->samples.histogram, error) &&
              (experiment->exact ||
               (tally_merge(&analysis->tally, &sample, error) && fix_bins(study, error)));
    for (size_t i = 0; ok && i < measurement->scheme_count; i++)
        ok = estimate_bins(analysis, &study->scheme[i], &sample, error);
    tally_free(&sample);
    return ok;
}

void direct_study_free(struct direct_study *study) {
    analysis_free(&study->analysis);
    histogram_free(&study->finer_values);
    for (size_t i = 0; i < DIRECT_SCHEME_LIMIT; i++)
        scheme_analysis_free(study->scheme[i].analysis);
}
