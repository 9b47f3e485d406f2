/* A histogram for each facet: a kind of member that a game tells apart, such as a board with only
 * vertical first moves. A game without facets uses the first. */
#ifndef MODEL_TALLY_H
#define MODEL_TALLY_H

#include "model/histogram.h"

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
