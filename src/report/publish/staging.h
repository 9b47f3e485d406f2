/* Replacing a report's folder whole or not at all, and only our own files in it. */
#ifndef REPORT_PUBLISH_STAGING_H
#define REPORT_PUBLISH_STAGING_H

#include <limits.h>
#include <stdatomic.h>

#include "base/error.h"
#include "report/publish/manifest.h"

/* A report in the making, in a hidden folder beside the one that it will replace. */
struct staging {
    const char *path;          /* of the report's folder, for messages; borrowed */
    const atomic_bool *stop;   /* may be NULL */
    int parent;                /* the folder that holds both, open */
    int folder;                /* the staging folder, open and locked; -1 once published */
    char target[NAME_MAX + 1]; /* the report's name in the parent */
    char prefix[32];           /* starts the names of this report's staging folders */
    char name[64];             /* this staging folder's */
    struct manifest manifest;
};

/* Creates the folders on the way, and clears up after killed runs. Call staging_end in any case. */
bool staging_begin(struct staging *staging, const char *path, const atomic_bool *stop,
                   struct error *error);

/* Notes that the report is of `config`. Two configs of one name may share a folder of reports, so
 * this refuses to replace the report of another config that still exists. */
bool staging_claim(struct staging *staging, const char *config, struct error *error);

/* Writes a new file. Unless it is NULL, *file is set for staging_append. */
bool staging_put(struct staging *staging, const char *name, const struct text *content,
                 size_t *file, struct error *error);
bool staging_append(struct staging *staging, size_t file, const struct text *content,
                    struct error *error);

/* Puts the staging folder in the report's place. Refuses if that would replace a file that is not
 * ours. */
bool staging_publish(struct staging *staging, struct error *error);

/* Removes the staging folder unless it was published. */
void staging_end(struct staging *staging);

#endif
