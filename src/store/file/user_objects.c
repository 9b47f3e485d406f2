/* Nothing here lists our own tables. To tell them from a user's, we run the migrations on an empty
 * database in memory, the model: whatever the file has and the model lacks is the user's. Running
 * the rest of the migrations on the model then shows which names they take and which tables they
 * empty. */
#include "store/file/user_objects.h"

#include "base/text.h"

/* In the order in which they can be made. */
enum object_type { TABLE, COLUMN, INDEX, VIEW, TRIGGER };
static const char *const type_names[] = {"table", "column", "index", "view", "trigger"};

struct user_object {
    enum object_type type;
    char *name, *table, *sql;
    char *old_faults; /* see faults_of */
    bool in_the_way;  /* a script takes its name, or deletes the rows that a column is part of */
    bool set_aside;
};

/* The name of a user's table while one of ours has its own. */
#define ASIDE_PREFIX "set aside: "
#define ASIDE "\"" ASIDE_PREFIX "%w\""

static const struct user_object *end_of(const struct user_objects *objects) {
    return objects->count > 0 ? objects->item + objects->count : NULL;
}

/* Finding them ---------------------------------------------------------------------------------*/

static void add_object(struct user_objects *objects, enum object_type type, const char *name,
                       const char *table, const char *sql) {
    objects->item =
        array_grow(objects->item, &objects->capacity, objects->count, sizeof *objects->item);
    objects->item[objects->count++] = (struct user_object){.type = type,
                                                           .name = must_have(strdup(name)),
                                                           .table = must_have(strdup(table)),
                                                           .sql = must_have(strdup(sql))};
}

static bool has_column(struct store *store, const char *table, const char *column) {
    return sql_int(store, "SELECT 1 FROM pragma_table_xinfo(?) WHERE name = ? COLLATE NOCASE",
                   BIND(TEXT(table), TEXT(column)));
}

static void find_columns(struct user_objects *objects, struct store *store, struct store *model,
                         const char *table) {
    sqlite3_stmt *columns =
        sql_query(store, "SELECT name FROM pragma_table_xinfo(?)", BIND(TEXT(table)));
    while (sql_row(store, columns))
        if (!has_column(model, table, sql_text(store, columns, 0)))
            add_object(objects, COLUMN, sql_text(store, columns, 0), table, "");
}

static void find_objects(struct user_objects *objects, struct store *store, struct store *model,
                         enum object_type type) {
    sqlite3_stmt *rows = sql_query(store,
                                   "SELECT name, tbl_name, sql FROM sqlite_schema WHERE type = ?"
                                   " AND name NOT GLOB 'sqlite_*' ORDER BY rowid",
                                   BIND(TEXT(type_names[type])));
    while (sql_row(store, rows)) {
        const char *name = sql_text(store, rows, 0);
        const char *sql = sql_text(store, rows, 2);
        /* A table stays ours when a user adds a column. Any other object that they edit is theirs.
         */
        bool ours = sql_int(model,
                            "SELECT 1 FROM sqlite_schema WHERE type = ? AND name = ?"
                            " AND (type = 'table' OR sql = ?)",
                            BIND(TEXT(type_names[type]), TEXT(name), TEXT(sql)));
        if (!ours)
            add_object(objects, type, name, sql_text(store, rows, 1), sql);
        else if (type == TABLE)
            find_columns(objects, store, model, name);
    }
}

/* The SQL of our indexes, views and triggers that the user has dropped, or replaced by their own.
 */
static void find_missing(struct text *script, struct store *store, struct store *model) {
    sqlite3_stmt *rows = sql_query(
        model, "SELECT sql FROM sqlite_schema WHERE type <> 'table' AND sql NOT NULL", NULL);
    while (sql_row(model, rows)) {
        const char *sql = sql_text(model, rows, 0);
        if (!sql_int(store, "SELECT 1 FROM sqlite_schema WHERE sql = ?", BIND(TEXT(sql))))
            text_printf(script, "%s;\n", sql);
    }
}

/* Seeing what is in the way --------------------------------------------------------------------*/

/* Triggers have names of their own. Tables, views and indexes share theirs. */
#define NAMESAKE " FROM sqlite_schema WHERE name = ? COLLATE NOCASE AND (type = 'trigger') = ?"
#define NAME_OF(object) BIND(TEXT((object)->name), INT((object)->type == TRIGGER))

static bool has_namesake(struct store *store, const struct user_object *object) {
    return object->type == COLUMN ? has_column(store, object->table, object->name)
                                  : sql_int(store, "SELECT 1" NAMESAKE, NAME_OF(object));
}

