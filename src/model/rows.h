/* Members that are stored one by one, each with its value. */
#ifndef MODEL_ROWS_H
#define MODEL_ROWS_H

#include "base/text.h"
#include "model/member.h"

struct row {
    struct member_name name;
    int facet;
    int64_t value;
    const char *note; /* borrowed; "" for none */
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
