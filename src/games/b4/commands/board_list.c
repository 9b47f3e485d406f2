#include "games/b4/commands/board_list.h"

#include <stdlib.h>
#include <string.h>

#include "table/list.h"

/* Counts the boards, and deals them too once there is room for them. */
static bool walk_entries(struct b4_board_list *list, const struct member_list *entries,
                         int deal_size, const char *colours, struct error *error) {
    list->count = 0;
    for (size_t i = 0, row = 0; i < entries->count; i++) {
        const struct list_entry *written = &entries->entries[i];
        while (list->table.rows[row].line < written->line)
            row++;
        struct b4_entry entry;
        if (!b4_entry_parse(written->text, list->count, &entry, error))
            return FAIL_AT(error, list->table.name, written->line, "%s", error->text);
        for (uint32_t k = 0; list->boards && k < entry.count; k++) {
            struct b4_listed_board *listed = &list->boards[list->count + k];
            listed->name = written->label;
            listed->line = written->line;
            listed->row = row;
            listed->deal = b4_entry_board(&entry, k, deal_size, colours, &listed->board);
            list->largest_size = MAX(list->largest_size, listed->board.size);
        }
        list->count += entry.count;
    }
    return true;
}

static bool take_boards(struct b4_board_list *list, int deal_size, const char *colours,
                        struct error *error) {
    struct member_list entries = {.entries = allocate(list->table.count, sizeof *entries.entries)};
    bool ok = table_as_list(&list->table, b4_list_headings, &entries, error) &&
              walk_entries(list, &entries, deal_size, colours, error);
    if (ok) {
        list->boards = allocate(list->count, sizeof *list->boards);
        ok = walk_entries(list, &entries, deal_size, colours, error);
    }
    free(entries.entries);
    return ok;
}

bool b4_board_list_read(struct b4_board_list *list, const char *path, int deal_size,
                        const char *colours, struct error *error) {
    *list = (struct b4_board_list){0};
    return table_read(&list->table, path, TABLE_SKIP_COMMENTS, error) &&
           take_boards(list, deal_size, colours, error);
}

bool b4_board_list_parse(struct b4_board_list *list, const char *name, const char *bytes,
                         size_t length, int deal_size, const char *colours, struct error *error) {
    *list = (struct b4_board_list){0};
    return table_parse(&list->table, name, bytes, length, TABLE_SKIP_COMMENTS, error) &&
           take_boards(list, deal_size, colours, error);
}

void b4_board_list_free(struct b4_board_list *list) {
    free(list->boards);
    table_free(&list->table);
    *list = (struct b4_board_list){0};
}

const char *b4_listed_label(const struct b4_board_list *list, size_t index, char text[32]) {
    const struct b4_listed_board *listed = &list->boards[index];
    if (*listed->name)
        return listed->name;
    return listed->deal ? string_format(text, 32, "deal %s", DIGITS(listed->deal))
                        : string_format(text, 32, "No. %s", GROUPED(index + 1));
}

static bool only_numbers_a_level(const char *name) {
    if (strncasecmp(name, "level", strlen("level")) != 0)
        return false;
    name += strlen("level");
    name += strspn(name, " #._-");
    return *name && name[strspn(name, "0123456789")] == '\0';
}

const char *b4_level_name(const struct b4_listed_board *listed, char text[32]) {
    if (!*listed->name && listed->deal)
        return string_format(text, 32, "Deal %s", DIGITS(listed->deal));
    return only_numbers_a_level(listed->name) ? "" : listed->name;
}

void b4_board_list_pool(const struct b4_board_list *list, struct b4_pool *pool) {
    b4_pool_init(pool, list->count);
    for (size_t i = 0; i < list->count; i++)
        pool->candidates[i].board = list->boards[i].board;
}

static const struct {
    const char *word, *phrase;
} causes[FATE_COUNT] = {
    [FATE_UNSOLVABLE] = {"unsolvable", "unsolvable"},
    [FATE_EMPTY] = {"empty", "empty"},
    [FATE_UNKNOWN] = {"unknown", "unknown, because the search gave up; try a higher --max-states"},
    [FATE_REPEATED] = {"repeated",
                       "the same as an earlier board, or a rotation or mirror image of it"},
    [FATE_OUT_OF_BAND] = {"length", "outside --length"},
    [FATE_CIRCLED] = {"circled",
                      "high in score, but cleared by circling (swiping round and round)"},
    [FATE_THINNED] = {"thinned", "more than --count asks for"},
};

static void name_board(const struct b4_board_list *list, size_t index) {
    const struct b4_listed_board *listed = &list->boards[index];
    fprintf(stderr, "line %d: %s", listed->line,
            *listed->name || listed->deal
                ? B4_LABEL(list, index)
                : ps_b4_board_format(&listed->board, (char[PS_B4_BOARD_TEXT]){0}));
}

/* Every faulty board is named. Sound ones that were only not needed can be thousands. */
static void name_dropped(const struct b4_board_list *list, const struct b4_pool *pool,
                         enum b4_fate fate, const char *verb) {
    enum { MOST_SOUND = 20 };
    size_t count = 0;
    for (size_t i = 0; i < list->count; i++)
        count += pool->candidates[i].fate == fate;
    if (count > 0)
        fprintf(stderr, "%s %s board%s: %s.\n", verb, GROUPED(count), PLURAL(count),
                causes[fate].phrase);
    size_t shown = fate > FATE_REPEATED ? MIN(count, (size_t)MOST_SOUND) : count;
    for (size_t i = 0, named = 0; named < shown; i++) {
        const struct b4_level *level = &pool->candidates[i];
        if (level->fate != fate)
            continue;
        fputs("  ", stderr);
        name_board(list, i);
        if (level->original) {
            fputs(", repeats ", stderr);
            name_board(list, (size_t)(level->original - pool->candidates));
        }
        fputc('\n', stderr);
        named++;
    }
    if (shown < count)
        fprintf(stderr, "  and %s more, which --json lists\n", GROUPED(count - shown));
}

void b4_board_list_name_dropped(const struct b4_board_list *list, const struct b4_pool *pool,
                                const char *verb) {
    for (enum b4_fate fate = FATE_KEPT + 1; fate < FATE_COUNT; fate++)
        name_dropped(list, pool, fate, verb);
}

void b4_board_list_dropped_json(const struct b4_board_list *list, const struct b4_pool *pool,
                                struct json *json, const char *key) {
    json_list(json, key);
    for (size_t i = 0; i < list->count; i++) {
        const struct b4_listed_board *listed = &list->boards[i];
        if (pool->candidates[i].fate == FATE_KEPT)
            continue;
        json_object(json, NULL);
        json_count(json, "line", (ps_count)listed->line);
        json_string(json, "name", *listed->name ? listed->name : NULL);
        json_string(json, "board", ps_b4_board_format(&listed->board, (char[PS_B4_BOARD_TEXT]){0}));
        json_string(json, "cause", causes[pool->candidates[i].fate].word);
        json_end(json);
    }
    json_end(json);
}
