/* What a report says and shows of B4. The functions are described in model/game.h. */
#ifndef GAMES_B4_FINDINGS_H
#define GAMES_B4_FINDINGS_H

#include "model/game.h"

#define B4_PAGE_NAME "play.html"

size_t b4_findings(const struct population *population, const struct tally *tally, bool exact,
                   struct finding findings[FINDING_LIMIT]);
void b4_picture(const struct population *population, const char *kind,
                const struct example *example, struct picture *picture);

#endif
