/* Members that are stored one by one, each with its value. */
#ifndef MODEL_ROWS_H
#define MODEL_ROWS_H

#include "base/text.h"
#include "model/member.h"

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

#endif
