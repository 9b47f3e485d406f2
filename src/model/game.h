/* The game interface. A game turns each member of a population into an outcome; a census plays
 * every member and a sample plays drawn ones. Nothing outside src/games knows more than this.
 *
 * Games are pure: no SQL, no YAML, no printing, no mutable globals. */
#ifndef MODEL_GAME_H
#define MODEL_GAME_H

#include <stdatomic.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "model/finding.h"
#include "model/results.h"
#include "random/stream.h"

enum { GAME_KEY_LIMIT = 8 };

/* A set of members under fixed rules. A plain value: copy it freely. */
struct population {
    const struct game *game;
    char key[128];     /* all that determines outcomes; stored, so its form never changes */
    char title[128];   /* "Diffys with entries 0 to 9" */
    const char *noun;  /* one member: "Diffy", "deal"; an "s" makes it plural */
    ps_count members;  /* 0 when there are too many for a ps_count */
    uint64_t draw_top; /* the largest number that a sample asks of its generator */
    uint64_t cap;      /* on the search of one member; a higher cap only settles unknowns */
    char family[96];   /* shared by populations that differ only in scale; empty for none */
    double scale;      /* what grows within the family */
    _Alignas(max_align_t) unsigned char rules[64]; /* the game's own struct */
};

enum work {
    WORK_COUNT,  /* a census without rows; a step is whatever suits the game */
    WORK_LIST,   /* a census with rows; a step is a member */
    WORK_SAMPLE, /* a step is a draw */
};

/* How work is cut up. Pieces are stored by step, so the meaning of a step never changes. */
struct workload {
    uint64_t steps;       /* in the whole census; not set for WORK_SAMPLE */
    uint64_t grain;       /* steps in a piece, the unit that is committed; at least 1 */
    double seconds;       /* a rough time for a step, to size batches and show progress */
    double plain_seconds; /* likewise for the plain twin; INFINITY where it has none */
};

/* A stretch of steps to play. */
struct task {
    enum work work;
    struct stream stream;    /* for WORK_SAMPLE */
    uint64_t first, count;   /* steps, from 0 */
    bool listed;             /* add a row for each step; always set with WORK_LIST */
    bool plain;              /* use the plain twin, which gives the same tally */
    const atomic_bool *stop; /* polled several times a second */
};

/* The table that holds a game's rows. A migration creates it with the columns source, replicate,
 * step, facet and length, followed by these. */
struct listing {
    const char *table;
    const char *columns[COLUMN_LIMIT]; /* unused ones are NULL */
    uint64_t default_limit;            /* for the config's list_limit */
    bool lists_samples;                /* drawn members get rows when the census has none */
    unsigned row_bytes;                /* rough size on disk */

    /* Checks a stored row with the plain code: that it is the member at `step` of `task`, and that
     * its solution replays; with `resolve`, also by playing it afresh. Fails with the fault. */
    bool (*check)(void *player, const struct task *task, uint64_t step, const struct row *row,
                  bool resolve, struct error *error);

    /* Names a row for a message: "deal 66". Survives any row, however wrong. */
    void (*name)(const struct row *row, char *name, size_t size);
};

struct game {
    const char *name;                 /* as in a config */
    const char *keys[GAME_KEY_LIMIT]; /* its keys in an experiment; unused ones are NULL */
    const char *length_unit;          /* "turns", "moves" */
    const char *sentence_subject;     /* The probability of a <number> with ... */
    const char *sentence_unit;        /* ... between 0 and 5 <transformations> */
    const char *scale_name;           /* what population.scale measures, as an axis title */
    bool can_fail;                    /* unsolvable and unknown are bins of every scheme */
    const char *facet_title;          /* "freedom"; NULL without facets */
    const char *facets[FACET_LIMIT];  /* their names */
    const struct listing *listing;    /* NULL if members are never stored one by one */

    /* Fills `population`, which is zero but for its game, from the texts of `keys` (NULL where
     * absent). With `exact`, refuses a census that cannot finish, and says what to write instead.
     * On failure *blame, which starts at -1, may be set to the index of the key at fault. */
    bool (*configure)(struct population *population, const char *const *values, bool exact,
                      int *blame, struct error *error);

    /* A function of the population's key alone. */
    struct workload (*workload)(const struct population *population, enum work work);

    /* Tables that all threads share; the game does its own locking. The population outlives them.
     * NULL when memory ran out. Quick: anything slow is built on first use. */
    void *(*open)(const struct population *population);
    void (*close)(void *shared);

    /* One thread's scratch space. NULL when memory ran out. */
    void *(*player_new)(void *shared);
    void (*player_free)(void *player);

    /* Adds the task's results to `harvest`. They depend on the population and the task alone, never
     * on what was played before. Fails with STATUS_TRY_AGAIN when told to stop. */
    bool (*play)(void *player, const struct task *task, struct harvest *harvest,
                 struct error *error);

    /* The rest is optional, and serves the report. */

    /* Returns how many findings it wrote. `tally` is the census if `exact`, else all samples. */
    size_t (*findings)(const struct population *population, const struct tally *tally, bool exact,
                       struct finding findings[FINDING_LIMIT]);

    /* Fills `picture`, which starts as zero. Survives any specimen, however wrong. */
    void (*draw)(const struct population *population, int shelf, const struct specimen *specimen,
                 struct picture *picture);

    const char *page_name;           /* a file beside the report, for pictures to link to */
    void (*page)(struct text *html); /* appends its content */
};

/* Every game, then NULL. */
extern const struct game *const game_registry[];

#endif
