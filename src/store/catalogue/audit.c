#include "store/catalogue/audit.h"

#include "store/catalogue/definitions.h"
#include "store/file/damage.h"
#include "store/results/tables.h"

/* clang-format off */
#define REPLICATES "(SELECT total(replicates) FROM derived_convergence WHERE scheme = s.id)"

/* Each query gives one sentence for each fault. */
static const char *const audits[] = {
    /* Users' own tables are their own business. */
    "SELECT 'a row of ' || \"table\" || ' has lost its row of ' || parent"
    " FROM own_tables, pragma_foreign_key_check(name)",

    "SELECT printf('the note of the finished replicates of source %d is wrong', source)"
    " FROM finished_stretches AS x JOIN sources ON id = source"
    " WHERE ((end_replicate - first_replicate) * parts, x.cap) IS NOT"
    "  (SELECT count(*), min(cap) FROM pieces WHERE source = x.source"
    "   AND replicate >= first_replicate AND replicate < end_replicate)",

    /* Analysing again finds each row that is wrong or missing, but not one too many. */
    "SELECT printf('scheme %s of %s has lost or gained a row', s.name, d.name)"
    " FROM derived_schemes AS s JOIN definitions AS d ON d.id = s.definition"
    " WHERE (SELECT count(*) FROM derived_sample_bins WHERE scheme = s.id)"
    "  <> " REPLICATES " * (SELECT count(*) FROM derived_bins WHERE scheme = s.id)"
    " OR (SELECT count(*) FROM derived_fit WHERE scheme = s.id)"
    "  <> " REPLICATES " * EXISTS (SELECT 1 FROM derived_bins WHERE scheme = s.id AND count NOT NULL)"
    " OR (" REPLICATES " > 0 AND s.id NOT IN (SELECT scheme FROM derived_answers))",
};
/* clang-format on */

bool store_audit_file(struct store *store, struct error *error) {
    damage_check_fully(store);
    for (size_t i = 0; i < COUNT_OF(audits); i++) {
        sqlite3_stmt *faults = sql_query(store, audits[i], NULL);
        while (sql_row(store, faults))
            sql_damage(store, "%s", sql_text(store, faults, 0));
    }
    return sql_check(store, error) && store_audit_definitions(store, error);
}

static uint64_t rows_expected(struct store *store, const struct result_set *set,
                              uint64_t replicate) {
    sqlite3_stmt *query =
        sql_query(store, "SELECT part, rare_rows FROM pieces WHERE source = ? AND replicate = ?",
                  BIND(INT(set->id), INT(replicate)));
    uint64_t rows = 0;
    while (sql_row(store, query))
        rows += set->listed ? result_set_part_steps(set, sqlite3_column_int64(query, 0))
                            : (uint64_t)sqlite3_column_int64(query, 1);
    return rows;
}

static void audit_replicate(struct store *store, const struct result_set *set, uint64_t replicate,
                            uint64_t pieces) {
    struct tally sum = {0};
    struct tally totals = {0};
    if (totals_from_pieces(store, set->id, replicate, &sum) != pieces)
        sql_damage(store, "%s has lost or gained a piece", RESULT_SET_NAME(set, replicate));
    if (pieces != set->parts)
        tally_clear(&sum);
    totals_read(store, set->id, replicate, &totals);
    char difference[160];
    if (tally_differs(&totals, &sum, difference, sizeof difference))
        sql_damage(store, "the totals of %s differ from the sum of its pieces: %s",
                   RESULT_SET_NAME(set, replicate), difference);
    tally_free(&sum);
    tally_free(&totals);
    uint64_t rows = members_count(store, set, replicate);
    uint64_t expected = rows_expected(store, set, replicate);
    if (rows != expected)
        sql_damage(store, "%s has %s stored members, not %s", RESULT_SET_NAME(set, replicate),
                   DIGITS(rows), DIGITS(expected));
}

bool store_audit_result_set(struct store *store, const struct result_set *set,
                            struct error *error) {
    sqlite3_stmt *query = sql_query(
        store, "SELECT replicate, pieces FROM replicates WHERE source = ?", BIND(INT(set->id)));
    while (sql_row(store, query))
        audit_replicate(store, set, sqlite3_column_int64(query, 0), sqlite3_column_int64(query, 1));
    return sql_check(store, error);
}
