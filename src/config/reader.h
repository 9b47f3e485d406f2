/* The file being read, and how every stage of reading it reports a fault. */
#ifndef CONFIG_READER_H
#define CONFIG_READER_H

#include "base/error.h"
#include "config/memory.h"

struct config_reader {
    const char *path;              /* for messages */
    struct error *error;           /* where a fault goes */
    struct config_memory *scratch; /* freed once the config has been read */
    const char
        *beside; /* relative paths start from this file's folder; NULL if they are not used */
    struct list_files *files;
    size_t bytes; /* of keys and values so far, with aliases and matrices written out */
};

/* `return REFUSE(reader, line, "...")` fails with "PATH:LINE: cause". The arguments may quote the
 * error's text. */
#define REFUSE(reader, ...) FAIL_AT((reader)->error, (reader)->path, __VA_ARGS__)

/* Counts `bytes` against CONFIG_EXPANSION_LIMIT. */
bool reader_spend(struct config_reader *reader, int line, size_t bytes);

#endif
