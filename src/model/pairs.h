/* Two values of the same members, by two measures or in two experiments: how many have each pair.
 */
#ifndef MODEL_PAIRS_H
#define MODEL_PAIRS_H

#include <stddef.h>
#include <stdint.h>

/* Enough members to show how two measures go together; more would only slow a report. */
enum { PAIRED_LIMIT = 100000 };

struct value_pair {
    int64_t first, second;
    uint64_t count;
};

/* Starts as {0}. */
struct value_pairs {
    struct value_pair *pair; /* owned */
    size_t count;
    uint64_t members; /* in all */
};

#endif
