#include "store/catalogue/derived.h"

#include "store/file/functions.h"

#define VERDICT(x) NULL_UNLESS((x) != NO_VERDICT, INT(x))

void derived_forget_source(struct store *store, int64_t source) {
#define USERS "(SELECT definition FROM definition_sources WHERE source = ?)"
    sql_run(store, "DELETE FROM derived_schemes WHERE definition IN " USERS, BIND(INT(source)));
    sql_run(store, "UPDATE definitions SET stale = 1 WHERE NOT stale AND id IN " USERS,
            BIND(INT(source)));
#undef USERS
}

bool store_clear_derived(struct store *store, int64_t definition, struct error *error) {
    sql_run(store, "UPDATE definitions SET stale = 0 WHERE id = ?", BIND(INT(definition)));
    sql_run(store, "DELETE FROM derived_schemes WHERE definition = ?", BIND(INT(definition)));
    return sql_check(store, error);
}

bool store_put_scheme(struct store *store, int64_t definition, const char *measure,
                      const struct scheme *fixed, const ps_count *counts, int64_t *scheme,
                      struct error *error) {
    *scheme = sql_int(
        store,
        "INSERT INTO derived_schemes (definition, name, measure) VALUES (?, ?, ?) RETURNING id",
        BIND(INT(definition), TEXT(fixed->name), TEXT(measure)));
    ps_count total = 0;
    for (size_t i = 0; counts && i < fixed->count; i++)
        total += counts[i];
    for (size_t i = 0; i < fixed->count; i++) {
        const struct bin *bin = &fixed->bin[i];
        sql_run(store, "INSERT INTO derived_bins VALUES (?, ?, ?, ?, ?, ?, ?)",
                BIND(INT(*scheme), INT(i + 1), TEXT(bin->label), INT(bin->low),
                     NULL_UNLESS(bin->kind != BIN_VALUES || bin->high != BIN_OPEN, INT(bin->high)),
                     NULL_UNLESS(total > 0, COUNT(counts[i])),
                     NULL_UNLESS(total > 0, REAL((double)counts[i] / (double)total))));
    }
    return sql_check(store, error);
}

bool store_put_sample_bin(struct store *store, int64_t scheme, const struct sample_bin_row *row,
                          struct error *error) {
    sql_run(store,
            "INSERT INTO derived_sample_bins" VALUES_AND_CHECKSUM("?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8"),
            BIND(INT(scheme), INT(row->size), INT(row->replicate), INT(row->bin + 1),
                 INT(row->count), REAL(row->ci_low), REAL(row->ci_high), VERDICT(row->covered)));
    return sql_check(store, error);
}

bool store_put_sample_fit(struct store *store, int64_t scheme, const struct sample_fit_row *row,
                          struct error *error) {
    sql_run(store,
            "INSERT INTO derived_fit" VALUES_AND_CHECKSUM("?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9"),
            BIND(INT(scheme), INT(row->size), INT(row->replicate), REAL(row->max_error),
                 REAL(row->total_variation), REAL(row->statistic), INT(row->degrees),
                 REAL(row->p_value), VERDICT(row->within)));
    return sql_check(store, error);
}

bool store_put_convergence(struct store *store, int64_t scheme, const struct convergence_row *row,
                           struct error *error) {
    sql_run(store,
            "INSERT INTO derived_convergence" VALUES_AND_CHECKSUM(
                "?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15"),
            BIND(INT(scheme), INT(row->size), INT(row->replicates), REAL(row->mean_max_error),
                 REAL(row->bias), REAL(row->rmse), REAL(row->mean_width), REAL(row->coverage),
                 REAL(row->coverage_error), REAL(row->exact_coverage), REAL(row->share_within),
                 REAL(row->chance_within), VERDICT(row->chance_is_exact), REAL(row->uniformity_p),
                 VERDICT(row->flagged)));
    return sql_check(store, error);
}

bool store_put_answer(struct store *store, int64_t scheme, const struct answer_row *row,
                      struct error *error) {
    sql_run(store, "INSERT INTO derived_answers" VALUES_AND_CHECKSUM("?1, ?2, ?3, ?4, ?5"),
            BIND(INT(scheme), INT(row->safe), INT(row->is_exact), COUNT(row->drawn),
                 INT(row->large_enough)));
    return sql_check(store, error);
}

bool store_read_sufficiency(struct store *store, int64_t definition,
                            struct sufficiency *sufficiency, struct error *error) {
    sqlite3_stmt *query =
        sql_query(store,
                  "SELECT coalesce(min(large_enough), ?), max(iif(drawn < safe, safe, 0))"
                  " FROM derived_schemes JOIN derived_answers ON scheme = id WHERE definition = ?",
                  BIND(INT(NO_VERDICT), INT(definition)));
    while (sql_row(store, query))
        *sufficiency = (struct sufficiency){.large_enough = sqlite3_column_int(query, 0),
                                            .needed = sqlite3_column_int64(query, 1)};
    return sql_check(store, error);
}
