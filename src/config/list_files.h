/* The files of members that a config names. Each is read once, however many experiments take it.
 *
 * The config's text then ends with a copy of each list, written as comments. A database, a snapshot
 * or a report that keeps that text therefore needs no other file. */
#ifndef CONFIG_LIST_FILES_H
#define CONFIG_LIST_FILES_H

#include "config/keys.h"
#include "model/list_copy.h"
#include "model/member.h"

/* Starts as {0}, but for the first two. */
struct list_files {
    const char *old_copies; /* those that came with the config's text */
    bool copies_first;      /* they serve even if the file is there, as a snapshot's must */
    struct text copies;     /* of the lists read so far; the owner frees it */
    struct list_file *read;
    bool one_is_gone; /* and had no copy */
    uint64_t members; /* in the lists of all experiments so far, from a file or not */
};

/* The list in the file that `field` names, and that file's path for messages. `headings` are as for
 * table_as_list. */
bool read_list_file(struct config_reader *reader, const struct field *field,
                    const char *const *headings, struct member_list **list, const char **path);

#endif
