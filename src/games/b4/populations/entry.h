/* One entry in a list of boards: a board, a deal's number, or a range of deals. */
#ifndef GAMES_B4_POPULATIONS_ENTRY_H
#define GAMES_B4_POPULATIONS_ENTRY_H

#include "base/error.h"
#include "puzzlestat/b4.h"

enum { BOARD_LIST_LIMIT = 1000000 };

/* What a CSV file may call its column of entries; ends with NULL. */
extern const char *const b4_list_headings[];

struct b4_entry {
    uint32_t first_deal;      /* 0 for a board */
    uint32_t count;           /* of its boards */
    struct ps_b4_board board; /* unless they are deals */
};

/* "1R/BC" is a board with a slip in it, not a number. */
bool b4_names_a_deal(const char *text);

/* `before` is how many boards the list has so far. */
bool b4_entry_parse(const char *text, uint64_t before, struct b4_entry *entry, struct error *error);

/* Its board number `index`, from 0. Returns the deal's number, or 0. */
uint32_t b4_entry_board(const struct b4_entry *entry, uint32_t index, int deal_size,
                        const char *colours, struct ps_b4_board *board);

#endif
