/* A result set is one measure's census, or its samples of one size, named by all that determines
 * its results. Each of its replicates is cut into the same equal parts; one part of one replicate
 * is a piece. */
#ifndef MODEL_RESULT_SET_H
#define MODEL_RESULT_SET_H

#include "model/game.h"

/* The size that stands for the census, which is also the number of its only replicate. */
enum { CENSUS = 0 };

struct result_set {
    char game[32];
    /* The population's key; for any measure but `length`, followed by " measure=NAME". */
    char key[POPULATION_KEY + MEASURE_NAME + 16];
    char measure[MEASURE_NAME];
    enum rng rng;
    uint64_t seed;
    uint64_t size; /* of a sample, or CENSUS */
    bool listed;   /* every member has a row */

    uint64_t first, last; /* the replicates that an experiment takes; not part of the name */

    /* These are not part of the name. A stored result set keeps the steps and parts that it has. */
    uint64_t steps; /* in one replicate */
    uint64_t parts;
    int64_t id; /* 0 if it is not stored */
};

struct piece {
    uint64_t replicate, part;
    uint64_t cap; /* the search cap, which matters if it left unknowns */
    int64_t run;  /* the run that played it, or the last that added to its replicate */
    struct results results;
};

enum work result_set_work(const struct result_set *set);

/* Where a part starts, and how many steps it has. */
uint64_t result_set_first_step(const struct result_set *set, uint64_t part);
uint64_t result_set_part_steps(const struct result_set *set, uint64_t part);

/* "the census of KEY", for a message. */
enum { RESULT_SET_TEXT = 320 };
char *result_set_describe(const struct result_set *set, uint64_t replicate,
                          char text[RESULT_SET_TEXT]);
#define RESULT_SET_NAME(set, replicate)                                                            \
    result_set_describe(set, replicate, (char[RESULT_SET_TEXT]){0})

#endif
