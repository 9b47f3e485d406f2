/* The rows of members: all of a listed result set, and the rare ones of any other. */
#include <assert.h>

#include "store/results/tables.h"

/* Many rows to a statement let SQLite keep its place in the table between them. */
enum { ROWS_AT_ONCE = 64 };

#define OF_PIECE " FROM member_rows WHERE source = ? AND replicate = ? AND step >= ? AND step < ?"
#define BIND_PIECE(set, piece)                                                                     \
    BIND(INT((set)->id), INT((piece)->replicate), INT(result_set_first_step(set, (piece)->part)),  \
         INT(result_set_first_step(set, (piece)->part + 1)))

/* Names only as many of the columns a to d as the rows use. */
static sqlite3_stmt *query_insert(struct store *store, const struct result_set *set,
                                  const struct piece *piece, size_t rows) {
    int numbers = piece->results.rows.most_numbers;
    struct text sql = {0};
    text_printf(&sql,
                "INSERT OR FAIL INTO member_rows (source, replicate, step, facet, value, member,"
                " note%.*s) VALUES ",
                2 * numbers, ",a,b,c,d");
    for (size_t row = 0; row < rows; row++) {
        text_puts(&sql, row > 0 ? ",(?1,?2,?,?,?,?,?" : "(?1,?2,?,?,?,?,?");
        text_append(&sql, ",?,?,?,?", 2 * (size_t)numbers);
        text_puts(&sql, ")");
    }
    sqlite3_stmt *query =
        sql_query(store, text_string(&sql), BIND(INT(set->id), INT(piece->replicate)));
    text_free(&sql);
    return query;
}

static int bind_unless_empty(sqlite3_stmt *insert, int index, const char *text) {
    return sqlite3_bind_text(insert, index, *text ? text : NULL, -1, SQLITE_STATIC);
}

/* Returns the index of the next parameter. */
static int bind_row(struct store *store, sqlite3_stmt *insert, int index, const struct row *row,
                    int numbers) {
    sql_note(store, sqlite3_bind_int64(insert, index++, (int64_t)row->step));
    sql_note(store, sqlite3_bind_int(insert, index++, row->facet));
    sql_note(store, sqlite3_bind_int64(insert, index++, row->value));
    sql_note(store, bind_unless_empty(insert, index++, row->name.text));
    sql_note(store, bind_unless_empty(insert, index++, row->note));
    for (int i = 0; i < numbers; i++, index++)
        sql_note(store, i < row->name.numbers
                            ? sqlite3_bind_int64(insert, index, row->name.number[i])
                            : sqlite3_bind_null(insert, index));
    return index;
}

/* The order in which a piece's rows are written. Rows that come in order leave SQLite's pages an
 * eighth empty, so every tenth is held back, and fills the gaps in a second pass. */
enum { HOLD_BACK = 10 };

struct row_order {
    const struct rows *rows;
    size_t next, offset;
    bool second_pass;
};

/* One must be left. */
static void next_to_write(struct row_order *order, struct row *row) {
    for (;;) {
        if (order->next == order->rows->count)
            *order = (struct row_order){.rows = order->rows, .second_pass = true};
        rows_next(order->rows, &order->offset, row);
        if ((order->next++ % HOLD_BACK == 0) == order->second_pass)
            return;
    }
}

void members_write(struct store *store, const struct result_set *set, const struct piece *piece) {
    const struct rows *rows = &piece->results.rows;
    assert(!set->listed || rows->count == result_set_part_steps(set, piece->part));
    struct row_order order = {.rows = rows};
    for (size_t left = rows->count; left > 0 && !sql_failed(store);) {
        const size_t at_once = MIN(left, ROWS_AT_ONCE);
        sqlite3_stmt *insert = query_insert(store, set, piece, at_once);
        for (; left >= at_once && !sql_failed(store); left -= at_once) {
            int index = 3;
            for (size_t i = 0; i < at_once; i++) {
                struct row row;
                next_to_write(&order, &row);
                index = bind_row(store, insert, index, &row, rows->most_numbers);
            }
            sql_row(store, insert);
        }
    }
}

enum { STEP, FACET, VALUE, MEMBER, NOTE, NUMBERS };

struct row members_row(struct store *store, sqlite3_stmt *query) {
    struct row row = {.name.text = sql_text(store, query, MEMBER),
                      .facet = sql_index(store, query, FACET, FACET_LIMIT),
                      .value = sql_value(store, query, VALUE),
                      .note = sql_text(store, query, NOTE),
                      .step = sqlite3_column_int64(query, STEP)};
    for (int i = 0; i < MEMBER_NUMBERS; i++)
        if (sqlite3_column_type(query, NUMBERS + i) != SQLITE_NULL) {
            row.name.number[i] = sqlite3_column_int64(query, NUMBERS + i);
            row.name.numbers = i + 1;
        }
    return row;
}

void members_read(struct store *store, const struct result_set *set, struct piece *piece) {
    struct rows *rows = &piece->results.rows;
    uint64_t first = result_set_first_step(set, piece->part);
    sqlite3_stmt *query =
        sql_query(store, "SELECT " MEMBER_COLUMNS OF_PIECE, BIND_PIECE(set, piece));
    /* The primary key gives the order; in a listed piece, a row out of place ends the walk. */
    while (sql_row(store, query) &&
           (!set->listed || sqlite3_column_int64(query, STEP) == (int64_t)(first + rows->count))) {
        struct row row = members_row(store, query);
        rows_add(rows, &row);
    }
    sqlite3_reset(query);
    if (set->listed && rows->count != result_set_part_steps(set, piece->part))
        sql_damage(store, "member %s is missing from %s", DIGITS(first + rows->count + 1),
                   RESULT_SET_NAME(set, piece->replicate));
}

void members_delete(struct store *store, const struct result_set *set, const struct piece *piece) {
    sql_run(store, "DELETE" OF_PIECE, BIND_PIECE(set, piece));
}

uint64_t members_count(struct store *store, const struct result_set *set, uint64_t replicate) {
    return sql_int(store, "SELECT count(*) FROM member_rows WHERE source = ? AND replicate = ?",
                   BIND(INT(set->id), INT(replicate)));
}

/* Totals exist only for finished replicates, and spare a walk over a listed result set's many rows.
 */
bool store_count_members(struct store *store, const struct result_set *set,
                         struct stored_members *stored, struct error *error) {
#define FINISHED " WHERE source = ? AND replicate BETWEEN ? AND ? AND pieces = ?"
    const struct binding *range =
        BIND(INT(set->id), INT(set->first), INT(set->last), INT(set->parts));
    if (set->listed)
        stored->listed +=
            set->steps * sql_int(store, "SELECT count(*) FROM replicates" FINISHED, range);
    sqlite3_stmt *query = sql_query(
        store,
        set->listed ? "SELECT facet, value, count FROM replicates CROSS JOIN measure_totals"
                      " USING (source, replicate)" FINISHED " AND value < 0"
                    : "SELECT facet, value, 1 FROM replicates CROSS JOIN member_rows"
                      " USING (source, replicate)" FINISHED,
        range);
    while (sql_row(store, query))
        FAILURES_OF(stored->failures, sql_index(store, query, 0, FACET_LIMIT),
                    sql_value(store, query, 1)) += sqlite3_column_int64(query, 2);
    return sql_check(store, error);
}
