/* Storing and fetching pieces, with the examples that each replicate keeps. */
#include "store/results/results.h"
#include "store/results/tables.h"

/* Examples --------------------------------------------------------------------------------------*/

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

bool store_read_examples(struct store *store, const struct result_set *set,
                         struct examples *examples, struct error *error) {
    sqlite3_stmt *query =
        sql_query(store,
                  "SELECT " EXAMPLE_COLUMNS " FROM replicates JOIN example_rows"
                  " USING (source, replicate)"
                  " WHERE source = ? AND replicate BETWEEN ? AND ? AND pieces = ?",
                  BIND(INT(set->id), INT(set->first), INT(set->last), INT(set->parts)));
    while (sql_row(store, query))
        offer_row(store, query, examples);
    return sql_check(store, error);
}

/* Offers the examples of one replicate, which must be just as they were written. */
static void examples_read(struct store *store, const struct result_set *set, uint64_t replicate,
                          struct examples *examples) {
    const struct binding *key = BIND(INT(set->id), INT(replicate));
    int64_t unseen = sql_int(store, "SELECT specimens FROM replicates" OF_REPLICATE, key);
    sqlite3_stmt *query = sql_query(store,
                                    "SELECT " EXAMPLE_COLUMNS
                                    ", checksum <> checksum(source, replicate, " EXAMPLE_COLUMNS
                                    ") FROM example_rows" OF_REPLICATE,
                                    key);
    for (; sql_row(store, query); unseen--) {
        if (sqlite3_column_int(query, 5))
            sql_damage(store, "example %.80s of %s was changed", sql_text(store, query, 1),
                       RESULT_SET_NAME(set, replicate));
        offer_row(store, query, examples);
    }
    if (unseen != 0)
        sql_damage(store, "%s has lost or gained an example", RESULT_SET_NAME(set, replicate));
}

/* Keeps the best of the stored ones and these. */
static void examples_keep(struct store *store, const struct result_set *set, uint64_t replicate,
                          const struct examples *examples) {
    if (examples_count(examples) == 0)
        return;
    struct examples best = *examples;
    examples_read(store, set, replicate, &best);
    sql_run(store, "DELETE FROM example_rows" OF_REPLICATE, BIND(INT(set->id), INT(replicate)));
    for (const struct example_list *list = best.list; list < best.list + best.kinds; list++)
        for (const struct example *example = list->example; example < list->example + list->count;
             example++)
            sql_run(store,
                    "INSERT INTO example_rows"
                    " (source, replicate, kind, member, value, number, note, "
                    "checksum)" VALUES_AND_CHECKSUM("?1, ?2, ?3, ?4, ?5, ?6, ?7"),
                    BIND(INT(set->id), INT(replicate), TEXT(list->kind), TEXT(example->text),
                         INT(example->value), INT(example->number), TEXT(example->note)));
    sql_run(store, "UPDATE replicates SET specimens = ?3" OF_REPLICATE,
            BIND(INT(set->id), INT(replicate), INT(examples_count(&best))));
}

/* Pieces ----------------------------------------------------------------------------------------*/

/* Adds the stored tally to `tally`. Sets *cap. */
static bool read_piece(struct store *store, const struct result_set *set, const struct piece *piece,
                       struct tally *tally, uint64_t *cap) {
    sqlite3_stmt *query = sql_query(
        store, "SELECT tally, cap FROM pieces WHERE source = ? AND replicate = ? AND part = ?",
        BIND(INT(set->id), INT(piece->replicate), INT(piece->part)));
    bool found = false;
    for (; sql_row(store, query); found = true) {
        tally_decode_add(store, sql_text(store, query, 0), tally);
        *cap = sqlite3_column_int64(query, 1);
    }
    return found;
}

static void write_piece(struct store *store, const struct result_set *set,
                        const struct piece *piece) {
    struct text tally = {0};
    tally_encode(&piece->results.tally, &tally);
    sql_run(store,
            "REPLACE INTO pieces (source, replicate, part, tally, cap, rare_rows)"
            " VALUES (?, ?, ?, ?, ?, ?)",
            BIND(INT(set->id), INT(piece->replicate), INT(piece->part), TEXT(text_string(&tally)),
                 NULL_UNLESS(tally_unknown(&piece->results.tally) > 0, INT(piece->cap)),
                 INT(set->listed ? 0 : piece->results.rows.count)));
    text_free(&tally);
}

