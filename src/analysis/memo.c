#include "analysis/memo.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

void known_theory_init(struct known_theory *known, const ps_count *counts, size_t bins,
                       double tolerance) {
    *known = (struct known_theory){.bins = bins, .tolerance = tolerance};
    memcpy(known->counts, counts, bins * sizeof *counts);
}

bool known_theory_is_of(const struct known_theory *known, const ps_count *counts, size_t bins,
                        double tolerance) {
    return known->bins == bins && known->tolerance == tolerance &&
           memcmp(known->counts, counts, bins * sizeof *counts) == 0;
}

struct theory_memo *theory_memo_new(void) {
    return NEW(struct theory_memo);
}

void theory_memo_free(struct theory_memo *memo) {
    if (memo)
        normal_points_free(&memo->normals);
    free(memo);
}

struct known_theory *theory_memo_find(struct theory_memo *memo, const ps_count *counts, size_t bins,
                                      double tolerance) {
    for (size_t i = 0; i < MIN(memo->opened, MEMO_SLOTS); i++)
        if (known_theory_is_of(&memo->slot[i], counts, bins, tolerance))
            return &memo->slot[i];
    return NULL;
}

struct known_theory *theory_memo_open(struct theory_memo *memo, const ps_count *counts, size_t bins,
                                      double tolerance) {
    struct known_theory *known = theory_memo_find(memo, counts, bins, tolerance);
    if (!known) {
        known = &memo->slot[memo->opened++ % MEMO_SLOTS];
        known_theory_init(known, counts, bins, tolerance);
    }
    return known;
}
