/* What playing would cost, measured by playing a little. */
#ifndef ENGINE_PROBE_H
#define ENGINE_PROBE_H

#include "engine/work_plan.h"

struct cost {
    double seconds;      /* on one core, storing included */
    double storing;      /* of those, the ones that more cores cannot share */
    double more_seconds; /* if the searches that were cut short all run to their cap */
    double bytes;        /* in the database */
};

/* Plays for one experiment at a time. Its searches are cut short, to bound time and memory. */
struct probe {
    struct population population; /* with that lower cap */
    double cut;                   /* the true cap, as a multiple of it */
    void *tables, *scratch;
    struct results results[MEASURE_LIMIT];

    /* The last job that was timed. Its time for a draw serves the smaller samples too. */
    const struct job *timed;
    double step_seconds, cut_seconds; /* the second is the part in searches that were cut short */
};

/* Call probe_close after a failure too. */
bool probe_open(struct probe *probe, const struct population *population, struct error *error);
void probe_close(struct probe *probe);

/* Adds the cost of the job's selected pieces, and spends about `budget` seconds. Give the largest
 * sample first. A leader pays for its group's play. */
bool probe_job(struct probe *probe, const struct job *job, double budget, struct cost *cost,
               struct error *error);

/* Sets `tally`, which starts empty, to that of as large a sample as the budget allows. */
bool probe_shares(struct probe *probe, const struct measure *measure, double budget,
                  struct tally *tally, struct error *error);

/* A game with `evaluate_many` is never played to estimate its cost, as that may start a program. */
static inline bool can_probe(const struct population *population) {
    return !population->measures[0]->evaluate_many;
}

/* Plays the first few members of such a game, and appends how that went. Sets *seconds to the time
 * of one, without that of starting. */
bool try_experiment(const struct experiment *experiment, struct text *out, double *seconds,
                    struct error *error);

#endif
