/* The stages after computing: stored results go through the analysis, and on to the derived views
 * and the report. */
#ifndef STUDY_DERIVE_ANALYSE_H
#define STUDY_DERIVE_ANALYSE_H

#include "study/study.h"

/* Fills exact_bins, which is quick, for those of the config's experiments that have nothing
 * derived. `id` is the config's. The caller holds a write transaction. */
bool refresh_exact_bins(struct store *store, const struct config *config, int64_t id,
                        struct error *error);

/* Derives everything for the stored configs that lack something, or for `all` of them. One that
 * cannot be analysed, such as for a gap in its bins, is left for its own run to complain of. The
 * caller holds a write transaction. */
bool refresh_stored_configs(struct store *store, bool all, const atomic_bool *stop,
                            struct error *error);

/* Makes each stored config's last analysis again from scratch, and fails where its derived rows or
 * running sums differ. The caller holds a transaction. */
bool check_derived_rows(struct store *store, struct error *error);

/* Writes the report from scratch, and appends its summary for a terminal. Where the store is
 * writable, the derived views come to say the same. */
bool study_report(struct study *study, unsigned threads, const atomic_bool *stop,
                  struct text *summary, struct error *error);

/* To the same effect for a config that was just defined under `id`, but it analyses only the new
 * samples, and leaves a report that is current as it is. The caller holds a write transaction. */
bool update_report(const struct study *study, int64_t id, unsigned threads, const atomic_bool *stop,
                   struct text *summary, struct error *error);

#endif
