#include "games/diffy/census/lattice.h"

#include <assert.h>
#include <stdlib.h>

#include "base/util.h"

struct lattice lattice_of(const struct cone *cone, uint64_t span) {
    struct lattice lattice = {.edges = cone->edges, .room = (uint32_t)span};
    for (int e = 0; e < cone->edges; e++) {
        int place = e;
        for (; place > 0 && lattice.height[place - 1] > cone->height[e]; place--)
            lattice.height[place] = lattice.height[place - 1];
        lattice.height[place] = (uint32_t)cone->height[e];
        lattice.room -= lattice.height[place]; /* the cone has each edge at least once */
    }
    return lattice;
}

/* The count is the coefficient of z^room in 1 / ((1 - z)^2 (1 - z^height[0]) ...). Multiplying
 * above and below by 1 + z^h turns a factor 1 - z^h into 1 - z^2h. Once the denominator has only
 * even powers, only every other term of the numerator matters, and all exponents can be halved
 * (Bostan and Mori's method). The numerator's degree never passes the denominator's. */
bool lattice_count_by_halving(const struct lattice *lattice, ps_count *count) {
    size_t factor[CONE_EDGES + 2] = {1, 1};
    int factors = 2;
    size_t degree_limit = 2;
    for (int e = 0; e < lattice->edges; e++)
        degree_limit += factor[factors++] = lattice->height[e];
    ps_count *term = calloc(2 * degree_limit + 2, sizeof *term);
    if (!term)
        return false;

    term[0] = 1;
    size_t degree = 0;
    for (size_t wanted = lattice->room; wanted > 0; wanted /= 2) {
        for (size_t *h = factor; h < factor + factors; h++) {
            if (*h % 2 == 0) {
                *h /= 2;
                continue;
            }
            degree = MIN(degree + *h, wanted);
            for (size_t i = degree; i >= *h; i--)
                term[i] += term[i - *h];
        }
        for (size_t i = 0; i <= degree / 2; i++)
            term[i] = term[2 * i + wanted % 2];
        for (size_t i = degree / 2 + 1; i <= degree; i++)
            term[i] = 0;
        degree /= 2;
    }
    *count = term[0];
    free(term);
    return true;
}

/* Sums over i from 0 to some last, of k = floor((a * i + b) / c). */
struct floor_sums {
    uint64_t k, ik, kk; /* of k, i * k and k * k */
};

/* Takes the whole parts out of a / c and b / c, then counts the same points by rows instead of by
 * columns, which swaps a and c as in Euclid's algorithm. Exact while i and k are below 2^20. */
static struct floor_sums floor_sums(uint32_t a, uint32_t b, uint32_t c, uint64_t last) {
    uint64_t slope = a / c;
    uint64_t base = b / c;
    a %= c;
    b %= c;
    struct floor_sums rest = {0};
    uint64_t rows = (a * last + b) / c;
    if (rows > 0) {
        struct floor_sums across = floor_sums(c, c - b - 1, a, rows - 1);
        rest.k = rows * last - across.k;
        rest.ik = (rows * last * (last + 1) - across.kk - across.k) / 2;
        rest.kk = rows * rows * last - 2 * across.ik - across.k;
    }
    uint64_t ones = last + 1;
    uint64_t firsts = last * ones / 2;
    uint64_t squares = firsts * (2 * last + 1) / 3;
    return (struct floor_sums){
        .k = rest.k + slope * firsts + base * ones,
        .ik = rest.ik + slope * squares + base * firsts,
        .kk = rest.kk + slope * slope * squares + 2 * slope * base * firsts + base * base * ones +
              2 * slope * rest.ik + 2 * base * rest.k,
    };
}

/* The count for two edges. With r = high * i + room % high left by the higher one, the lower one
 * fits k = floor(r / low) times, which adds (k + 1) (r + 1) - low * k (k + 1) / 2. */
static ps_count count_triangle(uint32_t low, uint32_t high, uint32_t room) {
    uint64_t last = room / high;
    uint32_t left = room % high;
    struct floor_sums sums = floor_sums(high, left, low, last);
    return (ps_count)high * (sums.ik + last * (last + 1) / 2) +
           (ps_count)(left + 1) * (sums.k + last + 1) - (ps_count)low * ((sums.kk + sums.k) / 2);
}

ps_count lattice_count_by_slicing(const struct lattice *lattice) {
    const uint32_t *height = lattice->height;
    assert(lattice->room / height[0] < LATTICE_SLICE_LIMIT);
    if (lattice->edges == 1) /* as with a second edge that never fits */
        return count_triangle(height[0], UINT32_MAX, lattice->room);
    if (lattice->edges == 2)
        return count_triangle(height[0], height[1], lattice->room);
    ps_count count = 0;
    for (int64_t room = lattice->room; room >= 0; room -= height[2])
        count += count_triangle(height[0], height[1], (uint32_t)room);
    return count;
}

bool lattice_count(const struct lattice *lattice, ps_count *count) {
    /* Measured: the methods cost the same near here. */
    uint32_t highest = lattice->height[lattice->edges - 1];
    bool few_slices = lattice->edges < 3 || lattice->room / highest <= highest;
    if (!few_slices || lattice->room / lattice->height[0] >= LATTICE_SLICE_LIMIT)
        return lattice_count_by_halving(lattice, count);
    *count = lattice_count_by_slicing(lattice);
    return true;
}
