#include "config/reader.h"

#include <stddef.h>
#include <string.h>

#include "config/limits.h"

struct arena {
    struct arena *next;
    max_align_t bytes[];
};

void *arena_take(struct arena **arena, size_t size) {
    struct arena *block = allocate(1, sizeof *block + size);
    block->next = *arena;
    *arena = block;
    return block->bytes;
}

char *arena_copy(struct arena **arena, const char *text, size_t length) {
    return memcpy(arena_take(arena, length + 1), text, length);
}

void arena_free(struct arena **arena) {
    while (*arena) {
        struct arena *next = (*arena)->next;
        free(*arena);
        *arena = next;
    }
}

bool reader_spend(struct config_reader *reader, int line, size_t bytes) {
    reader->bytes += bytes;
    return reader->bytes <= CONFIG_EXPANSION_LIMIT ||
           REFUSE(reader, line,
                  "too many values once aliases and matrices are written out in full; the limit is "
                  "%d MiB",
                  CONFIG_EXPANSION_LIMIT >> 20);
}
