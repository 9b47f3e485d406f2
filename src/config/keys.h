/* The keys of a config, section by section. Each game adds its own to an experiment. */
#ifndef CONFIG_KEYS_H
#define CONFIG_KEYS_H

#include "config/yaml_tree.h"

enum { KEY_LIMIT = 64 };

enum top_key {
    TOP_DATABASE,
    TOP_REPORTS,
    TOP_BIN_SCHEMES,
    TOP_EXPERIMENTS,
    TOP_STATISTICS,
    TOP_SAMPLE_CSV
};
enum experiment_key {
    EXPERIMENT_GAME,
    EXPERIMENT_EXACT,
    EXPERIMENT_LIST_LIMIT,
    EXPERIMENT_BINS,
    EXPERIMENT_MEASURES,
    EXPERIMENT_PERCENTILES,
    EXPERIMENT_SAMPLE,
    EXPERIMENT_MATRIX,
    EXPERIMENT_EXCLUDE,
    EXPERIMENT_GAME_KEYS, /* where the game's own start */
};
enum sample_key { SAMPLE_SIZES, SAMPLE_REPLICATES, SAMPLE_SEED, SAMPLE_RNG, SAMPLE_UNTIL };
enum until_key {
    UNTIL_TOLERANCE,
    UNTIL_RELATIVE,
    UNTIL_BELOW,
    UNTIL_BINS,
    UNTIL_MEAN,
    UNTIL_DRAW_LIMIT
};
enum statistics_key {
    STATISTICS_CONFIDENCE,
    STATISTICS_INTERVAL,
    STATISTICS_TOLERANCE,
    STATISTICS_TEST,
};

struct keys {
    const char *place;           /* where they belong: "under 'sample'" */
    const char *name[KEY_LIMIT]; /* unused ones are NULL */
    bool has_spares;             /* other keys may stand here, to hold anchors */
};

extern const struct keys top_keys, experiment_keys, sample_keys, until_keys, statistics_keys;

/* A key as the file gives it. */
struct field {
    const char *key;
    int line;                 /* of the key; of the section when the key is absent */
    const struct node *value; /* NULL when the key is absent, or says null */
};

/* Whether it is `null` or `~`. Takes NULL. */
bool node_says_null(const struct node *node);

/* Adds a game's keys to those of an experiment. */
struct game;
void keys_add_game(struct keys *keys, const struct game *game);

/* Fills fields[i] for each keys->name[i]. A section that is absent or blank has no keys. */
bool read_fields(const struct config_reader *reader, const struct field *section,
                 const struct keys *keys, struct field fields[KEY_LIMIT]);

#endif
