#include "engine/play.h"

#include "base/hash.h"
#include "base/stop.h"

/* A name with a text is that text, whatever number goes with it. */
static uint64_t name_hash(const struct member_name *name) {
    return *name->text ? hash_bytes(HASH_START, name->text, strlen(name->text))
                       : hash_bytes(HASH_START, (const char *)name->number,
                                    name->numbers * sizeof *name->number);
}

/* The slot of the member with that name, which holds 0 if there is none; else it sets *row. */
static size_t *find_slot(const struct known_readings *known, const struct member_name *name,
                         struct row *row) {
    size_t slot = name_hash(name) % known->slot_count;
    for (; known->slots[slot]; slot = (slot + 1) % known->slot_count) {
        size_t offset = known->slots[slot] - 1;
        rows_next(&known->rows, &offset, row);
        if (*name->text ? strcmp(row->name.text, name->text) == 0
                        : member_names_equal(&row->name, name))
            break;
    }
    return &known->slots[slot];
}

void known_index(struct known_readings *known) {
    if (known->rows.count == 0)
        return;
    free(known->slots);
    known->slot_count = 2 * known->rows.count + 1;
    known->slots = allocate(known->slot_count, sizeof *known->slots);
    for (size_t i = 0, offset = 0; i < known->rows.count; i++) {
        size_t start = offset;
        struct row row;
        struct row same;
        rows_next(&known->rows, &offset, &row);
        *find_slot(known, &row.name, &same) = start + 1;
    }
}

void known_free(struct known_readings *known) {
    text_free(&known->rows.packed);
    free(known->slots);
}

/* False if nothing is known of the member, or nothing that its note bears out. */
static bool recall(const struct task *task, const struct measure *measure,
                   const struct known_readings *known, const struct member *member,
                   struct reading *reading) {
    for (; known; known = known->others) {
        if (!known->slots)
            continue;
        char text[MEMBER_TEXT];
        const struct member_name name =
            task->population->game->name_member(task->population, member, text);
        struct row row = {.note = ""};
        struct error fault;
        if (!*find_slot(known, &name, &row) || strlen(row.note) >= sizeof reading->note ||
            (measure->check_note &&
             !measure->check_note(task, member, row.value, row.note, &fault)))
            continue;
        reading->value = row.value;
        memcpy(reading->note, row.note, strlen(row.note) + 1);
        return true;
    }
    return false;
}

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

static bool evaluate(const struct task *task, const struct member *member, struct reading *readings,
                     struct error *error) {
    for (size_t m = 0; m < task->measure_count; m++)
        readings[m].note[0] = '\0';
    const struct measure *first = task->measures[0];
    return first->evaluate
               ? first->evaluate(task, member, readings, error)
               : FAIL(error, STATUS_FAILED, "a %s was not played", task->population->noun);
}

bool task_evaluate(const struct task *task, const struct known_readings *known,
                   const struct member *member, struct reading *readings, struct error *error) {
    if (!may_go_on(task->stop, error))
        return false;
    size_t missing[MEASURE_LIMIT];
    size_t count = 0;
    for (size_t m = 0; m < task->measure_count; m++)
        if (!known || !recall(task, task->measures[m], &known[m], member, &readings[m]))
            missing[count++] = m;
    if (count == task->measure_count)
        return evaluate(task, member, readings, error);
    if (count == 0)
        return true;
    struct task rest = *task;
    struct reading fresh[MEASURE_LIMIT];
    rest.measure_count = count;
    for (size_t i = 0; i < count; i++)
        rest.measures[i] = task->measures[missing[i]];
    if (!evaluate(&rest, member, fresh, error))
        return false;
    for (size_t i = 0; i < count; i++)
        readings[missing[i]] = fresh[i];
    return true;
}

static bool play_each_member(const struct task *task, const struct known_readings *known,
                             struct results *const *results, struct error *error) {
    struct member members[MEMBER_BATCH];
    for (uint64_t done = 0; done < task->count; done++) {
        if (done % MEMBER_BATCH == 0)
            task_members(task, task->first + done, MIN(task->count - done, MEMBER_BATCH), members);
        const struct member *member = &members[done % MEMBER_BATCH];
        struct reading readings[MEASURE_LIMIT];
        if (!task_evaluate(task, known, member, readings, error) ||
            !task_record(task, member, readings, 1, results, error))
            return false;
        task_keep_rare(task, task->first + done, member, readings, results);
    }
    return true;
}

static bool play_steps(const struct task *task, const struct known_readings *known,
                       struct results *const *results, struct error *error) {
    const struct measure *first = task->measures[0];
    if (task->work == WORK_COUNT && first->count)
        return first->count(task, results, error);
    if (task->work == WORK_SAMPLE && first->sample && !task->listed && !task->plain)
        return first->sample(task, results, error);
    return play_each_member(task, known, results, error);
}

bool play_task(const struct task *task, const struct known_readings *known,
               struct results *const *results, struct error *error) {
    for (size_t m = 0; m < task->measure_count; m++)
        if (task->work != WORK_SAMPLE && task->first == 0 && task->measures[m]->known_examples)
            task->measures[m]->known_examples(task->population, &results[m]->examples);
    if (!play_steps(task, known, results, error))
        return false;
    for (size_t m = 0; !task->listed && m < task->measure_count; m++)
        task_drop_common(task, results[m]);
    return true;
}

void lineup_add(struct lineup *lineup, const struct task *task, const struct known_readings *known,
                uint64_t step) {
    lineup->members =
        array_grow(lineup->members, &lineup->capacity, lineup->count, sizeof *lineup->members);
    struct member *member = &lineup->members[lineup->count];
    task_members(task, step, 1, member);
    struct reading reading;
    size_t m = 0;
    while (m < task->measure_count && recall(task, task->measures[m], &known[m], member, &reading))
        m++;
    lineup->count += m < task->measure_count;
}

struct answer_sheet {
    const struct task *task;
    struct known_readings *known;
};

static void note_answer(void *context, const struct member *member,
                        const struct reading *readings) {
    const struct answer_sheet *sheet = context;
    const struct population *population = sheet->task->population;
    char text[MEMBER_TEXT];
    const struct member_name name = population->game->name_member(population, member, text);
    for (size_t m = 0; m < sheet->task->measure_count; m++)
        rows_add(&sheet->known[m].rows,
                 &(struct row){name, .value = readings[m].value, .note = readings[m].note});
}

bool lineup_play(struct lineup *lineup, const struct task *task, struct known_readings *known,
                 struct error *error) {
    struct answer_sheet sheet = {task, known};
    const struct member_queue queue = {lineup->members, lineup->count, note_answer, &sheet, NULL};
    bool ok = lineup->count == 0 || task->measures[0]->evaluate_many(task, &queue, error);
    for (size_t m = 0; m < task->measure_count; m++)
        known_index(&known[m]);
    free(lineup->members);
    return ok;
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
