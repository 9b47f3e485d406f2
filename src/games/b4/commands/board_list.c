#include "games/b4/commands/board_list.h"

#include <stdlib.h>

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
