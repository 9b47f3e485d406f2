#include "store/results/programs.h"

#include "store/results/tables.h"

bool store_keep_early_rows(struct store *store, const struct result_set *set, uint64_t cap,
                           const struct rows *rows, struct error *error) {
    for (size_t i = 0, offset = 0; i < rows->count; i++) {
        struct row row;
        rows_next(rows, &offset, &row);
        sql_run(
            store,
            "REPLACE INTO early_rows (source, number, cap, value, note) VALUES (?, ?, ?, ?, ?)",
            BIND(INT(set->id), INT(row.name.number[0]), INT(cap), INT(row.value), TEXT(row.note)));
    }
    return sql_check(store, error);
}

bool store_read_early_rows(struct store *store, const struct result_set *set, uint64_t cap,
                           struct rows *rows, struct error *error) {
    sqlite3_stmt *query = sql_query(store,
                                    "SELECT number, value, note FROM early_rows WHERE source = ?1"
                                    " AND (cap = ?2 OR cap < ?2 AND value <> ?3)",
                                    BIND(INT(set->id), INT(cap), INT(VALUE_UNKNOWN)));
    while (sql_row(store, query))
        rows_add(rows, &(struct row){.name = {"", 1, {sqlite3_column_int64(query, 0)}},
                                     .value = sql_value(store, query, 1),
                                     .note = sql_text(store, query, 2)});
    return sql_check(store, error);
}

bool store_drop_early_rows(struct store *store, const struct result_set *set, struct error *error) {
    sql_run(store, "DELETE FROM early_rows WHERE source = ?", BIND(INT(set->id)));
    return sql_check(store, error);
}

/* A file has a row for each content that was accepted. One of these stands for any content. */
enum { ANY_CONTENT = 0 };

#define OF_FILE " FROM program_files WHERE program = ?1 AND name = ?2"

static bool has_results(struct store *store, const char *program) {
    return sql_int(store,
                   "SELECT 1 FROM source_kin AS k WHERE kin = ?"
                   " AND (EXISTS (SELECT 1 FROM pieces WHERE source = k.source)"
                   " OR EXISTS (SELECT 1 FROM early_rows WHERE source = k.source)) LIMIT 1",
                   BIND(TEXT(program)));
}

static bool is_changed(struct store *store, const struct program_file *file) {
    return file->hash != ANY_CONTENT && has_results(store, file->program) &&
           sql_int(store, "SELECT min(hash NOT IN (?3, ?4))" OF_FILE,
                   BIND(TEXT(file->program), TEXT(file->name), INT(file->hash), INT(ANY_CONTENT)));
}

static void add_content(struct store *store, const struct program_file *file, uint64_t hash) {
    sql_run(store, "INSERT OR IGNORE INTO program_files (program, name, hash) VALUES (?, ?, ?)",
            BIND(TEXT(file->program), TEXT(file->name), INT(hash)));
}

/* Contents that gave no result say nothing of the results to come. */
static void forget_idle_contents(struct store *store, const struct program_file *file) {
    if (!has_results(store, file->program))
        sql_run(store, "DELETE" OF_FILE " AND hash <> ?3",
                BIND(TEXT(file->program), TEXT(file->name), INT(ANY_CONTENT)));
}

bool store_file_is_changed(struct store *store, const struct program_file *file, bool *changed,
                           struct error *error) {
    *changed = is_changed(store, file);
    return sql_check(store, error);
}

bool store_accept_file(struct store *store, const struct program_file *file, struct error *error) {
    forget_idle_contents(store, file);
    if (!sql_int(store, "SELECT 1" OF_FILE " AND hash = ?3",
                 BIND(TEXT(file->program), TEXT(file->name), INT(ANY_CONTENT))))
        add_content(store, file, file->hash);
    return sql_check(store, error);
}

bool store_ignore_file(struct store *store, const struct program_file *file, struct error *error) {
    add_content(store, file, ANY_CONTENT);
    return sql_check(store, error);
}

static sqlite3_stmt *query_contents(struct store *from, const struct program_file *file) {
    return sql_query(from, "SELECT hash" OF_FILE, BIND(TEXT(file->program), TEXT(file->name)));
}

/* The two agree if they have one content in common. */
static void merge_file(struct store *to, struct store *from, struct program_file file,
                       bool same_program) {
    bool agrees = same_program;
    for (sqlite3_stmt *contents = query_contents(from, &file); sql_row(from, contents);) {
        file.hash = (uint64_t)sqlite3_column_int64(contents, 0);
        agrees |= !is_changed(to, &file);
    }
    if (!agrees)
        sql_fail(to, STATUS_BAD_INPUT,
                 "the results in %s came from another %s than earlier ones of the same version; "
                 "play them again under a new version, or if its answers are the same, merge with "
                 "--same-program",
                 store_path(from), file.name);
    forget_idle_contents(to, &file);
    for (sqlite3_stmt *contents = query_contents(from, &file); sql_row(from, contents);)
        add_content(to, &file, (uint64_t)sqlite3_column_int64(contents, 0));
}

bool store_merge_files(struct store *to, struct store *from, bool same_program,
                       struct error *error) {
    sqlite3_stmt *files = sql_query(from, "SELECT DISTINCT program, name FROM program_files", NULL);
    while (sql_row(from, files)) {
        const struct program_file file = {.program = sql_text(from, files, 0),
                                          .name = sql_text(from, files, 1)};
        if (has_results(from, file.program))
            merge_file(to, from, file, same_program);
    }
    return sql_check(from, error) && sql_check(to, error);
}
