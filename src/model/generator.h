/* Whether samples can speak for a population when no census tests them. Philox always can; rand() %
 * n may favour some members, or never reach them. */
#ifndef MODEL_GENERATOR_H
#define MODEL_GENERATOR_H

#include "model/experiment.h"

enum { RNG_WARNING_TEXT = 256 };

/* Whether `draws` members in all, drawn by the experiment's generator, can give shares to within
 * `tolerance`. If not, `why` is a clause such as "the msvc generator is biased ..."; else empty.
 * It ignores any census. */
bool generator_is_trusted(const struct experiment *experiment, ps_count draws, double tolerance,
                          char why[RNG_WARNING_TEXT]);

/* Whether the extent has no census, and a generator that is not trusted with its draws. */
bool generator_is_in_doubt(const struct extent *extent, double tolerance,
                           char why[RNG_WARNING_TEXT]);

#endif
