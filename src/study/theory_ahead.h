/* Theory is most of the work in the report of a small experiment, and needs only a census. So while
 * one thread reports a few experiments, the others work out the theory of the next few. That
 * only fills the memo: what it lacks is worked out in its turn, and the report is the same. */
#ifndef STUDY_THEORY_AHEAD_H
#define STUDY_THEORY_AHEAD_H

#include "analysis/memo.h"
#include "study/study.h"

/* The threads that share the theory of a config. A short one would gain less than they cost. */
unsigned theory_ahead_threads(const struct config *config, unsigned threads);

struct theory_ahead {
    const struct study *study; /* the caller holds a transaction */
    const atomic_bool *stop;
    unsigned threads; /* with fewer than two, nothing is done ahead */
    struct theory_memo *memo;
    /* Called for each experiment in order, though not always on the same thread. */
    bool (*analyse)(void *context, size_t experiment, struct error *error);
    void *context;
};

bool analyse_with_theory_ahead(const struct theory_ahead *ahead, struct error *error);

#endif
