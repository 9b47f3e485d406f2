#include "store/audit.h"

#include "store/results/tables.h"

/* clang-format off */
#define SCHEME_OF(rows)                                                                            \
    " FROM " rows " AS x JOIN derived_schemes AS s ON s.id = x.scheme"                             \
    " JOIN definitions AS d ON d.id = s.definition"

/* `what` is an SQL expression that names the row. */
#define CHANGED_ROWS(table, columns, what)                                                         \
    "SELECT printf('%s of size %d in scheme %s of %s was changed', " what ", size, s.name, d.name)" \
    SCHEME_OF(table) " WHERE checksum <> checksum(" columns ")"

/* Each query gives one sentence for each fault. */
static const char *const audits[] = {
    "SELECT integrity_check FROM pragma_integrity_check WHERE integrity_check <> 'ok'",

    /* Users' own tables are their own business. */
    "SELECT 'a row of ' || \"table\" || ' has lost its row of ' || parent"
    " FROM (VALUES ('run_log'), ('replicates'), ('pieces'), ('measure_totals'), ('example_rows'),"
    "  ('member_rows'), ('definitions'), ('definition_sources'), ('definition_settings'),"
    "  ('additions'), ('derived_schemes'), ('derived_bins'), ('derived_sample_bins'),"
    "  ('derived_fit'), ('derived_convergence'), ('derived_answers')),"
    " pragma_foreign_key_check(column1)",

    "SELECT printf('bin %s of scheme %s of %s does not match %s', b.label, s.name, d.name,"
    "  iif(x.size = 0, 'the census', 'replicate ' || x.replicate || ' of size ' || x.size))"
    " FROM (SELECT scheme, position, 0 AS size, 0 AS replicate, count FROM derived_bins"
    "       WHERE count IS NOT NULL UNION ALL"
    "       SELECT scheme, position, size, replicate, count FROM derived_sample_bins) AS x"
    " JOIN derived_bins AS b USING (scheme, position)"
    " JOIN derived_schemes AS s ON s.id = x.scheme JOIN definitions AS d ON d.id = s.definition"
    " WHERE CAST(x.count AS TEXT) <> (SELECT exact_sum(t.count) FROM measure_totals AS t"
    "  WHERE t.source = (SELECT source FROM definition_sources JOIN sources ON id = source"
    "                    WHERE definition = d.id AND size = x.size AND measure = s.measure"
    "                    AND x.replicate BETWEEN first_replicate AND last_replicate)"
    "  AND t.replicate = x.replicate AND t.value BETWEEN b.low AND coalesce(b.high, 1e19))",

    "SELECT printf('the probabilities of scheme %s of %s do not match its counts, as in bin %s',"
    "  s.name, d.name, label)"
    SCHEME_OF("(SELECT *, count / total(count) OVER (PARTITION BY scheme) AS share"
              " FROM derived_bins)")
    " WHERE (probability IS NULL) <> (count IS NULL) OR abs(probability - share) > 1e-12 * share",

    "SELECT printf('replicate %d of size %d lacks a bin of scheme %s of %s', replicate, size,"
    "  s.name, d.name)"
    SCHEME_OF("(SELECT scheme, size, replicate, count(*) AS bins FROM derived_sample_bins"
              " GROUP BY scheme, size, replicate)")
    " WHERE bins <> (SELECT count(*) FROM derived_bins WHERE scheme = s.id)",

    CHANGED_ROWS("derived_sample_bins",
                 "scheme, size, replicate, position, count, ci_low, ci_high, covered",
                 "'an interval of replicate ' || replicate"),
    CHANGED_ROWS("derived_fit",
                 "scheme, size, replicate, max_error, total_variation, statistic, degrees, p_value,"
                 " within_tolerance",
                 "'the fit of replicate ' || replicate"),
    CHANGED_ROWS("derived_convergence",
                 "scheme, size, x.replicates, mean_max_error, bias, rmse, mean_width, coverage,"
                 " coverage_error, exact_coverage, share_within, chance_within, chance_is_exact,"
                 " uniformity_p, flagged",
                 "'the convergence'"),

    "SELECT printf('the answer for scheme %s of %s was changed', s.name, d.name)"
    SCHEME_OF("derived_answers")
    " WHERE checksum <> checksum(scheme, safe, is_exact, drawn, large_enough)",
};
/* clang-format on */

bool store_audit_file(struct store *store, struct error *error) {
    for (size_t i = 0; i < COUNT_OF(audits); i++) {
        sqlite3_stmt *faults = sql_query(store, audits[i], NULL);
        while (sql_row(store, faults))
            sql_damage(store, "%s", sql_text(store, faults, 0));
    }
    return sql_check(store, error);
}

static uint64_t steps_stored(struct store *store, const struct source *source, uint64_t replicate) {
    sqlite3_stmt *query =
        sql_query(store, "SELECT part FROM pieces WHERE source = ? AND replicate = ?",
                  BIND(INT(source->id), INT(replicate)));
    uint64_t steps = 0;
    while (sql_row(store, query))
        steps += source_part_steps(source, sqlite3_column_int64(query, 0));
    return steps;
}

static void audit_replicate(struct store *store, const struct source *source, uint64_t replicate,
                            uint64_t pieces) {
    struct tally sum = {0};
    struct tally totals = {0};
    if (totals_from_pieces(store, source->id, replicate, &sum) != pieces)
        sql_damage(store, "%s has lost or gained a piece", SOURCE_NAME(source, replicate));
    if (pieces != source->parts)
        tally_clear(&sum);
    totals_read(store, source->id, replicate, &totals);
    char difference[160];
    if (tally_differs(&totals, &sum, difference, sizeof difference))
        sql_damage(store, "the totals of %s differ from the sum of its pieces: %s",
                   SOURCE_NAME(source, replicate), difference);
    tally_free(&sum);
    tally_free(&totals);
    uint64_t rows = members_count(store, source, replicate);
    uint64_t expected = source->listed ? steps_stored(store, source, replicate) : 0;
    if (rows != expected)
        sql_damage(store, "%s has %s stored members, not %s", SOURCE_NAME(source, replicate),
                   DIGITS(rows), DIGITS(expected));
}

bool store_audit_source(struct store *store, const struct source *source, struct error *error) {
    sqlite3_stmt *query = sql_query(
        store, "SELECT replicate, pieces FROM replicates WHERE source = ?", BIND(INT(source->id)));
    while (sql_row(store, query))
        audit_replicate(store, source, sqlite3_column_int64(query, 0),
                        sqlite3_column_int64(query, 1));
    return sql_check(store, error);
}
