/* What theory said of the latest few censuses. A sweep of seeds or generators asks the same costly
 * questions of one census over and over. */
#ifndef ANALYSIS_MEMO_H
#define ANALYSIS_MEMO_H

#include "model/bins/bins.h"
#include "puzzlestat/stats.h"

enum { CURVE_LIMIT = 50, MEMO_SLOTS = 8 };

struct curve_point {
    uint64_t size;
    struct ps_chance chance;
};

/* Each answer is zero until it is known. */
struct known_theory {
    size_t bins;
    ps_count counts[BIN_LIMIT];
    struct ps_plan plan;
    struct curve_point curve[CURVE_LIMIT];
    double max_error_constant;
};

/* Starts as {0}, and serves one tolerance and confidence. */
struct theory_memo {
    struct known_theory slot[MEMO_SLOTS];
    size_t opened;
};

/* The slot of these counts, or else the oldest, emptied for them. */
struct known_theory *theory_memo_open(struct theory_memo *memo, const ps_count *counts,
                                      size_t bins);

#endif
