/* Two tables that raters share between threads, without a lock. Each is made on first use. An entry
 * is written once and stays, and one that finds no room is not kept.
 *
 * - Endings are the chains with few chips, which many boards run into.
 * - Rated boards are kept because one search gives several ratings, which may be asked for apart.
 */
#ifndef GAMES_B4_RATINGS_TABLES_H
#define GAMES_B4_RATINGS_TABLES_H

#include "games/b4/ratings/lines.h"
#include "games/b4/ratings/ratings.h"

/* Counts stop growing at these limits, and a search on positions must then take over. */
enum { TOO_FAR = 254, NEVER = 255, TOO_MANY_SOLUTIONS = UINT16_MAX };

/* What lies ahead of a list of lines, given that the next swipe is along them. */
struct b4_prospects {
    double luck;
    uint16_t solutions;
    uint8_t length, first_trap; /* in moves, or TOO_FAR, or NEVER */
};

/* The prospects of leaving a chain by each of its two ends, packed tightly. */
struct b4_exits {
    double luck[2];
    uint16_t solutions[2];
    uint8_t length[2], first_trap[2];
};

static inline struct b4_prospects b4_exit(const struct b4_exits *exits, int end) {
    return (struct b4_prospects){exits->luck[end], exits->solutions[end], exits->length[end],
                                 exits->first_trap[end]};
}

static inline struct b4_exits b4_exits_of(struct b4_prospects a, struct b4_prospects b) {
    return (struct b4_exits){{a.luck, b.luck},
                             {a.solutions, b.solutions},
                             {a.length, b.length},
                             {a.first_trap, b.first_trap}};
}

enum { ENDING_CHIPS = 13, ENDING_PROBES = 8 };
enum { ENDING_BLANK, ENDING_BEING_WRITTEN }; /* no key is either */

/* Two to a cache line. */
struct b4_ending {
    _Atomic uint64_t key;
    struct b4_exits exits;
};

struct b4_endings {
    struct b4_ending *entries;
    uint32_t mask; /* turns a hash into the first entry to try */
};

/* Lines come longest first, so the nth has at most 13 / n chips, and the last three fit the gaps
 * that the first four leave. */
static inline uint64_t b4_ending_key(b4_lines lines) {
    _Static_assert(ENDING_CHIPS <= 13, "or two keys may be the same");
    uint64_t first_four;
    memcpy(&first_four, &lines, sizeof first_four);
    return first_four | (uint64_t)lines[4] << 41 | (uint64_t)lines[5] << 55 |
           (uint64_t)lines[6] << 60;
}

static inline struct b4_ending *b4_endings_home(const struct b4_endings *endings, uint64_t key) {
    return &endings->entries[(key ^ key >> 29) * 0x9e3779b97f4a7c15U >> 36 & endings->mask];
}

/* NULL if it was not kept. */
static inline const struct b4_exits *b4_endings_recall(const struct b4_ending *home, uint64_t key) {
    for (const struct b4_ending *entry = home; entry < home + ENDING_PROBES; entry++) {
        uint64_t found = atomic_load_explicit(&entry->key, memory_order_acquire);
        if (found == key)
            return &entry->exits;
        if (found == ENDING_BLANK)
            break;
    }
    return NULL;
}

/* NULL when there is no room. */
const struct b4_exits *b4_endings_keep(struct b4_ending *home, uint64_t key,
                                       const struct b4_exits *exits);

/* No value of a rating. */
enum { NOT_RATED = VALUE_UNKNOWN - 1 };

struct b4_rated_board;

/* The table for boards like this one. NULL when memory ran out. */
const struct b4_endings *b4_tables_endings(struct b4_rating_tables *tables,
                                           const struct ps_b4_board *board);

/* Finds or makes the board's entry, which is NULL if there is no room. It fails when memory ran
 * out. */
bool b4_tables_entry(struct b4_rating_tables *tables, const struct ps_b4_board *board,
                     struct b4_rated_board **entry);

/* These two take a NULL entry, which keeps nothing. */
int64_t b4_rated_value(const struct b4_rated_board *entry, enum b4_rating rating);
void b4_rated_keep(struct b4_rated_board *entry, enum b4_rating rating, int64_t value);

#endif
