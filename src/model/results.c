#include "model/results.h"

#include <string.h>

#include "model/game.h"

static void offer(struct results *results, const struct task *task, const struct member *member,
                  int facet, const struct reading *reading) {
    const struct population *population = task->population;
    const struct example_kind *kinds = task->measure->examples;
    for (const struct example_kind *kind = kinds; kind < kinds + EXAMPLE_KINDS && kind->name;
         kind++) {
        if (!kind->admits(facet, reading->value))
            continue;
        struct example_list *list = examples_open(&results->examples, kind->name);
        if (!list || !example_list_wants(list, reading->value))
            continue;
        struct member shown = *member;
        if (task->measure->first_copy)
            task->measure->first_copy(population, &shown);
        char text[MEMBER_TEXT];
        struct member_name name = population->game->name_member(population, &shown, text);
        struct example example = {reading->value, name.numbers == 1 ? name.number[0] : 0, "", ""};
        member_text(&name, example.text);
        memcpy(example.note, reading->note, strlen(reading->note));
        example_list_offer(list, &example);
    }
}

void results_offer(struct results *results, const struct task *task, const struct member *member,
                   const struct reading *reading) {
    offer(results, task, member, member_facet(task->population, member), reading);
}

bool results_record(struct results *results, const struct task *task, const struct member *member,
                    const struct reading *reading, ps_count copies, struct error *error) {
    const struct population *population = task->population;
    const struct measure *measure = task->measure;
    if ((reading->value == VALUE_NONE && !measure->none) ||
        (reading->value == VALUE_UNKNOWN && !measure->capped))
        return FAIL(error, STATUS_FAILED, "a %s was left without its %s", population->noun,
                    measure->name);
    int facet = member_facet(population, member);
    if (!tally_add(&results->tally, facet, reading->value, copies, error))
        return false;
    offer(results, task, member, facet, reading);
    if (!task->listed)
        return true;
    char text[MEMBER_TEXT];
    rows_add(&results->rows, &(struct row){population->game->name_member(population, member, text),
                                           facet, reading->value, reading->note});
    return true;
}

void results_clear(struct results *results) {
    tally_clear(&results->tally);
    results->examples.kinds = 0;
    rows_clear(&results->rows);
}

void results_free(struct results *results) {
    tally_free(&results->tally);
    text_free(&results->rows.packed);
}
