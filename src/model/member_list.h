/* Members that a user wrote out one by one, in a config or in a file. Only the game knows what the
 * texts mean. */
#ifndef MODEL_MEMBER_LIST_H
#define MODEL_MEMBER_LIST_H

#include <stddef.h>
#include <stdint.h>

enum { LABEL_LIMIT = 200 }; /* bytes */

struct list_entry {
    const char *text;  /* one member, or a range of them: "YR/B.", "300-400" */
    const char *label; /* the user's name for it, which no result depends on; "" for none */
    int line;          /* where it was written */
    uint64_t first;    /* the index of its first member; set by the game */
};

/* Borrows all that it points to. */
struct member_list {
    struct list_entry *entries;
    size_t count;                   /* at least 1 */
    const struct list_entry *fault; /* set by a game that refuses an entry */
};

/* The entry that holds member number `index`. */
static inline const struct list_entry *member_list_find(const struct member_list *list,
                                                        uint64_t index) {
    const struct list_entry *entry = list->entries;
    for (size_t left = list->count; left > 1; left -= left / 2)
        if (entry[left / 2].first <= index)
            entry += left / 2;
    return entry;
}

#endif
