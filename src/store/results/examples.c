/* The examples of each replicate. */
#include "store/results/finished.h"
#include "store/results/tables.h"

#define EXAMPLE_COLUMNS "kind, member, value, number, note"
#define OF_REPLICATE " WHERE source = ?1 AND replicate = ?2"

static void offer_row(struct store *store, sqlite3_stmt *query, struct examples *examples) {
    struct example example;
    sql_copy(store, query, 1, example.text, sizeof example.text);
    example.value = sqlite3_column_int64(query, 2);
    example.number = sqlite3_column_int64(query, 3);
    sql_copy(store, query, 4, example.note, sizeof example.note);
    const char *kind = sql_text(store, query, 0);
    struct example_list *list = examples_open(examples, kind);
    if (list)
        example_list_offer(list, &example);
    else
        sql_damage(store, "'%.40s' is one kind of example too many", kind);
}

bool store_read_examples(struct store *store, const struct source *source,
                         struct examples *examples, struct error *error) {
    sqlite3_stmt *query =
        sql_query(store,
                  "SELECT " EXAMPLE_COLUMNS " FROM replicates JOIN example_rows"
                  " USING (source, replicate)"
                  " WHERE source = ? AND replicate BETWEEN ? AND ? AND pieces = ?",
                  BIND(INT(source->id), INT(source->first), INT(source->last), INT(source->parts)));
    while (sql_row(store, query))
        offer_row(store, query, examples);
    return sql_check(store, error);
}

void examples_read(struct store *store, const struct source *source, uint64_t replicate,
                   struct examples *examples) {
    const struct binding *key = BIND(INT(source->id), INT(replicate));
    int64_t unseen = sql_int(store, "SELECT specimens FROM replicates" OF_REPLICATE, key);
    sqlite3_stmt *query = sql_query(store,
                                    "SELECT " EXAMPLE_COLUMNS
                                    ", checksum <> checksum(source, replicate, " EXAMPLE_COLUMNS
                                    ") FROM example_rows" OF_REPLICATE,
                                    key);
    for (; sql_row(store, query); unseen--) {
        if (sqlite3_column_int(query, 5))
            sql_damage(store, "example %.80s of %s was changed", sql_text(store, query, 1),
                       SOURCE_NAME(source, replicate));
        offer_row(store, query, examples);
    }
    if (unseen != 0)
        sql_damage(store, "%s has lost or gained an example", SOURCE_NAME(source, replicate));
}

void examples_keep(struct store *store, const struct source *source, uint64_t replicate,
                   const struct examples *examples) {
    if (examples_count(examples) == 0)
        return;
    struct examples best = *examples;
    examples_read(store, source, replicate, &best);
    sql_run(store, "DELETE FROM example_rows" OF_REPLICATE, BIND(INT(source->id), INT(replicate)));
    for (const struct example_list *list = best.list; list < best.list + best.kinds; list++)
        for (const struct example *example = list->example; example < list->example + list->count;
             example++)
            sql_run(store,
                    "INSERT INTO example_rows" VALUES_AND_CHECKSUM("?1, ?2, ?3, ?4, ?5, ?6, ?7"),
                    BIND(INT(source->id), INT(replicate), TEXT(list->kind), TEXT(example->text),
                         INT(example->value), INT(example->number), TEXT(example->note)));
    sql_run(store, "UPDATE replicates SET specimens = ?3" OF_REPLICATE,
            BIND(INT(source->id), INT(replicate), INT(examples_count(&best))));
}
