#include "model/results.h"

#include <string.h>

bool shelf_wants(const struct shelf *shelf, int score) {
    return shelf->count < SPECIMEN_LIMIT || score >= shelf->specimen[SPECIMEN_LIMIT - 1].score;
}

static bool ranks_before(const struct specimen *a, const struct specimen *b) {
    if (a->score != b->score)
        return a->score > b->score;
    if (a->number != b->number)
        return a->number < b->number;
    return strcmp(a->name, b->name) < 0;
}

void shelf_offer(struct shelf *shelf, const struct specimen *specimen) {
    /* It competes for its namesake's place, else for a free one, else for the last. */
    size_t place = 0;
    while (place < shelf->count && strcmp(shelf->specimen[place].name, specimen->name) != 0)
        place++;
    place = MIN(place, SPECIMEN_LIMIT - 1);
    if (place == shelf->count)
        shelf->count++;
    else if (!ranks_before(specimen, &shelf->specimen[place]))
        return;
    for (; place > 0 && ranks_before(specimen, &shelf->specimen[place - 1]); place--)
        shelf->specimen[place] = shelf->specimen[place - 1];
    shelf->specimen[place] = *specimen;
}

/* A packed row is this header, then the values of its cells. */
struct header {
    uint8_t facet;
    uint8_t outcome;
    uint8_t type[COLUMN_LIMIT];
};

void rows_add(struct rows *rows, const struct row *row) {
    struct header header = {.facet = (uint8_t)row->facet, .outcome = (uint8_t)row->outcome};
    for (int i = 0; i < COLUMN_LIMIT; i++)
        header.type[i] = (uint8_t)row->cell[i].type;
    text_append(&rows->packed, (const char *)&header, sizeof header);
    for (const struct cell *cell = row->cell; cell < row->cell + COLUMN_LIMIT; cell++) {
        if (cell->type == CELL_INTEGER)
            text_append(&rows->packed, (const char *)&cell->integer, sizeof cell->integer);
        else if (cell->type == CELL_TEXT)
            text_append(&rows->packed, cell->text, strlen(cell->text) + 1);
    }
    rows->count++;
}

void rows_next(const struct rows *rows, size_t *offset, struct row *row) {
    const char *at = rows->packed.data + *offset;
    struct header header;
    memcpy(&header, at, sizeof header);
    at += sizeof header;
    *row = (struct row){.facet = header.facet, .outcome = header.outcome};
    for (int i = 0; i < COLUMN_LIMIT; i++) {
        struct cell *cell = &row->cell[i];
        cell->type = header.type[i];
        if (cell->type == CELL_INTEGER) {
            memcpy(&cell->integer, at, sizeof cell->integer);
            at += sizeof cell->integer;
        } else if (cell->type == CELL_TEXT) {
            cell->text = at;
            at += strlen(at) + 1;
        }
    }
    *offset = at - rows->packed.data;
}

void harvest_clear(struct harvest *harvest) {
    memset(&harvest->tally, 0, sizeof harvest->tally);
    for (int kind = 0; kind < SPECIMEN_KINDS; kind++)
        harvest->shelf[kind].count = 0;
    text_clear(&harvest->rows.packed);
    harvest->rows.count = 0;
}

void harvest_free(struct harvest *harvest) {
    text_free(&harvest->rows.packed);
}
