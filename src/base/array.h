/* Growing an array. */
#ifndef BASE_ARRAY_H
#define BASE_ARRAY_H

#include <stdlib.h>

/* The array, perhaps moved, with room for more than `count` items. NULL when memory ran out, and
 * the old one then stands. */
static inline void *array_grow(void *items, size_t *capacity, size_t count, size_t item_size) {
    if (items && count < *capacity)
        return items;
    size_t wanted = 2 * count + 16;
    void *grown = reallocarray(items, wanted, item_size);
    if (grown)
        *capacity = wanted;
    return grown;
}

#endif
