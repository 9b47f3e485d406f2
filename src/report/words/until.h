/* What is said of a sample that grows until it is enough, as plain text. */
#ifndef REPORT_WORDS_UNTIL_H
#define REPORT_WORDS_UNTIL_H

#include "analysis/progress.h"

/* "the share of every bin to within 0.01". Not a sentence. */
void prose_until_goal(struct text *out, const struct until *until);

/* How far it has got, in whole sentences: reached, still drawing, or stopped with no verdict. */
void prose_until_state(struct text *out, const struct progress *progress);

/* Why a goal can never be met, in sentences that follow another. */
void prose_until_never(struct text *out, const struct watched *never, const char *noun);

/* One quantity and its limits, as a sentence. A look has been taken. */
void prose_until_quantity(struct text *out, const struct stopping_history *stopping,
                          const struct watched *watched);

/* The quantity that is furthest from its goal: "unsolvable: 0.0050 (0.0045 to 0.0055)". */
void prose_until_figure(struct text *out, const struct stopping_history *stopping);

/* How closely that one is known: "12.5%". A look has been taken. */
void prose_until_precision(struct text *out, const struct stopping_history *stopping);

#endif
