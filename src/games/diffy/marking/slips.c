#include "games/diffy/marking/slips.h"

#include <math.h>

#include "base/format.h"
#include "base/text.h"
#include "stats/distributions.h"
#include "stats/shares.h"

/* An honest sample is ruled out only at a p-value this small, since a wrong mark may follow. */
#define HARDLY_EVER 1e-5

/* Larger samples are not tried, as they can give almost any shares. */
enum { LARGEST_TRIED = 100000 };

const struct slip_text slip_texts[SLIP_COUNT] = {
    [SLIP_ONE_MORE] = {"one_more", "counts one turn too many"},
    [SLIP_ONE_LESS] = {"one_less", "counts one turn too few"},
    [SLIP_IN_PLACE] = {"in_place", "overwrites the first entry before taking the last difference"},
    [SLIP_NINE_DIGITS] = {"nine_digits", "misses one end of the range"},
    [SLIP_NO_LEADING_ZEROS] = {"no_leading_zeros", "skips the Diffys that start with 0"},
    [SLIP_RESEEDED] = {"reseeded", "draws the same Diffy every time"},
    [SLIP_INTEGER_DIVISION] = {"integer_division", "uses integer division, and so prints 0"},
};

const char *slip_meaning(const struct laws *laws, enum slip slip) {
    return slip == SLIP_NINE_DIGITS ? laws->missed_end : slip_texts[slip].meaning;
}

static struct law *add_law(struct laws *laws, enum slip slip) {
    laws->law[laws->count] = (struct law){.slip = slip};
    return &laws->law[laws->count++];
}

static void add_census(struct laws *laws, enum slip slip, uint64_t min, uint64_t max) {
    if (!ps_diffy_census(min, max, add_law(laws, slip)->count))
        out_of_memory();
}

void laws_compute(struct laws *laws, uint64_t min, uint64_t max) {
    *laws = (struct laws){.min = min, .max = max};
    string_format(laws->missed_end, sizeof laws->missed_end, "%s (%s or %s)",
                  slip_texts[SLIP_NINE_DIGITS].meaning, DIGITS(min), DIGITS(max));
    add_census(laws, SLIP_NONE, min, max);
    const struct law *truth = &laws->law[0];
    struct law *more = add_law(laws, SLIP_ONE_MORE);
    struct law *less = add_law(laws, SLIP_ONE_LESS);
    struct law *in_place = add_law(laws, SLIP_IN_PLACE);
    for (int length = 0; length < PS_DIFFY_LENGTHS; length++) {
        more->count[length + 1] += truth->count[length];
        less->count[MAX(length - 1, 0)] += truth->count[length];
        /* In place, a turn gives zeros only if all four entries equal the new first one, which is
         * then 0. So no other Diffy ever ends. */
        *(length == 0 ? &in_place->count[0] : &in_place->endless) += truth->count[length];
    }
    if (min < max) {
        add_census(laws, SLIP_NINE_DIGITS, min, max - 1);
        add_census(laws, SLIP_NINE_DIGITS, min + 1, max);
    }
    if (min == 0 && max == 9) {
        struct law *four_digits = add_law(laws, SLIP_NO_LEADING_ZEROS);
        for (unsigned n = 1000; n <= 9999; n++)
            four_digits->count[ps_diffy_length(
                (ps_diffy){{n / 1000, n / 100 % 10, n / 10 % 10, n % 10}})]++;
    }
    for (struct law *law = laws->law; law < laws->law + laws->count; law++) {
        law->total = law->endless;
        for (size_t length = 0; length < COUNT_OF(law->count); length++)
            law->total += law->count[length];
    }
}

void law_in_bins(const struct law *law, const struct printed_table *table, ps_count *counts) {
    memset(counts, 0, (table->bins + 1) * sizeof *counts);
    counts[table->bins - 1] = law->endless;
    for (int64_t length = 0; length < (int64_t)COUNT_OF(law->count); length++) {
        bool held = false;
        for (size_t bin = 0; bin < table->bins; bin++)
            if (table->shares[bin].bin.low <= length && length <= table->shares[bin].bin.high) {
                counts[bin] += law->count[length];
                held = true;
            }
        counts[table->bins] += held ? 0 : law->count[length];
    }
}

