#include "store/catalogue/definitions.h"

#include "store/file/sql.h"
#include "store/results/sources.h"

/* Those still without a name at the end are no longer in the config. */
bool store_begin_definitions(struct store *store, int64_t config, struct error *error) {
    sql_run(store, "UPDATE definitions SET shown_as = NULL WHERE config = ?", BIND(INT(config)));
    return sql_check(store, error);
}

bool store_put_definition(struct store *store, const struct definition *definition,
                          struct error *error) {
    sql_run(store,
            "DELETE FROM definitions WHERE config = ? AND name = ?"
            " AND (fingerprint <> ? OR replicates > ?)",
            BIND(INT(definition->config), TEXT(definition->name), TEXT(definition->fingerprint),
                 INT(definition->replicates)));
    int64_t id = sql_int(
        store,
        "INSERT INTO definitions (config, name, shown_as, game, population, stream, fingerprint,"
        " replicates) VALUES (?1, ?2, ?2, ?3, ?4, ?5, ?6, ?7)"
        " ON CONFLICT DO UPDATE SET shown_as = ?2, replicates = ?7 RETURNING id",
        BIND(INT(definition->config), TEXT(definition->name), TEXT(definition->game),
             TEXT(definition->population), TEXT(definition->stream), TEXT(definition->fingerprint),
             INT(definition->replicates)));
    sql_run(store, "DELETE FROM definition_settings WHERE definition = ?", BIND(INT(id)));
    for (size_t i = 0; i < definition->setting_count; i++)
        sql_run(
            store, "INSERT INTO definition_settings SELECT ?1, ?2, ?3 WHERE ?3 <> ''",
            BIND(INT(id), TEXT(definition->settings[i].key), TEXT(definition->settings[i].value)));
    for (size_t i = 0; i < definition->source_count; i++) {
        struct source *source = &definition->sources[i];
        if (!store_add_source(store, source, error))
            return false;
        sql_run(store, "REPLACE INTO definition_sources VALUES (?, ?, ?, ?)",
                BIND(INT(id), INT(source->id), INT(source->first), INT(source->last)));
    }
    return sql_check(store, error);
}

/* When configs share a name, the one defined last has it. The others show as name@config, or not
 * at all if a later one says just the same. */
static void settle_names(struct store *store) {
    sql_run(store,
            "UPDATE definitions SET shown_as = ranked.shown_as FROM ("
            " SELECT d.id, CASE"
            "  WHEN row_number() OVER (PARTITION BY name ORDER BY defined_ms DESC, path) = 1"
            "  THEN name"
            "  WHEN row_number() OVER (PARTITION BY name, fingerprint, replicates"
            "                          ORDER BY defined_ms DESC, path) = 1"
            "  THEN name || '@' || relative_path END AS shown_as"
            " FROM definitions AS d JOIN configs AS c ON c.id = d.config) AS ranked"
            " WHERE ranked.id = definitions.id",
            NULL);
}

bool store_end_definitions(struct store *store, int64_t config, struct error *error) {
    sql_run(store, "DELETE FROM definitions WHERE config = ? AND shown_as IS NULL",
            BIND(INT(config)));
    settle_names(store);
    return sql_check(store, error);
}

bool store_find_definition(struct store *store, const struct definition *definition,
                           struct definition_state *state, struct error *error) {
    sqlite3_stmt *query = sql_query(
        store,
        "SELECT id, replicates FROM definitions"
        " WHERE config = ? AND name = ? AND fingerprint = ?",
        BIND(INT(definition->config), TEXT(definition->name), TEXT(definition->fingerprint)));
    *state = (struct definition_state){0};
    while (sql_row(store, query))
        *state = (struct definition_state){sqlite3_column_int64(query, 0),
                                           sql_index(store, query, 1, REPLICATE_LIMIT + 1)};
    return sql_check(store, error);
}

bool store_count_sizes(struct store *store, int64_t config, const char *text, const char *name,
                       size_t *count, struct error *error) {
    *count = sql_int(store,
                     "SELECT count(DISTINCT nullif(s.size, 0)) FROM configs AS c"
                     " JOIN definitions AS d ON d.config = c.id"
                     " JOIN definition_sources AS u ON u.definition = d.id"
                     " JOIN sources AS s ON s.id = u.source"
                     " WHERE c.id = ? AND c.text = ? AND d.name = ?",
                     BIND(INT(config), TEXT(text), TEXT(name)));
    return sql_check(store, error);
}
