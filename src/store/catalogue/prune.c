#include "store/catalogue/prune.h"

#include "store/catalogue/runs.h"
#include "store/file/sql.h"

#define UNUSED_REPLICATES                                                                          \
    " FROM replicates AS r WHERE NOT EXISTS (SELECT 1 FROM definition_sources AS u"                \
    " WHERE u.source = r.source AND r.replicate BETWEEN first_replicate AND last_replicate)"       \
    " AND (source, replicate) NOT IN temp.spared"

#define MAKE_SPARED "CREATE TEMP TABLE IF NOT EXISTS spared (source, replicate)"

bool store_spare(struct store *store, const struct result_set *set, struct error *error) {
    sql_script(store, MAKE_SPARED);
    sql_run(store,
            "INSERT INTO temp.spared SELECT source, replicate FROM replicates"
            " WHERE source = ? AND replicate BETWEEN ? AND ?",
            BIND(INT(set->id), INT(set->first), INT(set->last)));
    return sql_check(store, error);
}

bool store_prune(struct store *store, struct pruned *pruned, struct error *error) {
    sql_script(store, MAKE_SPARED);
    pruned->censuses =
        sql_int(store, "SELECT count(*)" UNUSED_REPLICATES " AND replicate = 0", NULL);
    /* Foreign keys take the pieces, totals, examples and members along. */
    sql_run(store, "DELETE" UNUSED_REPLICATES, NULL);
    pruned->samples = sqlite3_changes64(store->db) - pruned->censuses;
    sql_run(store,
            "DELETE FROM sources WHERE id NOT IN (SELECT source FROM definition_sources)"
            " AND id NOT IN (SELECT source FROM temp.spared)",
            NULL);
    sql_run(store,
            "DELETE FROM additions WHERE (config, name, stream)"
            " NOT IN (SELECT config, name, stream FROM definitions)",
            NULL);
    sql_run(store,
            "DELETE FROM kept_draws WHERE (config, name, stream)"
            " NOT IN (SELECT config, name, stream FROM definitions)",
            NULL);
    return store_drop_logged_lists(store, error);
}

bool store_compact(struct store *store, struct error *error) {
    sql_script(store, "VACUUM");
    return sql_check(store, error);
}
