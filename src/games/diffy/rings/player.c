/* Plays rings, which come from boxes or from a stream, in lanes if their entries are small enough.
 * Many rings share an orbit, so orbits are counted in a small table before they reach the tally. */
#include "games/diffy/rings/measures.h"

#include <stdlib.h>
#include <string.h>

#include "games/diffy/rings/cycles.h"
#include "games/diffy/rings/ring_lanes.h"

enum { SUMS = 512, DRAW_BATCH = 1024, PIECE_LIMIT = 1 << 18 };

struct ring_player {
    struct ring_range range;
    enum simd simd;
    struct ring_lanes lanes;
    struct cycle_finder finder;
    uint64_t drawn[DRAW_BATCH * RANGE_SIZE_LIMIT];
};

/* One task in play. */
struct ring_count {
    const struct task *task;
    struct ring_player *player;
    struct results *const *results;
    struct error *error;
    int64_t notable[MEASURE_LIMIT]; /* no lesser preperiod makes an example of that measure */
    int64_t least_notable[2];       /* of those, for a ring that cycles and for one that ends */
    struct value_count sum[SUMS];
};

struct ring_player *ring_player_new(struct ring_range range) {
    struct ring_player *player = NEW(struct ring_player);
    player->range = range;
    player->simd = simd_choose();
    player->lanes.size = range.size;
    cycle_finder_start(&player->finder, range.size);
    return player;
}

static bool fits_lanes(struct ring_range range) {
    return range.entries.span < RING_LANE_TOP;
}

static bool find_orbit(const struct task *task, const struct short_ring *ring, int64_t *orbit,
                       struct error *error) {
    struct ring_player *player = task->scratch;
    uint64_t cap = task->population->cap;
    *orbit = task->plain ? ring_orbit_plain(&player->finder, ring, cap)
                         : ring_orbit(&player->finder, ring, cap, task->stop);
    return may_go_on(task->stop, error);
}

static int64_t value_of(const struct measure *measure, int64_t orbit) {
    switch (measure->role) {
    case ORBIT_LENGTH:
        return orbit_length(orbit);
    case ORBIT_PREPERIOD:
        return orbit_preperiod(orbit);
    case ORBIT_PERIOD:
        return orbit_period(orbit);
    default:
        return orbit;
    }
}

bool ring_evaluate(const struct task *task, const struct member *member, struct reading *readings,
                   struct error *error) {
    struct short_ring ring;
    memcpy(&ring, member->bytes, sizeof ring);
    int64_t orbit;
    if (!find_orbit(task, &ring, &orbit, error))
        return false;
    for (size_t m = 0; m < task->measure_count; m++)
        readings[m].value = value_of(task->measures[m], orbit);
    return true;
}

static bool empty_sum(struct ring_count *count, struct value_count *sum) {
    ps_count rings = sum->count;
    sum->count = 0;
    const struct task *task = count->task;
    for (size_t m = 0; rings > 0 && m < task->measure_count; m++)
        if (!tally_add(&count->results[m]->tally, 0, value_of(task->measures[m], sum->value), rings,
                       count->error))
            return false;
    return true;
}

static inline bool add_orbit(struct ring_count *count, int64_t orbit, ps_count weight) {
    struct value_count *sum = &count->sum[(uint64_t)((orbit >> 32) + 37 * (orbit & 0xffff)) % SUMS];
    if (sum->value != orbit) {
        if (!empty_sum(count, sum))
            return false;
        sum->value = orbit;
    }
    sum->count += weight;
    return true;
}

