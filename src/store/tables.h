/* What the store's files offer each other. Failures are sticky, as in sql.h. */
#ifndef STORE_TABLES_H
#define STORE_TABLES_H

#include "store/file/sql.h"
#include "store/results/sources.h"

/* functions.c */
void functions_register(struct store *store);
/* The VALUES of a row that ends in its checksum. `parameters` are numbered. */
#define VALUES_AND_CHECKSUM(parameters) " VALUES (" parameters ", checksum(" parameters "))"

/* totals.c */
void tally_encode(const struct tally *tally, struct text *text);
void tally_decode_add(struct store *store, const char *text, struct tally *tally);
/* Adds one row of length, facet and count, starting at `column`. */
void totals_add_row(struct store *store, sqlite3_stmt *query, int column, struct tally *tally);
/* False, with a zero tally, if the replicate is not finished. */
bool totals_read(struct store *store, int64_t source, uint64_t replicate, struct tally *tally);
void totals_write(struct store *store, int64_t source, uint64_t replicate,
                  const struct tally *tally);
/* Sets `sum` from the replicate's pieces, and returns how many there are. */
uint64_t totals_from_pieces(struct store *store, int64_t source, uint64_t replicate,
                            struct tally *sum);

/* members.c: the rows of one listed task */
void members_write(struct store *store, const struct source *source, const struct task *task,
                   const struct rows *rows);
void members_read(struct store *store, const struct source *source, const struct task *task,
                  struct rows *rows);
void members_delete(struct store *store, const struct source *source, const struct task *task);
uint64_t members_count(struct store *store, const struct source *source, uint64_t replicate);

/* specimens.c */
/* Offers the specimens of the finished replicates from `first` to `last` to `shelves`. */
void specimens_read_finished(struct store *store, const struct source *source,
                             struct shelf *shelves);
/* Likewise those of one replicate, which must be just as they were written. */
void specimens_read(struct store *store, const struct source *source, uint64_t replicate,
                    struct shelf *shelves);
/* Keeps the best of the stored ones and `shelves`. */
void specimens_add(struct store *store, const struct source *source, uint64_t replicate,
                   const struct shelf *shelves);

/* definitions.c */
/* 0 if the database does not know the config that stands at `path`. */
int64_t configs_find(struct store *store, const char *path);
/* 0 if the experiment was edited since it was last defined. */
int64_t definitions_find_unchanged(struct store *store, const struct config *config,
                                   const struct experiment *experiment);
/* Settles what name each experiment has in the views. */
void definitions_name(struct store *store);

/* growth.c */
enum { STREAM_TEXT = 256 };
/* Names what an experiment draws from: its population, generator and seed. */
char *stream_of(const struct experiment *experiment, char text[STREAM_TEXT]);
void growth_remember(struct store *store, int64_t config, const struct experiment *experiment);

/* derived.c */
/* Drops what was derived from a source, in every config. */
void derived_forget_source(struct store *store, int64_t source);

#endif
