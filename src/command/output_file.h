/* A file that a command writes. It replaces an earlier one of its kind, and nothing else. */
#ifndef COMMAND_OUTPUT_FILE_H
#define COMMAND_OUTPUT_FILE_H

#include "base/error.h"
#include "base/text.h"

enum { OUTPUT_MARK_WITHIN = 256 };

struct output_kind {
    const char *noun;    /* "a pack" */
    const char *example; /* of a name: "levels.csv" */
    const char *mark;    /* every such file has it within its first OUTPUT_MARK_WITHIN bytes */
};

/* Passes what holds nothing to lose: no file, an empty one, a pipe, or one of that kind. */
bool output_file_check(const char *path, const struct output_kind *kind, struct error *error);

/* Checks, and writes. A path of "-" is the standard output. */
bool output_file_write(const char *path, const struct output_kind *kind, const struct text *content,
                       struct error *error);

#endif
