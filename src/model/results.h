/* What playing a stretch of members yields: counts, examples, and rows for all or a few. */
#ifndef MODEL_RESULTS_H
#define MODEL_RESULTS_H

#include <stddef.h>
#include <stdint.h>

#include "base/text.h"
#include "model/histogram.h"
#include "model/member.h"

/* The few members that a report draws, such as the hardest. */

enum { EXAMPLE_KINDS = 3, EXAMPLE_LIMIT = 8, EXAMPLE_KIND_TEXT = 24 };

struct example {
    int64_t value;  /* the highest are kept; then the lowest number; then by text */
    int64_t number; /* the game's own number for it, or 0 */
    char text[MEMBER_TEXT];
    char note[NOTE_TEXT];
};

/* The best of one kind, best first, no text twice. */
struct example_list {
    char kind[EXAMPLE_KIND_TEXT]; /* "hardest" */
    size_t count;
    struct example example[EXAMPLE_LIMIT];
};

/* Empty when `kinds` is 0. */
struct examples {
    size_t kinds;
    struct example_list list[EXAMPLE_KINDS];
};

/* The list of that kind, started if need be. NULL if there are too many kinds. */
struct example_list *examples_open(struct examples *examples, const char *kind);

/* NULL if there is no such list. */
const struct example_list *examples_find(const struct examples *examples, const char *kind);

size_t examples_count(const struct examples *examples);

/* False when an example of this value would not be kept: a cheap test before building one. */
bool example_list_wants(const struct example_list *list, int64_t value);

/* Keeps a copy if it is among the best. The order of offers does not matter. */
void example_list_offer(struct example_list *list, const struct example *example);

/* Offers all of `from` to `to`, and empties it. Both are of one measure. */
void examples_move(struct examples *to, struct examples *from);

/* Members that are stored one by one, each with its value. */

enum { MEASURE_LIMIT = 8 }; /* of one member */

struct row {
    struct member_name name;
    int facet;
    int64_t value;
    const char *note; /* borrowed; "" for none */
    uint64_t step;    /* in its census or sample, from 0 */
};

/* A stored member with its value of each of an experiment's measures. It borrows its texts. */
struct measured_member {
    struct member_name name;
    bool drawn;                      /* by a sample */
    uint64_t step;                   /* in its sample; in a census, its index */
    int64_t value[MEASURE_LIMIT];    /* unknown for a measure that has no row */
    const char *note[MEASURE_LIMIT]; /* and then NULL */
};

/* Packed one after another. Starts as {0}. */
struct rows {
    struct text packed;
    size_t count;
    int most_numbers; /* in any one name */
};

/* Copies the row and its texts. */
void rows_add(struct rows *rows, const struct row *row);

/* Reads the row at *offset, which starts at 0, and moves on. Its texts point into `rows`. */
void rows_next(const struct rows *rows, size_t *offset, struct row *row);

/* Empties them and keeps their memory. */
void rows_clear(struct rows *rows);

/* Two values of the same members, by two measures or in two experiments: how many have each pair.
 */

/* Enough members to show how two measures go together; more would only slow a report. */
enum { PAIRED_LIMIT = 100000 };

struct value_pair {
    int64_t first, second;
    uint64_t count;
};

/* Starts as {0}. */
struct value_pairs {
    struct value_pair *pair; /* owned */
    size_t count;
    uint64_t members; /* in all */
};

/* How many members have no value, for each facet and each of the two reasons. Starts as {0}. */
struct failures {
    uint64_t count[FACET_LIMIT][2];
};
#define FAILURES_OF(failures, facet, value) ((failures).count[facet][(value) == VALUE_UNKNOWN])

/* What has rows, of some finished censuses or samples. Starts as {0}. */
struct stored_members {
    uint64_t listed;          /* the members of those that give each one a row */
    struct failures failures; /* in those, and in the others */
};

/* Starts as {0}. */
struct results {
    struct tally tally;
    struct examples examples;
    /* One for each step of a listed task, in order. Any other task has those of rare outcomes. */
    struct rows rows;
    struct failures offered; /* to task_keep_rare */
};

/* Empties them and keeps their memory. */
void results_clear(struct results *results);
void results_free(struct results *results);

#endif
