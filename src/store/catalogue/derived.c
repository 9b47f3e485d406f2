#include "store/catalogue/derived.h"

#include "store/tables.h"

#define VERDICT(x) NULL_UNLESS((x) != NO_VERDICT, INT(x))

void derived_forget_source(struct store *store, int64_t source) {
#define USERS "(SELECT definition FROM definition_sources WHERE source = ?)"
    sql_run(store, "DELETE FROM derived_schemes WHERE definition IN " USERS, BIND(INT(source)));
    sql_run(store, "UPDATE definitions SET stale = 1 WHERE NOT stale AND id IN " USERS,
            BIND(INT(source)));
#undef USERS
}

bool store_derive_experiment(struct store *store, const struct config *config,
                             const struct experiment *experiment, struct error *error) {
    store->deriving_definition = sql_int(
        store, "UPDATE definitions SET stale = 0 WHERE config = ? AND name = ? RETURNING id",
        BIND(INT(configs_find(store, config->path)), TEXT(experiment->name)));
    sql_run(store, "DELETE FROM derived_schemes WHERE definition = ?",
            BIND(INT(store->deriving_definition)));
    return sql_check(store, error);
}

static int lowest_length(const struct bin *bin) {
    if (bin->kind == BIN_LENGTHS)
        return bin->low;
    return length_of_outcome(bin->kind == BIN_UNKNOWN ? OUTCOME_UNKNOWN : OUTCOME_UNSOLVABLE);
}

bool store_derive_scheme(struct store *store, const struct scheme *fixed, const ps_count *counts,
                         struct error *error) {
    sql_run(store, "INSERT INTO derived_schemes (definition, name) VALUES (?, ?)",
            BIND(INT(store->deriving_definition), TEXT(fixed->name)));
    store->deriving_scheme = sqlite3_last_insert_rowid(store->db);
    ps_count total = 0;
    for (size_t i = 0; counts && i < fixed->count; i++)
        total += counts[i];
    for (size_t i = 0; i < fixed->count; i++) {
        const struct bin *bin = &fixed->bin[i];
        bool lengths = bin->kind == BIN_LENGTHS;
        sql_run(store, "INSERT INTO derived_bins VALUES (?, ?, ?, ?, ?, ?, ?)",
                BIND(INT(store->deriving_scheme), INT(i + 1), TEXT(bin->label),
                     INT(lowest_length(bin)),
                     NULL_UNLESS(!lengths || bin->high != BIN_OPEN,
                                 INT(lengths ? bin->high : lowest_length(bin))),
                     NULL_UNLESS(total > 0, COUNT(counts[i])),
                     NULL_UNLESS(total > 0, REAL((double)counts[i] / (double)total))));
    }
    return sql_check(store, error);
}

bool store_derive_sample_bin(struct store *store, const struct sample_bin_row *row,
                             struct error *error) {
    sql_run(store,
            "INSERT INTO derived_sample_bins" VALUES_AND_CHECKSUM("?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8"),
            BIND(INT(store->deriving_scheme), INT(row->size), INT(row->replicate),
                 INT(row->bin + 1), INT(row->count), REAL(row->ci_low), REAL(row->ci_high),
                 VERDICT(row->covered)));
    return sql_check(store, error);
}

bool store_derive_sample_fit(struct store *store, const struct sample_fit_row *row,
                             struct error *error) {
    sql_run(store,
            "INSERT INTO derived_fit" VALUES_AND_CHECKSUM("?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9"),
            BIND(INT(store->deriving_scheme), INT(row->size), INT(row->replicate),
                 REAL(row->max_error), REAL(row->total_variation), REAL(row->statistic),
                 INT(row->degrees), REAL(row->p_value), VERDICT(row->within)));
    return sql_check(store, error);
}

bool store_derive_convergence(struct store *store, const struct convergence_row *row,
                              struct error *error) {
    sql_run(store,
            "INSERT INTO derived_convergence" VALUES_AND_CHECKSUM(
                "?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15"),
            BIND(INT(store->deriving_scheme), INT(row->size), INT(row->replicates),
                 REAL(row->mean_max_error), REAL(row->bias), REAL(row->rmse), REAL(row->mean_width),
                 REAL(row->coverage), REAL(row->coverage_error), REAL(row->exact_coverage),
                 REAL(row->share_within), REAL(row->chance_within), VERDICT(row->chance_is_exact),
                 REAL(row->uniformity_p), VERDICT(row->flagged)));
    return sql_check(store, error);
}

bool store_derive_answer(struct store *store, const struct answer_row *row, struct error *error) {
    sql_run(store, "INSERT INTO derived_answers" VALUES_AND_CHECKSUM("?1, ?2, ?3, ?4, ?5"),
            BIND(INT(store->deriving_scheme), INT(row->safe), INT(row->is_exact), COUNT(row->drawn),
                 INT(row->large_enough)));
    return sql_check(store, error);
}

bool store_read_sufficiency(struct store *store, const struct config *config,
                            const struct experiment *experiment, struct sufficiency *sufficiency,
                            struct error *error) {
    sqlite3_stmt *query = sql_query(
        store,
        "SELECT coalesce(min(large_enough), ?), max(iif(drawn < safe, safe, 0))"
        " FROM derived_schemes JOIN derived_answers ON scheme = id WHERE definition = ?",
        BIND(INT(NO_VERDICT), INT(definitions_find_unchanged(store, config, experiment))));
    while (sql_row(store, query))
        *sufficiency = (struct sufficiency){.large_enough = sqlite3_column_int(query, 0),
                                            .needed = sqlite3_column_int64(query, 1)};
    return sql_check(store, error);
}
