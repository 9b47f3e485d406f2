#include "model/game.h"

int key_of_form(const struct game *game, enum key_form form) {
    for (int key = 0; key < GAME_KEY_LIMIT; key++)
        if (game->key_forms[key] == form)
            return key;
    return -1;
}

static void offer(const struct task *task, const struct measure *measure,
                  const struct member *member, int facet, const struct reading *reading,
                  struct results *results) {
    const struct population *population = task->population;
    const struct example_kind *kinds = measure->examples;
    for (const struct example_kind *kind = kinds; kind < kinds + EXAMPLE_KINDS && kind->name;
         kind++) {
        if (!kind->admits(facet, reading->value))
            continue;
        struct example_list *list = examples_open(&results->examples, kind->name);
        if (!list || !example_list_wants(list, reading->value))
            continue;
        struct member shown = *member;
        if (measure->first_copy)
            measure->first_copy(population, &shown);
        char text[MEMBER_TEXT];
        struct member_name name = population->game->name_member(population, &shown, text);
        struct example example = {reading->value, name.numbers == 1 ? name.number[0] : 0, "", ""};
        member_text(&name, example.text);
        memcpy(example.note, reading->note, strlen(reading->note));
        example_list_offer(list, &example);
    }
}

void task_offer(const struct task *task, size_t measure, const struct member *member,
                const struct reading *reading, struct results *const *results) {
    offer(task, task->measures[measure], member, member_facet(task->population, member), reading,
          results[measure]);
}

/* A piece is a fraction of a second's work, so these few rows cost next to nothing beside it. The
 * rule looks at the piece alone, so threads and shards cannot change what is stored. */
enum { RARE_HANDFUL = 16, RARE_ONE_IN = 1000 };

static bool is_rare(const struct task *task, uint64_t count) {
    return count <= MAX(task->count / RARE_ONE_IN, (uint64_t)RARE_HANDFUL);
}

void task_keep_rare(const struct task *task, uint64_t step, const struct member *member,
                    const struct reading *readings, struct results *const *results) {
    const struct population *population = task->population;
    if (task->listed || !population->game->lists_samples)
        return;
    for (size_t m = 0; m < task->measure_count; m++) {
        int64_t value = readings[m].value;
        if (value >= 0 || task->measures[m] != population->measures[0])
            continue;
        int facet = member_facet(population, member);
        if (!is_rare(task, ++FAILURES_OF(results[m]->offered, facet, value)))
            continue;
        char text[MEMBER_TEXT];
        const struct member_name name = population->game->name_member(population, member, text);
        rows_add(&results[m]->rows, &(struct row){name, facet, value, readings[m].note, step});
    }
}

void task_drop_common(const struct task *task, struct results *results) {
    struct rows rare = {0};
    for (size_t i = 0, offset = 0; i < results->rows.count; i++) {
        struct row row;
        rows_next(&results->rows, &offset, &row);
        if (is_rare(task, FAILURES_OF(results->offered, row.facet, row.value)))
            rows_add(&rare, &row);
    }
    text_free(&results->rows.packed);
    results->rows = rare;
}

bool task_record(const struct task *task, const struct member *member,
                 const struct reading *readings, ps_count copies, struct results *const *results,
                 struct error *error) {
    const struct population *population = task->population;
    int facet = member_facet(population, member);
    for (size_t m = 0; m < task->measure_count; m++) {
        const struct measure *measure = task->measures[m];
        int64_t value = readings[m].value;
        if ((value == VALUE_NONE && !measure->none) || (value == VALUE_UNKNOWN && !measure->capped))
            return FAIL(error, STATUS_FAILED, "a %s was left without its %s", population->noun,
                        measure->name);
        const struct value_count entry = measure_entry(measure, value, readings[m].note, copies);
        if (!tally_add_entry(&results[m]->tally, facet, entry, error))
            return false;
        offer(task, measure, member, facet, &readings[m], results[m]);
    }
    if (!task->listed)
        return true;
    char text[MEMBER_TEXT];
    struct row row = {population->game->name_member(population, member, text), .facet = facet,
                      .step = task->first + results[0]->rows.count};
    for (size_t m = 0; m < task->measure_count; m++) {
        row.value = readings[m].value;
        row.note = readings[m].note;
        rows_add(&results[m]->rows, &row);
    }
    return true;
}

bool next_labelled_member(const struct population *population, uint64_t from,
                          struct labelled_member *labelled) {
    for (uint64_t index = from; population->list && index < population->members; index++) {
        const char *label = member_list_find(population->list, index)->label;
        if (!*label)
            continue;
        struct member member;
        population->game->member_at(population, index, &member);
        char text[MEMBER_TEXT];
        const struct member_name name = population->game->name_member(population, &member, text);
        labelled->index = index;
        labelled->label = label;
        member_text(&name, labelled->text);
        return true;
    }
    return false;
}

const char *member_label(const struct population *population, const char *text) {
    struct labelled_member member;
    for (uint64_t from = 0; next_labelled_member(population, from, &member);
         from = member.index + 1)
        if (strcmp(member.text, text) == 0)
            return member.label;
    return "";
}

const char *cause_of_unknowns(const struct game *game) {
    return game->time_key ? "the program answered “unknown” or ran out of time"
                          : "the search hit its limit before it found an answer";
}

void advise_on_limit(struct text *out, const struct game *game) {
    text_printf(out, " Raise %s%s%s and run again.", game->cap_key ? game->cap_key : "the limit",
                game->time_key ? " or " : "", game->time_key ? game->time_key : "");
}
