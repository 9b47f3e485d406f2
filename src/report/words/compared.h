/* What the page and the terminal say of a comparison, as plain text. */
#ifndef REPORT_WORDS_COMPARED_H
#define REPORT_WORDS_COMPARED_H

#include "analysis/comparison.h"

/* "The solvable share runs from 0.7290 with size 3 to about 0.9999 with size 7." */
void prose_comparison(struct text *out, const struct shared_bins *bins);

/* The clearest difference, or that there is none. */
void prose_gap(struct text *out, const struct shared_bins *bins);

/* What the sides have in common: "game=b4, boards=all, motion=slide". Not a sentence. */
void prose_common_settings(struct text *out, const struct comparison *comparison,
                           const struct experiment *experiments, size_t count);

/* Those of them that are otherwise in some of `experiments`: "motion=slide", or nothing. */
void prose_own_settings(struct text *out, const struct comparison *comparison,
                        const struct experiment *experiments, size_t count);

/* A side's value of the setting, until the end of the enclosing block. */
#define SIDE_NAME(comparison, index)                                                               \
    comparable_value((comparison)->group, (comparison)->side[index].experiment, NUMBER_BUFFER)

/* The pairs that a report shows. */
static inline bool next_shown_pair(const struct comparison *comparison, size_t *side,
                                   size_t *other) {
    return next_pair(comparison, 4, side, other);
}

#endif
