/* Tallies in the database: as text for a piece, and as rows for a finished replicate. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "store/results/tables.h"

void tally_encode(const struct tally *tally, struct text *text) {
    for (int facet = 0; facet < FACET_LIMIT; facet++)
        for (size_t i = 0; i < tally->facet[facet].size; i++) {
            const struct value_count *entry = &tally->facet[facet].entry[i];
            text_printf(text, "%s%d:%" PRId64 ":%s", text->length > 0 ? " " : "", facet,
                        entry->value, DIGITS(entry->count));
        }
}

static void add_stored(struct store *store, struct tally *tally, int facet, int64_t value,
                       ps_count count) {
    struct error error;
    sql_keep(store, tally_add(tally, facet, value, count, &error), &error);
}

/* Adds the entry at `text`, and returns its end, or NULL if it is malformed. */
static const char *decode_entry(struct store *store, const char *text, struct tally *tally) {
    char *end;
    long facet = strtol(text, &end, 10);
    if (*end != ':' || facet < 0 || facet >= FACET_LIMIT)
        return NULL;
    int64_t value = strtoll(end + 1, &end, 10);
    if (*end++ != ':' || value < VALUE_UNKNOWN)
        return NULL;
    char digits[PS_COUNT_TEXT] = {0};
    size_t length = strcspn(end, " ");
    memcpy(digits, end, MIN(length, sizeof digits - 1));
    ps_count count;
    if (!ps_count_parse(digits, &count))
        return NULL;
    add_stored(store, tally, (int)facet, value, count);
    return end + length;
}

void tally_decode_add(struct store *store, const char *text, struct tally *tally) {
    const char *at = text;
    while (at && *at)
        at = decode_entry(store, at, tally);
    if (!at)
        sql_damage(store, "'%.60s' is not a valid tally", text);
}

bool totals_read(struct store *store, int64_t source, uint64_t replicate, struct tally *tally) {
    sqlite3_stmt *query = sql_query(
        store, "SELECT value, facet, count FROM measure_totals WHERE source = ? AND replicate = ?",
        BIND(INT(source), INT(replicate)));
    bool found = false;
    tally_clear(tally);
    for (; sql_row(store, query); found = true)
        add_stored(store, tally, sql_index(store, query, 1, FACET_LIMIT),
                   sql_value(store, query, 0), sql_count(store, query, 2));
    return found;
}

void totals_write(struct store *store, int64_t source, uint64_t replicate,
                  const struct tally *tally) {
    sql_run(store, "DELETE FROM measure_totals WHERE source = ? AND replicate = ?",
            BIND(INT(source), INT(replicate)));
    for (int facet = 0; facet < FACET_LIMIT; facet++)
        for (size_t i = 0; i < tally->facet[facet].size; i++) {
            const struct value_count *entry = &tally->facet[facet].entry[i];
            sql_run(store, "INSERT INTO measure_totals VALUES (?, ?, ?, ?, ?)",
                    BIND(INT(source), INT(replicate), INT(entry->value), INT(facet),
                         COUNT(entry->count)));
        }
}

uint64_t totals_from_pieces(struct store *store, int64_t source, uint64_t replicate,
                            struct tally *sum) {
    sqlite3_stmt *query =
        sql_query(store, "SELECT tally FROM pieces WHERE source = ? AND replicate = ?",
                  BIND(INT(source), INT(replicate)));
    uint64_t pieces = 0;
    tally_clear(sum);
    for (; sql_row(store, query); pieces++)
        tally_decode_add(store, sql_text(store, query, 0), sum);
    return pieces;
}
