/* What playing a stretch of members yields: counts, a few notable members, and on request one row
 * for every member. */
#ifndef MODEL_RESULTS_H
#define MODEL_RESULTS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/text.h"
#include "model/tally.h"

enum { SPECIMEN_KINDS = 2, SPECIMEN_LIMIT = 8, COLUMN_LIMIT = 4 };

/* A member worth showing in a report. */
struct specimen {
    int score;               /* the highest are kept; then the lowest number; then by name */
    int64_t number;          /* the game's own number for it, or 0 */
    char name[96];           /* the member, as the game writes it */
    char note[LENGTH_LIMIT]; /* anything else that the game wants back, such as a solution */
};

/* The best specimens of one kind, best first, no name twice. */
struct shelf {
    size_t count;
    struct specimen specimen[SPECIMEN_LIMIT];
};

/* One value in a row. {0} is NULL. */
struct cell {
    enum { CELL_NULL, CELL_INTEGER, CELL_TEXT } type;
    int64_t integer;  /* if CELL_INTEGER */
    const char *text; /* if CELL_TEXT; borrowed */
};

/* One member and its outcome. */
struct row {
    int facet;
    int outcome;
    struct cell cell[COLUMN_LIMIT]; /* the columns of the game's listing */
};

/* Rows, packed one after another. */
struct rows {
    struct text packed; /* packed.failed: memory ran out */
    size_t count;
};

/* Starts as {0}. */
struct harvest {
    struct tally tally;
    struct shelf shelf[SPECIMEN_KINDS]; /* the game says what each kind is */
    struct rows rows;                   /* one for each step of a listed task, in order */
};

/* False when a specimen of this score would not be kept: a cheap test before building one. */
bool shelf_wants(const struct shelf *shelf, int score);

/* Keeps a copy if it is among the best. The order of offers does not matter. */
void shelf_offer(struct shelf *shelf, const struct specimen *specimen);

/* Copies the row and its texts. Check rows->packed.failed at the end. */
void rows_add(struct rows *rows, const struct row *row);

/* Reads the row at *offset, which starts at 0, and moves on. Its texts point into `rows`. */
void rows_next(const struct rows *rows, size_t *offset, struct row *row);

/* Empties the harvest and keeps its memory. */
void harvest_clear(struct harvest *harvest);
void harvest_free(struct harvest *harvest);

#endif
