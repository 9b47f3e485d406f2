#include "games/b4/ratings/endings.h"

#include <stdlib.h>
#include <sys/mman.h>

enum { FEWEST_ENTRIES = 1 << 10, PAGE = 4096 };

struct b4_endings *b4_endings_new(uint64_t wanted) {
    uint32_t count = FEWEST_ENTRIES;
    while (count < wanted)
        count *= 2;
    size_t bytes = (count + ENDING_PROBES) * sizeof(struct b4_ending);
    struct b4_endings *endings = calloc(1, sizeof *endings + PAGE + bytes);
    if (!endings)
        return NULL;
    char *entries = (char *)(endings + 1);
    entries += -(uintptr_t)entries % PAGE;
    /* Look-ups land anywhere, and with small pages each would miss the TLB. Only a hint. */
    madvise(entries, bytes - bytes % PAGE, MADV_HUGEPAGE);
    *endings = (struct b4_endings){(void *)entries, count - 2};
    return endings;
}

const struct b4_exits *b4_endings_keep(struct b4_ending *home, uint64_t key,
                                       const struct b4_exits *exits) {
    for (struct b4_ending *entry = home; entry < home + ENDING_PROBES; entry++) {
        uint64_t found = atomic_load_explicit(&entry->key, memory_order_relaxed);
        if (found != ENDING_BLANK ||
            !atomic_compare_exchange_strong(&entry->key, &found, ENDING_BEING_WRITTEN))
            continue;
        entry->exits = *exits;
        atomic_store_explicit(&entry->key, key, memory_order_release);
        return &entry->exits;
    }
    return NULL;
}
