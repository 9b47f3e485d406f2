/* A source is one census, or samples of one size, named by all that determines its results.
 * Each of its replicates is cut into the same equal parts; one part of one replicate is a piece. */
#ifndef STORE_RESULTS_SOURCES_H
#define STORE_RESULTS_SOURCES_H

#include "config/config.h"
#include "store/store.h"

/* The size that stands for the census, which is also the number of its only replicate. */
enum { CENSUS = 0 };

struct source {
    const struct game *game;
    char population[sizeof((struct population *)0)->key];
    enum rng rng;
    uint64_t seed;
    uint64_t size; /* of a sample, or CENSUS */
    bool listed;   /* every member has a row */

    uint64_t first, last; /* the replicates that an experiment takes; not part of the name */

    /* Not part of the name. Once stored, the cut is taken from the database. */
    uint64_t steps; /* in one replicate */
    uint64_t parts;
    int64_t id; /* 0 if it is not stored */
};

/* An experiment's sizes: CENSUS if it is exact, and then those of its samples. */
size_t experiment_size_count(const struct experiment *experiment);
uint64_t experiment_size(const struct experiment *experiment, size_t index);

/* How many replicates of a size may have rows. */
uint64_t experiment_listed(const struct experiment *experiment, uint64_t size);

/* Replicates with rows come from one source, and later ones from another. So a new list_limit plays
 * only those again that gain or lose their rows. Returns how many it set: 1 for the CENSUS. */
enum { SOURCES_OF_A_SIZE = 2 };
size_t experiment_sources(const struct experiment *experiment, uint64_t size,
                          struct source sources[SOURCES_OF_A_SIZE]);

/* Orders by name. Sources of one population are neighbours, with the census first. */
int source_compare(const struct source *a, const struct source *b);

enum work source_work(const struct source *source);

/* The task that plays one piece, without `plain` and `stop`. */
struct task source_task(const struct source *source, uint64_t replicate, uint64_t part);

/* "the census of diffy min=0 max=9", for a message. */
char *source_describe(const struct source *source, uint64_t replicate, char *text, size_t size);

/* Sets the id and the cut if the source is stored. */
bool store_find_source(struct store *store, struct source *source, struct error *error);

/* Likewise, and stores it if it is not. */
bool store_add_source(struct store *store, struct source *source, struct error *error);

/* Sets `source` to the stored one with the next higher id, or its id to 0 after the last. */
bool store_next_source(struct store *store, struct source *source, struct error *error);

#endif
