/* A tiny third game, linked in place of the registry, to show that the engine, the store and the
 * report need no change for one.
 *
 * Halving: take a number from 1 to `top`. A move halves it if it is even and takes one away if it
 * is odd. The length is the number of moves to zero. */
#include "base/numbers.h"
#include "model/game.h"

static bool configure(struct population *population, const char *const *values, bool exact,
                      int *blame, struct error *error) {
    (void)exact;
    uint64_t top = 1000;
    if (values[0] && !parse_whole(values[0], 1, UINT32_MAX, &top, error)) {
        *blame = 0;
        return false;
    }
    string_format(population->key, sizeof population->key, "top=%s", DIGITS(top));
    string_format(population->title, sizeof population->title, "Numbers to %s", GROUPED(top));
    population->noun = "number";
    population->members = top;
    population->draw_top = top - 1;
    return true;
}

static struct workload workload(const struct population *population, enum work work) {
    (void)work;
    return (struct workload){.steps = (uint64_t)population->members,
                             .grain = 100000,
                             .seconds = 1e-7,
                             .plain_seconds = 1e-7};
}

/* All that the threads share, and all that a player needs, is the population. */
static void *open_tables(const struct population *population) {
    return (void *)population;
}

static void *player_new(void *shared) {
    return shared;
}

static void release(void *nothing) {
    (void)nothing;
}

static int moves_to_zero(uint64_t number) {
    int moves = 0;
    for (; number > 0; moves++)
        number = number % 2 == 0 ? number / 2 : number - 1;
    return moves;
}

static bool play(void *player, const struct task *task, struct harvest *harvest,
                 struct error *error) {
    const struct population *population = player;
    for (uint64_t step = task->first; step < task->first + task->count; step++) {
        if (*task->stop)
            return FAIL(error, STATUS_TRY_AGAIN, "stopped");
        uint64_t member = step;
        if (task->work == WORK_SAMPLE)
            stream_draw(&task->stream, step, 1, 1, population->draw_top, &member);
        harvest->tally.facet[0].count[moves_to_zero(member + 1)]++;
    }
    return true;
}

static const struct game halving_game = {
    .name = "halving",
    .keys = {"top"},
    .length_unit = "moves",
    .sentence_subject = "number",
    .sentence_unit = "moves",
    .configure = configure,
    .workload = workload,
    .open = open_tables,
    .close = release,
    .player_new = player_new,
    .player_free = release,
    .play = play,
};

const struct game *const game_registry[] = {&halving_game, NULL};
