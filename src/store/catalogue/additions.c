/* An addition belongs to one experiment of one config, while it draws from the same stream. It
 * passes to another only if that looks like a renaming: the very same samples, under a name that
 * replaces the old one or in a config that is new. Anything looser could hand thousands of
 * replicates to a new experiment with far larger samples. */
#include "store/catalogue/additions.h"

#include <string.h>

#include "store/tables.h"

char *stream_of(const struct experiment *experiment, char text[STREAM_TEXT]) {
    return string_format(text, STREAM_TEXT, "%s %s %s %s", experiment->population.game->name,
                         experiment->population.key, rng_names[experiment->rng],
                         DIGITS(experiment->seed));
}

/* Binds the config, name, stream, samples and added replicates as ?1 to ?5. */
static sqlite3_stmt *query_about(struct store *store, int64_t config,
                                 const struct experiment *experiment, const char *sql) {
    char stream[STREAM_TEXT];
    struct text samples = {0};
    text_printf(&samples, "%s of", DIGITS(experiment->replicates));
    for (size_t i = 0; i < experiment->size_count; i++)
        text_printf(&samples, " %s", DIGITS(experiment->sizes[i]));
    if (samples.failed)
        sql_note(store, SQLITE_NOMEM);
    sqlite3_stmt *query =
        sql_query(store, sql,
                  BIND(INT(config), TEXT(experiment->name), TEXT(stream_of(experiment, stream)),
                       TEXT(samples.data), INT(experiment->added)));
    text_free(&samples);
    return query;
}

void growth_remember(struct store *store, int64_t config, const struct experiment *experiment) {
    if (experiment->added > 0)
        sql_row(store, query_about(store, config, experiment,
                                   "INSERT INTO additions (config, name, stream, samples, added)"
                                   " VALUES (?1, ?2, ?3, ?4, ?5)"
                                   " ON CONFLICT DO UPDATE SET samples = ?4, added = ?5"));
}

static bool is_anothers(const struct config *config, const struct experiment *experiment,
                        const char *name) {
    for (size_t i = 0; i < config->experiment_count; i++)
        if (strcmp(config->experiments[i].name, name) == 0)
            return &config->experiments[i] != experiment;
    return false;
}

bool store_read_growth(struct store *store, struct config *config, bool *growing,
                       struct error *error) {
    int64_t id = configs_find(store, config->path);
    bool unfinished = false;
    for (size_t i = 0; i < config->experiment_count; i++) {
        struct experiment *experiment = &config->experiments[i];
        if (experiment->size_count == 0)
            continue;
        sqlite3_stmt *query =
            query_about(store, id, experiment,
                        "SELECT added, growing, name FROM additions WHERE stream = ?3 AND"
                        " iif(name = ?2, config = ?1 OR (?1 = 0 AND samples = ?4),"
                        "     config = ?1 AND samples = ?4 AND added >= ?5)");
        while (sql_row(store, query)) {
            if (is_anothers(config, experiment, sql_text(store, query, 2)))
                continue;
            uint64_t added = sql_index(store, query, 0, REPLICATE_LIMIT);
            added = MIN(added, REPLICATE_LIMIT - experiment->replicates);
            experiment->added = MAX(experiment->added, added);
            unfinished |= sqlite3_column_int(query, 1) != 0;
        }
    }
    if (growing)
        *growing = unfinished;
    return sql_check(store, error);
}

bool store_set_growing(struct store *store, const struct config *config, bool growing,
                       struct error *error) {
    sql_run(store, "UPDATE additions SET growing = ? WHERE config = ?",
            BIND(INT(growing), INT(configs_find(store, config->path))));
    return sql_check(store, error);
}
