/* Takes a crowd along a walk. The including file defines NAMED, and what lanes.h asks for with a
 * GRID of 8.
 *
 * The boards are turned into slices: three vectors for each cell, in which every board has one bit.
 * One instruction then serves as many boards as a vector has bits. The boards that come out cleared
 * are replayed by slide.h, which shares no code with this. */
#include "base/util.h"
#include "games/b4/solver/slide.h"
#include "games/b4/solver/walks.h"

enum { CELLS = GRID * GRID, TROOP = CELLS * LANES }; /* a troop is the boards sliced together */

_Static_assert(CROWD_LIMIT % TROOP == 0, "loads run on to the end of a troop");

/* Board number bit * LANES + lane of the troop has that bit of that lane. An empty cell may have
 * any colour. */
struct slices {
    lanes chips[CELLS], low[CELLS], high[CELLS];
};

/* Swaps the corners of blocks of bits, for three sizes of block, among eight vectors. */
KERNEL void swap_corners(const plane *from, lanes *to, int spacing) {
    lanes row[8];
    UNROLLED for (int i = 0; i < 8; i++) {
        row[i] = load(from + i * spacing * LANES);
    }
    UNROLLED for (int span = 1; span < 8; span *= 2) {
        const int bits = span * spacing;
        const plane mask = UINT64_MAX / (((plane)1 << bits) + 1);
        UNROLLED for (int i = 0; i < 8; i++) {
            if (i & span)
                continue;
            lanes differing = (row[i] >> bits ^ row[i + span]) & mask;
            row[i + span] ^= differing;
            row[i] ^= differing << bits;
        }
    }
    UNROLLED for (int i = 0; i < 8; i++) {
        to[i * spacing] = row[i];
    }
}

/* Transposes a square of 64 by 64 bits in each lane. */
TARGET static void slice(const plane *planes, lanes cells[CELLS]) {
    for (int i = 0; i < 8; i++)
        swap_corners(planes + i * LANES, cells + i, 8);
    for (int i = 0; i < CELLS; i += 8)
        swap_corners((const plane *)(cells + i), cells + i, 1);
}

/* Slides the line that starts with the cell at the wall and goes on in strides. */
KERNEL void slide_line(struct slices *slices, int size, int wall, int stride, lanes own_low,
                       lanes own_high) {
    lanes chips[GRID];
    lanes low[GRID];
    lanes high[GRID];
    lanes blocked = {0}; /* a chip of another colour has closed the way out */
    UNROLLED for (int i = 0; i < size; i++) {
        chips[i] = slices->chips[wall + i * stride];
        low[i] = slices->low[wall + i * stride];
        high[i] = slices->high[wall + i * stride];
        blocked |= chips[i] & ((low[i] ^ own_low) | (high[i] ^ own_high));
        chips[i] &= blocked;
    }
    /* From the far end, each hole is closed by the chips behind it, which have no gaps by then. */
    UNROLLED for (int hole = size - 2; hole >= 0; hole--) {
        const lanes stays = chips[hole];
        UNROLLED for (int i = hole; i < size - 1; i++) {
            chips[i] = (chips[i] & stays) | chips[i + 1];
            low[i] = (low[i] & stays) | (low[i + 1] & ~stays);
            high[i] = (high[i] & stays) | (high[i + 1] & ~stays);
        }
        chips[size - 1] &= stays;
    }
    UNROLLED for (int i = 0; i < size; i++) {
        slices->chips[wall + i * stride] = chips[i];
        slices->low[wall + i * stride] = low[i];
        slices->high[wall + i * stride] = high[i];
    }
}

KERNEL void walk_slices(struct slices *slices, int size, const struct b4_blind_walk *walk) {
    for (int made = 0; made < walk->length; made++) {
        const int move = walk->move[made];
        const int along = is_vertical(move) ? GRID : 1;
        const int backward = move & 1;
        const lanes own_low = (lanes){0} - (plane)(move & 1);
        const lanes own_high = (lanes){0} - (plane)(move >> 1);
        for (int line = 0; line < size; line++)
            slide_line(slices, size, line * (GRID + 1 - along) + backward * (size - 1) * along,
                       backward ? -along : along, own_low, own_high);
    }
}

