/* The list of the files that we wrote into a folder. A file is ours only while it still has the
 * length and hash on that list; one that somebody edited has become theirs. */
#ifndef REPORT_PUBLISH_MANIFEST_H
#define REPORT_PUBLISH_MANIFEST_H

#include <limits.h>
#include <stdint.h>

#include "base/text.h"

#define MANIFEST_NAME ".puzzlestat-files"

enum { FILE_NAME_SIZE = 192 };

struct manifest_entry {
    char name[FILE_NAME_SIZE];
    uint64_t length, hash;
};

/* Starts as {0}. */
struct manifest {
    struct manifest_entry *entries;
    size_t count, capacity;
    char config[PATH_MAX]; /* the config that the report is of, relative to the folder; or "" */
};

/* Functions that return a bool set errno when they fail. */

/* Adds the entry of an empty file at the end. */
struct manifest_entry *manifest_add(struct manifest *manifest, const char *name);

/* Sorts the entries and appends them as the content of MANIFEST_NAME. */
void manifest_write(struct manifest *manifest, struct text *out);

/* Reads the open folder's list. A folder without one owns nothing. */
bool manifest_read(struct manifest *manifest, int folder);

/* NULL if it is not listed. The manifest has been read or written. */
const struct manifest_entry *manifest_find(const struct manifest *manifest, const char *name);

/* Sets *ours if the file is listed and unchanged. */
bool manifest_owns(const struct manifest *manifest, int folder, const char *name, bool *ours);

void manifest_free(struct manifest *manifest);

#endif
