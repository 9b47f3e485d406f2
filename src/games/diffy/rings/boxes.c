#include "games/diffy/rings/boxes.h"

#include "base/util.h"

struct box_walk {
    struct ring_range range;
    uint64_t height;
    uint64_t skip, left; /* steps before the next to visit, and from there to the end */
    box_visitor *visit;
    void *context;
};

struct short_ring box_ring(const struct ring_box *box, uint64_t reading) {
    struct short_ring ring = {{0}};
    for (const struct wheel *wheel = box->wheel; wheel < box->wheel + box->size; wheel++) {
        ring.entry[wheel->place] = wheel->first + reading % wheel->values * wheel->stride;
        reading /= wheel->values;
    }
    return ring;
}

static ps_count power(uint64_t base, unsigned exponent) {
    ps_count product = 1;
    while (exponent-- > 0)
        product *= base;
    return product;
}

static uint64_t choose(unsigned n, unsigned k) {
    uint64_t ways = k <= n;
    for (unsigned i = 0; ways > 0 && i < k; i++)
        ways = ways * (n - i) / (i + 1);
    return ways;
}

/* Half the rings with a 0 and nothing above the height, and one step for the constant ones. */
static ps_count steps_up_to(uint64_t height, unsigned size) {
    return (power(height + 1, size) - power(height, size) + 1) / 2;
}

uint64_t boxes_steps(struct ring_range range) {
    if (ring_range_members(range) == 0)
        return UINT64_MAX;
    return (uint64_t)MIN(steps_up_to(range.entries.span, range.size), (ps_count)UINT64_MAX);
}

/* Among the numbers with so many bits set, the one of this rank, from 0. */
static uint64_t places_of_rank(unsigned size, unsigned bits, uint64_t rank) {
    uint64_t places = 0;
    for (unsigned place = size; place-- > 0 && bits > 0;)
        if (rank >= choose(place, bits)) {
            rank -= choose(place, bits--);
            places |= 1ULL << place;
        }
    return places;
}

/* The next number with as many bits set (Gosper). */
static uint64_t next_places(uint64_t places) {
    uint64_t carried = places + (places & -places);
    return carried | (places ^ carried) >> 2 >> __builtin_ctzll(places);
}

/* How many rotations and reflections the places have, or 0 if they are not the least of them. */
static unsigned copies_of(uint64_t places, unsigned size) {
    unsigned same = 0;
    uint64_t image = places;
    for (int side = 0; side < 2; side++) {
        for (unsigned i = 0; i < size; i++) {
            if (image < places)
                return 0;
            same += image == places;
            image = image >> 1 | (image & 1) << (size - 1);
        }
        image = 0;
        for (unsigned i = 0; i < size; i++)
            image = image << 1 | (places >> i & 1);
    }
    return 2 * size / MAX(same, 1U);
}

/* The extremes turn last, and the first of them never does. */
static void set_wheels(struct ring_box *box, uint64_t extremes, uint64_t low, uint64_t high) {
    struct wheel *wheel = box->wheel;
    for (unsigned place = 0; place < box->size; place++)
        if (!(extremes >> place & 1))
            *wheel++ = (struct wheel){place, high - low - 1, low + 1, 1};
    for (uint64_t rest = extremes; rest != 0; rest &= rest - 1)
        *wheel++ = (struct wheel){(unsigned)__builtin_ctzll(rest), rest == extremes ? 1 : 2, low,
                                  high - low};
}

static bool visit_box(const struct box_walk *walk, struct ring_box *box, uint64_t extremes,
                      uint64_t low, uint64_t high, ps_count weight) {
    set_wheels(box, extremes, low, high);
    box->weight = weight;
    return weight == 0 || walk->visit(box, walk->context);
}

/* A ring of 0 and one other value may be on its cycle already, unlike its shifted or upside-down
 * copies. So those that touch 0 are played apart. */
static bool visit_two_valued(const struct box_walk *walk, struct ring_box *box) {
    uint64_t all = (1ULL << box->size) - 1;
    uint64_t height = walk->height;
    unsigned unshifted = walk->range.entries.min == 0;
    ps_count shifted = walk->range.entries.span - height + 1 - unshifted;
    if (height == 0)
        return visit_box(walk, box, all, 0, 0, unshifted) &&
               visit_box(walk, box, all, 1, 1, shifted);
    return visit_box(walk, box, all, 0, height, unshifted) &&
           visit_box(walk, box, all, height, 0, unshifted) &&
           visit_box(walk, box, all, 1, height + 1, 2 * shifted);
}

/* Walks the boxes of the current height that have so many extremes. */
static bool walk_group(struct box_walk *walk, unsigned extremes) {
    unsigned size = walk->range.size;
    /* The odometer's first readings have every extreme at 0, and belong to lesser heights. */
    uint64_t fillings = (uint64_t)power(walk->height - 1, size - extremes);
    uint64_t rings = ((1ULL << (extremes - 1)) - 1) * fillings;
    uint64_t steps = rings * choose(size, extremes);
    if (rings == 0 || walk->skip >= steps) {
        walk->skip -= steps;
        return true;
    }
    uint64_t places = places_of_rank(size, extremes, walk->skip / rings);
    walk->skip %= rings;
    struct ring_box box;
    box.size = size;
    for (; places >> size == 0 && walk->left > 0; places = next_places(places)) {
        box.first = fillings + walk->skip;
        box.count = MIN(walk->left, rings - walk->skip);
        walk->left -= box.count;
        walk->skip = 0;
        ps_count shifts = walk->range.entries.span - walk->height + 1;
        unsigned copies = copies_of(places, size);
        if (extremes == size ? !visit_two_valued(walk, &box)
                             : copies > 0 && !visit_box(walk, &box, places, 0, walk->height,
                                                        2 * shifts * copies))
            return false;
    }
    return true;
}

bool boxes_walk(struct ring_range range, uint64_t first, uint64_t count, box_visitor *visit,
                void *context) {
    struct box_walk walk = {.range = range, .left = count, .visit = visit, .context = context};
    if (first == 0 && count > 0) {
        if (!visit_two_valued(&walk, &(struct ring_box){.size = range.size, .count = 1}))
            return false;
        first++;
        walk.left--;
    }
    walk.height = 1;
    for (uint64_t high = range.entries.span; walk.height < high;) {
        uint64_t middle = walk.height + (high - walk.height) / 2;
        if (steps_up_to(middle, range.size) <= first)
            walk.height = middle + 1;
        else
            high = middle;
    }
    walk.skip = first - (uint64_t)steps_up_to(walk.height - 1, range.size);
    for (; walk.left > 0 && walk.height <= range.entries.span; walk.height++)
        for (unsigned extremes = range.size; extremes >= 2 && walk.left > 0; extremes--)
            if (!walk_group(&walk, extremes))
                return false;
    return true;
}
