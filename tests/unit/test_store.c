/* The store on real files: migrations, locks, and reading under a writer. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "scratch.h"
#include "store/file/schema.h"
#include "store/results/tables.h"

struct scene {
    char folder[32];
    char path[64];
    struct store *store; /* the writer */
    struct error error;
};

static int set_up(void **state) {
    struct scene *scene = *state = calloc(1, sizeof *scene);
    if (!scene || !mkdtemp(string_format(scene->folder, sizeof scene->folder, "/tmp/storeXXXXXX")))
        return -1;
    string_format(scene->path, sizeof scene->path, "%s/results.db", scene->folder);
    const struct store_options options = {.mode = STORE_CREATE};
    return store_open(&scene->store, scene->path, &options, &scene->error) ? 0 : -1;
}

/* Fails if anything but the database was left in the folder. */
static int tear_down(void **state) {
    struct scene *scene = *state;
    store_close(scene->store);
    scratch_remove(scene->folder);
    free(scene);
    return 0;
}

static void migrations_are_all_or_none(void **state) {
    struct scene *scene = *state;
    struct store *store = scene->store;
    const char *scripts[16];
    memcpy(scripts, schema_migrations, schema_version * sizeof *scripts);
    scripts[schema_version] = "CREATE TABLE second (x); INSERT INTO second VALUES (1)";
    scripts[schema_version + 1] = "DROP VIEW runs; INSERT INTO missing VALUES (1)";
    assert_false(schema_apply(store, scripts, schema_version + 2, &scene->error));
    assert_non_null(strstr(scene->error.text, "no such table: missing"));
    const char *count = "SELECT count(*) FROM sqlite_schema WHERE name = ?";
    assert_int_equal(sql_int(store, "PRAGMA user_version", NULL), schema_version);
    assert_int_equal(sql_int(store, count, BIND(TEXT("second"))), 0);
    assert_int_equal(sql_int(store, count, BIND(TEXT("runs"))), 1);

    scripts[schema_version + 1] = "INSERT INTO second VALUES (2)";
    for (int again = 0; again < 2; again++) {
        assert_true(schema_apply(store, scripts, schema_version + 2, &scene->error));
        assert_int_equal(sql_int(store, "PRAGMA user_version", NULL), schema_version + 2);
        assert_int_equal(sql_int(store, "SELECT sum(x) FROM second", NULL), 3);
    }
}

static void one_writer_and_many_readers(void **state) {
    struct scene *scene = *state;
    for (enum store_mode mode = STORE_READ; mode <= STORE_CREATE; mode++) {
        struct store *other;
        bool ok =
            store_open(&other, scene->path, &(struct store_options){.mode = mode}, &scene->error);
        assert_int_equal(ok, mode == STORE_READ || mode == STORE_REPORT);
        assert_true(ok ? store_is_in_use(other) && !store_is_writable(other)
                       : scene->error.status == STATUS_TRY_AGAIN);
        store_close(other);
    }
}

static void failure_is_sticky_and_rolls_back(void **state) {
    struct scene *scene = *state;
    struct store *store = scene->store;
    sql_script(store, "CREATE TABLE t (x UNIQUE)");
    assert_true(store_begin(store, &scene->error));
    for (int i = 0; i < 3; i++)
        sql_run(store, "INSERT INTO t VALUES (?)", BIND(INT(i / 2)));
    assert_null(sql_query(store, "SELECT 1", NULL));
    assert_false(store_end(store, sql_check(store, &scene->error), &scene->error));
    assert_non_null(strstr(scene->error.text, "UNIQUE"));
    assert_int_equal(sql_int(store, "SELECT count(*) + 1 FROM t", NULL), 1);
}

static void failure_after_a_returned_row_is_noticed(void **state) {
    struct scene *scene = *state;
    sql_int(scene->store, "INSERT INTO definition_sources VALUES (1, 1) RETURNING source", NULL);
    assert_false(sql_check(scene->store, &scene->error));
}

static void counts_of_any_size_come_back(void **state) {
    struct store *store = ((struct scene *)*state)->store;
    uint64_t seed = 1;
    for (int shift = 0; shift < 128; shift++) {
        ps_count count = ((ps_count)random_next(&seed) << 64 | random_next(&seed)) >> shift;
        sqlite3_stmt *query = sql_query(store, "SELECT ?", BIND(COUNT(count)));
        assert_true(sql_row(store, query));
        assert_true(sql_count(store, query, 0) == count);
        assert_false(sql_row(store, query));

        struct tally tally = {0};
        struct tally decoded = {0};
        struct error error;
        assert_true(tally_add(&tally, 1 + shift % 3, INT64_MAX >> shift / 2, count, &error));
        assert_true(tally_add(&tally, 0, VALUE_NONE, 1, &error));
        struct text text = {0};
        tally_encode(&tally, &text);
        tally_decode_add(store, text_string(&text), &decoded);
        assert_false(tally_differs(&tally, &decoded, error.text, sizeof error.text));
        tally_free(&tally);
        tally_free(&decoded);
        text_free(&text);
    }
}

static void unlocked_reader_notices_a_writer(void **state) {
    struct scene *scene = *state;
    store_close(scene->store);
    assert_true(store_open(&scene->store, scene->path, &(struct store_options){.mode = STORE_READ},
                           &scene->error));
    struct store *reader = scene->store;
    reader->is_unlocked = true; /* as if it might not write, which root always may */
    assert_true(store_begin(reader, &scene->error) && store_end(reader, true, &scene->error));
    assert_true(store_begin(reader, &scene->error));
    assert_int_equal(utimensat(AT_FDCWD, scene->path, (struct timespec[2]){0}, 0), 0);
    assert_false(store_end(reader, true, &scene->error));
    assert_int_equal(scene->error.status, STATUS_TRY_AGAIN);
}

static int checkpoint(sqlite3 *db) {
    return sqlite3_wal_checkpoint_v2(db, NULL, SQLITE_CHECKPOINT_PASSIVE, NULL, NULL);
}

/* SQLite itself allows both, and before 3.51.3 either can corrupt the file. */
static void a_write_and_a_checkpoint_never_overlap(void **state) {
    struct scene *scene = *state;
    struct store *store = scene->store;
    sqlite3 *user;
    assert_int_equal(sqlite3_open(scene->path, &user), SQLITE_OK);
    assert_int_equal(sqlite3_exec(user, "CREATE TABLE mine (x)", NULL, NULL, NULL), SQLITE_OK);

    assert_true(store_begin(store, &scene->error));
    assert_int_equal(checkpoint(user), SQLITE_BUSY);
    assert_true(store_end(store, true, &scene->error));
    assert_int_equal(checkpoint(user), SQLITE_OK);

    assert_int_equal(sqlite3_exec(user, "BEGIN IMMEDIATE", NULL, NULL, NULL), SQLITE_OK);
    assert_int_equal(checkpoint(store->db), SQLITE_BUSY);
    assert_int_equal(sqlite3_exec(user, "COMMIT", NULL, NULL, NULL), SQLITE_OK);
    assert_int_equal(checkpoint(store->db), SQLITE_OK);
    sqlite3_close(user);
}

#define WITH_STORE(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_STORE(migrations_are_all_or_none),
        WITH_STORE(one_writer_and_many_readers),
        WITH_STORE(a_write_and_a_checkpoint_never_overlap),
        WITH_STORE(failure_is_sticky_and_rolls_back),
        WITH_STORE(failure_after_a_returned_row_is_noticed),
        WITH_STORE(counts_of_any_size_come_back),
        WITH_STORE(unlocked_reader_notices_a_writer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
