/* Bin schemes: named groupings of outcomes. */
#ifndef MODEL_BINS_BINS_H
#define MODEL_BINS_BINS_H

#include <stddef.h>

#include "base/error.h"
#include "model/game.h"

enum { BIN_LIMIT = OUTCOME_COUNT, BIN_LABEL = 32, BIN_OPEN = -1 };

/* Two places are kept for unsolvable and unknown. */
enum { LENGTH_BIN_LIMIT = BIN_LIMIT - 2 };

struct bin {
    char label[BIN_LABEL]; /* as the user wrote it */
    enum { BIN_LENGTHS, BIN_UNSOLVABLE, BIN_UNKNOWN } kind;
    int low, high;  /* lengths, ends included; high is BIN_OPEN for "low or more" */
    bool more_than; /* an open bin that was written as "more than low - 1" */
};

/* A plain value, but for the name. */
struct scheme {
    const char *name; /* borrowed */
    enum {
        SCHEME_FIXED,      /* the bins below */
        SCHEME_AUTO,       /* `wanted` bins of shares as equal as can be */
        SCHEME_PER_LENGTH, /* one bin for each length */
    } kind;
    size_t wanted; /* for SCHEME_AUTO */
    size_t count;  /* bins in use */
    struct bin bin[BIN_LIMIT];
};

/* Reads labels such as 0-5, 4, 7+ and +20, or the single label auto:K, and leaves the name alone.
 * On failure *blame is the index of the label at fault. */
bool scheme_parse(struct scheme *scheme, const char *const *labels, size_t count, size_t *blame,
                  struct error *error);

/* Likewise from the command line: original, revised, auto:K, or labels joined by commas. */
bool scheme_parse_option(struct scheme *scheme, const char *text, struct error *error);

/* The schemes that need no definition. "lengths" has one bin for each length. */
enum builtin_scheme { BUILTIN_ORIGINAL, BUILTIN_REVISED, BUILTIN_LENGTHS, BUILTIN_COUNT };
extern const char *const builtin_scheme_names[BUILTIN_COUNT];

/* Sets `scheme` to a built-in one, and leaves the name alone. */
void scheme_builtin(struct scheme *scheme, enum builtin_scheme which);

/* Whether `text` is meant as auto:K, be K right or wrong. */
bool label_is_auto(const char *text);

/* Whether `text` is meant as a range of lengths, be it right or wrong, rather than as a name. */
bool label_is_lengths(const char *text);

/* Turns any scheme into a fixed one of the same name for `results`, with bins for unsolvable and
 * unknown if the game can fail. Fails, naming the bins around it, when a gap holds results. */
bool scheme_resolve(const struct scheme *scheme, const struct game *game,
                    const struct histogram *results, struct scheme *fixed, struct error *error);

/* Fills counts[fixed->count]. */
void scheme_count(const struct scheme *fixed, const struct histogram *results, ps_count *counts);

/* Appends "The probability of a number with between 0 and 5 transformations is 0.8192". */
void bin_sentence(struct text *out, const struct game *game, const struct bin *bin, ps_count count,
                  ps_count total);

#endif
