/* Allocations that never fail. When memory runs out they end the process with one line and exit
 * code 1, which loses no more than a kill does.
 *
 * The public library must not end its caller, and a solver's tables can be too large for an
 * otherwise healthy machine, so those two call malloc and check it. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stdlib.h>

#define NEVER_NULL __attribute__((returns_nonnull))

_Noreturn void out_of_memory(void);

/* Has out_of_memory call `undo(context)` first, for what must not outlive the process, such as a
 * terminal's modes. There is one at a time, and NULL takes it away. */
void on_out_of_memory(void (*undo)(void *context), void *context);

/* Passes on what another allocator gave, unless it is NULL: `must_have(strdup(name))`. */
NEVER_NULL void *must_have(void *memory);

/* Room for `count` items, filled with zeros. */
NEVER_NULL void *allocate(size_t count, size_t item_size);
#define NEW(type) ((type *)allocate(1, sizeof(type)))

/* The array, perhaps moved, with room for more than `count` items. */
NEVER_NULL void *array_grow(void *items, size_t *capacity, size_t count, size_t item_size);

/* The same, with one more item: that at `place`, which the caller fills in. */
NEVER_NULL void *array_insert(void *items, size_t *capacity, size_t *count, size_t place,
                              size_t item_size);

#endif
