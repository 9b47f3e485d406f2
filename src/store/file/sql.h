/* A thin layer over SQLite's statements.
 *
 * Failure is sticky: after the first, every call does nothing and no query has rows. A function
 * runs its statements one after another and ends with sql_check. */
#ifndef STORE_FILE_SQL_H
#define STORE_FILE_SQL_H

#include <stdint.h>

#include "model/histogram.h"
#include "store/file/state.h"

/* A value to bind. Texts are copied. */
struct binding {
    enum { BINDING_END, BINDING_NULL, BINDING_INT, BINDING_REAL, BINDING_TEXT, BINDING_COUNT } type;
    union {
        int64_t integer;
        double real;      /* SQLite stores NAN as NULL */
        const char *text; /* may be NULL */
        ps_count count;
    };
};

#define INT(x) ((struct binding){.type = BINDING_INT, .integer = (int64_t)(x)})
#define REAL(x) ((struct binding){.type = BINDING_REAL, .real = (x)})
#define TEXT(x) ((struct binding){.type = BINDING_TEXT, .text = (x)})
#define COUNT(x) ((struct binding){.type = BINDING_COUNT, .count = (x)})
#define NULL_UNLESS(condition, x) ((condition) ? (x) : (struct binding){.type = BINDING_NULL})
#define BIND(...) ((const struct binding[]){__VA_ARGS__, {.type = BINDING_END}})

/* The VALUES of a row that ends in its checksum. `parameters` are numbered. */
#define VALUES_AND_CHECKSUM(parameters) " VALUES (" parameters ", checksum(" parameters "))"

/* Opens store->db, with `parameters` at the end of its URI. From then on a stop ends any wait, and
 * any statement that is slow. */
void sql_connect(struct store *store, const char *parameters, int flags);

/* Likewise with a connection that is open already. */
void sql_adopt(struct store *store, sqlite3 *db);
void sql_disconnect(struct store *store);

/* Runs a statement that SQLite would fail at once if the file is in use, and waits as for others.
 */
void sql_retry_busy(struct store *store, const char *sql);

/* A cached statement with `values`, which may be NULL, bound. Read it with sql_row to its end, or
 * leave it with sqlite3_reset. NULL after a failure. */
sqlite3_stmt *sql_query(struct store *store, const char *sql, const struct binding *values);
bool sql_row(struct store *store, sqlite3_stmt *query);

void sql_run(struct store *store, const char *sql, const struct binding *values);

/* Several statements, none cached. */
void sql_script(struct store *store, const char *sql);

/* Likewise after sqlite3_mprintf has filled in the format. There, "%w" in quotes is a name. */
void sql_format(struct store *store, const char *format, ...);

/* The first column of the first row, or 0 without one. */
int64_t sql_int(struct store *store, const char *sql, const struct binding *values);

/* Columns of the current row. A NULL text is "". A value out of range is damage, and gives 0. */
const char *sql_text(struct store *store, sqlite3_stmt *query, int column);
void sql_copy(struct store *store, sqlite3_stmt *query, int column, char *text, size_t size);
int sql_index(struct store *store, sqlite3_stmt *query, int column, int limit);
ps_count sql_count(struct store *store, sqlite3_stmt *query, int column);
int64_t sql_value(struct store *store, sqlite3_stmt *query, int column);

/* Records a result code of SQLite's, unless it is SQLITE_OK. */
void sql_note(struct store *store, int code);

/* Records a failure from outside SQLite, unless `ok`. */
void sql_keep(struct store *store, bool ok, const struct error *error);
void sql_fail(struct store *store, enum status status, const char *format, ...) PRINTF_LIKE(3, 4);

/* Records that the file holds something that we never write. */
void sql_damage(struct store *store, const char *format, ...) PRINTF_LIKE(2, 3);

static inline bool sql_failed(const struct store *store) {
    return store->failure.status != STATUS_OK;
}

/* Hands over and forgets the failure, if there was one. */
bool sql_check(struct store *store, struct error *error);

#endif
