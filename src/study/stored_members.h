/* An experiment's members that are stored one by one, for what counts alone cannot show. The caller
 * holds a transaction. */
#ifndef STUDY_STORED_MEMBERS_H
#define STUDY_STORED_MEMBERS_H

#include "model/results.h"
#include "report/report.h"
#include "store/store.h"

/* Fills `pairs`, for any measure but the first: from the census, or without one from the
 * largest samples whose members are stored. */
bool read_pairs(struct store *store, const struct analysis *analysis, struct value_pairs *pairs,
                struct error *error);

/* Fills `pairs`, which starts empty, with the values of one measure in two experiments: in their
 * censuses if both are `exact`, or in the samples that both stored. It stays empty unless they
 * stored the same members. */
bool read_common_members(struct store *store, const struct analysis *one,
                         const struct analysis *two, struct value_pairs *pairs,
                         struct error *error);

/* Sets `stored` of a first measure's analysis, for a game that keeps rare rows. */
bool count_stored_members(struct store *store, struct analysis *analysis, struct error *error);

/* Gives the report its table of the experiment's members, if it is to have one. `analysis` is that
 * of the first measure. */
bool report_members(struct store *store, const struct analysis *analysis, struct report *report,
                    struct error *error);

#endif
