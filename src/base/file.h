/* Writing a file: whole or not at all, and never over a person's work.
 *
 * To tell our own output from an edited copy, the hash of what we wrote to NAME is kept beside it,
 * in the hidden file .NAME.puzzlestat. A report's folder has one list for all its files instead. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include <stdint.h>

#include "base/error.h"
#include "base/text.h"

/* Which file may be replaced, if one is in the way. */
enum file_policy {
    FILE_REPLACE_NOTHING, /* the file is the user's from the start, so no hash is kept */
    FILE_REPLACE_OURS,    /* one that we wrote and nobody has edited, or an empty one */
    FILE_IN_OUR_FOLDER,   /* also one that has no hash, since nobody else writes there */
};

/* `kind` says what the file is, as "a pack" does. It never replaces our output of another kind.
 *
 * Follows symbolic links, and keeps the old file's permissions. A pipe or a device is simply
 * written to, and a `path` of "-" is the standard output. */
bool file_write(const char *path, const struct text *content, const char *kind,
                enum file_policy policy, struct error *error);

/* Fails if file_write would refuse, so that a command can stop before its slow work. */
bool file_check(const char *path, const char *kind, enum file_policy policy, struct error *error);

/* These two set errno when they fail. */
bool file_write_all(int descriptor, const struct text *content);
bool file_hash(int folder, const char *name, uint64_t *hash);

#endif
