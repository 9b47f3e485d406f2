#include "store/catalogue/definitions.h"

#include "model/experiment.h"
#include "store/file/sql.h"
#include "store/results/results.h"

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
        " ON CONFLICT DO UPDATE SET (shown_as, game, population, stream, replicates)"
        " = (?2, ?3, ?4, ?5, ?7) RETURNING id",
        BIND(INT(definition->config), TEXT(definition->name), TEXT(definition->game),
             TEXT(definition->population), TEXT(definition->stream), TEXT(definition->fingerprint),
             INT(definition->replicates)));
    sql_run(store, "DELETE FROM definition_settings WHERE definition = ?", BIND(INT(id)));
    sql_run(store, "DELETE FROM definition_labels WHERE definition = ?", BIND(INT(id)));
    sql_run(store, "DELETE FROM definition_sources WHERE definition = ?", BIND(INT(id)));
    for (size_t i = 0; i < definition->setting_count; i++)
        sql_run(
            store,
            "INSERT INTO definition_settings (definition, key, value)"
            " SELECT ?1, ?2, ?3 WHERE ?3 <> ''",
            BIND(INT(id), TEXT(definition->settings[i].key), TEXT(definition->settings[i].value)));
    for (size_t i = 0; i < definition->set_count; i++) {
        struct result_set *set = &definition->sets[i];
        if (!store_add_result_set(store, set, error))
            return false;
        sql_run(
            store,
            "INSERT INTO definition_sources (definition, source, first_replicate, last_replicate)"
            " VALUES (?, ?, ?, ?)",
            BIND(INT(id), INT(set->id), INT(set->first), INT(set->last)));
    }
    return sql_check(store, error);
}

/* When configs share a name, the one defined last has it. The others show as name@config, or not
 * at all if a later one says just the same. */
#define RIGHT_NAMES                                                                                \
    "(SELECT d.id, CASE"                                                                           \
    "  WHEN row_number() OVER (PARTITION BY name ORDER BY defined_ms DESC, path) = 1 THEN name"    \
    "  WHEN row_number() OVER (PARTITION BY name, fingerprint, replicates"                         \
    "                          ORDER BY defined_ms DESC, path) = 1"                                \
    "  THEN name || '@' || relative_path END AS right_name"                                        \
    " FROM definitions AS d JOIN configs AS c ON c.id = d.config) AS ranked"

/* No total would betray an edit of a definition, so each part of it has a checksum. These are the
 * experiment, the part and its checksum for config ?1, as its rows are now. */
#define CHECKSUMS                                                                                  \
    "(WITH d AS (SELECT * FROM definitions WHERE config = ?1)"                                     \
    " SELECT '' AS experiment, 'text' AS part, checksum(text) AS checksum FROM configs WHERE id "  \
    "= ?1"                                                                                         \
    " UNION ALL SELECT '', 'list of experiments', total(checksum(name)) FROM d"                    \
    " UNION ALL SELECT name, 'definition', checksum(game, population, stream, fingerprint) FROM d" \
    " UNION ALL SELECT name, 'count of replicates', replicates FROM d"                             \
    " UNION ALL SELECT name, 'count of added replicates', (SELECT total(checksum(samples, added))" \
    "  FROM additions AS a WHERE (a.stream, a.config, a.name) = (d.stream, ?1, d.name)) FROM d"    \
    " UNION ALL SELECT name, 'choice of results', (SELECT total(checksum(s.game, s.population, "   \
    "rng,"                                                                                         \
    "  seed, size, listed, measure, first_replicate, last_replicate))"                             \
    "  FROM definition_sources JOIN sources AS s ON s.id = source WHERE definition = d.id) FROM d" \
    " UNION ALL SELECT name, 'list of settings', (SELECT total(checksum(key, value))"              \
    "  FROM definition_settings WHERE definition = d.id) FROM d"                                   \
    " UNION ALL SELECT name, 'list of labels', (SELECT total(checksum(member, step, label))"       \
    "  FROM definition_labels WHERE definition = d.id) FROM d)"

bool store_end_definitions(struct store *store, int64_t config, struct error *error) {
    const struct binding *key = BIND(INT(config));
    sql_run(store, "DELETE FROM definitions WHERE config = ? AND shown_as IS NULL", key);
    sql_run(store,
            "UPDATE definitions SET shown_as = right_name FROM " RIGHT_NAMES
            " WHERE ranked.id = definitions.id",
            NULL);
    sql_run(store, "DELETE FROM definition_checksums WHERE config = ?", key);
    sql_run(store,
            "INSERT INTO definition_checksums (config, experiment, part, checksum)"
            " SELECT id, experiment, part, checksum FROM configs, " CHECKSUMS " WHERE id = ?1",
            key);
    return sql_check(store, error);
}

