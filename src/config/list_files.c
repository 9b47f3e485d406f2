#include "config/list_files.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "config/values.h"
#include "table/list.h"

struct list_file {
    const char *name; /* as the config writes it */
    const char *path; /* for messages */
    const char *const *headings;
    struct member_list list;
    struct list_file *next;
};

/* The entries point into the table's cells, so those move to the pool with them. */
static bool keep_table(struct table *table, struct config_memory **pool, struct list_file *file,
                       struct error *error) {
    struct table kept = *table;
    kept.cells.data = memory_copy(pool, text_string(&table->cells), table->cells.length);
    file->list.entries = memory_take(pool, table->count * sizeof *file->list.entries);
    file->path = memory_copy(pool, table->name, strlen(table->name));
    if (!kept.cells.data || !file->list.entries || !file->path)
        return FAIL_NO_MEMORY(error);
    return table_as_list(&kept, file->headings, &file->list, error);
}

static bool is_gone(const char *path) {
    return strcmp(path, "-") != 0 && access(path, F_OK) != 0 && errno == ENOENT;
}

/* A copy never hides the file that it was made of, so an edit always shows. */
static bool fill(const struct config_reader *reader, const char *path, struct list_file *file) {
    struct list_files *files = reader->files;
    if (files->copies_first || is_gone(path)) {
        if (!copy_read(files->old_copies, file->name, files->pool, &file->list, reader->error))
            return false;
        if (file->list.count > 0)
            return true;
    }
    if (!reader->beside)
        return FAIL(reader->error, STATUS_BAD_INPUT, "there is no copy of %s", file->name);
    files->one_is_gone = is_gone(path);
    struct table table;
    bool ok = table_read(&table, path, TABLE_SKIP_COMMENTS, reader->error) &&
              keep_table(&table, files->pool, file, reader->error);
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
           REFUSE(reader, field->line, "%s: a config's files may hold %d MiB in all", field->key,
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
        file = memory_take(files->pool, sizeof *file);
        if (!file)
            return FAIL_NO_MEMORY(reader->error);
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
