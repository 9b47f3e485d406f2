/* What `diffy exact` and `diffy sample` share: the range, the bins, and the way both print. */
#ifndef GAMES_DIFFY_COMMANDS_BREAKDOWN_H
#define GAMES_DIFFY_COMMANDS_BREAKDOWN_H

#include "command/command.h"
#include "command/json.h"
#include "games/diffy/game.h"
#include "model/bins/bins.h"
#include "puzzlestat/stats.h"

enum { SCHEME_LIMIT = 8 };

struct breakdown_options {
    const char *range[GAME_KEY_LIMIT]; /* as typed, for the game to read */
    const char *bins[SCHEME_LIMIT];    /* as typed */
    size_t schemes;                    /* how many of those */
    bool json;
};

/* --min, --max, --bins and --json, for a command's `children`. Its input is the struct above. */
extern const struct argp_child breakdown_flags[];

/* One scheme of bins, filled. */
struct binned {
    struct scheme scheme; /* named by what was typed */
    ps_count count[BIN_LIMIT];

    /* For a sample only. */
    bool has_intervals, has_exact;
    struct ps_interval interval[BIN_LIMIT];
    ps_count exact[BIN_LIMIT]; /* the census's counts */
};

/* The lengths of a census or a sample, under each scheme. */
struct breakdown {
    struct population population;
    struct histogram lengths;
    size_t schemes;
    struct binned binned[SCHEME_LIMIT];
};

/* Reads the range and the schemes, with `usual` if none was given. With `exact`, refuses a range
 * that is too large to count. */
bool breakdown_open(struct breakdown *breakdown, const struct breakdown_options *options,
                    bool exact, enum builtin_scheme usual, struct error *error);

/* Fixes the bins to suit `lengths`, which need not be the ones that will be counted. */
bool breakdown_fix_bins(struct breakdown *breakdown, const struct histogram *lengths,
                        struct error *error);

/* Sorts breakdown->lengths into the fixed bins. */
void breakdown_count(struct breakdown *breakdown);

/* Prints the sentences of scheme number `index`, under a heading if there are several. */
bool breakdown_print_sentences(const struct breakdown *breakdown, size_t index,
                               struct error *error);

/* Adds min, max, total, lengths, bins and schemes to an open object. */
void breakdown_print_json(const struct breakdown *breakdown, struct json *json);

#endif
