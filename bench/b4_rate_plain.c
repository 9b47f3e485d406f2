/* The yardstick for B4's ratings: every position of a deal, as arrays of chips in a hash table, on
 * one thread, sharing no code with puzzlestat. Prints deal,solutions,luck,first_trap,circling for
 * sliding motion, with -1 for none.
 *
 *   b4_rate_plain SIZE FIRST LAST STEP
 */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SIZE = 8, WALLS = 4, FIRST_ROOM = 4096, NONE = -1 };

struct place {
    uint32_t after[WALLS]; /* its own number where a swipe changes nothing */
    int depth;
    uint8_t chips, last_way;
    uint64_t paths;
    double luck; /* above 0 unless it is lost */
};

/* A cell is 0 when empty, or 1 + the wall that its chip leaves by: left, right, top, bottom. */
static int size, cells;
static uint8_t *positions; /* in the order found */
static struct place *places;
static uint32_t *table; /* 2 * room numbers of positions, from 1 */
static uint32_t seen, room;

static void *resized(void *memory, size_t bytes) {
    memory = realloc(memory, bytes);
    if (!memory)
        exit(1);
    return memory;
}

/* Returns how many chips are left. */
static int slide(int wall, const uint8_t *before, uint8_t *after) {
    const int n = size;
    const int corner[WALLS] = {0, n - 1, 0, n * (n - 1)};
    const int inward[WALLS] = {1, -1, n, -n};
    int chips = 0;
    memset(after, 0, cells);
    for (int line = 0; line < n; line++) {
        int start = corner[wall] + line * (wall < 2 ? n : 1);
        int stacked = 0;
        for (int depth = 0; depth < n; depth++) {
            uint8_t chip = before[start + depth * inward[wall]];
            if (chip != 0 && (stacked > 0 || chip != wall + 1))
                after[start + stacked++ * inward[wall]] = chip;
        }
        chips += stacked;
    }
    return chips;
}

static uint8_t *position_at(uint32_t number) {
    return positions + (size_t)number * cells;
}

static uint32_t *look_up(const uint8_t *position) {
    uint64_t hash = 0;
    for (int cell = 0; cell < cells; cell++)
        hash = (hash + position[cell]) * 0x9e3779b97f4a7c15U;
    for (size_t probe = hash >> 32;; probe++) {
        uint32_t *entry = &table[probe & (2 * room - 1)];
        if (*entry == 0 || memcmp(position_at(*entry - 1), position, cells) == 0)
            return entry;
    }
}

static void make_room(uint32_t wanted) {
    room = wanted;
    positions = resized(positions, (size_t)room * cells);
    places = resized(places, room * sizeof *places);
    table = resized(table, 2 * sizeof *table * room);
    memset(table, 0, 2 * sizeof *table * room);
    for (uint32_t number = 0; number < seen; number++)
        *look_up(position_at(number)) = number + 1;
}

static uint32_t number_of(const uint8_t *position, int depth, int chips) {
    if (seen == room)
        make_room(2 * room);
    uint32_t *entry = look_up(position);
    if (*entry == 0) {
        memcpy(position_at(seen), position, cells);
        places[seen] = (struct place){.depth = depth, .chips = (uint8_t)chips, .paths = depth == 0};
        *entry = ++seen;
    }
    return *entry - 1;
}

static void find_all(uint32_t deal) {
    uint8_t position[MAX_SIZE * MAX_SIZE];
    for (int cell = 0; cell < cells; cell++) {
        deal = deal * 214013 + 2531011;
        position[cell] = 1 + (deal >> 16) % 4;
    }
    seen = 0;
    make_room(FIRST_ROOM);
    number_of(position, 0, cells);
    for (uint32_t from = 0; from < seen; from++)
        for (int wall = 0; wall < WALLS; wall++) {
            int chips = slide(wall, position_at(from), position);
            int depth = places[from].depth + 1;
            bool moved = memcmp(position, position_at(from), cells) != 0;
            uint32_t to = moved ? number_of(position, depth, chips) : from;
            places[from].after[wall] = to;
            if (places[to].depth == depth)
                places[to].paths += places[from].paths;
        }
}

/* True if the luck still rose, or has only now left 0. */
static bool improve(uint32_t number) {
    struct place *place = &places[number];
    double before = place->luck;
    double sum = 0;
    int moves = 0;
    for (int wall = 0; wall < WALLS; wall++)
        if (place->after[wall] != number) {
            sum += places[place->after[wall]].luck;
            moves++;
        }
    place->luck = moves ? sum / moves : place->chips == 0;
    return place->luck > before + (before > 0 ? 1e-11 : 0);
}

/* Positions with fewer chips never depend on those with more. */
static void find_luck(void) {
    uint32_t *alike = resized(NULL, room * sizeof *alike);
    for (int chips = 0; chips <= cells; chips++) {
        uint32_t count = 0;
        for (uint32_t number = seen; number-- > 0;) {
            alike[count] = number;
            count += places[number].chips == chips;
        }
        for (bool rising = true; rising;) {
            rising = false;
            for (uint32_t i = 0; i < count; i++)
                rising |= improve(alike[i]);
        }
    }
    free(alike);
}

/* Walls by number, in the two orders. A way fails when it starts a round where it did before. */
static int circling(void) {
    static const int orders[2][WALLS] = {{0, 2, 1, 3}, {0, 3, 1, 2}};
    int fewest = NONE;
    for (int way = 0; way < 2 * WALLS; way++) {
        uint32_t at = 0;
        int moves = 0;
        for (uint32_t swipe = 0; places[at].chips > 0; swipe++) {
            if (swipe % WALLS == 0 && places[at].last_way == way + 1)
                break;
            if (swipe % WALLS == 0)
                places[at].last_way = (uint8_t)(way + 1);
            uint32_t next = places[at].after[orders[way / WALLS][(way + swipe) % WALLS]];
            moves += next != at;
            at = next;
        }
        if (places[at].chips == 0 && (fewest == NONE || moves < fewest))
            fewest = moves;
    }
    return fewest;
}

static void rate(uint32_t deal) {
    find_all(deal);
    find_luck();
    unsigned long long solutions = 0;
    int first_trap = NONE;
    for (const struct place *place = places; place < places + seen; place++) {
        if (place->chips == 0)
            solutions = place->paths;
        if (place->luck == 0 && first_trap == NONE)
            first_trap = place->depth;
    }
    printf("%u,%llu,%.9f,%d,%d\n", deal, solutions, places[0].luck, first_trap, circling());
}

int main(int argc, char **argv) {
    long number[5] = {0};
    for (int i = 1; argc == 5 && i < argc; i++)
        number[i] = strtol(argv[i], NULL, 10);
    if (number[1] < 2 || number[1] > MAX_SIZE || number[4] < 1) {
        fputs("usage: b4_rate_plain SIZE FIRST LAST STEP, with SIZE from 2 to 8\n", stderr);
        return 2;
    }
    size = (int)number[1];
    cells = size * size;
    for (long deal = number[2]; deal <= number[3]; deal += number[4])
        rate((uint32_t)deal);
    return 0;
}
