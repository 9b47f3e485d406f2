/* Members that a user wrote out one by one, in a config or in a file. Only the game knows what the
 * texts mean. */
#ifndef MODEL_MEMBER_LIST_H
#define MODEL_MEMBER_LIST_H

#include "model/member.h"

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
const struct list_entry *member_list_find(const struct member_list *list, uint64_t index);

struct labelled_member {
    uint64_t index;
    const char *label;
    char text[MEMBER_TEXT]; /* as member_text() has it */
};

struct population;

/* Finds the first member from index `from` on that has a label. */
bool next_labelled_member(const struct population *population, uint64_t from,
                          struct labelled_member *labelled);

/* The first label of the member with this text, or "". */
const char *member_label(const struct population *population, const char *text);

#endif
