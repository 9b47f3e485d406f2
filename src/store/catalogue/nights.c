#include "store/catalogue/nights.h"

#include "base/memory.h"
#include "store/file/sql.h"

#define KEY_OF(key) INT((key)->config), TEXT((key)->name), TEXT((key)->stream)

bool store_read_pace(struct store *store, const struct experiment_ref *key, struct pace *pace,
                     struct error *error) {
    sqlite3_stmt *query = sql_query(
        store,
        "SELECT seconds, work, run, draws FROM paces WHERE (config, name, stream) = (?, ?, ?)",
        BIND(KEY_OF(key)));
    *pace = (struct pace){0};
    while (sql_row(store, query))
        *pace = (struct pace){sqlite3_column_double(query, 0), sqlite3_column_double(query, 1),
                              sqlite3_column_int64(query, 2), sqlite3_column_int64(query, 3)};
    return sql_check(store, error);
}

bool store_add_pace(struct store *store, const struct experiment_ref *key, const struct pace *part,
                    struct error *error) {
    sql_run(
        store,
        "INSERT INTO paces (config, name, stream, seconds, work, run, draws)"
        " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT DO UPDATE"
        " SET seconds = ?4 + seconds / iif(run = ?6, 1, 2), work = ?5 + work / iif(run = ?6, 1, 2),"
        " run = ?6, draws = ?7 + iif(run = ?6, draws, 0)",
        BIND(KEY_OF(key), REAL(part->seconds), REAL(part->work), INT(part->run), INT(part->draws)));
    return sql_check(store, error);
}

bool store_read_kept_draws(struct store *store, const struct experiment_ref *key, const char *goal,
                           struct kept_draws *kept, struct error *error) {
    sqlite3_stmt *query =
        sql_query(store,
                  "SELECT draws, odd_look, tolerance, relative, is_even FROM kept_draws"
                  " WHERE stream = ?3 AND ((config, name) = (?1, ?2) OR goal = ?4)"
                  " ORDER BY draws DESC, (config, name) = (?1, ?2) DESC, config, name LIMIT 1",
                  BIND(KEY_OF(key), TEXT(goal)));
    while (sql_row(store, query))
        *kept = (struct kept_draws){
            sqlite3_column_int64(query, 0),
            sqlite3_column_int64(query, 1),
            {sqlite3_column_double(query, 2), sqlite3_column_double(query, 3), 0},
            sqlite3_column_int(query, 4)};
    return sql_check(store, error);
}

bool store_put_kept_draws(struct store *store, const struct experiment_ref *key, const char *goal,
                          struct kept_draws kept, struct error *error) {
    sql_run(store,
            "INSERT INTO kept_draws"
            " (config, name, stream, goal, draws, odd_look, tolerance, relative, is_even)"
            " SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9 WHERE ?5 > 0 ON CONFLICT DO UPDATE"
            " SET (goal, draws, odd_look, tolerance, relative, is_even) = (?4, ?5, ?6, ?7, ?8, ?9)"
            " WHERE ?5 >= draws",
            BIND(KEY_OF(key), TEXT(goal), INT(kept.draws), INT(kept.odd_look),
                 REAL(kept.aim.tolerance), REAL(kept.aim.relative), INT(kept.is_even)));
    return sql_check(store, error);
}

/* Renaming an experiment must not hide that its goal was edited. */
#define MILESTONES                                                                                 \
    " FROM milestones WHERE config = ?1 AND stream = ?3"                                           \
    " AND (name = ?2 OR name NOT IN (SELECT name FROM definitions WHERE config = ?1))"

bool store_add_milestone(struct store *store, const struct experiment_ref *key,
                         const struct milestone *milestone, struct error *error) {
    sql_run(store,
            "INSERT INTO milestones (config, name, stream, goal_key, draws, goal, reach)"
            " SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7"
            " WHERE (?4, ?5, ?7) IS NOT"
            " (SELECT goal_key, draws, reach" MILESTONES " ORDER BY id DESC)",
            BIND(KEY_OF(key), INT(milestone->goal_key), INT(milestone->draws),
                 TEXT(milestone->goal), TEXT(milestone->reach)));
    return sql_check(store, error);
}

bool store_read_milestones(struct store *store, const struct experiment_ref *key,
                           struct milestone **milestones, size_t *count, struct error *error) {
    sqlite3_stmt *query =
        sql_query(store, "SELECT goal_key, draws, date, goal, reach" MILESTONES " ORDER BY id",
                  BIND(KEY_OF(key)));
    size_t capacity = *count = 0;
    while (sql_row(store, query)) {
        *milestones = array_grow(*milestones, &capacity, *count, sizeof **milestones);
        struct milestone *own = &(*milestones)[(*count)++];
        *own = (struct milestone){.goal_key = sqlite3_column_int64(query, 0),
                                  .draws = sqlite3_column_int64(query, 1)};
        sql_copy(store, query, 2, own->date, sizeof own->date);
        sql_copy(store, query, 3, own->goal, sizeof own->goal);
        sql_copy(store, query, 4, own->reach, sizeof own->reach);
    }
    return sql_check(store, error);
}
