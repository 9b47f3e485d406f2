/* Whether something that was derived still holds. There is one rule: it bears a stamp, a hash of
 * all that went into it, and is fresh while the same stamp would be made again.
 *
 *     version, config, stored results ──> an analysis ──> a report's figures ──> its every byte
 *
 * The caller holds a transaction, in which the study's progress was loaded. */
#ifndef STUDY_FRESHNESS_H
#define STUDY_FRESHNESS_H

#include "store/catalogue/definitions.h"
#include "store/catalogue/stamps.h"
#include "study/study.h"

/* The stamp of an analysis of what `progress` wants. It leaves out what is in the definition's
 * fingerprint, as an edit of that makes a new definition, which has no analysis. Any other key that
 * bears on the analysis must be hashed here. */
uint64_t analysis_stamp(const struct study *study, const struct progress *progress);

/* An experiment's definition, and its last analysis. Both are empty if it has been edited since. */
bool read_last_analysis(const struct study *study, const struct progress *progress,
                        struct definition_state *definition, struct analysis_record *record,
                        struct error *error);

/* Whether every experiment has a fresh analysis. */
bool analyses_are_fresh(const struct study *study, bool *fresh, struct error *error);

enum report_state {
    REPORT_OUTDATED, /* it says something else than a new one would, or none is on record */
    REPORT_DAMAGED,  /* some of its files are gone, or have changed in length */
    REPORT_REWORDED, /* its figures hold, but a new one would differ in its text or its place */
    REPORT_FRESH,
};

/* If it is fresh, and `summary` is not NULL, appends the summary that came with it. */
bool report_state_read(const struct study *study, enum report_state *state, struct text *summary,
                       struct error *error);

/* Puts the report that was just published on record. */
bool report_state_note(const struct study *study, const struct text *summary, struct error *error);

#endif
