/* Stored members, matched across the result sets of several measures, or of two experiments. */
#ifndef STORE_RESULTS_PAIRS_H
#define STORE_RESULTS_PAIRS_H

#include "model/results.h"
#include "store/results/results.h"

/* Fills `pairs`, which is empty, from the first members that have a value in both result sets, at
 * most PAIRED_LIMIT of them. They rise by the first value, and then by the second. */
bool store_read_pairs(struct store *store, const struct result_set *first,
                      const struct result_set *second, struct value_pairs *pairs,
                      struct error *error);

/* Adds to `pairs` the values in the finished replicates that both result sets take. Sets *same to
 * false, and stops, at the first place where their members differ. */
bool store_match_members(struct store *store, const struct result_set *one,
                         const struct result_set *two, struct value_pairs *pairs, bool *same,
                         struct error *error);

typedef bool member_visitor(void *context, const struct measured_member *member,
                            struct error *error);

/* Visits in order the members with one outcome in the first result set: VALUE_NONE, VALUE_UNKNOWN,
 * or 0 for all that have a value. There is one result set for each measure. */
bool store_each_member(struct store *store, const struct result_set *sets, size_t measures,
                       int64_t outcome, member_visitor *visit, void *context, struct error *error);

#endif
