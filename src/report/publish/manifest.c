/* The list of the files that we wrote: one line each, as "hash length name". */
#include "report/publish/manifest.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"

#define CONFIG_LINE "# Config: "

struct manifest_entry *manifest_add(struct manifest *manifest, const char *name) {
    manifest->entries = array_grow(manifest->entries, &manifest->capacity, manifest->count,
                                   sizeof *manifest->entries);
    struct manifest_entry *entry = &manifest->entries[manifest->count++];
    *entry = (struct manifest_entry){.hash = HASH_START};
    string_format(entry->name, sizeof entry->name, "%s", name);
    return entry;
}

/* An entry starts with its name, so this also compares a name with an entry. */
static int by_name(const void *a, const void *b) {
    return strcmp(a, b);
}

static void sort(struct manifest *manifest) {
    if (manifest->entries)
        qsort(manifest->entries, manifest->count, sizeof *manifest->entries, by_name);
}

void manifest_write(struct manifest *manifest, struct text *out) {
    sort(manifest);
    text_puts(out, "# The files that puzzlestat wrote here, and may replace.\n");
    if (manifest->config[0] && !strpbrk(manifest->config, "\r\n"))
        text_printf(out, CONFIG_LINE "%s\n", manifest->config);
    for (size_t i = 0; i < manifest->count; i++) {
        const struct manifest_entry *entry = &manifest->entries[i];
        text_printf(out, "%016" PRIx64 " %" PRIu64 " %s\n", entry->hash, entry->length,
                    entry->name);
    }
}

/* Lines of any other form are skipped. */
static void read_line(struct manifest *manifest, char *line) {
    line[strcspn(line, "\r\n")] = '\0';
    if (starts_with(line, CONFIG_LINE))
        string_format(manifest->config, sizeof manifest->config, "%s", line + strlen(CONFIG_LINE));
    char *rest = line;
    uint64_t hash = strtoull(rest, &rest, 16);
    uint64_t length = strtoull(rest, &rest, 10);
    if (rest == line || *rest != ' ')
        return;
    struct manifest_entry *entry = manifest_add(manifest, rest + 1);
    entry->hash = hash;
    entry->length = length;
}

bool manifest_read(struct manifest *manifest, int folder) {
    int descriptor = openat(folder, MANIFEST_NAME, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0)
        return errno == ENOENT;
    FILE *file = fdopen(descriptor, "r");
    if (!file) {
        close(descriptor);
        return false;
    }
    char line[PATH_MAX + 64];
    while (fgets(line, sizeof line, file))
        read_line(manifest, line);
    bool ok = !ferror(file);
    sort(manifest);
    return fclose(file) == 0 && ok;
}

const struct manifest_entry *manifest_find(const struct manifest *manifest, const char *name) {
    if (!manifest->entries)
        return NULL;
    return bsearch(name, manifest->entries, manifest->count, sizeof *manifest->entries, by_name);
}

bool manifest_owns(const struct manifest *manifest, int folder, const char *name, bool *ours) {
    *ours = false;
    const struct manifest_entry *entry = manifest_find(manifest, name);
    if (!entry)
        return true;
    struct stat status;
    if (fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW) != 0)
        return false;
    if (!S_ISREG(status.st_mode) || (uint64_t)status.st_size != entry->length)
        return true;
    uint64_t hash;
    if (!file_hash(folder, name, &hash))
        return false;
    *ours = hash == entry->hash;
    return true;
}

void manifest_free(struct manifest *manifest) {
    free(manifest->entries);
    *manifest = (struct manifest){0};
}
