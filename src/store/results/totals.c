/* Tallies in the database: as text for a piece, and as rows for a finished replicate. */
#include <stdlib.h>
#include <string.h>

#include "store/tables.h"

void tally_encode(const struct tally *tally, struct text *text) {
    for (int facet = 0; facet < FACET_LIMIT; facet++)
        for (int outcome = 0; outcome < OUTCOME_COUNT; outcome++)
            if (tally->facet[facet].count[outcome] > 0)
                text_printf(text, "%s%d:%d:%s", text->length > 0 ? " " : "", facet,
                            length_of_outcome(outcome), DIGITS(tally->facet[facet].count[outcome]));
}

/* Adds the entry at `text`, and returns its end, or NULL if it is malformed. */
static const char *decode_entry(const char *text, struct tally *tally) {
    char *end;
    long facet = strtol(text, &end, 10);
    if (*end != ':' || facet < 0 || facet >= FACET_LIMIT)
        return NULL;
    int outcome = outcome_of_length(strtol(end + 1, &end, 10));
    if (*end++ != ':' || outcome < 0)
        return NULL;
    char digits[PS_COUNT_TEXT] = {0};
    size_t length = strcspn(end, " ");
    memcpy(digits, end, MIN(length, sizeof digits - 1));
    ps_count count;
    if (!ps_count_parse(digits, &count))
        return NULL;
    tally->facet[facet].count[outcome] += count;
    return end + length;
}

void tally_decode_add(struct store *store, const char *text, struct tally *tally) {
    const char *at = text;
    while (at && *at)
        at = decode_entry(at, tally);
    if (!at)
        sql_damage(store, "'%.60s' is not a valid tally", text);
}

void totals_add_row(struct store *store, sqlite3_stmt *query, int column, struct tally *tally) {
    int outcome = sql_outcome(store, query, column);
    int facet = sql_index(store, query, column + 1, FACET_LIMIT);
    tally->facet[facet].count[outcome] += sql_count(store, query, column + 2);
}

bool totals_read(struct store *store, int64_t source, uint64_t replicate, struct tally *tally) {
    sqlite3_stmt *query = sql_query(
        store, "SELECT length, facet, count FROM totals WHERE source = ? AND replicate = ?",
        BIND(INT(source), INT(replicate)));
    bool found = false;
    *tally = (struct tally){0};
    for (; sql_row(store, query); found = true)
        totals_add_row(store, query, 0, tally);
    return found;
}

void totals_write(struct store *store, int64_t source, uint64_t replicate,
                  const struct tally *tally) {
    sql_run(store, "DELETE FROM totals WHERE source = ? AND replicate = ?",
            BIND(INT(source), INT(replicate)));
    for (int outcome = 0; outcome < OUTCOME_COUNT; outcome++)
        for (int facet = 0; facet < FACET_LIMIT; facet++)
            if (tally->facet[facet].count[outcome] > 0)
                sql_run(store, "INSERT INTO totals VALUES (?, ?, ?, ?, ?)",
                        BIND(INT(source), INT(replicate), INT(length_of_outcome(outcome)),
                             INT(facet), COUNT(tally->facet[facet].count[outcome])));
}

uint64_t totals_from_pieces(struct store *store, int64_t source, uint64_t replicate,
                            struct tally *sum) {
    sqlite3_stmt *query =
        sql_query(store, "SELECT tally FROM pieces WHERE source = ? AND replicate = ?",
                  BIND(INT(source), INT(replicate)));
    uint64_t pieces = 0;
    *sum = (struct tally){0};
    for (; sql_row(store, query); pieces++)
        tally_decode_add(store, sql_text(store, query, 0), sum);
    return pieces;
}
