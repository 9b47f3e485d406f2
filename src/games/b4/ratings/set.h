/* A growing list of items of one type, with a hash index on the 64-bit words that they start with.
 * The sizes are constants wherever these functions are inlined. */
#ifndef GAMES_B4_RATINGS_SET_H
#define GAMES_B4_RATINGS_SET_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* Starts as zero but for the two sizes, in bytes. */
struct b4_set {
    size_t item_size, key_size;
    void *items;
    uint32_t *slots; /* twice `room` of them: an item's number + 1, or 0 */
    uint32_t count;
    uint32_t room;      /* for items, before the index must grow; a power of two */
    uint32_t allocated; /* the most room that there has been */
};

static inline uint32_t b4_hash(const void *key, size_t key_size) {
    uint64_t hash = 0;
    for (size_t at = 0; at < key_size; at += sizeof hash) {
        uint64_t word;
        memcpy(&word, (const char *)key + at, sizeof word);
        hash = (hash + word) * 0x9e3779b97f4a7c15U;
        hash ^= hash >> 29;
    }
    return (uint32_t)(hash * 0xbf58476d1ce4e5b9U >> 32);
}

/* The key's slot, which holds 0 if it is not in the set. */
static inline uint32_t *b4_set_slot(const struct b4_set *set, size_t item_size, const void *key,
                                    size_t key_size, uint32_t hash) {
    for (;; hash++) {
        uint32_t *slot = &set->slots[hash & (2 * set->room - 1)];
        if (!*slot || memcmp((char *)set->items + (*slot - 1) * item_size, key, key_size) == 0)
            return slot;
    }
}

/* These two return false when memory ran out. A set must be cleared before its first use. */
bool b4_set_clear(struct b4_set *set);
bool b4_set_grow(struct b4_set *set);

void b4_set_free(struct b4_set *set);

#endif
