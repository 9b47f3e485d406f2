/* The usual slips in the Diffy assignment, and the lengths that a program with each would find. */
#ifndef GAMES_DIFFY_MARKING_SLIPS_H
#define GAMES_DIFFY_MARKING_SLIPS_H

#include "marking/printout.h"
#include "marking/sample.h"
#include "puzzlestat/diffy.h"

enum slip {
    SLIP_NONE,
    SLIP_ONE_MORE,
    SLIP_ONE_LESS,
    SLIP_IN_PLACE,
    SLIP_NINE_DIGITS,
    SLIP_NO_LEADING_ZEROS,
    SLIP_RESEEDED, /* this and the next show in the answer itself, and have no law */
    SLIP_INTEGER_DIVISION,
    SLIP_COUNT
};

extern const struct slip_text {
    const char *name;    /* NULL for SLIP_NONE */
    const char *meaning; /* read it through slip_meaning() */
} slip_texts[SLIP_COUNT];

/* How many Diffys a program finds to have each length. */
struct law {
    enum slip slip;
    ps_count total;
    ps_count count[PS_DIFFY_LENGTHS + 1];
    ps_count endless; /* a cap puts these in the last bin */
};

/* The truth comes first. A slip that can be made in two ways has two laws in a row. */
struct laws {
    uint64_t min, max;   /* of the entries */
    char missed_end[80]; /* what SLIP_NINE_DIGITS means in that range */
    size_t count;
    struct law law[SLIP_COUNT];
};

/* For entries from `min` to `max`, which ps_diffy_census() must take. */
void laws_compute(struct laws *laws, uint64_t min, uint64_t max);

/* Goes on from "The program". */
const char *slip_meaning(const struct laws *laws, enum slip slip);

/* Fills counts[table->bins + 1]: those in each bin, then those in none. */
void law_in_bins(const struct law *law, const struct printed_table *table, ps_count *counts);

/* Whether a program with this law would print these shares, if it divides by `total`. */
bool law_gives(const struct law *law, const struct printed_table *table,
               const struct rounded_share *shares, ps_count total);

/* Whether a right program could well print these shares for a sample of `size`, or of any size if
 * that is 0. */
bool could_be_honest(const struct rounded_share *shares, const ps_count *census, size_t bins,
                     ps_count total, uint64_t size);

/* The first length that some Diffy has and that is in `times` of the table's bins, or -1. */
int length_held(const struct printed_table *table, const struct law *truth, size_t times);

/* About the chance that a sample of `size` from `slipped` is too far from `truth` at this level. */
double chance_to_catch(const ps_count *truth, const ps_count *slipped, size_t bins, double size,
                       double level);

/* About the size from which that chance is `wanted`, or 0 if no size reaches it. */
uint64_t size_to_catch(const ps_count *truth, const ps_count *slipped, size_t bins, double wanted,
                       double level);

#endif
