#include "table/sample_file.h"

#include <stdlib.h>
#include <string.h>

#include "table/sample_layout.h"

static bool repeats_header(const struct table *table, const struct sample_layout *layout,
                           size_t row) {
    bool same = layout->header != NOT_IN_TABLE;
    for (size_t column = 0; same && column < layout->width; column++)
        same =
            strcmp(table_cell(table, row, column), table_cell(table, layout->header, column)) == 0;
    return same;
}

/* Why a row is no sample, or NULL if it is one. */
static const char *reason_to_skip(const struct table *table, const struct sample_layout *layout,
                                  size_t bins, size_t row) {
    static const char *const summaries[] = {"total", "totals",  "grandtotal", "sum",
                                            "mean",  "average", NULL};
    if (repeats_header(table, layout, row))
        return "repeats the header";
    if (is_one_of(table_cell(table, row, layout->name), summaries))
        return "sums up other rows";
    for (size_t bin = 0; bin < bins; bin++)
        if (is_sample_number(table_cell(table, row, layout->bin[bin])))
            return NULL;
    /* Numbers that the separator did not split are a fault, not a note. */
    for (size_t column = 0; column < table->rows[row].count; column++)
        for (const char *at = table_cell(table, row, column); (at = strpbrk(at, ",;")); at++)
            if (is_sample_number(at + 1) && strpbrk(table_cell(table, row, column), ",;") != at)
                return NULL;
    return "has no results";
}

static bool read_row(const struct table *table, const struct sample_layout *layout, size_t row,
                     const struct shares *census, uint64_t size, struct reported_sample *sample,
                     struct error *error) {
    for (size_t column = layout->width; column < table->rows[row].count; column++)
        if (is_sample_number(table_cell(table, row, column)))
            return FAIL(error, STATUS_BAD_INPUT,
                        "the row has %zu cells where %zu were expected; put quotation marks "
                        "around a cell that holds a '%c'",
                        table->rows[row].count, layout->width, table->separator);
    struct sample_cells cells = {.size = size, .percent = layout->percent};
    for (size_t bin = 0; bin < census->bins; bin++)
        cells.cell[bin] = table_cell(table, row, layout->bin[bin]);
    const char *own_size = table_cell(table, row, layout->size);
    return (!*own_size || sample_size_read(own_size, &cells.size, error)) &&
           sample_numbers_read(&cells, census, sample, error);
}

bool sample_file_read(struct sample_file *file, const struct table *table,
                      const struct shares *census, uint64_t size, struct error *error) {
    *file = (struct sample_file){0};
    struct sample_layout layout;
    if (!sample_layout_find(table, census->bins, &layout, error))
        return false;
    size_t room = MIN(table->count, SAMPLE_FILE_LIMIT);
    file->samples = calloc(room, sizeof *file->samples);
    file->counts = calloc(room * census->bins, sizeof *file->counts);
    if (!file->samples || !file->counts)
        return FAIL_NO_MEMORY(error);
    if (layout.header_in_doubt)
        text_printf(&file->skipped, "%s:%d: took this row for the header\n", table->name,
                    table->rows[layout.header].line);
    for (size_t row = layout.first_row; row < table->count; row++) {
        const char *name = table_cell(table, row, layout.name);
        const char *reason = reason_to_skip(table, &layout, census->bins, row);
        if (reason) {
            text_printf(&file->skipped, "%s:%d: left out '%s', which %s\n", table->name,
                        table->rows[row].line, *name ? name : table_cell(table, row, 0), reason);
            continue;
        }
        if (file->count == SAMPLE_FILE_LIMIT)
            return TABLE_REFUSE(table, row, error, "too many samples; the limit is %s",
                                GROUPED(SAMPLE_FILE_LIMIT));
        struct reported_sample *sample = &file->samples[file->count];
        *sample = (struct reported_sample){.name = name,
                                           .counts = file->counts + file->count++ * census->bins};
        if (!read_row(table, &layout, row, census, size, sample, error))
            return TABLE_REFUSE(table, row, error, "%.80s%s%s", name, *name ? ": " : "",
                                error->text);
    }
    if (file->count == 0)
        return FAIL(error, STATUS_BAD_INPUT, "%s has no row with results", table->name);
    return true;
}

void sample_file_free(struct sample_file *file) {
    free(file->samples);
    free(file->counts);
    text_free(&file->skipped);
    *file = (struct sample_file){0};
}
