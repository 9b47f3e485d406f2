#include "store/catalogue/definitions.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/path.h"
#include "store/catalogue/additions.h"
#include "store/tables.h"

/* The two paths by which a config is known. */
struct location {
    char *absolute, *relative;
};

static struct location locate(struct store *store, const char *path) {
    struct location location = {.absolute = path_absolute(path)};
    if (location.absolute)
        location.relative = path_relative(store->absolute_path, location.absolute);
    if (!location.relative && !sql_failed(store))
        error_set(&store->failure, STATUS_FAILED, "%s: %s", path, strerror(errno));
    return location;
}

static void location_free(struct location *location) {
    free(location->absolute);
    free(location->relative);
}

int64_t configs_find(struct store *store, const char *path) {
    struct location location = locate(store, path);
    int64_t id = sql_int(
        store, "SELECT id FROM configs WHERE path = ?1 OR relative_path = ?2 ORDER BY path <> ?1",
        BIND(TEXT(location.absolute), TEXT(location.relative)));
    location_free(&location);
    return id;
}

static int64_t write_config(struct store *store, const struct config *config, int64_t defined_ms) {
    int64_t id = configs_find(store, config->path);
    struct location location = locate(store, config->path);
    sql_run(store,
            "INSERT INTO configs VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT DO UPDATE"
            " SET path = ?2, relative_path = ?3, text = ?4, defined_ms = ?5",
            BIND(NULL_UNLESS(id != 0, INT(id)), TEXT(location.absolute), TEXT(location.relative),
                 TEXT(config->text), INT(defined_ms)));
    location_free(&location);
    return id != 0 ? id : sqlite3_last_insert_rowid(store->db);
}

static void append_fingerprint(struct text *text, const struct statistics *statistics,
                               const struct experiment *experiment) {
    char stream[STREAM_TEXT];
    text_printf(text, "%s x%s; %s %s %.17g %.17g;", stream_of(experiment, stream),
                DIGITS(experiment->replicates), statistics->interval, statistics->test,
                statistics->confidence, statistics->tolerance);
    for (size_t i = 0; i < experiment_size_count(experiment); i++) {
        uint64_t size = experiment_size(experiment, i);
        text_printf(text, " %s/%s", DIGITS(size), DIGITS(experiment_listed(experiment, size)));
    }
    for (size_t i = 0; i < experiment->scheme_count; i++) {
        const struct scheme *scheme = experiment->schemes[i];
        text_printf(text, "\n%s: %d %zu", scheme->name, (int)scheme->kind, scheme->wanted);
        for (size_t bin = 0; bin < scheme->count; bin++)
            text_printf(text, ",%s", scheme->bin[bin].label);
    }
}

int64_t definitions_find_unchanged(struct store *store, const struct config *config,
                                   const struct experiment *experiment) {
    struct text fingerprint = {0};
    append_fingerprint(&fingerprint, &config->statistics, experiment);
    if (fingerprint.failed)
        sql_note(store, SQLITE_NOMEM);
    int64_t id = sql_int(
        store, "SELECT id FROM definitions WHERE config = ? AND name = ? AND fingerprint = ?",
        BIND(INT(configs_find(store, config->path)), TEXT(experiment->name),
             TEXT(fingerprint.data)));
    text_free(&fingerprint);
    return id;
}

static bool link_sources(struct store *store, int64_t definition,
                         const struct experiment *experiment, struct error *error) {
    for (size_t i = 0; i < experiment_size_count(experiment); i++) {
        struct source sources[SOURCES_OF_A_SIZE];
        size_t count = experiment_sources(experiment, experiment_size(experiment, i), sources);
        for (struct source *source = sources; source < sources + count; source++) {
            if (!store_add_source(store, source, error))
                return false;
            sql_run(store, "REPLACE INTO definition_sources VALUES (?, ?, ?, ?)",
                    BIND(INT(definition), INT(source->id), INT(source->first), INT(source->last)));
        }
    }
    return sql_check(store, error);
}

