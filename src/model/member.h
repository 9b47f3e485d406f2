/* A member of a population: as its game holds it, and as everything else names it. */
#ifndef MODEL_MEMBER_H
#define MODEL_MEMBER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MEMBER_BYTES = 272, MEMBER_TEXT = 360, MEMBER_NUMBERS = 4, NOTE_TEXT = 1024 };

/* The game's own struct, copied in and out. */
struct member {
    _Alignas(uint64_t) unsigned char bytes[MEMBER_BYTES];
};

/* A text, or a few whole numbers, or a text with the one number that it is known by. A stored
 * member can be looked up by its numbers. */
struct member_name {
    const char *text; /* borrowed; "" for none */
    int numbers;
    int64_t number[MEMBER_NUMBERS];
};

bool member_names_equal(const struct member_name *a, const struct member_name *b);

/* The text, or else "27" or "(2, 3, 5, 1)", as the view `members` has it. */
char *member_text(const struct member_name *name, char text[MEMBER_TEXT]);

/* For a message, by number where it has one: "deal 66", "board YR/BC". */
char *member_describe(const char *noun, const struct member_name *name, char text[MEMBER_TEXT]);

/* Members that a user wrote out one by one, in a config or in a file. Only the game knows what the
 * texts mean. */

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

#endif
