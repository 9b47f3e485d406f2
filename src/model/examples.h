/* The few members that a report draws, such as the hardest. */
#ifndef MODEL_EXAMPLES_H
#define MODEL_EXAMPLES_H

#include "model/member.h"

enum { EXAMPLE_KINDS = 3, EXAMPLE_LIMIT = 8, EXAMPLE_KIND_TEXT = 24 };

struct example {
    int64_t value;  /* the highest are kept; then the lowest number; then by text */
    int64_t number; /* the game's own number for it, or 0 */
    char text[MEMBER_TEXT];
    char note[NOTE_TEXT];
};

/* The best of one kind, best first, no text twice. */
struct example_list {
    char kind[EXAMPLE_KIND_TEXT]; /* "hardest" */
    size_t count;
    struct example example[EXAMPLE_LIMIT];
};

/* Empty when `kinds` is 0. */
struct examples {
    size_t kinds;
    struct example_list list[EXAMPLE_KINDS];
};

/* The list of that kind, started if need be. NULL if there are too many kinds. */
struct example_list *examples_open(struct examples *examples, const char *kind);

/* NULL if there is no such list. */
const struct example_list *examples_find(const struct examples *examples, const char *kind);

size_t examples_count(const struct examples *examples);

/* False when an example of this value would not be kept: a cheap test before building one. */
bool example_list_wants(const struct example_list *list, int64_t value);

/* Keeps a copy if it is among the best. The order of offers does not matter. */
void example_list_offer(struct example_list *list, const struct example *example);

/* Offers all of `from` to `to`, and empties it. Both are of one measure. */
void examples_move(struct examples *to, struct examples *from);

#endif
