/* Reading finished results. Unfinished ones are never shown. Between store_begin and store_end
 * every call sees the same state of the database. Each takes a source that has been looked for with
 * store_find_source. */
#ifndef STORE_RESULTS_FINISHED_H
#define STORE_RESULTS_FINISHED_H

#include "store/results/sources.h"

/* Returning false stops the walk; the visitor has then set the error. */
typedef bool sample_visitor(void *context, uint64_t replicate, int64_t run,
                            const struct tally *tally, struct error *error);

/* Sets `tally`, which is left empty when the census is not finished. It must hold `members`. */
bool store_read_census(struct store *store, const struct source *source, ps_count members,
                       struct tally *tally, struct error *error);

/* Visits the finished samples from the source's first replicate to its last. The visitor may use
 * the store. */
bool store_each_sample(struct store *store, const struct source *source, sample_visitor *visit,
                       void *context, struct error *error);

/* Offers the examples of those same replicates to `examples`. */
bool store_read_examples(struct store *store, const struct source *source,
                         struct examples *examples, struct error *error);

#endif