bool law_gives(const struct law *law, const struct printed_table *table,
               const struct rounded_share *shares, ps_count total) {
    ps_count counts[PRINTOUT_BIN_LIMIT + 1];
    law_in_bins(law, table, counts);
    /* One turn too few gives (0, 0, 0, 0) the length -1, which may end up in any bin or none. */
    double slack = law->slip == SLIP_ONE_LESS ? 1 / (double)total : 0;
    for (size_t bin = 0; bin < table->bins; bin++)
        if (!share_allows(shares[bin], (double)counts[bin] / (double)total, slack))
            return false;
    return true;
}

static bool size_gives(const struct rounded_share *shares, size_t bins, double size) {
    double slack = 0.5 / LARGEST_TRIED;
    double least = 0;
    double most = 0;
    for (size_t bin = 0; bin < bins; bin++) {
        double low = ceil(fmax(shares[bin].low - slack, 0) * size);
        double high = floor((shares[bin].high + slack) * size);
        if (low > high)
            return false;
        least += low;
        most += high;
    }
    return least <= size && size <= most;
}

/* A small sample may stray far, but its shares are simple fractions. The G statistic grows with the
 * size, so it says how large a sample could stray this far. */
bool could_be_honest(const struct rounded_share *shares, const ps_count *census, size_t bins,
                     ps_count total, uint64_t size) {
    double per_draw = 0;
    for (size_t bin = 0; bin < bins; bin++) {
        double exact = (double)census[bin] / (double)total;
        double nearest = fmin(fmax(exact, shares[bin].low), shares[bin].high);
        if (nearest < 0 || (nearest > 0 && exact == 0))
            return false;
        per_draw += exact > 0 ? 2 * deviance(nearest, exact, nearest - exact) : 0;
    }
    double bar = chi_square_critical(HARDLY_EVER, (double)MAX(bins - 1, 1));
    uint64_t last = size ? size : LARGEST_TRIED;
    for (uint64_t tried = MAX(size, 1); tried <= last && (double)tried * per_draw <= bar; tried++)
        if (size_gives(shares, bins, (double)tried))
            return true;
    return false;
}

int length_held(const struct printed_table *table, const struct law *truth, size_t times) {
    for (int length = 0; length < PS_DIFFY_LENGTHS; length++) {
        size_t held = 0;
        for (size_t bin = 0; bin < table->bins; bin++)
            held += table->shares[bin].bin.low <= length && length <= table->shares[bin].bin.high;
        if (held == times && truth->count[length] > 0)
            return length;
    }
    return -1;
}

/* One draw in a bin that should be empty gives a slip away. Failing that, the G statistic is about
 * a noncentral chi-square, which is a Poisson mixture of central ones. */
double chance_to_catch(const ps_count *truth, const ps_count *slipped, size_t bins, double size,
                       double level) {
    struct shares right;
    struct shares wrong;
    shares_init(&right, truth, bins);
    shares_init(&wrong, slipped, bins);
    double impossible = 0;
    double shift = 0; /* half the noncentrality */
    for (size_t bin = 0; bin < bins; bin++)
        if (truth[bin] == 0)
            impossible += wrong.share[bin];
        else
            shift += size * deviance(wrong.share[bin], right.share[bin],
                                     wrong.share[bin] - right.share[bin]);
    double degrees = (double)right.filled - 1;
    double passes = 1;
    if (degrees > 0) {
        double critical = chi_square_critical(level, degrees);
        passes = 0;
        for (int64_t extra = 0; (double)extra < critical + 20; extra++)
            passes += poisson_mass(extra, fmax(shift, 1e-300)) *
                      chi_square_tails(critical, degrees + 2 * (double)extra).below;
    }
    return 1 - passes * pow(fmax(1 - impossible, 0), size);
}

uint64_t size_to_catch(const ps_count *truth, const ps_count *slipped, size_t bins, double wanted,
                       double level) {
    /* Sizes have two significant digits, as the chance is no better than that. */
    for (uint64_t size = 1, step = 1; size <= PS_MAX_SAMPLE; size += step) {
        if (chance_to_catch(truth, slipped, bins, (double)size, level) >= wanted)
            return size;
        step *= size == 100 * step ? 10 : 1;
    }
    return 0;
}
