#include "games/b4/ratings/endings.h"

#include <stdlib.h>
#include <sys/mman.h>

enum { FEWEST_ENTRIES = 1 << 10, MOST_ENTRIES = 1 << 23, PAGE = 4096 };

struct b4_endings *b4_endings_new(uint64_t wanted) {
    uint32_t count = FEWEST_ENTRIES;
    while (count < wanted && count < MOST_ENTRIES)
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

bool b4_endings_keep(const struct b4_endings *endings, b4_lines key, uint32_t hash,
                     struct b4_prospects prospects) {
    struct b4_ending *entry = b4_endings_home(endings, hash);
    for (int probe = 0; probe < ENDING_PROBES; probe++, entry++) {
        uint8_t state = atomic_load_explicit(&entry->state, memory_order_relaxed);
        if (state != ENDING_BLANK ||
            !atomic_compare_exchange_strong(&entry->state, &state, ENDING_BEING_WRITTEN))
            continue;
        entry->key = key;
        entry->luck = prospects.luck;
        entry->solutions = prospects.solutions;
        entry->length = prospects.length;
        entry->first_trap = prospects.first_trap;
        atomic_store_explicit(&entry->state, ENDING_WRITTEN, memory_order_release);
        return true;
    }
    return false;
}
