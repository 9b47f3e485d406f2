/* Work on open folders. Discarding and retiring can be killed at any point and begun again. */
#include "report/publish/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "report/publish/manifest.h"

int folder_open(int parent, const char *name) {
    return openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
}

void folder_close(int folder) {
    int cause = errno;
    if (folder >= 0)
        close(folder);
    errno = cause;
}

bool folder_each(int folder, entry_visitor *visit, void *context) {
    int own = folder_open(folder, ".");
    DIR *listing = own < 0 ? NULL : fdopendir(own);
    if (!listing) {
        folder_close(own);
        return false;
    }
    bool ok = true;
    while (ok) {
        errno = 0;
        const struct dirent *entry = readdir(listing);
        if (!entry) {
            ok = errno == 0;
            break;
        }
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            ok = visit(context, folder, entry->d_name);
    }
    return closedir(listing) == 0 && ok;
}

bool folder_sync(int folder, const char *name) {
    int file = openat(folder, name, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    bool ok = fsync(file) == 0 || errno == EINVAL;
    return close(file) == 0 && ok;
}

/* `last` is the file that tells a later run what kind of folder this is, so it is deleted last. */
static bool remove_emptied(int parent, const char *name, int folder, const char *last) {
    return (unlinkat(folder, last, 0) == 0 || errno == ENOENT) &&
           unlinkat(parent, name, AT_REMOVEDIR) == 0;
}

static bool discard_entry(void *context, int folder, const char *name) {
    (void)context;
    return strcmp(name, STAGING_MARK) == 0 || unlinkat(folder, name, 0) == 0;
}

bool folder_discard(int parent, const char *name) {
    int folder = folder_open(parent, name);
    bool ok = folder >= 0 && folder_each(folder, discard_entry, NULL) &&
              remove_emptied(parent, name, folder, STAGING_MARK);
    folder_close(folder);
    return ok;
}

struct retirement {
    struct manifest manifest;
    int successor;
};

/* If the successor has another file of that name, both are kept. */
static bool move_entry(int folder, const char *name, int successor) {
    struct stat ours;
    struct stat theirs;
    if (fstatat(folder, name, &ours, AT_SYMLINK_NOFOLLOW) != 0)
        return false;
    char target[NAME_MAX + 1];
    string_format(target, sizeof target, "%s", name);
    for (int copy = 1; fstatat(successor, target, &theirs, AT_SYMLINK_NOFOLLOW) == 0; copy++) {
        if (ours.st_dev == theirs.st_dev && ours.st_ino == theirs.st_ino)
            return unlinkat(folder, name, 0) == 0;
        string_format(target, sizeof target, "%.200s.kept-%d", name, copy);
    }
    return errno == ENOENT && renameat(folder, name, successor, target) == 0;
}

static bool move_if_unlisted(void *context, int folder, const char *name) {
    const struct retirement *retirement = context;
    return strcmp(name, MANIFEST_NAME) == 0 || manifest_find(&retirement->manifest, name) ||
           move_entry(folder, name, retirement->successor);
}

static bool retire_entry(void *context, int folder, const char *name) {
    const struct retirement *retirement = context;
    if (strcmp(name, MANIFEST_NAME) == 0)
        return true;
    bool ours;
    if (!manifest_owns(&retirement->manifest, folder, name, &ours))
        return false;
    return ours ? unlinkat(folder, name, 0) == 0 : move_entry(folder, name, retirement->successor);
}

bool folder_retire(int parent, const char *name, int successor) {
    struct retirement retirement = {.successor = successor};
    int folder = folder_open(parent, name);
    /* Users' folders are out of place until they move, so they go first. */
    bool ok = folder >= 0 && manifest_read(&retirement.manifest, folder) &&
              folder_each(folder, move_if_unlisted, &retirement) &&
              folder_each(folder, retire_entry, &retirement) &&
              remove_emptied(parent, name, folder, MANIFEST_NAME);
    manifest_free(&retirement.manifest);
    folder_close(folder);
    return ok;
}