/* Once a list of examples is full, its last one sets the standard. */
static void update_notable(struct ring_count *count) {
    int64_t *least = count->least_notable;
    least[false] = least[true] = INT64_MAX;
    for (size_t m = 0; m < count->task->measure_count; m++) {
        const struct examples *examples = &count->results[m]->examples;
        count->notable[m] = count->task->measures[m]->examples[0].name ? 0 : INT64_MAX;
        if (examples->kinds > 0 && examples->list[0].count == EXAMPLE_LIMIT)
            count->notable[m] = examples->list[0].example[EXAMPLE_LIMIT - 1].value;
        least[true] = MIN(least[true], count->notable[m]);
        if (count->task->measures[m]->role != ORBIT_LENGTH)
            least[false] = MIN(least[false], count->notable[m]);
    }
}

/* The measure shifts an example into the range, so any shifted copy of it will do. */
static void offer_example(struct ring_count *count, struct short_ring ring, int64_t orbit) {
    const struct task *task = count->task;
    struct member member;
    for (unsigned i = 0; i < count->player->range.size; i++)
        ring.entry[i] += count->player->range.entries.min;
    memcpy(member.bytes, &ring, sizeof ring);
    for (size_t m = 0; m < task->measure_count; m++) {
        int64_t value = value_of(task->measures[m], orbit);
        if (value >= count->notable[m])
            task_offer(task, m, &member, &(struct reading){.value = value}, count->results);
    }
    update_notable(count);
}

static bool play_alone(struct ring_count *count, struct short_ring ring, ps_count weight) {
    int64_t orbit;
    if (!find_orbit(count->task, &ring, &orbit, count->error))
        return false;
    if (orbit_preperiod(orbit) >= count->least_notable[orbit_period(orbit) == 1])
        offer_example(count, ring, orbit);
    return add_orbit(count, orbit, weight);
}

static struct short_ring ring_in_lane(const struct ring_lanes *rings, size_t lane) {
    struct short_ring ring = {{0}};
    for (unsigned i = 0; i < rings->size; i++)
        ring.entry[i] = (uint64_t)rings->entry[i][lane];
    return ring;
}

/* Counts the first `lanes` rings, which come from the odometer unless that is NULL. */
static bool play_in_lanes(struct ring_count *count, struct lane_odometer *odometer, size_t lanes,
                          ps_count weight) {
    struct ring_player *player = count->player;
    struct ring_lanes *rings = &player->lanes;
    ring_lanes_play(rings, odometer, player->simd,
                    (int)MIN(count->task->population->cap, RING_LANE_TOP));
    bool all_end = rings_all_end(rings->size);
    for (size_t lane = 0; lane < lanes; lane++) {
        int preperiod = rings->preperiod[lane];
        if (preperiod < 0) {
            if (!play_alone(count, ring_in_lane(rings, lane), weight))
                return false;
            continue;
        }
        uint32_t period =
            all_end ? 1
                    : cycle_period(&player->finder, rings->pattern[0][lane] |
                                                        (uint32_t)rings->pattern[1][lane] << 16);
        int64_t orbit = orbit_of((uint64_t)preperiod, period);
        if (preperiod >= count->least_notable[period == 1])
            offer_example(count, ring_in_lane(rings, lane), orbit);
        if (!add_orbit(count, orbit, weight))
            return false;
    }
    return may_go_on(count->task->stop, count->error);
}

static bool play_box(const struct ring_box *box, void *context) {
    struct ring_count *count = context;
    bool ok = true;
    if (count->task->plain || !fits_lanes(count->player->range) || box->count < RING_LANES / 4) {
        for (uint64_t i = 0; ok && i < box->count; i++)
            ok = play_alone(count, box_ring(box, box->first + i), box->weight);
        return ok;
    }
    struct lane_odometer odometer;
    lane_odometer_start(&odometer, box);
    for (uint64_t done = 0; ok && done < box->count; done += RING_LANES)
        ok = play_in_lanes(count, &odometer, MIN(box->count - done, RING_LANES), box->weight);
    return ok;
}

