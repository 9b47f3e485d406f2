/* How many members have each value of a measure: all that the statistics ever see of a game. */
#ifndef MODEL_HISTOGRAM_H
#define MODEL_HISTOGRAM_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

/* A value is a whole number from 0 up, or one of these. They are stored, so they never change. */
enum {
    VALUE_NONE = -1,    /* the member has none, as an unsolvable one has no length */
    VALUE_UNKNOWN = -2, /* a limit was hit */
};

struct value_count {
    int64_t value;
    ps_count count; /* never 0 */
};

/* Sparse. Starts as {0}. */
struct histogram {
    struct value_count *entry; /* whole numbers ascending, then none, then unknown */
    size_t size, capacity;
    ps_count total;
};

/* Fails on what is no value, on a total beyond 128 bits, and when memory runs out. */
MUST_CHECK bool histogram_add(struct histogram *histogram, int64_t value, ps_count count,
                              struct error *error);
MUST_CHECK bool histogram_merge(struct histogram *sum, const struct histogram *part,
                                struct error *error);

/* False if `part` is not a part of `sum`, which is then spoilt. */
MUST_CHECK bool histogram_subtract(struct histogram *sum, const struct histogram *part);

/* The index of the first entry that does not come before `value`. */
size_t histogram_place(const struct histogram *histogram, int64_t value);

ps_count histogram_count(const struct histogram *histogram, int64_t value);

/* The members that have a whole number, and how many of the first entries hold them. */
ps_count histogram_valued(const struct histogram *histogram);
size_t histogram_value_entries(const struct histogram *histogram);

/* The greatest whole number that a member has, or 0 if none has one. */
int64_t histogram_greatest(const struct histogram *histogram);

/* Empties the histogram and keeps its memory. */
void histogram_clear(struct histogram *histogram);
void histogram_free(struct histogram *histogram);

#endif
