#include "store/catalogue/derived.h"

#include <string.h>

#include "base/format.h"
#include "base/rounding.h"
#include "store/file/sql.h"

#define VERDICT(x) NULL_UNLESS((x) != NO_VERDICT, INT(x))

static bool columns_agree(struct store *store, sqlite3_stmt *query, int stored, int given) {
    int type = sqlite3_column_type(query, stored);
    if ((type == SQLITE_NULL) != (sqlite3_column_type(query, given) == SQLITE_NULL))
        return false;
    if (type == SQLITE_FLOAT)
        return same_but_for_rounding(sqlite3_column_double(query, stored),
                                     sqlite3_column_double(query, given));
    return strcmp(sql_text(store, query, stored), sql_text(store, query, given)) == 0;
}

bool derived_put(struct store *store, const struct derived_table *table, const struct binding *row,
                 bool checking) {
    if (!checking) {
        sql_run(store, table->put, row);
        return true;
    }
    sqlite3_stmt *query = sql_query(store, table->compare, row);
    bool same = sql_row(store, query);
    int columns = same ? sqlite3_column_count(query) / 2 : 0;
    for (int i = 0; same && i < columns; i++)
        same = columns_agree(store, query, i, columns + i);
    sqlite3_reset(query);
    return same;
}

/* `size` and `replicate` name the row in a message, unless they are 0. */
static bool put_row(const struct derived_scheme *scheme, const struct derived_table *table,
                    const struct binding *row, uint64_t size, uint64_t replicate,
                    struct error *error) {
    struct store *store = scheme->store;
    if (!derived_put(store, table, row, scheme->checking))
        sql_damage(store, "%s%s%s in scheme %.40s of %.40s " DERIVED_FAULT, table->title,
                   replicate ? FORMATTED(" of replicate %s", DIGITS(replicate)) : "",
                   size ? FORMATTED(" of size %s", DIGITS(size)) : "", scheme->name,
                   scheme->experiment);
    return sql_check(store, error);
}

static void find_scheme(struct derived_scheme *scheme) {
    struct store *store = scheme->store;
    const struct binding *key =
        BIND(INT(scheme->definition), TEXT(scheme->name), TEXT(scheme->measure));
    if (!scheme->checking)
        sql_run(
            store,
            "INSERT OR IGNORE INTO derived_schemes (definition, name, measure) VALUES (?, ?, ?)",
            key);
    scheme->id = sql_int(
        store, "SELECT id FROM derived_schemes WHERE (definition, name, measure) = (?, ?, ?)", key);
    if (!scheme->checking)
        sql_run(store, "DELETE FROM derived_bins WHERE scheme = ?", BIND(INT(scheme->id)));
}

bool store_open_scheme(struct derived_scheme *scheme, const struct scheme *fixed,
                       const ps_count *counts, struct error *error) {
    static const struct derived_table table = {
        DERIVED_TABLE("derived_bins", "scheme, position, label, low, high, count, probability",
                      "?1, ?2, ?3, ?4, ?5, ?6, ?7", "(scheme, position) = (?1, ?2)"),
        "the bins"};
    find_scheme(scheme);
    ps_count total = 0;
    for (size_t i = 0; counts && i < fixed->count; i++)
        total += counts[i];
    bool ok = sql_check(scheme->store, error);
    for (size_t i = 0; ok && i < fixed->count; i++) {
        const struct bin *bin = &fixed->bin[i];
        ok = put_row(
            scheme, &table,
            BIND(INT(scheme->id), INT(i + 1), TEXT(bin->label), INT(bin->low),
                 NULL_UNLESS(bin->kind != BIN_VALUES || bin->high != BIN_OPEN, INT(bin->high)),
                 NULL_UNLESS(total > 0, COUNT(counts[i])),
                 NULL_UNLESS(total > 0, REAL((double)counts[i] / (double)total))),
            0, 0, error);
    }
    return ok;
}

bool store_trim_samples(const struct derived_scheme *scheme, uint64_t size, uint64_t kept,
                        struct error *error) {
#define LATER " WHERE scheme = ? AND size = ? AND replicate > ?"
    const struct binding *key = BIND(INT(scheme->id), INT(size), INT(kept));
    if (!scheme->checking) {
        sql_run(scheme->store, "DELETE FROM derived_sample_bins" LATER, key);
        sql_run(scheme->store, "DELETE FROM derived_fit" LATER, key);
    }
    return sql_check(scheme->store, error);
#undef LATER
}

bool store_put_sample_bin(const struct derived_scheme *scheme, const struct sample_bin_row *row,
                          struct error *error) {
    static const struct derived_table table = {
        DERIVED_TABLE("derived_sample_bins",
                      "scheme, size, replicate, position, count, ci_low, ci_high, covered",
                      "?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8",
                      "(scheme, size, replicate, position) = (?1, ?2, ?3, ?4)"),
        "the intervals"};
    return put_row(scheme, &table,
                   BIND(INT(scheme->id), INT(row->size), INT(row->replicate), INT(row->bin + 1),
                        INT(row->count), REAL(row->ci_low), REAL(row->ci_high),
                        VERDICT(row->covered)),
                   row->size, row->replicate, error);
}

bool store_put_sample_fit(const struct derived_scheme *scheme, const struct sample_fit_row *row,
                          struct error *error) {
    static const struct derived_table table = {
        DERIVED_TABLE("derived_fit",
                      "scheme, size, replicate, max_error, total_variation, statistic, degrees, "
                      "p_value, within_tolerance",
                      "?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9",
                      "(scheme, size, replicate) = (?1, ?2, ?3)"),
        "the tests of fit"};
    return put_row(scheme, &table,
                   BIND(INT(scheme->id), INT(row->size), INT(row->replicate), REAL(row->max_error),
                        REAL(row->total_variation), REAL(row->statistic), INT(row->degrees),
                        REAL(row->p_value), VERDICT(row->within)),
                   row->size, row->replicate, error);
}

bool store_put_convergence(const struct derived_scheme *scheme, const struct convergence_row *row,
                           struct error *error) {
    static const struct derived_table table = {
        DERIVED_TABLE("derived_convergence",
                      "scheme, size, replicates, mean_max_error, bias, rmse, mean_width, coverage, "
                      "coverage_error, exact_coverage, share_within, chance_within, "
                      "chance_is_exact, uniformity_p, flagged",
                      "?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15",
                      "(scheme, size) = (?1, ?2)"),
        "the convergence figures"};
    return put_row(scheme, &table,
                   BIND(INT(scheme->id), INT(row->size), INT(row->replicates),
                        REAL(row->mean_max_error), REAL(row->bias), REAL(row->rmse),
                        REAL(row->mean_width), REAL(row->coverage), REAL(row->coverage_error),
                        REAL(row->exact_coverage), REAL(row->share_within),
                        REAL(row->chance_within), VERDICT(row->chance_is_exact),
                        REAL(row->uniformity_p), VERDICT(row->flagged)),
                   row->size, 0, error);
}

bool store_put_answer(const struct derived_scheme *scheme, const struct answer_row *row,
                      struct error *error) {
    static const struct derived_table table = {
        DERIVED_TABLE("derived_answers", "scheme, safe, is_exact, drawn, large_enough",
                      "?1, ?2, ?3, ?4, ?5", "scheme = ?1"),
        "the answers"};
    return put_row(scheme, &table,
                   BIND(INT(scheme->id), INT(row->safe), INT(row->is_exact), COUNT(row->drawn),
                        VERDICT(row->large_enough)),
                   0, 0, error);
}
