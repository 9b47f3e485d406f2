/* Reading an experiment's finished results for an analysis. What was summed over its samples is
 * saved, so that the next analysis reads only the newer ones. The caller holds a transaction. */
#ifndef STUDY_STORED_RESULTS_H
#define STUDY_STORED_RESULTS_H

#include "analysis/analysis.h"
#include "analysis/serializer.h"
#include "engine/result_sets.h"
#include "store/catalogue/estimates.h"
#include "store/catalogue/stamps.h"
#include "store/results/results.h"

/* What becomes of the derived rows and the running sums. */
enum derived_rows {
    ROWS_UNTOUCHED,
    ROWS_SAVED,   /* the analysis goes on from the sums, if they are fresh */
    ROWS_CHECKED, /* the analysis starts from scratch, and fails where the store differs */
};

/* One experiment on its way through an analysis. */
struct derivation {
    struct store *store;
    const atomic_bool *stop;
    enum derived_rows rows;
    int64_t definition;              /* not needed for ROWS_UNTOUCHED */
    struct verdict *verdict;         /* gathers those of its schemes */
    struct estimate_rows *estimates; /* NULL for ROWS_UNTOUCHED */
};

/* Looks up the result sets of the analysis's measure at one size, and sets *count to their number.
 */
bool find_result_sets(struct store *store, const struct analysis *analysis, uint64_t size,
                      struct result_set sets[RESULT_SETS_OF_A_SIZE], size_t *count,
                      struct error *error);

/* Sets `exact`, `tally` and `samples` of an analysis whose experiment and measurement are set, and
 * `examples`: those of the census, or, if there is none, of all samples together. */
bool read_results(const struct derivation *derivation, struct analysis *analysis,
                  struct examples *examples, struct error *error);

/* Something that is summed over the samples of one size. */
struct running_sums {
    const char *scheme; /* as in struct sums_record, as are the next two */
    uint64_t size, stamp;
    void *context;
    void (*serialize)(void *context, struct serializer *serializer);
    sample_visitor *add;
    bool add_all; /* `add` must see the older samples too */

    /* The rest starts as zero. */
    uint64_t saved;   /* the replicates up to this one were analysed before */
    uint64_t skipped; /* and those up to this one are not added again */

    uint64_t count, last; /* of the replicates in the sums */
};

/* Looks for saved sums, and restores them if they will serve. */
bool running_sums_resume(struct running_sums *sums, const struct derivation *derivation,
                         const struct analysis *analysis, struct error *error);

/* Adds the samples that are not yet in them. */
bool running_sums_advance(struct running_sums *sums, const struct derivation *derivation,
                          const struct analysis *analysis, struct error *error);

/* Saves or checks them. */
bool running_sums_keep(const struct running_sums *sums, const struct derivation *derivation,
                       const struct analysis *analysis, struct error *error);

#endif