/* `replaced` is the tally that the piece had before, or NULL if it is new. */
static void update_totals(struct store *store, const struct result_set *set,
                          const struct piece *piece, const struct tally *replaced) {
    struct tally sum = {0};
    if (set->parts == 1) {
        totals_write(store, set->id, piece->replicate, &piece->results.tally);
    } else if (!replaced) {
        totals_from_pieces(store, set->id, piece->replicate, &sum);
        totals_write(store, set->id, piece->replicate, &sum);
    } else if (!totals_replace(store, set->id, piece->replicate, replaced, &piece->results.tally)) {
        sql_damage(store, "the totals of %s differ from the sum of its pieces",
                   RESULT_SET_NAME(set, piece->replicate));
    }
    tally_free(&sum);
    /* A further sample leaves what was derived true; anything else does not. */
    if (replaced || set->size == CENSUS)
        sql_run(store, "UPDATE sources SET revision = revision + 1 WHERE id = ?",
                BIND(INT(set->id)));
}

bool store_put_piece(struct store *store, const struct result_set *set, const struct piece *piece,
                     struct error *error) {
    uint64_t stored =
        sql_int(store, "SELECT pieces FROM replicates WHERE source = ? AND replicate = ?",
                BIND(INT(set->id), INT(piece->replicate)));
    struct tally before = {0};
    uint64_t cap_before;
    bool replacing = stored > 0 && read_piece(store, set, piece, &before, &cap_before);
    stored += !replacing;
    sql_run(store,
            "INSERT INTO replicates (source, replicate, pieces, run) VALUES (?1, ?2, ?3, ?4)"
            " ON CONFLICT DO UPDATE SET pieces = ?3, run = max(run, ?4)",
            BIND(INT(set->id), INT(piece->replicate), INT(stored), INT(piece->run)));
    write_piece(store, set, piece);

    if (replacing) /* The note of a finished range holds the old cap. */
        sql_run(store, "DELETE FROM finished_stretches WHERE source = ?", BIND(INT(set->id)));
    if (replacing)
        members_delete(store, set, piece);
    members_write(store, set, piece);
    examples_keep(store, set, piece->replicate, &piece->results.examples);
    if (stored == set->parts)
        update_totals(store, set, piece, replacing ? &before : NULL);
    tally_free(&before);
    return sql_check(store, error);
}

/* A piece that is replaced takes with it the schemes that were derived from it. */
static const char CASCADE_FROM_SCHEMES[] =
    "CREATE TEMP TRIGGER IF NOT EXISTS cascade_from_schemes AFTER DELETE ON main.derived_schemes"
    " BEGIN DELETE FROM derived_bins WHERE scheme = old.id;"
    " DELETE FROM derived_sample_bins WHERE scheme = old.id;"
    " DELETE FROM derived_fit WHERE scheme = old.id;"
    " DELETE FROM derived_convergence WHERE scheme = old.id;"
    " DELETE FROM derived_answers WHERE scheme = old.id; END";

bool store_expect_only_pieces(struct store *store, bool only_pieces, struct error *error) {
    if (!store->cascades_by_trigger)
        sql_format(store, "%s; PRAGMA foreign_keys = %d", CASCADE_FROM_SCHEMES, !only_pieces);
    return sql_check(store, error);
}

bool store_get_piece(struct store *store, const struct result_set *set, struct piece *piece,
                     bool *found, struct error *error) {
    results_clear(&piece->results);
    *found = read_piece(store, set, piece, &piece->results.tally, &piece->cap);
    if (*found) {
        piece->run = sql_int(store, "SELECT run FROM replicates WHERE source = ? AND replicate = ?",
                             BIND(INT(set->id), INT(piece->replicate)));
        members_read(store, set, piece);
        examples_read(store, set, piece->replicate, &piece->results.examples);
    }
    return sql_check(store, error);
}

bool store_each_piece(struct store *store, const struct result_set *set, piece_visitor *visit,
                      void *context, struct error *error) {
    sqlite3_stmt *query =
        sql_query(store,
                  "SELECT replicate, part, cap FROM pieces WHERE source = ? AND replicate >= ?"
                  " ORDER BY replicate, part",
                  BIND(INT(set->id), INT(set->first)));
    while (sql_row(store, query)) {
        uint64_t replicate = sqlite3_column_int64(query, 0);
        uint64_t part = sqlite3_column_int64(query, 1);
        if (part >= set->parts || (replicate == CENSUS) != (set->size == CENSUS)) {
            sql_damage(store, "source %s has a piece that is out of range", DIGITS(set->id));
        } else if (!visit(context, replicate, part, sqlite3_column_int64(query, 2), error)) {
            sqlite3_reset(query);
            return false;
        }
    }
    return sql_check(store, error);
}

bool store_read_revision(struct store *store, const struct result_set *set, int64_t *revision,
                         struct error *error) {
    *revision = sql_int(store, "SELECT revision FROM sources WHERE id = ?", BIND(INT(set->id)));
    return sql_check(store, error);
}
