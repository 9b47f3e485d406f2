#include "store/catalogue/lag.h"

#include "store/file/sql.h"

bool store_views_lag(struct store *store, int64_t config, size_t experiments, bool *lags,
                     struct error *error) {
    *lags = sql_int(store,
                    "SELECT count(*) <> ?2 OR max(stale OR shown_as <> name OR id IN ("
                    "  SELECT definition FROM derived_schemes"
                    "  WHERE id NOT IN (SELECT scheme FROM derived_answers)))"
                    " FROM definitions WHERE config = ?1",
                    BIND(INT(config), INT(experiments)));
    return sql_check(store, error);
}