/* Adds the experiment, or only unmarks it if it is unchanged, which keeps what was derived. */
static bool define_experiment(struct store *store, int64_t config_id, const struct config *config,
                              const struct experiment *experiment, struct error *error) {
    char stream[STREAM_TEXT];
    struct text fingerprint = {0};
    append_fingerprint(&fingerprint, &config->statistics, experiment);
    if (fingerprint.failed)
        sql_note(store, SQLITE_NOMEM);
    sql_run(store, "DELETE FROM definitions WHERE config = ? AND name = ? AND fingerprint <> ?",
            BIND(INT(config_id), TEXT(experiment->name), TEXT(fingerprint.data)));
    int64_t id = sql_int(
        store,
        "INSERT INTO definitions (config, name, shown_as, game, population, stream, fingerprint,"
        " replicates) VALUES (?1, ?2, ?2, ?3, ?4, ?5, ?6, ?7)"
        " ON CONFLICT DO UPDATE SET shown_as = ?2, replicates = ?7 RETURNING id",
        BIND(INT(config_id), TEXT(experiment->name), TEXT(experiment->population.game->name),
             TEXT(experiment->population.key), TEXT(stream_of(experiment, stream)),
             TEXT(fingerprint.data),
             INT(experiment->size_count > 0 ? experiment_replicates(experiment) : 0)));
    text_free(&fingerprint);
    growth_remember(store, config_id, experiment);
    return link_sources(store, id, experiment, error);
}

/* When configs share a name, the one defined last has it. The others show as name@config, or not
 * at all if a later one says just the same. */
void definitions_name(struct store *store) {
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

static bool define_at(struct store *store, const struct config *config, int64_t defined_ms,
                      struct error *error) {
    int64_t id = write_config(store, config, defined_ms);
    /* Those still without a name afterwards are no longer in the config. */
    sql_run(store, "UPDATE definitions SET shown_as = NULL WHERE config = ?", BIND(INT(id)));
    for (size_t i = 0; i < config->experiment_count; i++)
        if (!define_experiment(store, id, config, &config->experiments[i], error))
            return false;
    sql_run(store, "DELETE FROM definitions WHERE config = ? AND shown_as IS NULL", BIND(INT(id)));
    definitions_name(store);
    return sql_check(store, error);
}

bool store_define(struct store *store, const struct config *config, struct error *error) {
    /* This definition is the latest even if the clock was set back. */
    int64_t latest = sql_int(store, "SELECT max(defined_ms) FROM configs", NULL);
    int64_t now = clock_date_ns() / 1000000;
    return define_at(store, config, MAX(now, latest + 1), error);
}

bool store_adopt(struct store *store, struct stored_config *stored, struct error *error) {
    struct config *config = &stored->config;
    sqlite3_stmt *query = sql_query(store, "SELECT defined_ms, text FROM configs WHERE id = ?",
                                    BIND(INT(configs_find(store, config->path))));
    int64_t defined_ms = stored->defined_ms;
    bool outdated = false;
    while (sql_row(store, query)) {
        int64_t own_ms = sqlite3_column_int64(query, 0);
        int order = strcmp(sql_text(store, query, 1), config->text);
        outdated = order != 0 && (own_ms > defined_ms || (own_ms == defined_ms && order > 0));
        defined_ms = MAX(defined_ms, own_ms);
    }
    if (outdated)
        return sql_check(store, error);
    return store_read_growth(store, config, NULL, error) &&
           define_at(store, config, defined_ms, error);
}

bool store_next_config(struct store *store, struct stored_config *stored, struct error *error) {
    sqlite3_stmt *query =
        sql_query(store,
                  "SELECT id, defined_ms, path, text,"
                  " (SELECT max(stale) FROM definitions WHERE config = configs.id)"
                  " FROM configs WHERE id > ? ORDER BY id LIMIT 1",
                  BIND(INT(stored->id)));
    config_free(&stored->config);
    *stored = (struct stored_config){0};
    bool parsed = true;
    while (sql_row(store, query)) {
        stored->id = sqlite3_column_int64(query, 0);
        stored->defined_ms = sqlite3_column_int64(query, 1);
        stored->stale = sqlite3_column_int(query, 4);
        const char *text = sql_text(store, query, 3);
        parsed =
            config_parse(&stored->config, sql_text(store, query, 2), text, strlen(text), error);
    }
    return sql_check(store, error) && parsed &&
           (stored->id == 0 || store_read_growth(store, &stored->config, NULL, error));
}

bool store_is_stale(struct store *store, const struct config *config,
                    const struct experiment *experiment, bool *stale, struct error *error) {
    *stale = sql_int(store, "SELECT stale FROM definitions WHERE config = ? AND name = ?",
                     BIND(INT(configs_find(store, config->path)), TEXT(experiment->name)));
    return sql_check(store, error);
}
