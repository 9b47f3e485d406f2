#include "store/catalogue/estimates.h"

#include <math.h>

#include "store/catalogue/derived.h"
#include "store/file/sql.h"

/* Both take the config, and then the definition. */
#define OWN_ROWS " FROM derived_quantities WHERE definition = ?2 AND setting IS NULL"
#define COMPARED_ROWS                                                                              \
    " FROM derived_quantities WHERE config = ?1 AND setting IS NOT NULL AND ?2 = 0"

bool store_begin_estimates(const struct estimate_rows *rows, struct error *error) {
    if (!rows->checking)
        sql_run(rows->store, rows->definition ? "DELETE" OWN_ROWS : "DELETE" COMPARED_ROWS,
                BIND(INT(rows->config), INT(rows->definition)));
    return sql_check(rows->store, error);
}

static void note_mismatch(const struct estimate_rows *rows, int64_t definition) {
    char name[128] = "";
    sqlite3_stmt *query =
        sql_query(rows->store, "SELECT name FROM definitions WHERE id = ?", BIND(INT(definition)));
    while (sql_row(rows->store, query))
        sql_copy(rows->store, query, 0, name, sizeof name);
    sql_damage(rows->store, "the %s%s%s " DERIVED_FAULT,
               rows->definition ? "estimates" : "comparisons", *name ? " of " : "", name);
}

/* A percentile is a whole number, which may have more digits than a double. */
static struct binding figure(const struct estimate_row *row, double real, int64_t whole) {
    return row->quantity.kind == QUANTITY_PERCENTILE ? NULL_UNLESS(whole >= 0, INT(whole))
                                                     : REAL(real);
}

bool store_put_estimate(struct estimate_rows *rows, const struct estimate_row *row,
                        struct error *error) {
    static const struct derived_table table = {DERIVED_TABLE(
        "derived_quantities",
        "definition, comparison, other, measure, kind, scheme, position, config, setting, label,"
        " percent, members, count, unknown, value, low, high, wide_low, wide_high, is_census,"
        " is_exact, paired, method",
        "?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19, ?20,"
        " ?21, ?22, ?23",
        "(definition, comparison, other, measure, kind, scheme, position) = (?1, ?2, ?3, ?4, ?5, "
        "?6, ?7)")};
    const struct quantity *quantity = &row->quantity;
    const struct estimate *found = &row->estimate;
    bool is_side = row->comparison > 0 && row->other == 0;
    const struct binding *values =
        BIND(INT(row->definition), INT(row->comparison), INT(row->other), TEXT(row->measure),
             TEXT(quantity_name(quantity->kind)), TEXT(row->scheme ? row->scheme : ""),
             INT(row->position + 1), INT(rows->config), TEXT(row->setting),
             TEXT(quantity->bin ? quantity->bin->label : NULL),
             NULL_UNLESS(quantity->percent > 0, REAL(percent_of(quantity->percent))),
             COUNT(found->total), COUNT(found->count), COUNT(found->unknown),
             figure(row, found->value, found->whole.value),
             figure(row, found->interval.low, found->whole.low),
             figure(row, found->interval.high, found->whole.high),
             NULL_UNLESS(is_side, REAL(row->against_sample.low)),
             NULL_UNLESS(is_side, REAL(row->against_sample.high)),
             NULL_UNLESS(is_side, INT(row->is_census)), INT(found->exact), INT(found->paired),
             TEXT(found->method));
    rows->count++;
    if (!derived_put(rows->store, &table, values, rows->checking))
        note_mismatch(rows, row->definition);
    return sql_check(rows->store, error);
}

bool store_end_estimates(const struct estimate_rows *rows, struct error *error) {
    const char *count =
        rows->definition ? "SELECT count(*)" OWN_ROWS : "SELECT count(*)" COMPARED_ROWS;
    if (rows->checking &&
        (uint64_t)sql_int(rows->store, count, BIND(INT(rows->config), INT(rows->definition))) !=
            rows->count)
        note_mismatch(rows, rows->definition);
    return sql_check(rows->store, error);
}

bool store_read_comparisons_stamp(struct store *store, int64_t config, uint64_t *stamp,
                                  struct error *error) {
    *stamp =
        sql_int(store, "SELECT stamp FROM derived_comparisons WHERE config = ?", BIND(INT(config)));
    return sql_check(store, error);
}

bool store_put_comparisons_stamp(struct store *store, int64_t config, uint64_t stamp,
                                 struct error *error) {
    sql_run(store,
            "INSERT INTO derived_comparisons (config, stamp) VALUES (?1, ?2) ON CONFLICT DO UPDATE "
            "SET stamp = ?2",
            BIND(INT(config), INT(stamp)));
    return sql_check(store, error);
}

static double real_or_nan(sqlite3_stmt *query, int column) {
    return sqlite3_column_type(query, column) == SQLITE_NULL ? NAN
                                                             : sqlite3_column_double(query, column);
}

bool store_read_estimates(struct store *store, int64_t definition,
                          struct stored_estimates *estimates, struct error *error) {
    sqlite3_stmt *query =
        sql_query(store,
                  "SELECT scheme, label, count, members, low, high FROM derived_quantities AS q"
                  " JOIN derived_schemes AS s ON (s.definition, s.name) = (q.definition, q.scheme)"
                  " WHERE q.definition = ? AND comparison = 0 ORDER BY s.id, position",
                  BIND(INT(definition)));
    for (size_t capacity = 0; sql_row(store, query);) {
        estimates->bins =
            array_grow(estimates->bins, &capacity, estimates->count, sizeof *estimates->bins);
        struct stored_estimate *bin = &estimates->bins[estimates->count++];
        sql_copy(store, query, 0, bin->scheme, sizeof bin->scheme);
        sql_copy(store, query, 1, bin->bin, sizeof bin->bin);
        bin->count = sql_count(store, query, 2);
        bin->draws = sql_count(store, query, 3);
        bin->ci_low = real_or_nan(query, 4);
        bin->ci_high = real_or_nan(query, 5);
        if (bin->draws == 0 || bin->count > bin->draws)
            sql_damage(store, "an estimate of scheme %s is not a share", bin->scheme);
    }
    sqlite3_reset(query);
    return sql_check(store, error);
}