/* A range that starts above 0 has the orbits of one that starts at 1. */
static bool play_drawn(struct ring_count *count, const uint64_t *drawn, size_t rings) {
    struct ring_player *player = count->player;
    unsigned size = player->range.size;
    uint64_t least = player->range.entries.min > 0;
    if (fits_lanes(player->range)) {
        for (size_t lane = 0; lane < rings; lane++)
            for (unsigned i = 0; i < size; i++)
                player->lanes.entry[i][lane] = (int16_t)(least + *drawn++);
        return play_in_lanes(count, NULL, rings, 1);
    }
    bool ok = true;
    while (ok && rings-- > 0) {
        struct short_ring ring = {{0}};
        for (unsigned i = 0; i < size; i++)
            ring.entry[i] = least + *drawn++;
        ok = play_alone(count, ring, 1);
    }
    return ok;
}

static bool play_sample(struct ring_count *count) {
    const struct task *task = count->task;
    struct ring_player *player = count->player;
    unsigned size = player->range.size;
    bool ok = true;
    for (uint64_t done = 0; ok && done < task->count; done += DRAW_BATCH) {
        size_t batch = MIN(task->count - done, DRAW_BATCH);
        stream_draw(&task->stream, task->first + done, batch, size, player->range.entries.span,
                    player->drawn);
        for (size_t i = 0; ok && i < batch; i += RING_LANES)
            ok = play_drawn(count, player->drawn + i * size, MIN(batch - i, RING_LANES));
    }
    return ok;
}

bool rings_play(const struct task *task, struct results *const *results, struct error *error) {
    struct ring_count count = {
        .task = task, .player = task->scratch, .results = results, .error = error};
    update_notable(&count);
    bool ok = task->work == WORK_SAMPLE
                  ? play_sample(&count)
                  : boxes_walk(count.player->range, task->first, task->count, play_box, &count);
    for (size_t i = 0; ok && i < SUMS; i++)
        ok = empty_sum(&count, &count.sum[i]);
    return ok;
}

/* In whole numbers, since the grain must be the same on every machine. */
struct workload rings_workload(struct ring_range range, enum work work) {
    uint64_t size = range.size;
    uint64_t bits = 64 - (uint64_t)__builtin_clzll(range.entries.span | 1);
    uint64_t turns = size * bits * (bits + 8) / 12 + 2;
    uint64_t alone_ns = 30 + turns * (size + 2);
    uint64_t quick_ns = fits_lanes(range) ? 3 + turns * size / 40 : alone_ns;
    double plain_seconds = 2e-7 + 4e-9 * (double)(size * (turns + ring_longest_period(range.size)));
    if (work == WORK_COUNT) {
        /* Most boxes are copies and cost nothing. Rings of two values have no such boxes, rings of
         * 2 have only boxes of one, and rings of 3 wait for the slowest lane. */
        uint64_t steps_a_ring = range.entries.span > 1 && size > 3 ? size : 1;
        quick_ns = size == 2 ? 150 : range.entries.span == 1 ? 3 * quick_ns : quick_ns;
        return (struct workload){
            .steps = boxes_steps(range),
            .grain = MAX(5000000 * steps_a_ring / quick_ns + 1, boxes_steps(range) / PIECE_LIMIT),
            .seconds = 1e-9 * (double)quick_ns / (double)steps_a_ring,
            .plain_seconds = plain_seconds / (double)steps_a_ring};
    }
    if (work == WORK_LIST) {
        ps_count members = ring_range_members(range);
        return (struct workload){.steps = members > 0 && members <= UINT64_MAX ? (uint64_t)members
                                                                               : UINT64_MAX,
                                 .grain = 1 << 14,
                                 .seconds = 1e-6 + 1e-9 * (double)alone_ns,
                                 .plain_seconds = 1e-6 + plain_seconds};
    }
    quick_ns += 3 * size;
    return (struct workload){.grain = 50000000 / quick_ns + 1,
                             .seconds = 1e-9 * (double)quick_ns,
                             .plain_seconds = plain_seconds};
}
