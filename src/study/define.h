/* Telling a database what a config says. The caller holds a transaction. */
#ifndef STUDY_DEFINE_H
#define STUDY_DEFINE_H

#include "store/catalogue/configs.h"
#include "store/catalogue/definitions.h"
#include "study/study.h"

/* Makes the views show what the study's experiments want, and no longer those that it has dropped.
 * Sets the study's id. `defined_ms` is as for store_put_config. */
bool define_study(struct study *study, int64_t defined_ms, struct error *error);

/* The same as of now. It appends a line for each name in the views that it takes from another
 * config, since a script that reads them by that name now gets another experiment. */
bool define_study_aloud(struct study *study, struct text *out, struct error *error);

/* The same for a config that the database knows already, with this very text. */
bool define_experiments(const struct study *study, struct error *error);

/* Looks for one of the study's experiments, just as it stands now. */
bool find_definition(const struct study *study, const struct progress *progress,
                     struct definition_state *state, struct error *error);

/* A hash of all that its definition says. */
uint64_t definition_hash(const struct study *study, const struct progress *progress);

/* A hash of what the intervals of a sample with `until` rest on: goal, bins and confidence. */
uint64_t goal_hash(const struct study *study, const struct experiment *experiment);

/* The text that names what an experiment draws from, for the caller to free. */
char *stream_name(const struct experiment *experiment);

/* The replicates that the database remembers as added to an experiment, and whether the last of
 * them may still be missing. */
bool read_addition(const struct study *study, const struct experiment *experiment, uint64_t *added,
                   bool *unfinished, struct error *error);

/* Takes back all that read_addition would find for the study. */
bool forget_additions(struct study *study, struct error *error);

/* Leaves *kept alone unless the database has kept draws for this experiment with `until`. */
bool read_kept_draws(const struct study *study, const struct experiment *experiment,
                     struct kept_draws *kept, struct error *error);

#endif
