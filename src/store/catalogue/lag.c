#include "store/catalogue/lag.h"

#include "store/file/sql.h"

static const char OTHER_EXPERIMENTS[] =
    "SELECT count(*) <> ?2 OR max(stale OR shown_as <> name) FROM definitions WHERE config = ?1";

/* A run without a report derives only the bins of a census. */
static const char SCHEME_WITHOUT_ANSWER[] =
    "SELECT 1 FROM definitions AS d JOIN derived_schemes AS s ON s.definition = d.id"
    " WHERE config = ? AND s.id NOT IN (SELECT scheme FROM derived_answers)";

/* A further sample leaves what was derived true, so nothing is marked as stale. */
static const char SAMPLES_LEFT_OUT[] =
    "SELECT 1 FROM definitions AS d JOIN definition_sources AS u ON u.definition = d.id"
    " JOIN sources AS s ON s.id = u.source AND s.size > 0"
    " JOIN replicates AS r ON r.source = s.id AND r.pieces = s.parts"
    "  AND r.replicate BETWEEN first_replicate AND last_replicate"
    " WHERE config = ? GROUP BY d.id, s.measure, s.size"
    " HAVING count(*) IS NOT (SELECT min(c.replicates)"
    "  FROM derived_schemes AS x JOIN derived_convergence AS c ON c.scheme = x.id"
    "  WHERE x.definition = d.id AND x.measure = s.measure AND c.size = s.size)";

bool store_views_lag(struct store *store, int64_t config, size_t experiments, bool *lags,
                     struct error *error) {
    *lags = sql_int(store, OTHER_EXPERIMENTS, BIND(INT(config), INT(experiments))) ||
            sql_int(store, SCHEME_WITHOUT_ANSWER, BIND(INT(config))) ||
            sql_int(store, SAMPLES_LEFT_OUT, BIND(INT(config)));
    return sql_check(store, error);
}
