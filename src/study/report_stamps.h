/* Whether the report on disk is the one that would be written now. The caller holds a transaction.
 */
#ifndef STUDY_REPORT_STAMPS_H
#define STUDY_REPORT_STAMPS_H

#include "study/study.h"

enum report_state {
    REPORT_UNKNOWN, /* none is on record */
    REPORT_BEHIND,  /* the results have changed since */
    REPORT_ALTERED, /* only the config, the program or the report's files have */
    REPORT_CURRENT,
};

/* If it is current, and `summary` is not NULL, appends the summary that came with it. */
bool report_state_read(const struct study *study, enum report_state *state, struct text *summary,
                       struct error *error);

/* When its page was written, in seconds since 1970; 0 if there is none. */
int64_t report_date(const struct config *config);

/* Puts the report that was just published on record. */
bool report_state_note(const struct study *study, const struct text *summary, struct error *error);

#endif
