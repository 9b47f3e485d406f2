/* Keeping a user's own tables, columns, indexes, triggers and views safe from our changes. */
#ifndef STORE_FILE_USER_OBJECTS_H
#define STORE_FILE_USER_OBJECTS_H

#include "store/file/sql.h"

/* The scripts from `from` up to, but not including, `to` are those that a file still lacks. */
struct upgrade {
    const char *const *scripts;
    int from, to;
};

/* Starts as {0}. */
struct user_objects {
    struct user_object *item;
    size_t count, capacity;
};

/* Finds the user's objects and takes them out of the upgrade's way, so that the scripts meet the
 * schema exactly as it was released. Fails if one of them could not be put back afterwards, unless
 * the store is a copy that is only read. The caller holds a transaction without foreign keys. */
void user_objects_set_aside(struct user_objects *objects, struct store *store,
                            const struct upgrade *upgrade);

/* Puts them back after the scripts, and frees `objects`. Each one that no longer works gets a row
 * in upgrade_notes. The names of all other tables go into own_tables. */
void user_objects_put_back(struct user_objects *objects, struct store *store,
                           const struct upgrade *upgrade);

/* Sees to it that the user's foreign keys neither block our deletions nor carry them into the
 * user's tables. Call it before a transaction that writes. */
void user_objects_shield(struct store *store);

#endif
