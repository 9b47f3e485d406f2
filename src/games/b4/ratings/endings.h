/* The exits of chains with few chips, which many boards run into. Threads share the table without a
 * lock: an entry is written once and stays, and one that finds no room is not kept. */
#ifndef GAMES_B4_RATINGS_ENDINGS_H
#define GAMES_B4_RATINGS_ENDINGS_H

#include "games/b4/ratings/lines.h"
#include "games/b4/ratings/prospects.h"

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

/* For about that many entries. To be freed with free(); NULL when memory ran out. */
struct b4_endings *b4_endings_new(uint64_t wanted);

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

#endif
