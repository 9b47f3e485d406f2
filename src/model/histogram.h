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

/* A measure such as luck is rounded down to its value. What that cuts off is a fraction, and is
 * counted in so many parts of 1. It is stored, so it never changes. */
enum { FRACTION_PARTS = 10000 };

struct value_count {
    int64_t value;
    ps_count count;     /* never 0 */
    uint64_t fractions; /* the sum of its members' fractions, which a mean needs */
    uint64_t rounded;   /* its members whose fractions are not known, as format 2 kept none */
};

/* Whether each of its members has exactly its value. */
static inline bool is_whole(struct value_count entry) {
    return entry.fractions == 0 && entry.rounded == 0;
}

/* Sparse. Starts as {0}. */
struct histogram {
    struct value_count *entry; /* whole numbers ascending, then none, then unknown */
    size_t size, capacity;
    ps_count total;
};

/* These fail on what is no value, and on a total beyond 128 bits. */
MUST_CHECK bool histogram_add_entry(struct histogram *histogram, struct value_count entry,
                                    struct error *error);
MUST_CHECK bool histogram_add(struct histogram *histogram, int64_t value, ps_count count,
                              struct error *error);
MUST_CHECK bool histogram_merge(struct histogram *sum, const struct histogram *part,
                                struct error *error);

/* False if `part` is not a part of `sum`, which is then spoilt. */
MUST_CHECK bool histogram_subtract(struct histogram *sum, const struct histogram *part);

/* The index of the first entry that does not come before `value`. */
size_t histogram_place(const struct histogram *histogram, int64_t value);

/* All zeros but for the value, if no member has it. */
struct value_count histogram_entry(const struct histogram *histogram, int64_t value);
ps_count histogram_count(const struct histogram *histogram, int64_t value);

/* The members that have a whole number, and how many of the first entries hold them. */
ps_count histogram_valued(const struct histogram *histogram);
size_t histogram_value_entries(const struct histogram *histogram);

/* Whether no member has a fraction, known or not. */
bool histogram_is_whole(const struct histogram *histogram);

/* The greatest whole number that a member has, or 0 if none has one. */
int64_t histogram_greatest(const struct histogram *histogram);

/* Empties the histogram and keeps its memory. */
void histogram_clear(struct histogram *histogram);
void histogram_free(struct histogram *histogram);

/* A histogram for each facet: a kind of member that a game tells apart, such as a board with only
 * vertical first moves. A game without facets uses the first. */

enum { FACET_LIMIT = 4 };

/* Starts as {0}. */
struct tally {
    struct histogram facet[FACET_LIMIT];
};

/* As for a histogram, and the first two check the facet too. */
MUST_CHECK bool tally_add_entry(struct tally *tally, int facet, struct value_count entry,
                                struct error *error);
MUST_CHECK bool tally_add(struct tally *tally, int facet, int64_t value, ps_count count,
                          struct error *error);
MUST_CHECK bool tally_merge(struct tally *sum, const struct tally *part, struct error *error);
MUST_CHECK bool tally_subtract(struct tally *sum, const struct tally *part);

/* Sets `histogram` to the sum of all facets. */
MUST_CHECK bool tally_flatten(const struct tally *tally, struct histogram *histogram,
                              struct error *error);

ps_count tally_total(const struct tally *tally);
ps_count tally_unknown(const struct tally *tally);

/* Whether it lacks the fraction of any member. */
bool tally_is_rounded(const struct tally *tally);

/* Whether two tallies differ. If so, says where: "12 against 13 with the value 4". Fractions
 * that one of them lacks altogether make no difference. */
bool tally_differs(const struct tally *a, const struct tally *b, char *where, size_t size);

/* Likewise, but false if they could be the same members, searched with different caps. */
bool tally_contradicts(const struct tally *a, const struct tally *b, char *where, size_t size);

/* Empties the tally and keeps its memory. */
void tally_clear(struct tally *tally);
void tally_free(struct tally *tally);

#endif
