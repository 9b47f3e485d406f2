/* The census: count the Diffys in each cone, and add the constant ones, which no cone holds. */
#include "games/diffy/census/census.h"

#include <errno.h>
#include <string.h>

#include "base/stop.h"
#include "games/diffy/census/lattice.h"

struct census {
    uint64_t span;
    const atomic_bool *stop;
    ps_count *counts;
    struct error *error;
};

static bool count_cone(const struct cone *cone, void *context) {
    struct census *census = context;
    struct lattice lattice = lattice_of(cone, census->span);
    ps_count count;
    if (!lattice_count(&lattice, &count))
        return FAIL_NO_MEMORY(census->error);
    census->counts[cone->length] += count * cone->copies;
    return may_go_on(census->stop, census->error);
}

bool diffy_census(struct diffy_range range, const atomic_bool *stop, ps_count *counts,
                  struct error *error) {
    counts[range.min == 0 ? 0 : 1] += 1;
    counts[1] += range.span;
    return cones_walk(range.span, count_cone, &(struct census){range.span, stop, counts, error});
}

bool ps_diffy_census(uint64_t min, uint64_t max, ps_count counts[PS_DIFFY_LENGTHS]) {
    if (min > max || max > PS_DIFFY_ENTRY_MAX || max - min > PS_DIFFY_SPAN_MAX) {
        errno = ERANGE;
        return false;
    }
    memset(counts, 0, PS_DIFFY_LENGTHS * sizeof *counts);
    struct error error;
    if (diffy_census((struct diffy_range){min, max - min}, NULL, counts, &error))
        return true;
    errno = ENOMEM;
    return false;
}
