/* A population, open for play on one thread. Include unit.h first. */
#ifndef TESTS_UNIT_PLAYING_H
#define TESTS_UNIT_PLAYING_H

#include "engine/verify.h"

#define SETTINGS(...) ((const char *const[GAME_KEY_LIMIT]){__VA_ARGS__})

struct playing {
    struct population population;
    void *tables, *scratch;
    struct results results; /* of the last task */
    struct tally earlier;   /* of the one before */
    struct error error;
};

static inline struct population population_of(const struct game *game, const char *const *values) {
    struct population population = {.game = game};
    assert_true(game->configure(&population, values, false, &(int){-1}, &(struct error){0}));
    return population;
}

static inline void playing_open(struct playing *playing, const struct game *game,
                                const char *const *values) {
    *playing = (struct playing){.population = population_of(game, values)};
    assert_true(game_tables_open(&playing->population, &playing->tables, &playing->error));
    assert_true(game_scratch_open(&playing->population, playing->tables, &playing->scratch,
                                  &playing->error));
}

static inline void playing_close(struct playing *playing) {
    results_free(&playing->results);
    tally_free(&playing->earlier);
    game_scratch_close(&playing->population, playing->scratch);
    game_tables_close(&playing->population, playing->tables);
}

/* Fills in what a task leaves out: the first measure, and for a census with no count all of it. */
static inline struct task playing_task(const struct playing *playing, struct task task) {
    task.population = &playing->population;
    task.scratch = playing->scratch;
    task.listed |= task.work == WORK_LIST;
    if (!task.measures[0])
        task.measures[0] = playing->population.measures[0];
    task.measure_count = 1;
    if (task.count == 0 && task.work != WORK_SAMPLE)
        task.count =
            task.population->game->workload(task.population, task.measures[0], task.work).steps;
    return task;
}

static inline bool try_to_play(struct playing *playing, struct task task) {
    tally_free(&playing->earlier);
    playing->earlier = playing->results.tally;
    playing->results.tally = (struct tally){0};
    results_clear(&playing->results);
    task = playing_task(playing, task);
    return play_task(&task, NULL, (struct results *[]){&playing->results}, &playing->error);
}

static inline const struct tally *play(struct playing *playing, struct task task) {
    assert_true(try_to_play(playing, task));
    return &playing->results.tally;
}

static inline void assert_last_two_agree(const struct playing *playing) {
    char where[160];
    if (tally_differs(&playing->earlier, &playing->results.tally, where, sizeof where))
        fail_msg("%s", where);
}

static inline bool row_verifies(struct playing *playing, struct task task, uint64_t step,
                                const struct row *row, bool play_again) {
    struct member member;
    task = playing_task(playing, task);
    task_members(&task, step, 1, &member);
    return verify_row(&task, NULL, &member, row, play_again, &playing->error);
}

#endif
