/* Reading finished results. Unfinished ones are never shown. Between store_begin and store_end
 * every call sees the same state of the database. */
#ifndef STORE_RESULTS_FINISHED_H
#define STORE_RESULTS_FINISHED_H

#include "config/config.h"

struct store;

struct run_record {
    int64_t id;
    char started_at[24];  /* 2026-01-31T23:59:59Z */
    char finished_at[24]; /* empty if it never did */
    char status[16];      /* running, done, stopped, interrupted, failed */
    char version[32];
    char message[256]; /* why it failed or stopped */
};

/* Returning false stops the walk; the visitor has then set the error. */
typedef bool sample_visitor(void *context, uint64_t replicate, int64_t run,
                            const struct tally *tally, struct error *error);

/* *complete is false, and the tally zero, when there is no finished census. */
bool store_read_census(struct store *store, const struct experiment *experiment,
                       struct tally *tally, bool *complete, struct error *error);

/* Visits the finished samples of one size, by rising replicate. The visitor may use the store. */
bool store_each_sample(struct store *store, const struct experiment *experiment, uint64_t size,
                       sample_visitor *visit, void *context, struct error *error);

/* The best specimens of the finished census, or of the finished samples if not `exact`. */
bool store_read_specimens(struct store *store, const struct experiment *experiment, bool exact,
                          struct shelf shelves[SPECIMEN_KINDS], struct error *error);

bool store_read_run(struct store *store, int64_t id, struct run_record *run, struct error *error);

#endif
