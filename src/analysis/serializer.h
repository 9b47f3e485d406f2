/* Running sums as text, to carry them from one run to the next without losing a bit. Each call
 * writes its value to `out`, or, if that is NULL, reads it from `in`; so one function both saves
 * and restores a thing, and the two cannot drift apart. */
#ifndef ANALYSIS_SERIALIZER_H
#define ANALYSIS_SERIALIZER_H

#include "base/text.h"
#include "model/histogram.h"
#include "model/results.h"

struct serializer {
    struct text *out;
    const char *in;
    struct error failure; /* the first; from then on every value that is read is 0 */
};

void serialize_real(struct serializer *serializer, double *value);
void serialize_count(struct serializer *serializer, ps_count *value);
void serialize_whole(struct serializer *serializer, uint64_t *value);
void serialize_signed(struct serializer *serializer, int64_t *value);
void serialize_int(struct serializer *serializer, int *value);
void serialize_flag(struct serializer *serializer, bool *value);

/* Returns the length of a list: `length`, or what is read, which may be at most `limit`. */
size_t serialize_length(struct serializer *serializer, size_t length, size_t limit);

/* To read, these two start empty. */
void serialize_tally(struct serializer *serializer, struct tally *tally);
void serialize_examples(struct serializer *serializer, struct examples *examples);

/* Fails if what was read is not what was written. */
bool serializer_end(const struct serializer *serializer, struct error *error);

/* Whether two such texts say the same, but for the rounding of another machine's libraries. */
bool serialized_texts_agree(const char *a, const char *b);

#endif
