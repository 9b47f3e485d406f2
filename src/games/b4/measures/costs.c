/* The time and the memory that B4's measures take. */
#include <math.h>

#include "games/b4/measures/measures.h"
#include "games/b4/populations/population.h"

enum { LOOKUP_GRAIN = 32768 };

/* What one full board costs, roughly. The grains shape stored pieces, so they never change. */
static const struct board_cost {
    double seconds, plain_seconds;
    uint64_t grain; /* boards in a piece */
} solving_costs[][PS_B4_MAX_SIZE + 1] = {
    [PS_B4_SLIDE] = {[2] = {5e-7, 3e-6, 32768},
                     [3] = {1.5e-6, 2e-5, 16384},
                     [4] = {3e-6, 2e-4, 8192},
                     [5] = {9e-6, 1.5e-3, 2048},
                     [6] = {6e-5, 1e-2, 256},
                     [7] = {4e-4, 1e-1, 32},
                     [8] = {3e-3, 1, 8}},
    /* From 5x5 up, a step board has too many positions for plain search. */
    [PS_B4_STEP] = {[2] = {1e-6, 1e-5, 32768},
                    [3] = {4e-6, 2e-3, 8192},
                    [4] = {2.5e-5, 2, 1024},
                    [5] = {3e-3, INFINITY, 8},
                    [6] = {2, INFINITY, 1},
                    [7] = {3, INFINITY, 1},
                    [8] = {3, INFINITY, 1}},
};

static const struct board_cost settling_costs[][PS_B4_MAX_SIZE + 1] = {
    [PS_B4_SLIDE] = {[2] = {5e-7, 3e-6, 32768},
                     [3] = {1e-6, 1e-5, 16384},
                     [4] = {2e-6, 2e-5, 8192},
                     [5] = {3e-6, 4e-5, 8192},
                     [6] = {4e-6, 6e-5, 8192},
                     [7] = {5e-6, 8e-5, 4096},
                     [8] = {7e-6, 1e-4, 4096}},
    [PS_B4_STEP] = {[2] = {1e-6, 1e-5, 32768},
                    [3] = {3e-6, 3e-5, 8192},
                    [4] = {8e-6, 6e-5, 4096},
                    [5] = {2e-5, 2e-4, 2048},
                    [6] = {4e-5, 4e-4, 1024},
                    [7] = {7e-5, 8e-4, 512},
                    [8] = {1.4e-4, 2e-3, 256}},
};

/* A sample that takes blind walks searches next to none of its boards. */
enum { WALKING_GRAIN = 1 << 20 };
static const double WALKING_SECONDS = 3e-7;

static const struct board_cost rating_costs[][PS_B4_MAX_SIZE + 1] = {
    [PS_B4_SLIDE] = {[2] = {1e-6, 1e-5, 8192},
                     [3] = {2e-6, 1e-4, 4096},
                     [4] = {1e-5, 2e-3, 1024},
                     [5] = {2e-4, 3e-2, 64},
                     [6] = {1e-2, 1, 2},
                     [7] = {1, INFINITY, 1},
                     [8] = {2, INFINITY, 1}},
    [PS_B4_STEP] = {[2] = {1e-5, 3e-5, 2048},
                    [3] = {5e-3, 2e-2, 8},
                    [4] = {2, INFINITY, 1},
                    [5] = {2, INFINITY, 1},
                    [6] = {2, INFINITY, 1},
                    [7] = {2, INFINITY, 1},
                    [8] = {2, INFINITY, 1}},
};

/* A deal that comes up again is looked up, which makes long lists and samples cheap. */
static struct workload workload_of_deals(const struct population *population, enum work work,
                                         struct workload load) {
    const double lookup_seconds = 2e-7;
    uint32_t distinct = b4_distinct_deals(population);
    if (work == WORK_LIST) {
        load.seconds = lookup_seconds + load.seconds * distinct / (double)load.steps;
    } else if (MIN(distinct, LOOKUP_GRAIN) <= 32 * load.grain) {
        load.grain = LOOKUP_GRAIN;
        load.seconds = lookup_seconds + load.seconds * distinct / (16.0 * PS_B4_DEAL_PERIOD);
    }
    return load;
}

