#include "store/catalogue/compared.h"

#include "store/file/sql.h"

#define ROW "?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15"

bool store_put_compared(struct store *store, const struct compared_table *table,
                        const struct compared_row *row, struct error *error) {
    sql_run(store,
            "REPLACE INTO compared_shares SELECT " ROW ", checksum(" ROW ") WHERE NOT EXISTS ("
            " SELECT 1 FROM compared_shares WHERE (config, comparison, position, side) ="
            " (?1, ?2, ?3, ?4) AND (" COMPARED_COLUMNS ", checksum) IS (" ROW ", checksum(" ROW
            ")))",
            BIND(INT(table->config), INT(table->number), INT(row->bin + 1), INT(row->side),
                 INT(row->definition), TEXT(table->setting), TEXT(table->measure),
                 TEXT(table->scheme), TEXT(row->label), INT(row->is_census), REAL(row->share),
                 REAL(row->low), REAL(row->high), REAL(row->paired_low), REAL(row->paired_high)));
    return sql_check(store, error);
}

bool store_trim_compared(struct store *store, const struct compared_table *table,
                         struct error *error) {
    sql_run(store,
            "DELETE FROM compared_shares"
            " WHERE config = ? AND comparison = ? AND (position > ? OR side >= ?)",
            BIND(INT(table->config), INT(table->number), INT(table->bins), INT(table->sides)));
    return sql_check(store, error);
}

bool store_end_compared(struct store *store, int64_t config, size_t count, struct error *error) {
    sql_run(store, "DELETE FROM compared_shares WHERE config = ? AND comparison >= ?",
            BIND(INT(config), INT(count)));
    return sql_check(store, error);
}
