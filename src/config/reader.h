/* What every stage of reading a config shares: its memory, and the way to report a fault. */
#ifndef CONFIG_READER_H
#define CONFIG_READER_H

#include "base/error.h"
#include "base/memory.h"

/* Blocks of memory that are freed all at once. An arena starts as a NULL pointer. */
struct arena;

/* `size` bytes, filled with zeros. */
NEVER_NULL void *arena_take(struct arena **arena, size_t size);

/* A NUL-terminated copy of `length` bytes. */
NEVER_NULL char *arena_copy(struct arena **arena, const char *text, size_t length);

void arena_free(struct arena **arena);

struct config_reader {
    const char *path;    /* for messages */
    const char *beside;  /* relative paths start from this file's folder; NULL if no file is used */
    struct error *error; /* where a fault goes */
    struct arena *kept;  /* becomes the config's */
    struct arena *scratch; /* freed once the config has been read */
    size_t bytes;          /* of keys and values so far, with aliases and matrices written out */

    /* What the experiments draw on. */
    const struct statistics *statistics;
    struct scheme_set *schemes;
    struct list_files *files;
};

/* `return REFUSE(reader, line, "...")` fails with "PATH:LINE: cause". The arguments may quote the
 * error's text. */
#define REFUSE(reader, ...) FAIL_AT((reader)->error, (reader)->path, __VA_ARGS__)

/* Counts `bytes` against CONFIG_EXPANSION_LIMIT. */
bool reader_spend(struct config_reader *reader, int line, size_t bytes);

#endif
