/* An experiment's finished results, from whichever sources hold them. The caller holds a
 * transaction. */
#ifndef STUDY_DERIVE_STORED_RESULTS_H
#define STUDY_DERIVE_STORED_RESULTS_H

#include "model/pairs.h"
#include "report/report.h"
#include "study/derive/derivation.h"

/* Sets `exact`, `tally` and `samples` of an analysis whose experiment and measurement are set, and
 * `examples`: those of the census, or, if there is none, of all samples together. */
bool read_results(const struct derivation *derivation, struct analysis *analysis,
                  struct examples *examples, struct error *error);

/* Then fills `pairs`, for any measure but the first: from the census, or without one from the
 * largest samples whose members are stored. */
bool read_pairs(struct store *store, const struct analysis *analysis, struct value_pairs *pairs,
                struct error *error);

/* Fills `pairs`, which starts empty, with the values of one measure in two experiments: in their
 * censuses if both are `exact`, or in the samples that both stored. It stays empty unless they
 * stored the same members. */
bool read_common_members(struct store *store, const struct analysis *one,
                         const struct analysis *two, struct value_pairs *pairs,
                         struct error *error);

/* Gives the report its table of the experiment's members, if it is to have one. `analysis` is that
 * of the first measure. */
bool report_members(struct store *store, const struct analysis *analysis, struct report *report,
                    struct error *error);

/* Visits the samples of one size, by rising replicate, but for those up to `skipped`. */
bool each_stored_sample(struct store *store, const struct analysis *analysis, uint64_t size,
                        uint64_t skipped, sample_visitor *visit, void *context,
                        struct error *error);

#endif
