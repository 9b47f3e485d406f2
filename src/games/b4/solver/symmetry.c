#include "games/b4/solver/symmetry.h"

#include "base/util.h"

enum { MIRROR_COLUMNS = 1, MIRROR_ROWS = 2, TRANSPOSE = 4 };

/* The image of base-4 digit number `place` of an index, whose value is `colour`. */
static uint32_t image_of_digit(int size, int symmetry, int place, uint32_t colour) {
    int row = place / size;
    int column = place % size;
    if (symmetry & MIRROR_COLUMNS) {
        column = size - 1 - column;
        colour ^= colour <= PS_B4_RIGHT;
    }
    if (symmetry & MIRROR_ROWS) {
        row = size - 1 - row;
        colour ^= colour >= PS_B4_UP;
    }
    if (symmetry & TRANSPOSE)
        return (colour ^ PS_B4_UP) << 2 * (column * size + row);
    return colour << 2 * (row * size + column);
}

void b4_symmetries_init(struct b4_symmetries *symmetries, int size) {
    *symmetries = (struct b4_symmetries){.bytes = (size * size + 3) / 4};
    for (int place = 0; place < size * size; place++)
        for (uint32_t byte = 0; byte < 256; byte++)
            for (int symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++)
                symmetries->part[place / 4][byte][symmetry] |=
                    image_of_digit(size, symmetry, place, byte >> 2 * (place % 4) & 3);
}

/* A one-to-one mixing of indices. An orbit's leader has the least mixed index, since by the index
 * itself most leaders would lie at the start of the census. */
static uint32_t scramble(uint32_t index) {
    return index * 0x9e3779b1U;
}

static void add_once(struct b4_orbit *orbit, uint32_t index) {
    for (int i = 0; i < orbit->count; i++)
        if (orbit->index[i] == index)
            return;
    orbit->index[orbit->count++] = index;
}

bool b4_leads_orbit(const struct b4_symmetries *symmetries, uint32_t index,
                    struct b4_orbit *orbit) {
    uint32_t image[SYMMETRY_COUNT] = {0};
    for (int byte = 0; byte < symmetries->bytes; byte++)
        for (int symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++)
            image[symmetry] |= symmetries->part[byte][index >> 8 * byte & 255][symmetry];
    uint32_t least = UINT32_MAX;
    for (int symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++)
        least = MIN(least, scramble(image[symmetry]));
    if (least != scramble(index))
        return false;
    orbit->count = 0;
    for (int symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++)
        add_once(orbit, image[symmetry]);
    return true;
}
