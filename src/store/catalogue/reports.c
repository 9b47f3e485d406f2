#include "store/catalogue/reports.h"

#include "store/file/sql.h"

bool store_read_report(struct store *store, int64_t config, struct report_record *record,
                       struct error *error) {
    sqlite3_stmt *query = sql_query(
        store, "SELECT results, wording, files, summary FROM written_reports WHERE config = ?",
        BIND(INT(config)));
    while (sql_row(store, query)) {
        record->found = true;
        record->results = sqlite3_column_int64(query, 0);
        record->wording = sqlite3_column_int64(query, 1);
        record->files = sqlite3_column_int64(query, 2);
        text_puts(&record->summary, sql_text(store, query, 3));
    }
    return sql_check(store, error);
}

bool store_put_report(struct store *store, int64_t config, const struct report_record *record,
                      struct error *error) {
    sql_run(store, "REPLACE INTO written_reports VALUES (?, ?, ?, ?, ?)",
            BIND(INT(config), INT(record->results), INT(record->wording), INT(record->files),
                 TEXT(text_string(&record->summary))));
    return sql_check(store, error);
}
