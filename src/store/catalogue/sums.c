#include "store/catalogue/sums.h"

#include "model/experiment.h"
#include "store/file/sql.h"

#define KEY_OF(record)                                                                             \
    INT((record)->definition), TEXT((record)->measure), TEXT((record)->scheme),                    \
        INT((record)->size), INT((record)->basis)

bool store_read_sums(struct store *store, struct sums_record *record, struct error *error) {
    sqlite3_stmt *query =
        sql_query(store,
                  "SELECT replicates, sums FROM derived_sums"
                  " WHERE (definition, measure, scheme, size, basis) = (?, ?, ?, ?, ?)",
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
    sql_run(store, "REPLACE INTO derived_sums VALUES (?, ?, ?, ?, ?, ?, ?)",
            BIND(KEY_OF(record), INT(record->replicates), TEXT(text_string(&record->text))));
    return sql_check(store, error);
}
