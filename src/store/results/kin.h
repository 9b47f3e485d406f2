/* Which stored members another population may take over: those of its kin, if they were played
 * under no higher cap than its own. The caller holds a transaction. */
#ifndef STORE_RESULTS_KIN_H
#define STORE_RESULTS_KIN_H

#include "model/source.h"
#include "store/store.h"

/* Call it before a source gets pieces that were played under `cap`. */
bool store_note_kin(struct store *store, const struct source *source, const char *kin, uint64_t cap,
                    struct error *error);

/* Likewise before it gets those of the same source in another database. */
bool store_copy_kin(struct store *to, const struct source *to_source, struct store *from,
                    const struct source *from_source, struct error *error);

/* Raises *cap to the highest that the source was played under, if that is on record. */
bool store_raise_to_highest_cap(struct store *store, const struct source *source, uint64_t *cap,
                                struct error *error);

struct kin_request {
    const char *kin, *measure;
    uint64_t cap;
    size_t most;    /* rows */
    int64_t except; /* the id of a source to leave out, or 0 */
};

/* Adds the rows that have an answer, those of the newest sources first. */
bool store_read_kin_rows(struct store *store, const struct kin_request *request, struct rows *rows,
                         struct error *error);

#endif
