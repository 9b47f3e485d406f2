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

/* Record Diffys are read off the cones too. Those hold every Diffy, so no better one can exist. */
struct record_search {
    int length;
    bool found;
    ps_diffy best; /* the least by largest entry, then in dictionary order */
};

static bool keep_smallest(const struct cone *cone, void *context) {
    struct record_search *search = context;
    if (cone->length != search->length)
        return true;
    ps_diffy tip = diffy_canonical(cone_tip(cone));
    uint64_t largest = diffy_largest(tip);
    uint64_t record = diffy_largest(search->best);
    if (!search->found || largest < record ||
        (largest == record && diffy_compare(tip, search->best) < 0))
        search->best = tip;
    search->found = true;
    return true;
}

bool ps_diffy_find(int length, ps_diffy *diffy) {
    /* Only the constant Diffys, which are in no cone, last fewer than two turns. */
    if (length == 0 || length == 1) {
        *diffy = diffy_shifted((ps_diffy){{0}}, (uint64_t)length);
        return true;
    }
    struct record_search search = {.length = length};
    cones_walk(PS_DIFFY_ENTRY_MAX, keep_smallest, &search);
    if (search.found)
        *diffy = search.best;
    return search.found;
}

struct longest {
    struct diffy_range range;
    int length;
    struct example_list *list;
};

static bool note_length(const struct cone *cone, void *context) {
    int *length = context;
    *length = MAX(*length, cone->length);
    return true;
}

/* Every Diffy but a constant one lasts as long as its copy with the least entry 0, which is in a
 * cone. A constant one lasts one turn, or none if it is zero. */
int diffy_longest_length(struct diffy_range range) {
    int length = range.min > 0;
    cones_walk(range.span, note_length, &length);
    return length;
}

static void offer(const struct longest *longest, ps_diffy from_zero) {
    ps_diffy diffy = diffy_shifted(diffy_canonical(from_zero), longest->range.min);
    struct example example = {.value = ps_diffy_length(diffy),
                              .number = (int64_t)diffy_largest(diffy)};
    diffy_name(diffy, example.text);
    example_list_offer(longest->list, &example);
}

/* Offers `diffy` and its sums with the edges from `edge` on. Few of them fit, since the range is
 * too narrow for a Diffy one turn longer. */
static void offer_sums(const struct longest *longest, const struct cone *cone, int edge,
                       ps_diffy diffy) {
    offer(longest, diffy);
    for (int e = edge; e < cone->edges; e++)
        if (cone->height[e] <= longest->range.span - diffy_largest(diffy))
            offer_sums(longest, cone, e, diffy_sum(diffy, cone->edge[e]));
}

static bool offer_cone(const struct cone *cone, void *context) {
    const struct longest *longest = context;
    if (cone->length == longest->length)
        offer_sums(longest, cone, 0, cone_tip(cone));
    return true;
}

void diffy_offer_longest(struct diffy_range range, struct example_list *list) {
    struct longest longest = {range, diffy_longest_length(range), list};
    if (range.span == 0)
        offer(&longest, (ps_diffy){{0}});
    cones_walk(range.span, offer_cone, &longest);
}
