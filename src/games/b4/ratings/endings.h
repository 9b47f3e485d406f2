/* The prospects of lists with few chips, which many boards run into. Threads share the table
 * without a lock: an entry is written once and stays, and one that finds no room is not kept. */
#ifndef GAMES_B4_RATINGS_ENDINGS_H
#define GAMES_B4_RATINGS_ENDINGS_H

#include "games/b4/ratings/lines.h"
#include "games/b4/ratings/prospects.h"

enum { ENDING_PROBES = 8 };
enum ending_state { ENDING_BLANK, ENDING_BEING_WRITTEN, ENDING_WRITTEN };

/* Two to a cache line. */
struct b4_ending {
    b4_lines key;
    double luck;
    uint32_t solutions;
    uint8_t length, first_trap;
    _Atomic uint8_t state;
};

struct b4_endings {
    struct b4_ending *entries;
    uint32_t mask; /* turns a hash into the first entry to try */
};

/* For about that many entries. To be freed with free(); NULL when memory ran out. */
struct b4_endings *b4_endings_new(uint64_t wanted);

static inline struct b4_ending *b4_endings_home(const struct b4_endings *endings, uint32_t hash) {
    return &endings->entries[hash & endings->mask];
}

static inline bool b4_endings_recall(const struct b4_endings *endings, b4_lines key, uint32_t hash,
                                     struct b4_prospects *prospects) {
    const struct b4_ending *entry = b4_endings_home(endings, hash);
    for (int probe = 0; probe < ENDING_PROBES; probe++, entry++) {
        if (atomic_load_explicit(&entry->state, memory_order_acquire) != ENDING_WRITTEN)
            return false;
        if (b4_lines_equal(entry->key, key)) {
            *prospects = (struct b4_prospects){entry->luck, entry->solutions, entry->length,
                                               entry->first_trap};
            return true;
        }
    }
    return false;
}

/* False when there is no room. */
bool b4_endings_keep(const struct b4_endings *endings, b4_lines key, uint32_t hash,
                     struct b4_prospects prospects);

#endif
