/* What a config asks of a sample that grows until its bins are known well enough. */
#ifndef MODEL_UNTIL_H
#define MODEL_UNTIL_H

#include "model/bins/bins.h"
#include "stats/looks.h"

/* A bin of one of the experiment's schemes. Every such bin gets intervals. */
struct watched_bin {
    size_t measurement, scheme; /* indexes */
    const char *scheme_name;
    struct bin bin;
    bool in_goal; /* the sampling waits for it */
};

struct until {
    struct looks looks;
    struct watched_bin *bin; /* scheme by scheme; at most BIN_LIMIT */
    size_t bin_count;
    uint64_t listed_draws; /* batches that end within this many may have rows */
};

#endif
