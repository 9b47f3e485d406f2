/* Work on open folders, for publishing. Functions that return a bool set errno when they fail. */
#ifndef REPORT_PUBLISH_FOLDER_H
#define REPORT_PUBLISH_FOLDER_H

#include <stdbool.h>

/* A folder that holds this file was never published: each file in it is ours, or a hard link to a
 * file that is still in the published folder. */
#define STAGING_MARK ".puzzlestat-draft"

typedef bool entry_visitor(void *context, int folder, const char *name);

/* A descriptor, or -1. Follows no symbolic link. */
int folder_open(int parent, const char *name);

/* Closes a folder unless it is -1, and leaves errno alone. */
void folder_close(int folder);

/* Visits all entries but "." and "..", until the visitor fails. */
bool folder_each(int folder, entry_visitor *visit, void *context);

/* Flushes a file or folder to disk, where the file system can. */
bool folder_sync(int folder, const char *name);

/* Removes an unpublished folder with all that it holds. */
bool folder_discard(int parent, const char *name);

/* Removes a folder that was published once. Our files are deleted; all else moves to `successor`.
 */
bool folder_retire(int parent, const char *name, int successor);

#endif
