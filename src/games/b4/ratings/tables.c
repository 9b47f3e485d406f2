#include "games/b4/ratings/tables.h"

#include <stdlib.h>
#include <sys/mman.h>

#include "base/memory.h"
#include "games/b4/ratings/planes.h"
#include "games/b4/ratings/set.h"

enum { MOST_BOARDS = 1 << 19, BOARD_PROBES = 16 };
enum { BLANK, BEING_WRITTEN }; /* then the size of the board */

struct b4_rated_board {
    _Atomic int state;
    struct b4_planes planes;
    _Atomic uint64_t value[B4_RATING_COUNT]; /* less NOT_RATED, so that it starts as that */
};

/* There is one table of endings for each range of chip counts, so that small boards touch little
 * memory. Its size is `first` entries, plus `further` for each board, up to `most`. */
static const struct endings_scale {
    int chips; /* at most */
    uint64_t first, further, most;
} scales[] = {{9, 0, 4, 1 << 16},
              {16, 1 << 9, 32, 1 << 21},
              {25, 1 << 13, 800, 1 << 23},
              {PS_B4_MAX_SIZE * PS_B4_MAX_SIZE, 1 << 18, 1 << 14, 1 << 23}};

struct b4_rating_tables {
    uint32_t boards;
    void *_Atomic endings[COUNT_OF(scales)];
    void *_Atomic rated;
};

struct b4_rating_tables *b4_rating_tables_new(ps_count boards) {
    struct b4_rating_tables *tables = NEW(struct b4_rating_tables);
    tables->boards = boards > 0 && boards < MOST_BOARDS ? (uint32_t)boards : MOST_BOARDS;
    return tables;
}

void b4_rating_tables_free(struct b4_rating_tables *tables) {
    if (tables) {
        for (size_t scale = 0; scale < COUNT_OF(scales); scale++)
            free(tables->endings[scale]);
        free(tables->rated);
    }
    free(tables);
}

enum { FEWEST_ENTRIES = 1 << 10, PAGE = 4096 };

/* For about that many entries. To be freed with free(); NULL when memory ran out. */
static struct b4_endings *b4_endings_new(uint64_t wanted) {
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

/* Stores `made` and returns it. If another thread stored one first, it frees `made` and returns
 * that one. */
static void *publish(void *_Atomic *place, void *made) {
    void *first = NULL;
    if (atomic_compare_exchange_strong(place, &first, made))
        return made;
    free(made);
    return first;
}

const struct b4_endings *b4_tables_endings(struct b4_rating_tables *tables,
                                           const struct ps_b4_board *board) {
    int chips = __builtin_popcountll(b4_planes_of(board).chips);
    size_t scale = 0;
    while (chips > scales[scale].chips)
        scale++;
    const struct endings_scale *room = &scales[scale];
    void *endings = tables->endings[scale];
    uint64_t wanted = MIN(room->first + room->further * tables->boards, room->most);
    return endings ? endings : publish(&tables->endings[scale], b4_endings_new(wanted));
}

bool b4_tables_entry(struct b4_rating_tables *tables, const struct ps_b4_board *board,
                     struct b4_rated_board **entry) {
    uint32_t homes = 2 * tables->boards;
    struct b4_rated_board *rated = tables->rated;
    if (!rated)
        rated = publish(&tables->rated, calloc(homes + BOARD_PROBES, sizeof *rated));
    if (!rated)
        return false;
    struct b4_planes planes = b4_planes_of(board);
    *entry = rated + b4_hash(&planes, sizeof planes) % homes;
    for (int probe = 0; probe < BOARD_PROBES; probe++, ++*entry) {
        int state = (*entry)->state;
        if (state == BLANK &&
            atomic_compare_exchange_strong(&(*entry)->state, &state, BEING_WRITTEN)) {
            (*entry)->planes = planes;
            (*entry)->state = board->size;
            return true;
        }
        if (state == board->size && b4_planes_equal((*entry)->planes, planes))
            return true;
    }
    *entry = NULL;
    return true;
}

int64_t b4_rated_value(const struct b4_rated_board *entry, enum b4_rating rating) {
    return entry ? (int64_t)(entry->value[rating] + (uint64_t)NOT_RATED) : NOT_RATED;
}

void b4_rated_keep(struct b4_rated_board *entry, enum b4_rating rating, int64_t value) {
    if (entry)
        entry->value[rating] = (uint64_t)value - (uint64_t)NOT_RATED;
}