/* SQLite asks leave to delete from a table also before it drops one. */
static int watch_deletions(void *context, int action, const char *table, const char *column,
                           const char *database, const char *trigger) {
    (void)column, (void)database, (void)trigger;
    const struct user_objects *objects = context;
    for (struct user_object *object = objects->item; object != end_of(objects); object++)
        if (action == SQLITE_DELETE && object->type == COLUMN && strcmp(object->table, table) == 0)
            object->in_the_way = true;
    return SQLITE_OK;
}

static void rehearse(struct user_objects *objects, struct store *model,
                     const struct upgrade *upgrade) {
    sqlite3_set_authorizer(model->db, watch_deletions, objects);
    for (int done = upgrade->from; done <= upgrade->to; done++) {
        for (struct user_object *object = objects->item; object != end_of(objects); object++)
            object->in_the_way |= has_namesake(model, object);
        if (done < upgrade->to)
            sql_script(model, upgrade->scripts[done]);
    }
}

/* Only the views named shown_* are read by the program or by other views, so any other can give
 * way to a user's table or view. */
static bool can_be_put_back(struct store *model, const struct user_object *object) {
    if (object->type == COLUMN)
        return !object->in_the_way;
    return !has_namesake(model, object) ||
           ((object->type == TABLE || object->type == VIEW) &&
            sql_int(model, "SELECT type = 'view' AND name NOT GLOB 'shown_*'" NAMESAKE,
                    NAME_OF(object)));
}

static void refuse(struct store *store, const struct upgrade *upgrade,
                   const struct user_object *object) {
    if (object->type == COLUMN)
        sql_fail(store, STATUS_BAD_INPUT,
                 "cannot upgrade %s to format %d, which has no place for your column \"%s\" of the "
                 "table %s; copy it to a table of your own, and then remove it with ALTER TABLE %s "
                 "DROP COLUMN \"%s\"",
                 store->path, upgrade->to, object->name, object->table, object->table,
                 object->name);
    else
        sql_fail(store, STATUS_BAD_INPUT,
                 "cannot upgrade %s to format %d, which needs the name of your %s \"%s\"; %s",
                 store->path, upgrade->to, type_names[object->type], object->name,
                 object->type == TABLE ? "rename it with ALTER TABLE ... RENAME TO"
                                       : "drop it, and create it again under another name");
}

/* Trying them out ------------------------------------------------------------------------------*/

/* Adds SQLite's objection to the statement, if it has one. Frees `sql`. */
static void try_statement(struct store *store, char *sql, bool run, struct text *faults) {
    sqlite3_stmt *statement = NULL;
    int code = sql_failed(store)
                   ? SQLITE_OK
                   : sqlite3_prepare_v2(store->db, must_have(sql), -1, &statement, NULL);
    if (statement && run && (code = sqlite3_step(statement)) == SQLITE_DONE)
        code = SQLITE_OK;
    if (code != SQLITE_ERROR && code != SQLITE_CONSTRAINT)
        sql_note(store, code);
    else if (!strstr(text_string(faults), sqlite3_errmsg(store->db)))
        text_printf(faults, "%s%s", faults->length > 0 ? "; " : "", sqlite3_errmsg(store->db));
    sqlite3_finalize(statement);
    sqlite3_free(sql);
}

/* SQLite looks into a trigger only when it prepares a statement that could fire it. */
static void try_triggers(struct store *store, const char *table, struct text *faults) {
    try_statement(store, sqlite3_mprintf("INSERT INTO \"%w\" DEFAULT VALUES", table), false,
                  faults);
    try_statement(store, sqlite3_mprintf("DELETE FROM \"%w\"", table), false, faults);
    if (!sql_int(store, "SELECT type = 'table' FROM sqlite_schema WHERE name = ? COLLATE NOCASE",
                 BIND(TEXT(table))))
        return;
    sqlite3_stmt *columns =
        sql_query(store, "SELECT name FROM pragma_table_info(?)", BIND(TEXT(table)));
    while (sql_row(store, columns))
        try_statement(
            store,
            sqlite3_mprintf("UPDATE \"%w\" SET \"%w\" = 0", table, sql_text(store, columns, 0)),
            false, faults);
}

/* What keeps the object from working, or "", for the caller to free. An object may have faults
 * before the upgrade, such as a call of a function that only the user's program has. */
