/* Joining databases, with their configs, in one transaction. */
#ifndef STUDY_MERGE_H
#define STUDY_MERGE_H

#include <stdatomic.h>
#include <stdint.h>

#include "base/error.h"
#include "base/text.h"

struct merge_options {
    const char *output;
    const char **inputs;
    size_t input_count;
    bool wait;
    bool same_program; /* an outside program's files may differ between the databases */
    const atomic_bool *stop;
};

/* Starts as {0}. */
struct merge_outcome {
    size_t files;         /* inputs that are databases */
    uint64_t added;       /* pieces */
    struct text warnings; /* a line for each config that still lacks something */
};

/* The output changes completely or not at all. */
bool merge_files(const struct merge_options *options, struct merge_outcome *outcome,
                 struct error *error);

#endif
