/* What a report's first screen says around its answer, as plain text. It is written for a student,
 * so it explains each word that the answer uses and names no method. */
#ifndef REPORT_WORDS_OPENING_H
#define REPORT_WORDS_OPENING_H

#include "analysis/comparison.h"
#include "report/words/prose.h"

struct explanation {
    struct text measured; /* the puzzle, and what was counted or drawn */
    struct text meaning;  /* how to read the answer */
    struct text samples;  /* how the study's own samples measure up; may be empty */
    struct text chances;  /* of each of their sizes; may be empty */
};

/* Appends the mean length, for a puzzle whose answer may be about how many can be solved. */
void explain_length(struct text *out, const struct analysis *analysis, bool named);

/* Each replaces what the explanation held. */
void explain_census(struct explanation *out, const struct analysis *analysis);
void explain_samples(struct explanation *out, const struct scheme_findings *found);
void explain_comparison(struct explanation *out, const struct comparison *comparison);

void explanation_free(struct explanation *explanation);

#endif
