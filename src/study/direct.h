/* One measure of one experiment, played and analysed on the spot, for commands with no database. */
#ifndef STUDY_DIRECT_H
#define STUDY_DIRECT_H

#include "analysis/replicates.h"
#include "engine/workers.h"

enum { DIRECT_SCHEME_LIMIT = 8 };

/* Starts as {0}. Call direct_study_free after a failure too. */
struct direct_study {
    struct analysis analysis; /* of the census if there is one, which then also fixes the bins */
    struct direct_scheme {
        struct scheme_analysis *analysis;
        struct sample_bin sampled[BIN_LIMIT];
    } scheme[DIRECT_SCHEME_LIMIT];

    /* May be set before the run: a finer measure to play instead, from which the values follow. */
    const struct measure *finer;
    int64_t (*coarsen)(int64_t finer_value);
    struct histogram finer_values; /* of the sample if there is one, else of the census */
};

/* The experiment lists nothing and has at most one size, of which `replicate` is drawn as for
 * play_in_memory. It and the statistics must outlive the study. */
bool direct_study_run(struct direct_study *study, const struct experiment *experiment,
                      const struct measurement *measurement, const struct statistics *statistics,
                      uint64_t replicate, unsigned threads, struct error *error);
void direct_study_free(struct direct_study *study);

#endif
