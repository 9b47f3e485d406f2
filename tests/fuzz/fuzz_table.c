/* The input is a CSV file. It is refused in one line, or its cells are tidy and read the same after
 * they have been written out again. */
#include "base/encoding.h"
#include "base/escape.h"
#include "fuzz.h"
#include "table/table.h"

static void write_cell(struct text *out, const char *cell) {
    size_t length = strlen(cell);
    REQUIRE(!has_control_character(cell, strcspn(cell, "\n")));
    REQUIRE(length == 0 || (cell[0] != ' ' && cell[length - 1] != ' '));
    escape_csv(out, cell);
    text_puts(out, ",");
}

static void check_table(const struct table *table) {
    struct text written = {0};
    text_puts(&written, "sep=,\n");
    for (size_t row = 0; row < table->count; row++) {
        size_t count = table->rows[row].count;
        REQUIRE(count > 0 && count <= TABLE_COLUMN_LIMIT && *table_cell(table, row, count - 1));
        REQUIRE(table->rows[row].line > (row == 0 ? 0 : table->rows[row - 1].line));
        for (size_t column = 0; column < count; column++)
            write_cell(&written, table_cell(table, row, column));
        text_puts(&written, "\n");
    }
    struct table again;
    struct error error;
    REQUIRE(table_parse(&again, "again", written.data, written.length, TABLE_NO_COMMENTS, &error));
    REQUIRE(again.count == table->count);
    for (size_t row = 0; row < table->count; row++)
        for (size_t column = 0; column <= table->rows[row].count; column++)
            REQUIRE(strcmp(table_cell(&again, row, column), table_cell(table, row, column)) == 0);
    table_free(&again);
    text_free(&written);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    for (int comments = TABLE_NO_COMMENTS; comments <= TABLE_SKIP_COMMENTS; comments++) {
        struct table table;
        struct error error;
        if (table_parse(&table, "fuzzed", (const char *)data, size, comments, &error))
            check_table(&table);
        else
            REQUIRE(is_refusal(&error));
        table_free(&table);
    }
    return 0;
}
