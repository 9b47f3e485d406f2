/* Bin schemes: named groupings of a measure's values. */
#ifndef MODEL_BINS_H
#define MODEL_BINS_H

#include <stddef.h>

#include "base/error.h"
#include "model/game.h"
#include "puzzlestat/stats.h"

enum { BIN_LIMIT = 256, BIN_LABEL = 40, BIN_OPEN = -1 };

/* Two places are kept for none and unknown. */
enum { VALUE_BIN_LIMIT = BIN_LIMIT - 2 };

struct bin {
    char label[BIN_LABEL]; /* as the user wrote it */
    enum { BIN_VALUES, BIN_NONE, BIN_UNKNOWN } kind;
    int64_t low, high; /* ends included; high is BIN_OPEN for "low or more" */
    bool more_than;    /* an open bin that was written as "more than low - 1" */
    enum bin_origin {
        BIN_GIVEN,  /* it does not depend on the draws */
        BIN_SEEN,   /* it lies between the least and the greatest value that were drawn */
        BIN_FITTED, /* its ends were chosen to suit the draws */
    } origin;
};

/* A plain value, but for the name. */
struct scheme {
    const char *name; /* borrowed */
    int line;         /* where a config lists its bins; else 0 */
    enum {
        SCHEME_FIXED,     /* the bins below */
        SCHEME_AUTO,      /* `wanted` bins of shares as equal as can be */
        SCHEME_PER_VALUE, /* one bin for each value; equally wide ones if that is too many */
    } kind;
    size_t wanted; /* for SCHEME_AUTO */
    size_t count;  /* bins in use */
    struct bin bin[BIN_LIMIT];
};

/* The scheme that is used where a user gives none, and one bin for each value will not do. */
#define USUAL_AUTO_SCHEME "auto:5"
enum { USUAL_AUTO_BINS = 5 };

/* Its one bin, "solved", holds every value. */
extern const struct scheme outcomes_scheme;

/* Reads labels such as 0-5, 4, 7+ and +20, or the single label auto:K, and leaves the name alone.
 * On failure *blame is the index of the label at fault. */
bool scheme_parse(struct scheme *scheme, const char *const *labels, size_t count, size_t *blame,
                  struct error *error);

/* The name of SCHEME_PER_VALUE, which needs no definition. */
#define PER_VALUE_NAME "lengths"

/* Likewise from the command line: auto:K, labels joined by commas, PER_VALUE_NAME, or one of
 * `named`, which may be NULL. */
bool scheme_parse_option(struct scheme *scheme, const char *text, const struct named_bins *named,
                         struct error *error);

/* Whether `text` is meant as auto:K, be K right or wrong. */
bool label_is_auto(const char *text);

/* Whether `text` is meant as a range of values, be it right or wrong, rather than as a name. */
bool label_is_range(const char *text);

/* Turns any scheme into a fixed one of the same name for `results`, with bins for none and unknown
 * if the measure can give them. Fails, naming the bins around it, when a gap holds results. */
bool scheme_resolve(const struct scheme *scheme, const struct measure *measure,
                    const struct histogram *results, struct scheme *fixed, struct error *error);

/* Sets *gap to the values that a fixed scheme leaves out just before the bin `next`, or after its
 * last bin if `next` is their number. False if it leaves none out there. */
bool scheme_gap(const struct scheme *fixed, size_t next, struct bin *gap);

/* For auto:K: cuts a row of counts into runs whose sums are as equal as can be. It sets
 * starts[parts] to the index at which each run starts, so that the squares of the runs' sums add up
 * to the least possible. Needs 1 <= parts <= count <= VALUE_BIN_LIMIT, and a total that fits a
 * ps_count. Of equally good cuts it takes the earliest, from the last run backward. */
void partition_evenly(const ps_count *counts, size_t count, size_t parts, size_t *starts);

/* Marks the bins of a resolved scheme as given, since they were fitted to a census. */
void scheme_settle(struct scheme *fixed);

/* How many bins come before those for none and unknown. */
size_t scheme_value_bins(const struct scheme *fixed);

/* The bin, with no label, of just one value that was seen. That may be none or unknown. */
struct bin bin_of_value(int64_t value);

/* The value may be none or unknown. */
static inline bool bin_holds(const struct bin *bin, int64_t value) {
    if (bin->kind != BIN_VALUES)
        return value == bin->low;
    return value >= bin->low && (bin->high == BIN_OPEN || value <= bin->high);
}

ps_count bin_members(const struct bin *bin, const struct histogram *results);

/* Fills counts[fixed->count]. */
void scheme_count(const struct scheme *fixed, const struct histogram *results, ps_count *counts);

/* What a census or a sample says of a bin. */
struct bin_finding {
    ps_count count, total;
    bool at_least; /* unknown members may belong in it */
    bool sampled;  /* the rest is set too */
    struct ps_interval limits;
    double confidence;
};

/* Appends "The probability of a number with between 0 and 5 transformations is 0.8192". */
void bin_sentence(struct text *out, const struct measure *measure, const struct bin *bin,
                  const struct bin_finding *found);

#endif
