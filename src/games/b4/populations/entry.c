#include "games/b4/populations/entry.h"

#include <string.h>

#include "base/numbers.h"

const char *const b4_list_headings[] = {"board", "boards", "deal", "deals", NULL};

bool b4_names_a_deal(const char *text) {
    text += strspn(text, " +-");
    return *text >= '0' && *text <= '9' && !strpbrk(text, "/\n");
}

static bool read_entry(const char *text, struct b4_entry *entry, struct error *error) {
    *entry = (struct b4_entry){.count = 1};
    if (!b4_names_a_deal(text)) {
        char fault[PS_B4_FAULT_TEXT];
        return ps_b4_board_parse(text, &entry->board, fault) ||
               FAIL(error, STATUS_BAD_INPUT, "%s", fault);
    }
    uint64_t first;
    uint64_t last;
    if (!parse_range(text, 1, UINT32_MAX, &first, &last, error))
        return false;
    entry->first_deal = (uint32_t)first;
    entry->count = (uint32_t)(last - first + 1);
    return true;
}

bool b4_entry_parse(const char *text, uint64_t before, struct b4_entry *entry,
                    struct error *error) {
    return read_entry(text, entry, error) &&
           (before + entry->count <= BOARD_LIST_LIMIT ||
            FAIL(error, STATUS_BAD_INPUT, "too many boards; a list's limit is %s",
                 GROUPED(BOARD_LIST_LIMIT)));
}

uint32_t b4_entry_board(const struct b4_entry *entry, uint32_t index, int deal_size,
                        const char *colours, struct ps_b4_board *board) {
    if (!entry->first_deal) {
        *board = entry->board;
        return 0;
    }
    ps_b4_deal(entry->first_deal + index, deal_size, colours, board);
    return entry->first_deal + index;
}
