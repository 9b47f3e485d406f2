/* Running sums as text, to carry them from one run to the next without losing a bit. Each call
 * writes its value to `out`, or, if that is NULL, reads it from `in`; so one function both saves
 * and restores a thing, and the two cannot drift apart. */
#ifndef ANALYSIS_CARRIER_H
#define ANALYSIS_CARRIER_H

#include "base/text.h"
#include "model/examples.h"
#include "model/tally.h"

struct carrier {
    struct text *out;
    const char *in;
    struct error failure; /* the first; from then on every value that is read is 0 */
};

void carry_real(struct carrier *carrier, double *value);
void carry_count(struct carrier *carrier, ps_count *value);
void carry_whole(struct carrier *carrier, uint64_t *value);
void carry_signed(struct carrier *carrier, int64_t *value);
void carry_int(struct carrier *carrier, int *value);
void carry_flag(struct carrier *carrier, bool *value);

/* Returns the length of a list: `length`, or what is read, which may be at most `limit`. */
size_t carry_length(struct carrier *carrier, size_t length, size_t limit);

/* To read, these two start empty. */
void carry_tally(struct carrier *carrier, struct tally *tally);
void carry_examples(struct carrier *carrier, struct examples *examples);

/* Fails if memory ran out, or what was read is not what was written. */
bool carrier_end(const struct carrier *carrier, struct error *error);

/* Whether two such texts say the same, but for the rounding of another machine's libraries. */
bool carried_texts_agree(const char *a, const char *b);

#endif