/* A board with gaps costs about as much as a full one with as many chips. Under step motion it
 * costs more, as the chips have farther to go. */
static int costed_size(const struct b4_rules *rules) {
    int size = MIN(rules->kind.size, 3);
    while (size * size < rules->kind.chips)
        size++;
    return rules->motion == PS_B4_STEP ? (size + rules->kind.size + 1) / 2 : size;
}

struct workload b4_workload(const struct population *population, const struct measure *measure,
                            enum work work) {
    struct b4_rules rules = b4_rules_of(population);
    int size = costed_size(&rules);
    bool solves = measure == &b4_length || measure->only_outcome;
    const struct board_cost *cost = &(measure->only_outcome ? settling_costs
                                      : solves              ? solving_costs
                                                            : rating_costs)[rules.motion][size];
    struct workload load = {0, cost->grain, cost->seconds, cost->plain_seconds};
    if (measure == &b4_rating_measures[B4_CIRCLING])
        load = (struct workload){0, 2048, 4e-7 * size, 2e-6 * size * size};
    if (measure->sample && work == WORK_SAMPLE)
        return (struct workload){0, WALKING_GRAIN, WALKING_SECONDS, cost->plain_seconds};
    if (work != WORK_SAMPLE)
        load.steps = (uint64_t)population->members;
    if (work == WORK_COUNT && solves && rules.first_deal)
        load.steps = b4_distinct_deals(population);
    else if (measure == &b4_length && rules.first_deal)
        return workload_of_deals(population, work, load);
    if (work == WORK_COUNT && solves && b4_counts_orbits(&rules)) {
        const int solved_per_step = BOARDS_PER_STEP / 8; /* the rest are their mirror images */
        load.steps = (UINT64_C(1) << 2 * rules.kind.chips) / BOARDS_PER_STEP;
        load.grain = 8 * cost->grain / solved_per_step;
        load.seconds *= solved_per_step;
        load.plain_seconds *= BOARDS_PER_STEP;
    }
    return load;
}

/* What a position takes in each search, with its share of the index at its emptiest. */
enum { NARROW_BYTES = 32, WIDE_BYTES = 44, RATING_BYTES = 72, PLAIN_BYTES = 96 };

/* Each cell is empty or has one of four chips, so a small board cannot reach a high cap. */
static uint64_t most_positions(int size, uint64_t max_states) {
    return (uint64_t)fmin(pow(5, size * size), (double)max_states);
}

uint64_t b4_solving_bytes(int size, uint64_t max_states) {
    return most_positions(size, max_states) * (size <= 5 ? NARROW_BYTES : WIDE_BYTES);
}

/* A rater keeps its solver's memory while it searches. */
uint64_t b4_rating_bytes(int size, uint64_t max_states) {
    return b4_solving_bytes(size, max_states) + most_positions(size, max_states) * RATING_BYTES;
}

uint64_t b4_thread_bytes(const struct population *population, const struct measure *measure,
                         bool plain) {
    if (!measure->capped)
        return 0;
    int size = b4_rules_of(population).kind.size;
    bool rates = measure == &b4_rating_measures[B4_SOLUTIONS] ||
                 measure == &b4_rating_measures[B4_LUCK] ||
                 measure == &b4_rating_measures[B4_FIRST_TRAP];
    uint64_t plain_positions = most_positions(size, MAX(population->cap, PS_B4_DEFAULT_STATES));
    return (rates ? b4_rating_bytes : b4_solving_bytes)(size, population->cap) +
           (plain ? plain_positions * PLAIN_BYTES : 0);
}