bool store_audit_definitions(struct store *store, struct error *error) {
    sqlite3_stmt *configs = sql_query(store, "SELECT id, path FROM configs", NULL);
    while (sql_row(store, configs)) {
        sqlite3_stmt *changed = sql_query(
            store,
            "SELECT part, experiment FROM (SELECT experiment, part, checksum"
            " FROM definition_checksums WHERE config = ?1 EXCEPT SELECT * FROM " CHECKSUMS ")",
            BIND(INT(sqlite3_column_int64(configs, 0))));
        while (sql_row(store, changed)) {
            const char *experiment = sql_text(store, changed, 1);
            sql_damage(store, "the stored %s of %s%s%s was changed", sql_text(store, changed, 0),
                       experiment, *experiment ? " in " : "", sql_text(store, configs, 1));
        }
    }
    sqlite3_stmt *renamed = sql_query(store,
                                      "SELECT name FROM definitions JOIN " RIGHT_NAMES
                                      " USING (id) WHERE shown_as IS NOT right_name",
                                      NULL);
    while (sql_row(store, renamed))
        sql_damage(store, "the name of %s in the views was changed", sql_text(store, renamed, 0));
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

bool store_find_shown_as(struct store *store, const char *name, int64_t other_than, int64_t *id,
                         struct error *error) {
    *id = sql_int(store, "SELECT id FROM definitions WHERE shown_as = ? AND config <> ?",
                  BIND(TEXT(name), INT(other_than)));
    return sql_check(store, error);
}

bool store_read_shown_as(struct store *store, int64_t id, struct text *name, struct error *error) {
    sqlite3_stmt *query =
        sql_query(store, "SELECT shown_as FROM definitions WHERE id = ? AND shown_as NOT NULL",
                  BIND(INT(id)));
    while (sql_row(store, query))
        text_puts(name, sql_text(store, query, 0));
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

bool store_put_label(struct store *store, const struct definition *definition,
                     const struct labelled_member *member, struct error *error) {
    sql_run(store,
            "INSERT INTO definition_labels (definition, member, step, label)"
            " SELECT id, ?3, ?4, ?5 FROM definitions WHERE config = ?1 AND name = ?2",
            BIND(INT(definition->config), TEXT(definition->name), TEXT(member->text),
                 INT(member->index), TEXT(member->label)));
    return sql_check(store, error);
}

/* Added replicates ------------------------------------------------------------------------------*/

#define WHOSE(addition)                                                                            \
    INT((addition)->config), TEXT((addition)->name), TEXT((addition)->stream),                     \
        TEXT((addition)->samples)

#define WHERE_ITS_OWN " WHERE stream = ?3 AND ((config, name) = (?1, ?2) OR samples = ?4)"

bool store_read_addition(struct store *store, struct addition *addition, struct error *error) {
    sqlite3_stmt *query = sql_query(
        store, "SELECT max(added), max(growing AND config = ?1) FROM additions" WHERE_ITS_OWN,
        BIND(WHOSE(addition)));
    while (sql_row(store, query)) {
        addition->added = sql_index(store, query, 0, REPLICATE_LIMIT);
        addition->growing = sqlite3_column_int(query, 1);
    }
    return sql_check(store, error);
}

bool store_put_addition(struct store *store, const struct addition *addition, struct error *error) {
    sql_run(store,
            "INSERT INTO additions (config, name, stream, samples, added)"
            " VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT DO UPDATE SET samples = ?4, added = ?5",
            BIND(WHOSE(addition), INT(addition->added)));
    return sql_check(store, error);
}

bool store_drop_addition(struct store *store, const struct addition *addition,
                         struct error *error) {
    /* Other configs may lose theirs too, and that is no edit for `verify` to find. */
    sql_run(store,
            "DELETE FROM definition_checksums WHERE part = 'count of added replicates'"
            " AND (config, experiment) IN (SELECT config, name FROM additions" WHERE_ITS_OWN ")",
            BIND(WHOSE(addition)));
    sql_run(store, "DELETE FROM additions" WHERE_ITS_OWN, BIND(WHOSE(addition)));
    return sql_check(store, error);
}

bool store_set_growing(struct store *store, int64_t config, bool growing, struct error *error) {
    sql_run(store, "UPDATE additions SET growing = ? WHERE config = ?",
            BIND(INT(growing), INT(config)));
    return sql_check(store, error);
}
