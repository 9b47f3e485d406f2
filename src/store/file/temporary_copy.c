#include "store/file/temporary_copy.h"

#include "store/file/lock.h"
#include "store/file/schema.h"
#include "store/file/soundness.h"

enum { PAGES_AT_ONCE = 4096 };

/* The caller's transaction on `from` keeps the pages consistent from one step to the next. */
static void copy_pages(struct store *from, sqlite3 *to) {
    sqlite3_backup *backup = sqlite3_backup_init(to, "main", from->db, "main");
    if (!backup) {
        sql_note(from, sqlite3_errcode(to));
        return;
    }
    int code = SQLITE_OK;
    while (code == SQLITE_OK)
        code =
            sql_told_to_stop(from) ? SQLITE_INTERRUPT : sqlite3_backup_step(backup, PAGES_AT_ONCE);
    int ending = sqlite3_backup_finish(backup);
    sql_note(from, code == SQLITE_DONE ? ending : code);
}

bool temporary_copy_enter(struct store *store, struct error *error) {
    file_give_up_writing(store);
    store->is_copy = true;
    sqlite3 *copy = NULL;
    sql_note(store, sqlite3_open_v2("", &copy, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL));
    sql_run(store, "BEGIN", NULL);
    sql_int(store, "PRAGMA user_version", NULL);
    if (!sql_failed(store))
        copy_pages(store, copy);
    if (!store_end(store, sql_check(store, error), error)) {
        sqlite3_close(copy);
        return false;
    }
    soundness_close(store);
    store->unguarded = false;
    sql_adopt(store, copy);
    return sql_check(store, error) && schema_upgrade(store, error);
}
