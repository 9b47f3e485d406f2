/* Two measures of the same members: how many have each pair of values. */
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
    struct value_pair *pair; /* owned; ascending by first, then by second */
    size_t count;
    uint64_t members; /* in all, up to PAIRED_LIMIT */
};

#endif
