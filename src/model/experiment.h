/* An experiment: a population, what to measure of it, and the census and samples to take. */
#ifndef MODEL_EXPERIMENT_H
#define MODEL_EXPERIMENT_H

#include "model/bins.h"
#include "model/game.h"
#include "model/until.h"

enum { REPLICATE_LIMIT = 10000000 };

/* A percentile is named in these parts of one percent, so that 99.9 is exact. */
enum { PERCENT_PARTS = 10000000, PERCENTILE_LIMIT = 100 };

static inline double percent_of(uint64_t parts) {
    return (double)parts / PERCENT_PARTS;
}

/* A column that says yes or no holds 1, 0, or this for no answer. It is no `enum verdict_kind`. */
enum { NO_VERDICT = -1 };

/* A measure, and the bins to sort its values into. */
struct measurement {
    const struct measure *measure;
    const struct scheme **schemes; /* at least one */
    size_t scheme_count;
};

/* Equal values have equal texts. A key that is absent and has no default has "". */
struct setting {
    const char *key, *value;
    const char *implied; /* what "" stands for in a comparison, such as a full board's chips */
};
enum { SETTING_LIMIT = GAME_KEY_LIMIT + OWN_SETTING_LIMIT + 3 };

struct experiment {
    const char *name;                              /* any UTF-8 text */
    int line;                                      /* where it starts in its config */
    struct population population;                  /* from the game's own keys */
    struct measurement measurement[MEASURE_LIMIT]; /* the population's first comes first */
    size_t measurement_count;
    uint64_t percentile[PERCENTILE_LIMIT]; /* of every measure, in PERCENT_PARTS, ascending */
    size_t percentile_count;
    bool exact;                /* it has a census */
    uint64_t list_limit;       /* the most members to store one by one */
    uint64_t *sizes;           /* of its samples, ascending, no repeats */
    size_t size_count;         /* 0 without samples, and with `until` */
    uint64_t replicates;       /* of each size, before any are added */
    const struct until *until; /* NULL unless its sample grows until it is enough */
    uint64_t seed;
    enum rng rng;
    /* `game`, the game's keys in its order, the user's own, then `rng` and `seed` if there are
     * samples. */
    struct setting setting[SETTING_LIMIT];
    size_t setting_count;
    const char *matrix; /* "rooms" for rooms[size=3], one pointer for them all; NULL outside one */
};

/* How samples are judged. */
struct statistics {
    double confidence;
    double tolerance;
    const char *interval; /* a method's name, as puzzlestat/stats.h spells it */
    const char *test;     /* of fit: "chi-square" or "g" */
};

/* Its value, or "" if it has none. */
const char *experiment_setting(const struct experiment *experiment, const char *key);

/* A rough time to take all its measures of one drawn member. */
double experiment_draw_seconds(const struct experiment *experiment);

static inline bool experiment_is_sampled(const struct experiment *experiment) {
    return experiment->size_count > 0 || experiment->until;
}

/* How much of an experiment is asked for. That is not always what its config says: replicates can
 * be added, and a sample with `until` is asked for a few batches at a time. */
struct extent {
    const struct experiment *experiment;
    bool census;
    const uint64_t *sizes; /* of samples, ascending; each batch of `until` is a size */
    size_t size_count;
    uint64_t replicates;       /* of each size */
    const struct looks *looks; /* with `until`, those whose batches the sizes are */
};

/* What the config itself asks for. With `until`, that is every batch up to max_draws. */
struct extent extent_as_written(const struct experiment *experiment);

/* The members in all its samples. */
ps_count extent_draws(const struct extent *extent);

#endif