static char *faults_of(struct store *store, const struct user_object *object) {
    struct text faults = {0};
    if (object->type == VIEW)
        try_statement(store, sqlite3_mprintf("SELECT * FROM \"%w\"", object->name), false, &faults);
    if (object->type == TRIGGER)
        try_triggers(store, object->table, &faults);
    if (object->type == TABLE) {
        sqlite3_stmt *parents =
            sql_query(store,
                      "SELECT DISTINCT \"table\" FROM pragma_foreign_key_list(?)"
                      " WHERE \"table\" COLLATE NOCASE NOT IN (SELECT name FROM sqlite_schema)",
                      BIND(TEXT(object->name)));
        while (sql_row(store, parents))
            text_printf(&faults, "%sit refers to %s, which is gone", faults.length > 0 ? "; " : "",
                        sql_text(store, parents, 0));
    }
    return faults.data ? faults.data : must_have(strdup(""));
}

/* Setting them aside ---------------------------------------------------------------------------*/

static void drop(struct store *store, const struct user_object *object) {
    sql_format(store, "DROP %s \"%w\"", type_names[object->type], object->name);
}

/* The legacy way leaves what refers to the table as it is. */
static void rename_table(struct store *store, const char *format, const char *name) {
    sql_script(store, "PRAGMA legacy_alter_table = ON");
    sql_format(store, format, name, name);
    sql_script(store, "PRAGMA legacy_alter_table = OFF");
}

static bool is_users_table(const struct user_objects *objects, const char *name) {
    for (struct user_object *object = objects->item; object != end_of(objects); object++)
        if (object->type == TABLE && sqlite3_stricmp(object->name, name) == 0)
            return true;
    return false;
}

/* Any trigger might fire on our copying, and a view that SQLite cannot resolve would keep it from
 * altering a table. So these all go, and with them the indexes on our tables. */
static void set_aside(struct user_objects *objects, struct store *store) {
    for (struct user_object *object = objects->item; object != end_of(objects); object++)
        if (object->type != TRIGGER)
            object->old_faults = faults_of(store, object);
    for (int type = TRIGGER; type >= TABLE; type--)
        for (size_t i = objects->count; i-- > 0;) {
            struct user_object *object = &objects->item[i];
            if ((int)object->type != type)
                continue;
            object->set_aside = object->in_the_way || type >= VIEW ||
                                (type == INDEX && !is_users_table(objects, object->table));
            if (type == TRIGGER) /* with just the triggers that will be back before it */
                object->old_faults = faults_of(store, object);
            if (object->set_aside && type == TABLE)
                rename_table(store, "ALTER TABLE \"%w\" RENAME TO " ASIDE, object->name);
            else if (object->set_aside && type == COLUMN)
                sql_format(store, "ALTER TABLE \"%w\" DROP \"%w\"", object->table, object->name);
            else if (object->set_aside)
                drop(store, object);
        }
}

/* Nobody looks at a user's objects in such a copy, so they need not come back. */
static bool is_only_read(const struct store *store) {
    return store->is_copy && !store->options.trial;
}

void user_objects_set_aside(struct user_objects *objects, struct store *store,
                            const struct upgrade *upgrade) {
    if (upgrade->from == 0)
        return;
    struct store model = {.path = store->path, .fd = -1};
    sql_note(&model, sqlite3_open(":memory:", &model.db));
    sql_adopt(&model, model.db);
    for (int i = 0; i < upgrade->from; i++)
        sql_script(&model, upgrade->scripts[i]);
    for (enum object_type type = TABLE; type <= TRIGGER; type++)
        find_objects(objects, store, &model, type);
    struct text missing = {0};
    find_missing(&missing, store, &model);
    rehearse(objects, &model, upgrade);
    for (struct user_object *object = objects->item; object != end_of(objects); object++)
        if (!is_only_read(store) && !can_be_put_back(&model, object))
            refuse(store, upgrade, object);
    sql_keep(store, !sql_failed(&model), &model.failure);
    sql_disconnect(&model);

    set_aside(objects, store);
    sql_script(store, text_string(&missing));
    text_free(&missing);
}

/* Putting them back ----------------------------------------------------------------------------*/

static void note(struct store *store, int format, const struct user_object *object,
                 const char *fate, const char *cause) {
    sql_run(store,
            "INSERT INTO upgrade_notes (format, note, sql)"
            " VALUES (?, printf('your %s \"%s\" %s (%s)', ?, ?, ?, ?), ?)",
            BIND(INT(format), TEXT(type_names[object->type]), TEXT(object->name), TEXT(fate),
                 TEXT(cause), TEXT(object->sql)));
}

static void give_way(struct store *store, int format, const struct user_object *object) {
    sql_run(store,
            "INSERT INTO upgrade_notes (format, note, sql)"
            " SELECT ?, printf('our view %s is left out, as your %s has"
            " that name', name, ?), sql" NAMESAKE,
            BIND(INT(format), TEXT(type_names[object->type]), TEXT(object->name), INT(false)));
    sql_format(store, "DROP VIEW \"%w\"", object->name);
}

