/* A config file, read and checked. */
#ifndef CONFIG_CONFIG_H
#define CONFIG_CONFIG_H

#include "model/bins/bins.h"
#include "model/game.h"

enum { REPLICATE_LIMIT = 10000000 };

struct experiment {
    const char *name;              /* any UTF-8 text */
    int line;                      /* where it starts in the file */
    struct population population;  /* from the game's own keys */
    bool exact;                    /* it has a census */
    uint64_t list_limit;           /* the most members to store one by one */
    const struct scheme **schemes; /* at least one */
    size_t scheme_count;
    uint64_t *sizes;     /* of its samples, ascending, no repeats */
    size_t size_count;   /* 0 without samples */
    uint64_t replicates; /* of each size */
    uint64_t added;      /* further replicates from --add-replicates; the store sets this */
    uint64_t seed;
    enum rng rng;
};

struct statistics {
    double confidence;
    double tolerance;
    const char *interval; /* a method's name, as puzzlestat/stats.h spells it */
    const char *test;     /* of fit: "chi-square" or "g" */
};

/* Owns everything that it points to. */
struct config {
    char *path;     /* where it stands, as the user gave it */
    char *name;     /* the file's name without its extension; names the report's folder */
    char *text;     /* the file, as UTF-8 */
    char *database; /* usable from the working directory; from malloc, so flags can replace it */
    char *reports;  /* likewise */
    struct experiment *experiments;
    size_t experiment_count;
    struct statistics statistics;
    struct config_memory *memory; /* holds the rest */
};

/* Reads `file`. If `path` is not NULL, the file is a snapshot of the config that stands there.
 * Errors read "FILE:LINE: cause". Call config_free after a failure too. */
bool config_load(struct config *config, const char *file, const char *path, struct error *error);

/* Likewise from memory. Touches no file. */
bool config_parse(struct config *config, const char *path, const char *bytes, size_t length,
                  struct error *error);

void config_free(struct config *config);

/* How many replicates of each size the experiment has when it is complete. */
static inline uint64_t experiment_replicates(const struct experiment *experiment) {
    return experiment->replicates + experiment->added;
}

#endif
