#include "engine/known.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"

/* The slot of the member with that text, which is 0 if there is none; else it sets *row. */
static size_t *find_slot(const struct known_readings *known, const struct member_name *name,
                         struct row *row) {
    char wanted[MEMBER_TEXT];
    member_text(name, wanted);
    size_t slot = hash_bytes(HASH_START, wanted, strlen(wanted)) % known->slot_count;
    for (; known->slots[slot]; slot = (slot + 1) % known->slot_count) {
        size_t offset = known->slots[slot] - 1;
        rows_next(&known->rows, &offset, row);
        if (strcmp(member_text(&row->name, (char[MEMBER_TEXT]){0}), wanted) == 0)
            break;
    }
    return &known->slots[slot];
}

bool known_index(struct known_readings *known, struct error *error) {
    if (known->rows.count == 0)
        return true;
    known->slot_count = 2 * known->rows.count + 1;
    known->slots = calloc(known->slot_count, sizeof *known->slots);
    if (!known->slots)
        return FAIL_NO_MEMORY(error);
    for (size_t i = 0, offset = 0; i < known->rows.count; i++) {
        size_t start = offset;
        struct row row;
        struct row same;
        rows_next(&known->rows, &offset, &row);
        *find_slot(known, &row.name, &same) = start + 1;
    }
    return true;
}

bool known_recall(const struct task *task, const struct member *member, struct reading *reading) {
    if (!task->known || !task->known->slots)
        return false;
    const struct population *population = task->population;
    const struct measure *measure = task->measure;
    char text[MEMBER_TEXT];
    const struct member_name name = population->game->name_member(population, member, text);
    struct row row = {.note = ""};
    struct error fault;
    if (!*find_slot(task->known, &name, &row) || strlen(row.note) >= sizeof reading->note ||
        (measure->check_note && !measure->check_note(task, member, row.value, row.note, &fault)))
        return false;
    reading->value = row.value;
    memcpy(reading->note, row.note, strlen(row.note) + 1);
    return true;
}

void known_free(struct known_readings *known) {
    text_free(&known->rows.packed);
    free(known->slots);
}
