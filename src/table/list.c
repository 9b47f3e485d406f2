#include "table/list.h"

#include <string.h>

enum { MOST_TITLE_ROWS = 20 };

struct list_columns {
    bool headed, labelled;
    size_t first_row; /* of members */
    size_t member, label;
};

/* One word with a digit or a slash in it must never be passed over as a title. */
static bool may_be_member(const struct table *table, size_t row) {
    const char *cell = table_cell(table, row, 0);
    size_t word = strcspn(cell, " #");
    char after = cell[word + strspn(cell + word, " ")];
    return (after == '\0' || after == '#') && strcspn(cell, "/0123456789") < word;
}

static struct list_columns find_columns(const struct table *table, const char *const *headings) {
    struct list_columns columns = {0};
    for (size_t row = 0; row < MIN(table->count, MOST_TITLE_ROWS + 1); row++) {
        for (const char *const *heading = headings; *heading && !columns.headed; heading++)
            columns.headed = table_find(table, row, *heading, &columns.member);
        if (columns.headed) {
            columns.labelled = table_find(table, row, "name", &columns.label);
            columns.first_row = row + 1;
        }
        if (columns.headed || may_be_member(table, row))
            break;
    }
    return columns;
}

/* True if the cell had one. */
static bool cut_comment(struct table *table, size_t row, size_t column) {
    if (column >= table->rows[row].count)
        return false;
    char *cell = table->cells.data + table->starts[table->rows[row].first + column];
    char *end = strchr(cell, '#');
    if (!end)
        return false;
    while (end > cell && end[-1] == ' ')
        end--;
    *end = '\0';
    return true;
}

static bool read_entry(struct table *table, size_t row, struct list_columns columns,
                       const char *heading, struct list_entry *entry, struct error *error) {
    bool commented = cut_comment(table, row, columns.member) || *table_cell(table, row, 1) == '#';
    if (!columns.headed && !commented && table->rows[row].count > 1)
        return TABLE_REFUSE(table, row, error,
                            "expected one %s a line; a file with columns needs a first row such as "
                            "'%s,name'",
                            heading, heading);
    *entry = (struct list_entry){
        .text = table_cell(table, row, columns.member),
        .label = columns.labelled ? table_cell(table, row, columns.label) : "",
        .line = table->rows[row].line,
    };
    if (!*entry->text)
        return TABLE_REFUSE(table, row, error, "the %s is missing", heading);
    return strlen(entry->label) <= LABEL_LIMIT ||
           TABLE_REFUSE(table, row, error, "the name is too long; the limit is %d bytes",
                        LABEL_LIMIT);
}

bool table_as_list(struct table *table, const char *const *headings, struct member_list *list,
                   struct error *error) {
    struct list_columns columns = find_columns(table, headings);
    list->count = 0;
    for (size_t row = columns.first_row; row < table->count; row++)
        if (!read_entry(table, row, columns, headings[0], &list->entries[list->count++], error))
            return false;
    return list->count > 0 ||
           FAIL(error, STATUS_BAD_INPUT, "%s has no %ss in it", table->name, headings[0]);
}
