/* What theory said of the latest censuses. A sweep of seeds or generators asks the same costly
 * questions of one census over and over. */
#ifndef ANALYSIS_MEMO_H
#define ANALYSIS_MEMO_H

#include "model/bins.h"
#include "stats/theory.h"

enum { CURVE_LIMIT = 50, MEMO_SLOTS = 128 };

struct curve_point {
    uint64_t size;
    struct ps_chance chance;
};

/* Each answer is zero until it is known. */
struct known_theory {
    size_t bins;
    ps_count counts[BIN_LIMIT];
    double tolerance;
    struct ps_plan plan;
    struct curve_point curve[CURVE_LIMIT];
    double max_error_constant;
};

void known_theory_init(struct known_theory *known, const ps_count *counts, size_t bins,
                       double tolerance);
bool known_theory_is_of(const struct known_theory *known, const ps_count *counts, size_t bins,
                        double tolerance);

/* Serves one confidence. */
struct theory_memo {
    struct known_theory slot[MEMO_SLOTS];
    size_t opened;
    struct normal_points normals;
};

struct theory_memo *theory_memo_new(void);
void theory_memo_free(struct theory_memo *memo);

/* The slot of these counts, or NULL. */
struct known_theory *theory_memo_find(struct theory_memo *memo, const ps_count *counts, size_t bins,
                                      double tolerance);

/* The slot of these counts, or else the oldest, emptied for them. */
struct known_theory *theory_memo_open(struct theory_memo *memo, const ps_count *counts, size_t bins,
                                      double tolerance);

#endif
