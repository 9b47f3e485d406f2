#include "table/list.h"

#include <string.h>

struct list_columns {
    size_t member, label;
};

/* One word with a digit or a slash in it must never be passed over as a title. */
static bool may_be_member(const char *cell) {
    size_t word = strcspn(cell, " #");
    char after = cell[word + strspn(cell + word, " ")];
    return (after == '\0' || after == '#') && strcspn(cell, "/0123456789") < word;
}

static struct list_columns find_header(struct table *table, const char *const *headings) {
    for (size_t row = 0; row < MIN(table->count, TABLE_TITLE_LIMIT + 1); row++) {
        for (const char *const *heading = headings; *heading; heading++) {
            size_t member = table_find(table, row, *heading);
            if (member != NOT_IN_TABLE) {
                table->header = row;
                return (struct list_columns){member, table_find(table, row, "name")};
            }
        }
        if (may_be_member(table_cell(table, row, 0)))
            break;
    }
    return (struct list_columns){0, NOT_IN_TABLE};
}

/* The cell, with `joint` for each line break in it. */
static char *one_line(struct table *table, size_t row, size_t column, char joint) {
    char *cell = table_cell(table, row, column);
    for (char *at = cell; (at = strchr(at, '\n')); at++)
        *at = joint;
    return cell;
}

/* Adds the row to the list, unless it is a comment. */
static bool read_row(struct table *table, size_t row, struct list_columns columns,
                     const char *heading, struct member_list *list, struct error *error) {
    const struct table_row *cells = &table->rows[row];
    bool hashed = *table_cell(table, row, 0) == '#';
    /* The lines of a cell are a board's rows, which slashes join. */
    bool slashed = strchr(table_cell(table, row, columns.member), '/');
    char *member = one_line(table, row, columns.member, slashed ? ' ' : '/');
    if (*member == '#' || (hashed && cells->count == 1))
        return true;
    if (hashed && columns.label != 0)
        return TABLE_REFUSE(table, row, error,
                            "this row could be a comment or a %s; put a space after the '#' to "
                            "leave it out, or remove the '#' to keep it",
                            heading);
    bool headed = table->header != NOT_IN_TABLE;
    size_t width = headed ? table->rows[table->header].written : 1;
    char *comment = strchr(member, '#');
    bool commented =
        (comment && columns.member == width - 1) || *table_cell(table, row, width) == '#';
    if (!commented && !headed && cells->count > 1)
        return TABLE_REFUSE(table, row, error,
                            "expected one %s a line; a file with columns needs a first row such as "
                            "'%s,name'",
                            heading, heading);
    if (!commented && !table_check_width(table, row, width, error))
        return TABLE_REFUSE(table, row, error, "%s", error->text);
    for (; comment && strchr("# ", *comment); comment--)
        *comment = '\0';
    const char *label = one_line(table, row, columns.label, ' ');
    list->entries[list->count++] =
        (struct list_entry){.text = member, .label = label, .line = cells->line};
    if (!*member)
        return TABLE_REFUSE(table, row, error, "the %s is missing", heading);
    return strlen(label) <= LABEL_LIMIT ||
           TABLE_REFUSE(table, row, error, "the name is too long; the limit is %d bytes",
                        LABEL_LIMIT);
}

bool table_as_list(struct table *table, const char *const *headings, struct member_list *list,
                   struct error *error) {
    struct list_columns columns = find_header(table, headings);
    list->count = 0;
    for (size_t row = table_first_row(table); row < table->count; row++)
        if (!read_row(table, row, columns, headings[0], list, error))
            return false;
    return list->count > 0 ||
           FAIL(error, STATUS_BAD_INPUT, "%s has no %ss in it", table->name, headings[0]);
}
