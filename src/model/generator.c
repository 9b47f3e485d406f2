#include "model/generator.h"

#include <math.h>

#include "base/format.h"
#include "random/classic_rand.h"

/* A bias may use up a tenth of the tolerance, and the samples a tenth of the generator's cycle. */
enum { MARGIN = 10 };

/* The least that it takes to tell the members apart. */
static unsigned numbers_in_a_draw(const struct population *population) {
    ps_count values = (ps_count)population->draw_top + 1;
    unsigned numbers = 1;
    for (ps_count left = population->members - 1; values > 1 && left >= values; left /= values)
        numbers++;
    return numbers;
}

/* glibc's stream is fixed by its seed. Microsoft's returns bits 16 to 30 of its state, and no bit
 * depends on a higher one, so a remainder by 2^k sees only the lowest 16 + k. */
static uint64_t states_of(enum rng rng, uint64_t values) {
    if (rng == RNG_LIBC)
        return UINT64_C(1) << 32;
    bool power_of_two = (values & (values - 1)) == 0;
    return (power_of_two ? values : MSVC_RAND_MAX + 1) << 16;
}

/* The total variation between rand() % values and an even choice. */
static double remainder_bias(enum rng rng, uint64_t values) {
    uint64_t range = (uint64_t)(rng == RNG_LIBC ? GLIBC_RAND_MAX : MSVC_RAND_MAX) + 1;
    uint64_t favoured = range % values;
    return (double)favoured * (double)(values - favoured) / (double)values / (double)range;
}

static bool doubt(const struct experiment *experiment, const char *fault,
                  char why[RNG_WARNING_TEXT]) {
    string_format(why, RNG_WARNING_TEXT, "the %s generator %s", rng_names[experiment->rng], fault);
    return false;
}

bool generator_is_trusted(const struct experiment *experiment, ps_count draws, double tolerance,
                          char why[RNG_WARNING_TEXT]) {
    const struct population *population = &experiment->population;
    why[0] = '\0';
    if (experiment->rng == RNG_PHILOX || population->members == 1)
        return true;
    uint64_t values = population->draw_top + 1;
    unsigned numbers = numbers_in_a_draw(population);
    double bias = 1 - pow(1 - remainder_bias(experiment->rng, values), numbers);
    if (bias > tolerance / MARGIN)
        return doubt(experiment,
                     FORMATTED("is biased: rand() %% %s favours low numbers, which can move a "
                               "share by up to %s",
                               DIGITS(values), ROUNDED(bias, 2)),
                     why);
    uint64_t states = states_of(experiment->rng, values);
    if (population->members == 0 || population->members > states)
        return doubt(experiment,
                     FORMATTED("has too few states: %s here, fewer than there are %ss",
                               GROUPED(states), population->noun),
                     why);
    return draws <= states / MARGIN / numbers ||
           doubt(experiment,
                 FORMATTED("has too few states: %s here, so %s draws are not independent",
                           GROUPED(states), GROUPED(draws)),
                 why);
}

bool generator_is_in_doubt(const struct extent *extent, double tolerance,
                           char why[RNG_WARNING_TEXT]) {
    return !extent->census &&
           !generator_is_trusted(extent->experiment, extent_draws(extent), tolerance, why);
}