static void make_again(struct store *store, int format, const struct user_object *object) {
    if (has_namesake(store, object))
        give_way(store, format, object);
    if (object->type == TABLE) {
        rename_table(store, "ALTER TABLE " ASIDE " RENAME TO \"%w\"", object->name);
        return;
    }
    struct text faults = {0};
    try_statement(store, sqlite3_mprintf("%s", object->sql), true, &faults);
    if (faults.length == 0 && object->type == TRIGGER) {
        /* A trigger that cannot run would block every change of its table. */
        char *now = faults_of(store, object);
        if (*now && strcmp(now, object->old_faults) != 0) {
            text_puts(&faults, now);
            drop(store, object);
        }
        free(now);
    }
    if (faults.length > 0)
        note(store, format, object, "is dropped", faults.data);
    text_free(&faults);
}

static void list_own_tables(const struct user_objects *objects, struct store *store) {
    sql_script(store, "DELETE FROM own_tables; INSERT INTO own_tables (name)"
                      " SELECT name FROM sqlite_schema"
                      " WHERE type = 'table' AND name NOT GLOB 'sqlite_*'"
                      " AND name NOT GLOB '" ASIDE_PREFIX "*'");
    for (struct user_object *object = objects->item; object != end_of(objects); object++)
        if (object->type == TABLE && !object->set_aside)
            sql_run(store, "DELETE FROM own_tables WHERE name = ?", BIND(TEXT(object->name)));
}

static void put_back(const struct user_objects *objects, struct store *store, int format) {
    for (struct user_object *object = objects->item; object != end_of(objects); object++)
        if (object->set_aside)
            make_again(store, format, object);
    for (struct user_object *object = objects->item; object != end_of(objects); object++) {
        if (object->type != TABLE && object->type != VIEW)
            continue;
        char *now = faults_of(store, object);
        if (*now && strcmp(now, object->old_faults) != 0)
            note(store, format, object, "is kept, but needs mending", now);
        free(now);
    }
}

void user_objects_put_back(struct user_objects *objects, struct store *store,
                           const struct upgrade *upgrade) {
    list_own_tables(objects, store);
    if (!is_only_read(store))
        put_back(objects, store, upgrade->to);
    for (struct user_object *object = objects->item; object != end_of(objects); object++) {
        free(object->name);
        free(object->table);
        free(object->sql);
        free(object->old_faults);
    }
    free(objects->item);
}

/* Their foreign keys ---------------------------------------------------------------------------*/

static const char REFERS_TO_OURS[] =
    "SELECT 1 FROM sqlite_schema AS t CROSS JOIN pragma_foreign_key_list(t.name) AS k"
    " WHERE t.type = 'table' AND t.name NOT IN (SELECT name FROM own_tables)"
    " AND k.\"table\" COLLATE NOCASE IN (SELECT name FROM own_tables)";

/* One script, with a trigger for each ON DELETE CASCADE of our own tables. */
static const char CASCADES_AS_TRIGGERS[] =
    "SELECT group_concat(sql, '') FROM ("
    " SELECT printf('CREATE TEMP TRIGGER IF NOT EXISTS cascade_%s_%d AFTER DELETE ON main.%s"
    "  BEGIN DELETE FROM %s WHERE %s; END;', t.name, k.id, k.\"table\", t.name,"
    "  group_concat(k.\"from\" || ' = old.' || ifnull(k.\"to\", p.name), ' AND ')) AS sql"
    " FROM own_tables AS t, pragma_foreign_key_list(t.name) AS k, pragma_table_info(k.\"table\") "
    "AS p"
    " WHERE k.on_delete = 'CASCADE' AND p.pk = k.seq + 1 GROUP BY t.name, k.id)";

/* SQLite enforces all foreign keys or none. So where the user has some that refer to our tables,
 * it enforces none, and triggers that only this connection sees do the work of ours. */
void user_objects_shield(struct store *store) {
    if (store->cascades_by_trigger || !sql_int(store, REFERS_TO_OURS, NULL))
        return;
    struct text script = {0};
    sqlite3_stmt *query = sql_query(store, CASCADES_AS_TRIGGERS, NULL);
    while (sql_row(store, query))
        text_printf(&script, "%s PRAGMA foreign_keys = OFF", sql_text(store, query, 0));
    sql_script(store, text_string(&script));
    store->cascades_by_trigger = !sql_failed(store);
    text_free(&script);
}
