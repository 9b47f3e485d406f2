#include "engine/play.h"

#include "base/stop.h"
#include "engine/known.h"

void task_members(const struct task *task, uint64_t step, size_t count, struct member *members) {
    const struct population *population = task->population;
    const struct game *game = population->game;
    bool drawn = task->work == WORK_SAMPLE;
    if (drawn && game->draw) {
        game->draw(population, &task->stream, step, count, members);
        return;
    }
    uint64_t draws[MEMBER_BATCH];
    if (drawn)
        stream_draw(&task->stream, step, count, 1, population->draw_top, draws);
    for (size_t i = 0; i < count; i++)
        game->member_at(population, drawn ? draws[i] : step + i, &members[i]);
}

bool task_measure(const struct task *task, const struct member *member, struct reading *reading,
                  struct error *error) {
    reading->note[0] = '\0';
    return may_go_on(task->stop, error) && (known_recall(task, member, reading) ||
                                            task->measure->take(task, member, reading, error));
}

static bool play_each_member(const struct task *task, struct results *results,
                             struct error *error) {
    struct member members[MEMBER_BATCH];
    for (uint64_t done = 0; done < task->count; done++) {
        if (done % MEMBER_BATCH == 0)
            task_members(task, task->first + done, MIN(task->count - done, MEMBER_BATCH), members);
        const struct member *member = &members[done % MEMBER_BATCH];
        struct reading reading;
        if (!task_measure(task, member, &reading, error) ||
            !results_record(results, task, member, &reading, 1, error))
            return false;
    }
    return true;
}

bool play_task(const struct task *task, struct results *results, struct error *error) {
    const struct measure *measure = task->measure;
    if (task->work != WORK_SAMPLE && task->first == 0 && measure->known_examples)
        measure->known_examples(task->population, &results->examples);
    if (task->work == WORK_COUNT && measure->count)
        return measure->count(task, results, error);
    if (task->work == WORK_SAMPLE && measure->sample && !task->listed && !task->plain)
        return measure->sample(task, results, error);
    return play_each_member(task, results, error);
}

bool game_tables_open(const struct population *population, void **tables, struct error *error) {
    const struct game *game = population->game;
    *tables = game->tables_new ? game->tables_new(population) : NULL;
    return *tables || !game->tables_new || FAIL_NO_MEMORY(error);
}

void game_tables_close(const struct population *population, void *tables) {
    if (tables)
        population->game->tables_free(tables);
}

bool game_scratch_open(const struct population *population, void *tables, void **scratch,
                       struct error *error) {
    const struct game *game = population->game;
    *scratch = game->scratch_new ? game->scratch_new(population, tables) : NULL;
    return *scratch || !game->scratch_new || FAIL_NO_MEMORY(error);
}

void game_scratch_close(const struct population *population, void *scratch) {
    if (scratch)
        population->game->scratch_free(scratch);
}
