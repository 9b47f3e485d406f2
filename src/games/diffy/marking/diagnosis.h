/* Says what is the matter with an answer: its verdict, the bins that are off, and the likely slip.
 */
#ifndef GAMES_DIFFY_MARKING_DIAGNOSIS_H
#define GAMES_DIFFY_MARKING_DIAGNOSIS_H

#include "games/diffy/marking/answer.h"

/* Call it once class_judge() has judged the marking's samples. */
void answer_mark(struct answer *answer, const struct marking *marking);

/* NULL for a sample that is not marked. */
const char *step_verdict(const struct step *step);

/* 0-3, 4 or 7+. */
#define BIN_LABEL_OF(bin)                                                                          \
    ((bin).high == NO_END      ? FORMATTED("%s+", DIGITS((bin).low))                               \
     : (bin).high == (bin).low ? DIGITS((bin).low)                                                 \
                               : FORMATTED("%s-%s", DIGITS((bin).low), DIGITS((bin).high)))

#endif
