/* After a copy's first line, each entry is a line: ENTRY_MARK, its text, and a tab before any
 * label. */
#include "config/copies.h"

#include "base/text.h"
#include "config/limits.h"

#define ENTRY_MARK "#| "

static const char *next_line(const char *line) {
    line = strchrnul(line, '\n');
    return line + (*line == '\n');
}

/* Anything written after a copy makes it an ordinary comment. */
const char *copies_start(const char *text) {
    const char *start = NULL;
    for (; *text; text = next_line(text))
        if (starts_with(text, COPY_MARK))
            start = start ? start : text;
        else if (!starts_with(text, ENTRY_MARK) && *text != '\n')
            start = NULL;
    return start ? start : text;
}

void copy_append(struct text *copies, const char *name, const struct member_list *list) {
    text_printf(copies, COPY_MARK "%s\n", name);
    for (const struct list_entry *entry = list->entries; entry < list->entries + list->count;
         entry++)
        text_printf(copies, ENTRY_MARK "%s%s%s\n", entry->text, *entry->label ? "\t" : "",
                    entry->label);
}

/* Its first entry, or the end of the text. */
static const char *find_copy(const char *line, const char *name) {
    while (*line && !(starts_with(line, COPY_MARK) && starts_with(line + strlen(COPY_MARK), name) &&
                      line[strlen(COPY_MARK) + strlen(name)] == '\n'))
        line = next_line(line);
    return next_line(line);
}

bool copy_read(const char *copies, const char *name, struct config_memory **pool,
               struct member_list *list, struct error *error) {
    const char *start = find_copy(copies, name);
    const char *end = start;
    *list = (struct member_list){0};
    for (; starts_with(end, ENTRY_MARK); end = next_line(end))
        list->count++;
    if (list->count > CONFIG_MEMBER_LIMIT)
        return FAIL(error, STATUS_BAD_INPUT, "the copy of %s is too long", name);
    char *rest = memory_copy(pool, start, (size_t)(end - start));
    list->entries = memory_take(pool, list->count * sizeof *list->entries);
    if (!rest || !list->entries)
        return FAIL_NO_MEMORY(error);
    for (size_t i = 0; i < list->count; i++) {
        char *label = strsep(&rest, "\n") + strlen(ENTRY_MARK);
        const char *text = strsep(&label, "\t");
        list->entries[i] = (struct list_entry){text, label ? label : "", (int)i + 1, 0};
        if (label && strlen(label) > LABEL_LIMIT)
            return FAIL(error, STATUS_BAD_INPUT, "the copy of %s has too long a name", name);
    }
    return true;
}
