/* The records of what has been derived: each experiment's analysis and its running sums, and each
 * config's report. Each bears a stamp, a hash of all that went into it, and is fresh for as long as
 * the same stamp would be made again. study/freshness.h makes them.
 *
 * The caller holds a transaction. Configs and definitions are given by their ids. */
#ifndef STORE_CATALOGUE_STAMPS_H
#define STORE_CATALOGUE_STAMPS_H

#include "base/text.h"
#include "model/verdict.h"
#include "store/store.h"

/* Starts as {0}. */
struct analysis_record {
    bool found;
    uint64_t stamp;
    uint64_t replicates;    /* that were wanted of each size; 0 if only the census was binned */
    struct verdict verdict; /* of all its schemes */
};

bool store_read_analysis(struct store *store, int64_t definition, struct analysis_record *record,
                         struct error *error);
bool store_put_analysis(struct store *store, int64_t definition,
                        const struct analysis_record *record, struct error *error);

/* Drops the analyses of a config, with all their rows and sums. */
bool store_drop_analyses(struct store *store, int64_t config, struct error *error);

/* Sums are kept so that the next analysis need read only the newer samples. */
struct sums_record {
    int64_t definition;
    const char *measure;
    const char *scheme; /* "" for the pooled tally and examples */
    uint64_t size;
    uint64_t stamp;

    uint64_t replicates; /* they cover those from 1 to this; 0 if there are no sums */
    struct text text;
};

/* Sets the second group from the first. */
bool store_read_sums(struct store *store, struct sums_record *record, struct error *error);

/* Replaces those with any stamp. */
bool store_put_sums(struct store *store, const struct sums_record *record, struct error *error);

/* Starts as {0}. */
struct report_record {
    uint64_t figures; /* the stamp of what it says */
    uint64_t whole;   /* that of every byte of it, and of where it lies */
    struct text folder, summary;
};

bool store_read_report(struct store *store, int64_t config, struct report_record *record,
                       struct error *error);
bool store_put_report(struct store *store, int64_t config, const struct report_record *record,
                      struct error *error);

#endif
