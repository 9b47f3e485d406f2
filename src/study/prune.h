/* Dropping the results that no config uses any more. */
#ifndef STUDY_PRUNE_H
#define STUDY_PRUNE_H

#include "store/catalogue/prune.h"
#include "study/study.h"

struct prune_options {
    const char *const *forget; /* configs to take out of the database first */
    size_t forget_count;
    bool dry_run; /* the store is then opened for a trial */
};

/* Appends the path of each config that stays to `kept`, each with its NUL. */
bool study_prune(struct study *study, const struct prune_options *options, struct pruned *pruned,
                 struct text *kept, struct error *error);

#endif
