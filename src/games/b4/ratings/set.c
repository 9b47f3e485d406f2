#include "games/b4/ratings/set.h"

#include <stdlib.h>

#include "base/util.h"

enum { LEAST_ROOM = 256, LARGEST_ROOM = 1 << 30 };

/* Leaves the index empty. */
static bool set_room(struct b4_set *set, uint32_t room) {
    if (room > set->allocated) {
        void *items = reallocarray(set->items, room, set->item_size);
        if (!items)
            return false;
        set->items = items;
        uint32_t *slots = reallocarray(set->slots, room, 2 * sizeof *slots);
        if (!slots)
            return false;
        set->slots = slots;
        set->allocated = room;
    }
    set->room = room;
    memset(set->slots, 0, 2 * sizeof *set->slots * room);
    return true;
}

/* The next board likely needs about as much room as the last, and a sparse index is quick. */
bool b4_set_clear(struct b4_set *set) {
    uint32_t room = set->count < set->room / 16 ? set->room / 2 : set->room;
    set->count = 0;
    return set_room(set, MAX(room, LEAST_ROOM));
}

bool b4_set_grow(struct b4_set *set) {
    if (set->room == LARGEST_ROOM || !set_room(set, 2 * set->room))
        return false;
    for (uint32_t i = 0; i < set->count; i++) {
        uint32_t hash = b4_hash((char *)set->items + i * set->item_size, set->key_size);
        while (set->slots[hash & (2 * set->room - 1)])
            hash++;
        set->slots[hash & (2 * set->room - 1)] = i + 1;
    }
    return true;
}

void b4_set_free(struct b4_set *set) {
    free(set->items);
    free(set->slots);
    *set = (struct b4_set){.item_size = set->item_size, .key_size = set->key_size};
}
