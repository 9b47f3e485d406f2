/* The notable members of each replicate. */
#include "store/tables.h"

#define SPECIMEN_COLUMNS "shelf, score, number, name, note"

/* Returns its shelf. */
static int read_specimen(struct store *store, sqlite3_stmt *query, struct specimen *specimen) {
    specimen->score = sqlite3_column_int(query, 1);
    specimen->number = sqlite3_column_int64(query, 2);
    sql_copy(store, query, 3, specimen->name, sizeof specimen->name);
    sql_copy(store, query, 4, specimen->note, sizeof specimen->note);
    return sql_index(store, query, 0, SPECIMEN_KINDS);
}

void specimens_read_finished(struct store *store, const struct source *source,
                             struct shelf *shelves) {
    sqlite3_stmt *query =
        sql_query(store,
                  "SELECT " SPECIMEN_COLUMNS " FROM replicates JOIN specimens"
                  " USING (source, replicate)"
                  " WHERE source = ? AND replicate BETWEEN ? AND ? AND pieces = ?",
                  BIND(INT(source->id), INT(source->first), INT(source->last), INT(source->parts)));
    for (struct specimen specimen; sql_row(store, query);)
        shelf_offer(&shelves[read_specimen(store, query, &specimen)], &specimen);
}

#define OF_REPLICATE " WHERE source = ?1 AND replicate = ?2"

void specimens_read(struct store *store, const struct source *source, uint64_t replicate,
                    struct shelf *shelves) {
    const struct value *key = BIND(INT(source->id), INT(replicate));
    int64_t unseen = sql_int(store, "SELECT specimens FROM replicates" OF_REPLICATE, key);
    sqlite3_stmt *query = sql_query(store,
                                    "SELECT " SPECIMEN_COLUMNS
                                    ", checksum <> checksum(source, replicate, shelf, name,"
                                    " score, number, note) FROM specimens" OF_REPLICATE,
                                    key);
    char name[256];
    for (struct specimen specimen; sql_row(store, query); unseen--) {
        int shelf = read_specimen(store, query, &specimen);
        if (sqlite3_column_int(query, 5))
            sql_damage(store, "specimen %s of %s was changed", specimen.name,
                       source_describe(source, replicate, name, sizeof name));
        shelf_offer(&shelves[shelf], &specimen);
    }
    if (unseen != 0)
        sql_damage(store, "%s has lost or gained a specimen",
                   source_describe(source, replicate, name, sizeof name));
}

static size_t count_specimens(const struct shelf *shelves) {
    size_t count = 0;
    for (int kind = 0; kind < SPECIMEN_KINDS; kind++)
        count += shelves[kind].count;
    return count;
}

void specimens_add(struct store *store, const struct source *source, uint64_t replicate,
                   const struct shelf *shelves) {
    if (count_specimens(shelves) == 0)
        return;
    struct shelf best[SPECIMEN_KINDS];
    for (int kind = 0; kind < SPECIMEN_KINDS; kind++)
        best[kind] = shelves[kind];
    specimens_read(store, source, replicate, best);
    sql_run(store, "DELETE FROM specimens" OF_REPLICATE, BIND(INT(source->id), INT(replicate)));
    for (int kind = 0; kind < SPECIMEN_KINDS; kind++)
        for (size_t i = 0; i < best[kind].count; i++) {
            const struct specimen *specimen = &best[kind].specimen[i];
            sql_run(store,
                    "INSERT INTO specimens" VALUES_AND_CHECKSUM("?1, ?2, ?3, ?4, ?5, ?6, ?7"),
                    BIND(INT(source->id), INT(replicate), INT(kind), TEXT(specimen->name),
                         INT(specimen->score), INT(specimen->number), TEXT(specimen->note)));
        }
    sql_run(store, "UPDATE replicates SET specimens = ?3" OF_REPLICATE,
            BIND(INT(source->id), INT(replicate), INT(count_specimens(best))));
}
