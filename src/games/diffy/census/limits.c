#include "games/diffy/census/limits.h"

#include "games/diffy/census/cones.h"

/* The orders of four entries. */
enum { RANKINGS = 24 };

static bool add_fraction(const struct cone *cone, void *context) {
    struct limit_fractions *limits = context;
    if (cone->edges < CONE_EDGES || cone->length > LIMIT_LONGEST)
        return true;
    mpq_t volume;
    mpq_init(volume);
    mpq_set_ui(volume, cone->copies, RANKINGS);
    for (int e = 0; e < CONE_EDGES; e++)
        mpz_mul_ui(mpq_denref(volume), mpq_denref(volume), cone->height[e]);
    mpq_canonicalize(volume);
    mpq_add(limits->share[cone->length], limits->share[cone->length], volume);
    mpq_clear(volume);
    return true;
}

void limit_fractions_init(struct limit_fractions *limits) {
    for (int length = 0; length <= LIMIT_LONGEST; length++)
        mpq_init(limits->share[length]);
    cones_walk(PS_DIFFY_ENTRY_MAX, add_fraction, limits);

    /* The mean is the sum of the chances to last at least 1, 2, 3, ... turns. */
    mpq_t at_least;
    mpq_inits(at_least, limits->mean, NULL);
    for (int length = LIMIT_LONGEST; length > 0; length--) {
        mpq_add(at_least, at_least, limits->share[length]);
        mpq_add(limits->mean, limits->mean, at_least);
    }
    mpq_clear(at_least);
}

void limit_fractions_clear(struct limit_fractions *limits) {
    for (int length = 0; length <= LIMIT_LONGEST; length++)
        mpq_clear(limits->share[length]);
    mpq_clear(limits->mean);
}

struct length_span {
    int64_t low, high;
    double share;
};

static bool add_share(const struct cone *cone, void *context) {
    struct length_span *span = context;
    if (cone->edges == CONE_EDGES && cone->length >= span->low && cone->length <= span->high)
        span->share += cone->copies / (RANKINGS * (double)cone->height[0] *
                                       (double)cone->height[1] * (double)cone->height[2]);
    return true;
}

double limit_share_between(int64_t low, int64_t high) {
    struct length_span span = {low, high, 0};
    cones_walk(PS_DIFFY_ENTRY_MAX, add_share, &span);
    return span.share < 1 ? span.share : 1;
}
