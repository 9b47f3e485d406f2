/* Storing and fetching pieces, the units of work. The caller holds a transaction. */
#ifndef STORE_RESULTS_PIECES_H
#define STORE_RESULTS_PIECES_H

#include "store/results/sources.h"

/* `cap` is 0 if the piece has no unknowns. Returning false stops the walk, with the error set. */
typedef bool piece_visitor(void *context, uint64_t replicate, uint64_t part, uint64_t cap,
                           struct error *error);

/* Adds a piece, or replaces one that had unknowns, together with its rows and examples. With the
 * last piece of a replicate come its totals, and only then do the views show it. */
bool store_put_piece(struct store *store, const struct source *source, const struct piece *piece,
                     struct error *error);

/* Fills a piece whose replicate and part are set. Its examples are those of the whole replicate. */
bool store_get_piece(struct store *store, const struct source *source, struct piece *piece,
                     bool *found, struct error *error);

/* Visits the stored pieces in order, from the source's first replicate on. */
bool store_each_piece(struct store *store, const struct source *source, piece_visitor *visit,
                      void *context, struct error *error);

/* A number that rises when the source's census is finished, or a finished replicate changes. */
bool store_read_revision(struct store *store, const struct source *source, int64_t *revision,
                         struct error *error);

#endif
