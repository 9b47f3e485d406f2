/* One row for every member, in the table that the game's listing names. */
#include <assert.h>

#include "store/tables.h"

/* Many rows to a statement let SQLite keep its place in the table between them. */
enum { ROWS_AT_ONCE = 64 };

static int column_count(const struct listing *listing) {
    int count = 0;
    while (count < COLUMN_LIMIT && listing->columns[count])
        count++;
    return count;
}

static void append_columns(struct text *sql, const struct listing *listing) {
    text_puts(sql, "step, facet, length");
    for (int i = 0; i < column_count(listing); i++)
        text_printf(sql, ", %s", listing->columns[i]);
}

/* Consumes `sql`. */
static sqlite3_stmt *query_built(struct store *store, struct text *sql,
                                 const struct value *values) {
    if (sql->failed)
        sql_note(store, SQLITE_NOMEM);
    sqlite3_stmt *query = sql_query(store, text_string(sql), values);
    text_free(sql);
    return query;
}

/* Completes `sql` with the condition that picks the task's rows. */
static sqlite3_stmt *query_task(struct store *store, struct text *sql, const struct source *source,
                                const struct task *task) {
    text_printf(sql, " FROM %s WHERE source = ? AND replicate = ? AND step >= ? AND step < ?",
                source->game->listing->table);
    return query_built(store, sql,
                       BIND(INT(source->id), INT(task->stream.replicate), INT(task->first),
                            INT(task->first + task->count)));
}

static sqlite3_stmt *query_insert(struct store *store, const struct source *source,
                                  const struct task *task, size_t rows) {
    const struct listing *listing = source->game->listing;
    struct text sql = {0};
    text_printf(&sql, "INSERT OR FAIL INTO %s (source, replicate, ", listing->table);
    append_columns(&sql, listing);
    text_puts(&sql, ") VALUES ");
    for (size_t row = 0; row < rows; row++) {
        text_puts(&sql, row > 0 ? ",(?1,?2,?,?,?" : "(?1,?2,?,?,?");
        for (int i = 0; i < column_count(listing); i++)
            text_puts(&sql, ",?");
        text_puts(&sql, ")");
    }
    return query_built(store, &sql, BIND(INT(source->id), INT(task->stream.replicate)));
}

static int bind_cell(sqlite3_stmt *insert, int index, const struct cell *cell) {
    if (cell->type == CELL_TEXT)
        return sqlite3_bind_text(insert, index, cell->text, -1, SQLITE_STATIC);
    if (cell->type == CELL_INTEGER)
        return sqlite3_bind_int64(insert, index, cell->integer);
    return sqlite3_bind_null(insert, index);
}

/* Returns the index of the next parameter. */
static int bind_row(struct store *store, sqlite3_stmt *insert, int index, uint64_t step,
                    const struct row *row, int columns) {
    sql_note(store, sqlite3_bind_int64(insert, index++, (int64_t)step));
    sql_note(store, sqlite3_bind_int(insert, index++, row->facet));
    sql_note(store, sqlite3_bind_int(insert, index++, length_of_outcome(row->outcome)));
    for (int i = 0; i < columns; i++)
        sql_note(store, bind_cell(insert, index++, &row->cell[i]));
    return index;
}

void members_write(struct store *store, const struct source *source, const struct task *task,
                   const struct rows *rows) {
    assert(rows->count == task->count);
    int columns = column_count(source->game->listing);
    size_t offset = 0;
    size_t done = 0;
    for (size_t at_once = ROWS_AT_ONCE; done < rows->count; at_once = 1) {
        sqlite3_stmt *insert = query_insert(store, source, task, at_once);
        while (!sql_failed(store) && done + at_once <= rows->count) {
            int index = 3;
            for (size_t end = done + at_once; done < end; done++) {
                struct row row;
                rows_next(rows, &offset, &row);
                index = bind_row(store, insert, index, task->first + done, &row, columns);
            }
            sql_row(store, insert);
        }
        if (sql_failed(store))
            return;
    }
}

static struct cell read_cell(struct store *store, sqlite3_stmt *query, int column) {
    switch (sqlite3_column_type(query, column)) {
    case SQLITE_NULL:
        return (struct cell){.type = CELL_NULL};
    case SQLITE_INTEGER:
        return (struct cell){.type = CELL_INTEGER, .integer = sqlite3_column_int64(query, column)};
    default:
        return (struct cell){.type = CELL_TEXT, .text = sql_text(store, query, column)};
    }
}

void members_read(struct store *store, const struct source *source, const struct task *task,
                  struct rows *rows) {
    const struct listing *listing = source->game->listing;
    struct text sql = {0};
    text_puts(&sql, "SELECT ");
    append_columns(&sql, listing);
    sqlite3_stmt *query = query_task(store, &sql, source, task);
    char name[128];
    size_t last = 0;
    struct row row;
    /* The primary key gives the order; a row out of place ends the walk. */
    while (sql_row(store, query) &&
           sqlite3_column_int64(query, 0) == (int64_t)(task->first + rows->count)) {
        int64_t facet = sqlite3_column_int64(query, 1);
        row = (struct row){.facet = (int)facet,
                           .outcome = outcome_of_length(sqlite3_column_int64(query, 2))};
        for (int i = 0; i < column_count(listing); i++)
            row.cell[i] = read_cell(store, query, 3 + i);
        if (row.outcome < 0 || facet < 0 || facet >= FACET_LIMIT) {
            listing->name(&row, name, sizeof name);
            sql_damage(store, "%s in %s has an impossible outcome", name, listing->table);
        }
        last = rows->packed.length;
        rows_add(rows, &row);
    }
    sqlite3_reset(query);
    if (rows->packed.failed)
        sql_note(store, SQLITE_NOMEM);
    if (rows->count == task->count || sql_failed(store))
        return;
    if (rows->count > 0) {
        rows_next(rows, &last, &row);
        listing->name(&row, name, sizeof name);
    }
    sql_damage(store, "%s lacks row %s of source %s, the one after %s", listing->table,
               DIGITS(task->first + rows->count + 1), DIGITS(source->id),
               rows->count > 0 ? name : "the end of a piece");
}

void members_delete(struct store *store, const struct source *source, const struct task *task) {
    struct text sql = {0};
    text_puts(&sql, "DELETE");
    sql_row(store, query_task(store, &sql, source, task));
}

uint64_t members_count(struct store *store, const struct source *source, uint64_t replicate) {
    char sql[128];
    string_format(sql, sizeof sql, "SELECT count(*) FROM %s WHERE source = ? AND replicate = ?",
                  source->game->listing->table);
    return sql_int(store, sql, BIND(INT(source->id), INT(replicate)));
}
