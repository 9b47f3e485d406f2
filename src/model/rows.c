#include "model/rows.h"

#include <string.h>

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
