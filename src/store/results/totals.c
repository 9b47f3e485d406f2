/* Tallies in the database: as text for a piece, and as rows for a finished replicate. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "store/results/results.h"
#include "store/results/tables.h"

/* An entry is FACET:VALUE:COUNT. It may end in :FRACTIONS, or in :? if those are not known. A piece
 * is played at one go, so it knows the fractions of all its members or of none. */
void tally_encode(const struct tally *tally, struct text *text) {
    for (int facet = 0; facet < FACET_LIMIT; facet++)
        for (size_t i = 0; i < tally->facet[facet].size; i++) {
            const struct value_count *entry = &tally->facet[facet].entry[i];
            text_printf(text, "%s%d:%" PRId64 ":%s", text->length > 0 ? " " : "", facet,
                        entry->value, DIGITS(entry->count));
            if (!is_whole(*entry))
                text_printf(text, ":%s", entry->rounded > 0 ? "?" : DIGITS(entry->fractions));
        }
}

static void add_stored(struct store *store, struct tally *tally, int facet,
                       struct value_count entry) {
    struct error error;
    if (entry.rounded > entry.count ||
        entry.fractions > (ps_count)(uint64_t)(entry.count - entry.rounded) * (FRACTION_PARTS - 1))
        sql_damage(store, "the value %" PRId64 " has more fractions than members", entry.value);
    sql_keep(store, tally_add_entry(tally, facet, entry, &error), &error);
}

/* Adds the entry at `text`, and returns its end, or NULL if it is malformed. */
static const char *decode_entry(struct store *store, const char *text, struct tally *tally) {
    char *end;
    long facet = strtol(text, &end, 10);
    if (*end != ':' || facet < 0 || facet >= FACET_LIMIT)
        return NULL;
    struct value_count entry = {.value = strtoll(end + 1, &end, 10)};
    if (*end++ != ':' || entry.value < VALUE_UNKNOWN)
        return NULL;
    char digits[PS_COUNT_TEXT] = {0};
    size_t length = strcspn(end, " :");
    memcpy(digits, end, MIN(length, sizeof digits - 1));
    if (!ps_count_parse(digits, &entry.count))
        return NULL;
    end += length;
    if (starts_with(end, ":?")) {
        entry.rounded = entry.value >= 0 ? (uint64_t)entry.count : 0;
        end += 2;
    } else if (*end == ':') {
        entry.fractions = strtoull(end + 1, &end, 10);
    }
    add_stored(store, tally, (int)facet, entry);
    return end;
}

void tally_decode_add(struct store *store, const char *text, struct tally *tally) {
    const char *at = text;
    while (at && *at)
        at = decode_entry(store, at, tally);
    if (!at)
        sql_damage(store, "'%.60s' is not a valid tally", text);
}

#define TOTAL_COLUMNS "value, facet, count, fractions, rounded"

/* False if the query, which gives those columns, has no rows. */
static bool add_rows(struct store *store, sqlite3_stmt *query, struct tally *tally) {
    bool found = false;
    for (; sql_row(store, query); found = true)
        add_stored(store, tally, sql_index(store, query, 1, FACET_LIMIT),
                   (struct value_count){sql_value(store, query, 0), sql_count(store, query, 2),
                                        sqlite3_column_int64(query, 3),
                                        sqlite3_column_int64(query, 4)});
    return found;
}

bool totals_read(struct store *store, int64_t set, uint64_t replicate, struct tally *tally) {
    sqlite3_stmt *query = sql_query(
        store, "SELECT " TOTAL_COLUMNS " FROM measure_totals WHERE source = ? AND replicate = ?",
        BIND(INT(set), INT(replicate)));
    tally_clear(tally);
    return add_rows(store, query, tally);
}

