#include "analysis/memo.h"

#include <string.h>

struct known_theory *theory_memo_open(struct theory_memo *memo, const ps_count *counts,
                                      size_t bins) {
    size_t bytes = bins * sizeof *counts;
    for (struct known_theory *known = memo->slot; known < memo->slot + MEMO_SLOTS; known++)
        if (known->bins == bins && memcmp(known->counts, counts, bytes) == 0)
            return known;
    struct known_theory *known = &memo->slot[memo->opened++ % MEMO_SLOTS];
    *known = (struct known_theory){.bins = bins};
    memcpy(known->counts, counts, bytes);
    return known;
}
