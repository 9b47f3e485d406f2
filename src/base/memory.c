#include "base/memory.h"

#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/util.h"

static void (*undo_first)(void *);
static void *undo_context;

void on_out_of_memory(void (*undo)(void *context), void *context) {
    undo_first = undo;
    undo_context = context;
}

/* Other threads may still be running, so exit handlers are skipped. The first thread to get here
 * ends the process, and it may get here again if undoing needs memory too. */
void out_of_memory(void) {
    static atomic_flag ending = ATOMIC_FLAG_INIT;
    static _Thread_local bool undoing;
    if (!undoing) {
        while (atomic_flag_test_and_set(&ending))
            pause();
        undoing = true;
        if (undo_first)
            undo_first(undo_context);
    }
    fputs("puzzlestat: out of memory\n", stderr);
    _exit(EXIT_FAILURE);
}

void *must_have(void *memory) {
    if (!memory)
        out_of_memory();
    return memory;
}

void *allocate(size_t count, size_t item_size) {
    return must_have(calloc(MAX(count, 1), item_size));
}

void *array_grow(void *items, size_t *capacity, size_t count, size_t item_size) {
    if (items && count < *capacity)
        return items;
    *capacity = 2 * count + 16;
    return must_have(reallocarray(items, *capacity, item_size));
}

void *array_insert(void *items, size_t *capacity, size_t *count, size_t place, size_t item_size) {
    char *grown = array_grow(items, capacity, *count, item_size);
    char *at = grown + place * item_size;
    memmove(at + item_size, at, (*count - place) * item_size);
    ++*count;
    return grown;
}