static void insert_rows(struct store *store, int64_t set, uint64_t replicate,
                        const struct tally *tally) {
    for (int facet = 0; facet < FACET_LIMIT; facet++)
        for (size_t i = 0; i < tally->facet[facet].size; i++) {
            const struct value_count *entry = &tally->facet[facet].entry[i];
            sql_run(store,
                    "INSERT INTO measure_totals (source, replicate, " TOTAL_COLUMNS ")"
                    " VALUES (?, ?, ?, ?, ?, ?, ?)",
                    BIND(INT(set), INT(replicate), INT(entry->value), INT(facet),
                         COUNT(entry->count), INT(entry->fractions), INT(entry->rounded)));
        }
}

void totals_write(struct store *store, int64_t set, uint64_t replicate, const struct tally *tally) {
    sql_run(store, "DELETE FROM measure_totals WHERE source = ? AND replicate = ?",
            BIND(INT(set), INT(replicate)));
    insert_rows(store, set, replicate, tally);
}

/* Moves the rows for the values in `values` from the table to `sum`. */
static void take_rows(struct store *store, int64_t set, uint64_t replicate,
                      const struct tally *values, struct tally *sum) {
    for (int facet = 0; facet < FACET_LIMIT; facet++)
        for (size_t i = 0; i < values->facet[facet].size; i++)
            add_rows(store,
                     sql_query(store,
                               "DELETE FROM measure_totals"
                               " WHERE (source, replicate, value, facet) = (?, ?, ?, ?)"
                               " RETURNING " TOTAL_COLUMNS,
                               BIND(INT(set), INT(replicate),
                                    INT(values->facet[facet].entry[i].value), INT(facet))),
                     sum);
}

bool totals_replace(struct store *store, int64_t set, uint64_t replicate,
                    const struct tally *before, const struct tally *after) {
    struct tally sum = {0};
    struct error error;
    take_rows(store, set, replicate, before, &sum);
    take_rows(store, set, replicate, after, &sum);
    sql_keep(store, tally_merge(&sum, after, &error), &error);
    bool held = tally_subtract(&sum, before);
    insert_rows(store, set, replicate, &sum);
    tally_free(&sum);
    return held;
}

uint64_t totals_from_pieces(struct store *store, int64_t set, uint64_t replicate,
                            struct tally *sum) {
    sqlite3_stmt *query =
        sql_query(store, "SELECT tally FROM pieces WHERE source = ? AND replicate = ?",
                  BIND(INT(set), INT(replicate)));
    uint64_t pieces = 0;
    struct tally piece = {0};
    struct error error;
    tally_clear(sum);
    for (; sql_row(store, query); pieces++) {
        tally_clear(&piece);
        tally_decode_add(store, sql_text(store, query, 0), &piece);
        sql_keep(store, tally_merge(sum, &piece, &error), &error);
    }
    tally_free(&piece);
    return pieces;
}

static void check_total(struct store *store, const struct result_set *set, uint64_t replicate,
                        const struct tally *tally, ps_count members) {
    if (tally_total(tally) != members)
        sql_damage(store, "the counts of %s do not add up", RESULT_SET_NAME(set, replicate));
}

bool store_read_census(struct store *store, const struct result_set *set, ps_count members,
                       struct tally *tally, struct error *error) {
    if (totals_read(store, set->id, CENSUS, tally))
        check_total(store, set, CENSUS, tally, members);
    return sql_check(store, error);
}

bool store_each_sample(struct store *store, const struct result_set *set, sample_visitor *visit,
                       void *context, struct error *error) {
    sqlite3_stmt *query = sql_query(
        store,
        "SELECT replicate, run FROM replicates"
        " WHERE source = ? AND replicate BETWEEN ? AND ? AND pieces = ? ORDER BY replicate",
        BIND(INT(set->id), INT(set->first), INT(set->last), INT(set->parts)));
    struct tally tally = {0};
    bool ok = true;
    while (ok && sql_row(store, query)) {
        uint64_t replicate = sqlite3_column_int64(query, 0);
        totals_read(store, set->id, replicate, &tally);
        check_total(store, set, replicate, &tally, set->size);
        ok = sql_failed(store) ||
             visit(context, replicate, sqlite3_column_int64(query, 1), &tally, error);
    }
    sqlite3_reset(query);
    tally_free(&tally);
    return ok && sql_check(store, error);
}
