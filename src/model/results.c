#include "model/results.h"

#include <string.h>

#include "base/text.h"

static size_t index_of(const struct examples *examples, const char *kind) {
    size_t index = 0;
    while (index < examples->kinds && strcmp(examples->list[index].kind, kind) != 0)
        index++;
    return index;
}

struct example_list *examples_open(struct examples *examples, const char *kind) {
    size_t index = index_of(examples, kind);
    if (index == EXAMPLE_KINDS)
        return NULL;
    struct example_list *list = &examples->list[index];
    if (index == examples->kinds) {
        examples->kinds++;
        string_format(list->kind, sizeof list->kind, "%s", kind);
        list->count = 0;
    }
    return list;
}

const struct example_list *examples_find(const struct examples *examples, const char *kind) {
    size_t index = index_of(examples, kind);
    return index < examples->kinds ? &examples->list[index] : NULL;
}

size_t examples_count(const struct examples *examples) {
    size_t count = 0;
    for (size_t i = 0; i < examples->kinds; i++)
        count += examples->list[i].count;
    return count;
}

bool example_list_wants(const struct example_list *list, int64_t value) {
    return list->count < EXAMPLE_LIMIT || value >= list->example[EXAMPLE_LIMIT - 1].value;
}

static bool ranks_before(const struct example *a, const struct example *b) {
    if (a->value != b->value)
        return a->value > b->value;
    if (a->number != b->number)
        return a->number < b->number;
    return strcmp(a->text, b->text) < 0;
}

void example_list_offer(struct example_list *list, const struct example *example) {
    /* It competes for its namesake's place, else for a free one, else for the last. */
    size_t place = 0;
    while (place < list->count && strcmp(list->example[place].text, example->text) != 0)
        place++;
    place = MIN(place, EXAMPLE_LIMIT - 1);
    if (place == list->count)
        list->count++;
    else if (!ranks_before(example, &list->example[place]))
        return;
    for (; place > 0 && ranks_before(example, &list->example[place - 1]); place--)
        list->example[place] = list->example[place - 1];
    list->example[place] = *example;
}

void examples_move(struct examples *to, struct examples *from) {
    for (const struct example_list *list = from->list; list < from->list + from->kinds; list++) {
        struct example_list *own = examples_open(to, list->kind);
        for (size_t i = 0; own && i < list->count; i++)
            example_list_offer(own, &list->example[i]);
    }
    from->kinds = 0;
}

/* A packed row is this header, cut after the numbers in use, then its text and its note. */
struct packed_row {
    int32_t facet, numbers;
    int64_t value;
    uint64_t step;
    int64_t number[MEMBER_NUMBERS];
};

static size_t header_size(int numbers) {
    return offsetof(struct packed_row, number) + numbers * sizeof(int64_t);
}

void rows_add(struct rows *rows, const struct row *row) {
    struct packed_row header = {row->facet, row->name.numbers, row->value, row->step, {0}};
    memcpy(header.number, row->name.number, sizeof header.number);
    text_append(&rows->packed, (const char *)&header, header_size(header.numbers));
    text_append(&rows->packed, row->name.text, strlen(row->name.text) + 1);
    text_append(&rows->packed, row->note, strlen(row->note) + 1);
    rows->most_numbers = MAX(rows->most_numbers, row->name.numbers);
    rows->count++;
}

void rows_next(const struct rows *rows, size_t *offset, struct row *row) {
    const char *at = rows->packed.data + *offset;
    struct packed_row header;
    memcpy(&header, at, header_size(0));
    *row = (struct row){.name.numbers = header.numbers,
                        .facet = header.facet,
                        .value = header.value,
                        .step = header.step};
    for (int i = 0; i < header.numbers; i++)
        memcpy(&row->name.number[i], at + header_size(i), sizeof(int64_t));
    row->name.text = at + header_size(header.numbers);
    row->note = row->name.text + strlen(row->name.text) + 1;
    *offset = row->note + strlen(row->note) + 1 - rows->packed.data;
}

void rows_clear(struct rows *rows) {
    text_clear(&rows->packed);
    rows->count = 0;
    rows->most_numbers = 0;
}

void results_clear(struct results *results) {
    tally_clear(&results->tally);
    results->examples.kinds = 0;
    rows_clear(&results->rows);
    results->offered = (struct failures){0};
}

void results_free(struct results *results) {
    tally_free(&results->tally);
    text_free(&results->rows.packed);
}
