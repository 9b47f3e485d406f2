/* Growing an array. */
#ifndef BASE_ARRAY_H
#define BASE_ARRAY_H

#include <stdlib.h>
#include <string.h>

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

/* The same, with one more item: that at `place`, which the caller fills in. */
static inline void *array_insert(void *items, size_t *capacity, size_t *count, size_t place,
                                 size_t item_size) {
    char *grown = array_grow(items, capacity, *count, item_size);
    if (!grown)
        return NULL;
    char *at = grown + place * item_size;
    memmove(at + item_size, at, (*count - place) * item_size);
    ++*count;
    return grown;
}

#endif
