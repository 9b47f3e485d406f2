#include "store/file/schema.h"

#include <endian.h>
#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "store/file/user_objects.h"

/* "PZST" */
enum { APPLICATION_ID = 0x505a5354 };

/* A new format is a new file in migrations/ and a new entry here. A released one never changes. */
extern const char embedded_001_initial_sql[];
extern const char embedded_002_measures_sql[];
extern const char embedded_003_estimates_sql[];
const char *const schema_migrations[] = {embedded_001_initial_sql, embedded_002_measures_sql,
                                         embedded_003_estimates_sql};

const int schema_version = COUNT_OF(schema_migrations);

/* What they all come to, as the build has worked it out. */
extern const char embedded_new_database_sql[];

static bool refuse_as_foreign(struct store *store, struct error *error) {
    sql_note(store, SQLITE_NOTADB);
    return sql_check(store, error);
}

/* The offsets are those of https://www.sqlite.org/fileformat2.html. */
bool schema_check_header(struct store *store, struct error *error) {
    static const char magic[] = "SQLite format 3";
    enum { APPLICATION_AT = 68, SCHEMA_CELLS_AT = 103 };
    unsigned char header[SCHEMA_CELLS_AT + 2] = {0};
    ssize_t length = pread(store->fd, header, sizeof header, 0);
    if (length < 0)
        return FAIL(error, STATUS_FAILED, "cannot read %s: %s", store->path, strerror(errno));
    uint32_t application;
    memcpy(&application, header + APPLICATION_AT, sizeof application);
    bool has_tables = header[SCHEMA_CELLS_AT] != 0 || header[SCHEMA_CELLS_AT + 1] != 0;
    if (length == 0 || (memcmp(header, magic, sizeof magic) == 0 &&
                        (be32toh(application) == APPLICATION_ID || !has_tables)))
        return true;
    return refuse_as_foreign(store, error);
}

bool schema_identify(struct store *store, int *version, struct error *error) {
    /* One transaction, as a run may be creating the schema just now. */
    sql_run(store, "BEGIN", NULL);
    int64_t application = sql_int(store, "PRAGMA application_id", NULL);
    *version = (int)sql_int(store, "PRAGMA user_version", NULL);
    bool empty = sql_int(store, "SELECT count(*) FROM sqlite_schema", NULL) == 0;
    if (!store_end(store, sql_check(store, error), error))
        return false;
    if (empty && application == 0 && *version == 0)
        return true;
    if (application != APPLICATION_ID || *version < 1)
        return refuse_as_foreign(store, error);
    if (*version > schema_version)
        return FAIL(error, STATUS_BAD_INPUT,
                    "%s comes from a newer puzzlestat: its format is %d, and this release reads "
                    "up to %d",
                    store->path, *version, schema_version);
    return true;
}

static void run_scripts(struct store *store, const struct upgrade *upgrade) {
    bool is_new = upgrade->from == 0;
    if (is_new)
        sql_script(store, embedded_new_database_sql);
    for (int done = is_new ? schema_version : upgrade->from; done < upgrade->to; done++)
        sql_script(store, upgrade->scripts[done]);
    sql_format(store, "PRAGMA application_id = %d; PRAGMA user_version = %d", APPLICATION_ID,
               upgrade->to);
}

/* A full disk or a stop speaks for itself, but SQLite's objection to a statement does not. */
static void explain_failure(struct store *store, const struct upgrade *upgrade) {
    int code = sql_failed(store) ? store->failure_code : SQLITE_OK;
    if (code == SQLITE_ERROR || code == SQLITE_CONSTRAINT)
        error_set(&store->failure, STATUS_FAILED,
                  "%s, so it cannot be upgraded to format %d; if you changed what that names, undo "
                  "the change",
                  store->failure.text, upgrade->to);
}

static upgrade_listener *listener;

void store_on_upgrade_note(upgrade_listener *function) {
    listener = function;
}

static void tell_notes(struct store *store, int format) {
    sqlite3_stmt *notes =
        sql_query(store, "SELECT note, sql FROM upgrade_notes WHERE format = ? ORDER BY rowid",
                  BIND(INT(format)));
    while (sql_row(store, notes))
        if (listener)
            listener(store->path, format, sql_text(store, notes, 0), sql_text(store, notes, 1));
}

bool schema_apply(struct store *store, const char *const *scripts, int count, struct error *error) {
    /* With foreign keys, dropping a table would delete its rows first, and so reach into a user's.
     */
    sql_script(store, "PRAGMA foreign_keys = OFF; BEGIN IMMEDIATE");
    const struct upgrade upgrade = {scripts, (int)sql_int(store, "PRAGMA user_version", NULL),
                                    count};
    bool is_due = upgrade.from < upgrade.to;
    if (is_due) {
        struct user_objects objects = {0};
        user_objects_set_aside(&objects, store, &upgrade);
        run_scripts(store, &upgrade);
        user_objects_put_back(&objects, store, &upgrade);
        explain_failure(store, &upgrade);
    }
    if (!store_end(store, sql_check(store, error), error))
        return false;
    sql_script(store, "PRAGMA foreign_keys = ON");
    if (is_due)
        tell_notes(store, count);
    return sql_check(store, error);
}

bool schema_upgrade(struct store *store, struct error *error) {
    return schema_apply(store, schema_migrations, schema_version, error);
}