/* Gives each board of the troop that starts at `first` a bit, which is set if it keeps a chip. */
TARGET static lanes walk_troop(const struct b4_crowd *crowd, size_t first,
                               const struct b4_blind_walk *walk) {
    struct slices slices;
    slice(crowd->plane[CHIPS] + first, slices.chips);
    slice(crowd->plane[LOW] + first, slices.low);
    slice(crowd->plane[HIGH] + first, slices.high);
    UNROLLED for (int size = PS_B4_MIN_SIZE; size <= GRID; size++) {
        if (size == crowd->size)
            walk_slices(&slices, size, walk);
    }
    lanes left = {0};
    for (int cell = 0; cell < CELLS; cell++)
        left |= slices.chips[cell];
    return left;
}

/* So many vectors are replayed side by side, as each alone is one long chain of waiting. */
enum { ABREAST = 4, REPLAYED = ABREAST * LANES };

/* Boards that are said to be cleared, and wait for their replay. */
struct cleared {
    plane planes[PLANE_COUNT][TROOP + 2 * REPLAYED];
    size_t count;
};

KERNEL void slide_abreast(struct boards boards[ABREAST], plane room, int move) {
    struct sliding sliding[ABREAST];
    UNROLLED for (int i = 0; i < ABREAST; i++) {
        sliding[i] = slide_start(boards[i], room, move);
    }
    UNROLLED for (int distance = 1; distance < GRID; distance *= 2) {
        UNROLLED for (int i = 0; i < ABREAST; i++) {
            sliding[i] = slide_round(sliding[i], move, distance);
        }
    }
    UNROLLED for (int i = 0; i < ABREAST; i++) {
        boards[i] = sliding[i].boards;
    }
}

/* Whether the walk clears the last REPLAYED boards, which it then forgets. */
TARGET static bool replays(struct cleared *cleared, plane room, const struct b4_blind_walk *walk) {
    cleared->count -= REPLAYED;
    struct boards boards[ABREAST];
    UNROLLED for (int i = 0; i < ABREAST; i++) {
        size_t at = cleared->count + i * LANES;
        boards[i] =
            (struct boards){load(cleared->planes[CHIPS] + at), load(cleared->planes[LOW] + at),
                            load(cleared->planes[HIGH] + at)};
    }
    for (int made = 0; made < walk->length; made++) {
        UNROLLED for (int move = 0; move < PS_B4_MOVE_COUNT; move++) {
            if (move == walk->move[made])
                slide_abreast(boards, room, move);
        }
        lanes left = {0};
        UNROLLED for (int i = 0; i < ABREAST; i++) {
            left |= boards[i].chips;
        }
        if (lane_bits(is_zero(left)) == (1U << LANES) - 1)
            return true;
    }
    return false;
}

TARGET bool NAMED(b4_walk_crowd)(struct b4_crowd *crowd, const struct b4_blind_walk *walk) {
    const plane room = room_of(crowd->size);
    struct cleared cleared;
    cleared.count = 0;
    size_t kept = 0;
    for (size_t first = 0; first < crowd->count; first += TROOP) {
        plane left[LANES];
        store(left, walk_troop(crowd, first, walk));
        size_t gone = cleared.count;
        for (size_t i = 0, count = MIN(crowd->count - first, TROOP); i < count; i++) {
            size_t stays = left[i % LANES] >> i / LANES & 1;
            UNROLLED for (int p = 0; p < PLANE_COUNT; p++) {
                cleared.planes[p][gone] = crowd->plane[p][kept] = crowd->plane[p][first + i];
            }
            crowd->place[kept] = crowd->place[first + i];
            kept += stays;
            gone += !stays;
        }
        for (cleared.count = gone; cleared.count >= REPLAYED;)
            if (!replays(&cleared, room, walk))
                return false;
    }
    crowd->count = kept;
    if (cleared.count == 0)
        return true;
    for (int p = 0; p < PLANE_COUNT; p++) /* empty boards make up the number */
        memset(cleared.planes[p] + cleared.count, 0, REPLAYED * sizeof(plane));
    cleared.count = REPLAYED;
    return replays(&cleared, room, walk);
}
