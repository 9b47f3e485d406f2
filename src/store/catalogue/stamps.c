#include "store/catalogue/stamps.h"

#include "model/experiment.h"
#include "store/file/sql.h"

bool store_read_analysis(struct store *store, int64_t definition, struct analysis_record *record,
                         struct error *error) {
    sqlite3_stmt *query =
        sql_query(store,
                  "SELECT stamp, replicates, verdict, needed, misfit_size, misfit_scheme, symptom,"
                  " p_value FROM derived_analyses WHERE definition = ?",
                  BIND(INT(definition)));
    *record = (struct analysis_record){0};
    while (sql_row(store, query)) {
        struct misfit *misfit = &record->verdict.misfit;
        record->found = true;
        record->stamp = sqlite3_column_int64(query, 0);
        record->replicates = sql_index(store, query, 1, REPLICATE_LIMIT + 1);
        record->verdict.kind = sql_index(store, query, 2, VERDICT_KINDS);
        record->verdict.needed = sqlite3_column_int64(query, 3);
        misfit->size = sqlite3_column_int64(query, 4);
        sql_copy(store, query, 5, misfit->scheme, sizeof misfit->scheme);
        sql_copy(store, query, 6, misfit->symptom, sizeof misfit->symptom);
        misfit->p_value = sqlite3_column_double(query, 7);
    }
    return sql_check(store, error);
}

bool store_put_analysis(struct store *store, int64_t definition,
                        const struct analysis_record *record, struct error *error) {
    const struct misfit *misfit = &record->verdict.misfit;
    sql_run(store,
            "REPLACE INTO derived_analyses (definition, stamp, replicates, verdict,"
            " needed, misfit_size, misfit_scheme, symptom, p_value)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            BIND(INT(definition), INT(record->stamp), INT(record->replicates),
                 INT(record->verdict.kind), INT(record->verdict.needed), INT(misfit->size),
                 TEXT(misfit->scheme), TEXT(misfit->symptom), REAL(misfit->p_value)));
    return sql_check(store, error);
}

/* A record may have been deleted by hand, so each definition gets one for the trigger to fire on.
 */
bool store_drop_analyses(struct store *store, int64_t config, struct error *error) {
    const struct binding *key = BIND(INT(config));
    sql_run(store,
            "INSERT OR IGNORE INTO derived_analyses (definition) SELECT id FROM definitions"
            " WHERE config = ?",
            key);
    sql_run(store,
            "DELETE FROM derived_analyses"
            " WHERE definition IN (SELECT id FROM definitions WHERE config = ?)",
            key);
    return sql_check(store, error);
}

#define KEY_OF(record)                                                                             \
    INT((record)->definition), TEXT((record)->measure), TEXT((record)->scheme),                    \
        INT((record)->size), INT((record)->stamp)

bool store_read_sums(struct store *store, struct sums_record *record, struct error *error) {
    sqlite3_stmt *query =
        sql_query(store,
                  "SELECT replicates, sums FROM derived_sums"
                  " WHERE (definition, measure, scheme, size, stamp) = (?, ?, ?, ?, ?)",
                  BIND(KEY_OF(record)));
    record->replicates = 0;
    text_clear(&record->text);
    while (sql_row(store, query)) {
        record->replicates = sql_index(store, query, 0, REPLICATE_LIMIT + 1);
        text_puts(&record->text, sql_text(store, query, 1));
    }
    return sql_check(store, error);
}

bool store_put_sums(struct store *store, const struct sums_record *record, struct error *error) {
    sql_run(store,
            "REPLACE INTO derived_sums (definition, measure, scheme, size, stamp, replicates, sums)"
            " VALUES (?, ?, ?, ?, ?, ?, ?)",
            BIND(KEY_OF(record), INT(record->replicates), TEXT(text_string(&record->text))));
    return sql_check(store, error);
}

bool store_read_report(struct store *store, int64_t config, struct report_record *record,
                       struct error *error) {
    sqlite3_stmt *query = sql_query(
        store, "SELECT figures, whole, folder, summary FROM written_reports WHERE config = ?",
        BIND(INT(config)));
    while (sql_row(store, query)) {
        record->figures = sqlite3_column_int64(query, 0);
        record->whole = sqlite3_column_int64(query, 1);
        text_puts(&record->folder, sql_text(store, query, 2));
        text_puts(&record->summary, sql_text(store, query, 3));
    }
    return sql_check(store, error);
}

bool store_put_report(struct store *store, int64_t config, const struct report_record *record,
                      struct error *error) {
    sql_run(store,
            "REPLACE INTO written_reports (config, figures, whole, folder, summary)"
            " VALUES (?, ?, ?, ?, ?)",
            BIND(INT(config), INT(record->figures), INT(record->whole),
                 TEXT(text_string(&record->folder)), TEXT(text_string(&record->summary))));
    return sql_check(store, error);
}
