/* One sample, played by several threads. */
#ifndef GAMES_DIFFY_TEAM_H
#define GAMES_DIFFY_TEAM_H

#include "games/diffy/rules.h"
#include "random/stream.h"

enum { TEAM_LIMIT = 1024 };

/* Adds the lengths of all the stream's draws to counts[PS_DIFFY_LENGTHS], on at most `jobs`
 * threads. The counts do not depend on `jobs`. */
bool diffy_sample(struct diffy_range range, const struct stream *stream, unsigned jobs,
                  ps_count *counts, struct error *error);

#endif
