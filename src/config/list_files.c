/* After a copy's first line, each entry is a line: ENTRY_MARK, its text, and a tab before any
 * label. */
#include "config/list_files.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "config/values.h"
#include "table/list.h"

static void copy_append(struct text *copies, const char *name, const struct member_list *list) {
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

/* Fills `list` from the copy of the file `name`. Its count is 0 if there is none. */
static bool copy_read(const char *copies, const char *name, struct arena **arena,
                      struct member_list *list, struct error *error) {
    const char *start = find_copy(copies, name);
    const char *end = start;
    *list = (struct member_list){0};
    for (; starts_with(end, ENTRY_MARK); end = next_line(end))
        list->count++;
    if (list->count > CONFIG_MEMBER_LIMIT)
        return FAIL(error, STATUS_BAD_INPUT, "the stored copy of %s is too long", name);
    char *rest = arena_copy(arena, start, (size_t)(end - start));
    list->entries = arena_take(arena, list->count * sizeof *list->entries);
    for (size_t i = 0; i < list->count; i++) {
        char *label = strsep(&rest, "\n") + strlen(ENTRY_MARK);
        const char *text = strsep(&label, "\t");
        list->entries[i] =
            (struct list_entry){.text = text, .label = label ? label : "", .line = (int)i + 1};
        if (label && strlen(label) > LABEL_LIMIT)
            return FAIL(error, STATUS_BAD_INPUT,
                        "the stored copy of %s holds a name that is too long", name);
    }
    return true;
}

struct list_file {
    const char *name; /* as the config writes it */
    const char *path; /* for messages */
    const char *const *headings;
    struct member_list list;
    struct list_file *next;
};

/* The entries point into the table's cells, so those are kept with them. */
static bool keep_table(struct table *table, struct arena **arena, struct list_file *file,
                       struct error *error) {
    struct table kept = *table;
    kept.cells.data = arena_copy(arena, text_string(&table->cells), table->cells.length);
    file->list.entries = arena_take(arena, table->count * sizeof *file->list.entries);
    file->path = arena_copy(arena, table->name, strlen(table->name));
    return table_as_list(&kept, file->headings, &file->list, error);
}

static bool is_gone(const char *path) {
    return strcmp(path, "-") != 0 && access(path, F_OK) != 0 && errno == ENOENT;
}

/* The file itself is read whenever it exists, so that an edit always shows. A copy is used only for
 * a snapshot, or when the file is gone. */
static bool fill(struct config_reader *reader, const char *path, struct list_file *file) {
    struct list_files *files = reader->files;
    if (files->copies_first || is_gone(path)) {
        if (!copy_read(files->old_copies, file->name, &reader->kept, &file->list, reader->error))
            return false;
        if (file->list.count > 0)
            return true;
    }
    if (!reader->beside)
        return FAIL(reader->error, STATUS_BAD_INPUT, "there is no stored copy of %s", file->name);
    files->one_is_gone = is_gone(path);
    struct table table;
    bool ok = table_read(&table, path, TABLE_SKIP_COMMENTS, reader->error) &&
              keep_table(&table, &reader->kept, file, reader->error);
    table_free(&table);
    return ok;
}

static bool read_anew(struct config_reader *reader, const struct field *field,
                      struct list_file *file) {
    struct list_files *files = reader->files;
    char *path = NULL;
    if (!read_path(reader, field, NULL, &path))
        return false;
    bool ok = fill(reader, strcmp(file->name, "-") == 0 ? "-" : path, file);
    free(path);
    if (!ok)
        return reader->error->status == STATUS_BAD_INPUT && blame_field(reader, field);
    copy_append(&files->copies, file->name, &file->list);
    return files->copies.length <= CONFIG_COPIES_LIMIT ||
           REFUSE(reader, field->line,
                  "%s: the files that a config names may hold at most %d MiB in all", field->key,
                  CONFIG_COPIES_LIMIT >> 20);
}

bool read_list_file(struct config_reader *reader, const struct field *field,
                    const char *const *headings, struct member_list **list, const char **path) {
    struct list_files *files = reader->files;
    const char *name = "";
    if (!read_text(reader, field, &name))
        return false;
    struct list_file *file = files->read;
    while (file && (file->headings != headings || strcmp(file->name, name) != 0))
        file = file->next;
    if (!file) {
        file = arena_take(&reader->kept, sizeof *file);
        *file = (struct list_file){
            .name = name, .path = name, .headings = headings, .next = files->read};
        files->read = file;
        if (!read_anew(reader, field, file))
            return false;
    }
    *list = &file->list;
    *path = file->path;
    return true;
}
