/* What the files of this folder offer each other. Failures are sticky, as in store/file/sql.h. */
#ifndef STORE_RESULTS_TABLES_H
#define STORE_RESULTS_TABLES_H

#include "store/file/sql.h"
#include "store/results/results.h"

/* totals.c */
void tally_encode(const struct tally *tally, struct text *text);
void tally_decode_add(struct store *store, const char *text, struct tally *tally);
/* False, with an empty tally, if the replicate is not finished. */
bool totals_read(struct store *store, int64_t set, uint64_t replicate, struct tally *tally);
void totals_write(struct store *store, int64_t set, uint64_t replicate, const struct tally *tally);
/* Puts one piece's new tally in the place of its old one. It touches only their values, of which a
 * replicate may have very many. False if the totals did not hold the old one. */
bool totals_replace(struct store *store, int64_t set, uint64_t replicate,
                    const struct tally *before, const struct tally *after);
/* Sets `sum` from the replicate's pieces, and returns how many there are. */
uint64_t totals_from_pieces(struct store *store, int64_t set, uint64_t replicate,
                            struct tally *sum);

/* members.c: the rows of one piece */
void members_write(struct store *store, const struct result_set *set, const struct piece *piece);
void members_read(struct store *store, const struct result_set *set, struct piece *piece);
void members_delete(struct store *store, const struct result_set *set, const struct piece *piece);
uint64_t members_count(struct store *store, const struct result_set *set, uint64_t replicate);
/* The current row of a query for these columns. Its texts last until the next. */
#define MEMBER_COLUMNS "step, facet, value, member, note, a, b, c, d"
struct row members_row(struct store *store, sqlite3_stmt *query);

#endif
