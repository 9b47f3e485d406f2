/* Histograms of outcomes: all that the statistics ever see of a game. */
#ifndef MODEL_TALLY_H
#define MODEL_TALLY_H

#include <stddef.h>

#include "puzzlestat/count.h"

/* An outcome is a length below LENGTH_LIMIT, or one of the two codes after it. */
enum {
    LENGTH_LIMIT = 254,
    OUTCOME_UNSOLVABLE = LENGTH_LIMIT,
    OUTCOME_UNKNOWN, /* a limit was hit */
    OUTCOME_COUNT,
};

enum { FACET_LIMIT = 4 };

struct histogram {
    ps_count count[OUTCOME_COUNT];
};

/* A histogram for each facet: a kind of member that the game tells apart, such as a B4 board's
 * freedom. A game without facets uses the first. */
struct tally {
    struct histogram facet[FACET_LIMIT];
};

ps_count histogram_total(const struct histogram *histogram);
void tally_add(struct tally *sum, const struct tally *part);
void tally_subtract(struct tally *sum, const struct tally *part);

/* Sets `histogram` to the sum of all facets. */
void tally_flatten(const struct tally *tally, struct histogram *histogram);
ps_count tally_total(const struct tally *tally);
ps_count tally_unknown(const struct tally *tally);

/* Whether two tallies differ. If so, says where: "12 against 13 of length 4". */
bool tally_differs(const struct tally *a, const struct tally *b, char *where, size_t size);

/* Likewise, but false if they could be the same members, searched with different caps. */
bool tally_contradicts(const struct tally *a, const struct tally *b, char *where, size_t size);

/* "solved", "unsolvable" or "unknown". */
const char *outcome_name(int outcome);

#endif
