/* Draws Diffys and plays them. */
#ifndef GAMES_DIFFY_SAMPLER_SAMPLER_H
#define GAMES_DIFFY_SAMPLER_SAMPLER_H

#include "games/diffy/rules/diffy.h"
#include "model/game.h"

/* One thread's scratch space, to be released with free(). */
struct sampler *sampler_new(struct diffy_range range);

/* Adds the lengths of the task's draws to counts[PS_DIFFY_LENGTHS]. */
bool sampler_play(struct sampler *sampler, const struct task *task, ps_count *counts,
                  struct error *error);

/* Rough times for one draw: with Philox, and one Diffy at a time. */
double sampler_seconds(struct diffy_range range);
#define SAMPLER_PLAIN_SECONDS 4e-8

#endif
