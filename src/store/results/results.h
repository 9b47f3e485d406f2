/* The results of playing. A result set is one measure's census, or its samples of one size, and is
 * stored in pieces. The caller holds a transaction, so every call sees the same state of the file.
 * But for the first three, each function takes a result set that store_find_result_set has looked
 * for. */
#ifndef STORE_RESULTS_RESULTS_H
#define STORE_RESULTS_RESULTS_H

#include "model/result_set.h"
#include "store/store.h"

/* Result sets
 * ---------------------------------------------------------------------------------------*/

/* If the result set is stored, sets its id and the number of parts that it was cut into. */
bool store_find_result_set(struct store *store, struct result_set *set, struct error *error);

/* Likewise, and stores it if it is not. */
bool store_add_result_set(struct store *store, struct result_set *set, struct error *error);

/* Sets `result set` to the stored one with the next higher id, or its id to 0 after the last. */
bool store_next_result_set(struct store *store, struct result_set *set, struct error *error);

/* Reusing members -------------------------------------------------------------------------------*/

/* A population may take over the stored members of any other with the same reuse key, if they were
 * played under no higher cap than its own. Call this before a result set gets pieces that were
 * played under `cap`. */
bool store_note_reuse_key(struct store *store, const struct result_set *set, const char *reuse_key,
                          uint64_t cap, struct error *error);

/* Likewise before it gets those of the same result set in another database. */
bool store_copy_reuse_key(struct store *to, const struct result_set *to_set, struct store *from,
                          const struct result_set *from_set, struct error *error);

/* Raises *cap to the highest that the result set was played under, if that is on record. */
bool store_raise_to_highest_cap(struct store *store, const struct result_set *set, uint64_t *cap,
                                struct error *error);

struct reuse_request {
    const char *reuse_key, *measure;
    uint64_t cap;
    size_t most;    /* rows */
    int64_t except; /* the id of a result set to leave out, or 0 */
};

/* Adds the rows that have an answer, those of the newest result sets first. */
bool store_read_reusable_rows(struct store *store, const struct reuse_request *request,
                              struct rows *rows, struct error *error);

/* Finished ranges -------------------------------------------------------------------------------*/

/* The database notes how far a result set's replicates are finished without a gap, which spares a
 * plan the walk over their pieces. It drops the note when one of them is deleted.
 *
 * Sets *end so that the replicates from the result set's first up to, but not including, that one
 * are known to be finished, with no unknowns that `cap` might settle. */
bool store_read_finished_range(struct store *store, const struct result_set *set, uint64_t cap,
                               uint64_t *end, struct error *error);

/* Brings that note up to date. */
bool store_extend_finished_range(struct store *store, const struct result_set *set,
                                 struct error *error);

/* Pieces, the units of work ---------------------------------------------------------------------*/

/* `cap` is 0 if the piece has no unknowns. Returning false stops the walk, with the error set. */
typedef bool piece_visitor(void *context, uint64_t replicate, uint64_t part, uint64_t cap,
                           struct error *error);

/* Adds a piece, or replaces one that had unknowns, together with its rows and examples. With the
 * last piece of a replicate come its totals, and only then do the views show it. */
bool store_put_piece(struct store *store, const struct result_set *set, const struct piece *piece,
                     struct error *error);

/* Says, between transactions, whether only pieces and early rows are written from now on. SQLite
 * then checks no foreign keys, which would take an eighth of the time to store a row. The check
 * could not fail, as store_put_piece itself writes the replicate that the rows refer to. */
bool store_expect_only_pieces(struct store *store, bool only_pieces, struct error *error);

/* Fills a piece whose replicate and part are set. Its examples are those of the whole replicate. */
bool store_get_piece(struct store *store, const struct result_set *set, struct piece *piece,
                     bool *found, struct error *error);

/* Visits the stored pieces in order, from the result set's first replicate on. */
bool store_each_piece(struct store *store, const struct result_set *set, piece_visitor *visit,
                      void *context, struct error *error);

/* A number that rises when the result set's census is finished, or a finished replicate changes. */
bool store_read_revision(struct store *store, const struct result_set *set, int64_t *revision,
                         struct error *error);

/* Finished replicates ---------------------------------------------------------------------------*/

/* Returning false stops the walk; the visitor has then set the error. */
typedef bool sample_visitor(void *context, uint64_t replicate, int64_t run,
                            const struct tally *tally, struct error *error);

/* Sets `tally`, which is left empty when the census is not finished. It must hold `members`. */
bool store_read_census(struct store *store, const struct result_set *set, ps_count members,
                       struct tally *tally, struct error *error);

/* Visits the finished samples from the result set's first replicate to its last. The visitor may
 * use the store. */
bool store_each_sample(struct store *store, const struct result_set *set, sample_visitor *visit,
                       void *context, struct error *error);

/* Offers the examples of those same replicates to `examples`. */
bool store_read_examples(struct store *store, const struct result_set *set,
                         struct examples *examples, struct error *error);

/* Adds to `stored` those of their members that have rows. */
bool store_count_members(struct store *store, const struct result_set *set,
                         struct stored_members *stored, struct error *error);

#endif
