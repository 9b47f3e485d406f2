/* Publishing a report. It is built in a hidden sibling folder, which then trades places with the
 * old report in one system call. Users' files are linked into the staging folder first, so they
 * never leave their place; users' folders cannot be linked, and follow straight after the swap.
 *
 * A staging folder in use is locked, which tells it from the leftovers of a killed run.
 * The parent folder is locked while folders are created, swapped or cleared up. */
#include "report/publish/staging.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/error.h"
#include "base/file.h"
#include "base/hash.h"
#include "base/path.h"
#include "base/stop.h"
#include "base/text.h"
#include "report/publish/folder.h"

enum { FILES_SYNCED_SINGLY = 500 };
enum { LOCK_TRIES = 3000 }; /* a nap apart: a minute in all */

/* Says that the report cannot be written because of errno. Returns false. */
static bool staging_fail(const struct staging *staging, struct error *error) {
    if (errno == ENOMEM)
        return FAIL_NO_MEMORY(error);
    return FAIL(error, STATUS_FAILED, "cannot write the report %s: %s", staging->path,
                strerror(errno));
}

static bool check_stop(const struct staging *staging, struct error *error) {
    if (told_to_stop(staging->stop))
        return FAIL(error, STATUS_TRY_AGAIN, "stopped before the report was written");
    return true;
}

/* Where the file system has no locks, nothing is ever busy. */
static bool is_busy(int folder) {
    return flock(folder, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

static bool lock_parent(const struct staging *staging, struct error *error) {
    for (int tries = 0; is_busy(staging->parent); tries++) {
        if (!check_stop(staging, error))
            return false;
        if (tries == LOCK_TRIES)
            return FAIL(error, STATUS_TRY_AGAIN, "another process has locked the folder above %s",
                        staging->path);
        clock_nap();
    }
    return true;
}

static bool exists(int folder, const char *name) {
    struct stat status;
    return fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW) == 0 || errno != ENOENT;
}

/* Deals with an old report that was moved aside to `name`. If a new report is in place, the user's
 * files move there and the rest is deleted. If none is, the old report goes back. */
static bool retire_or_restore(const struct staging *staging, const char *name) {
    int current = folder_open(staging->parent, staging->target);
    if (current < 0)
        return errno == ENOENT &&
               renameat(staging->parent, name, staging->parent, staging->target) == 0;
    bool ok = folder_retire(staging->parent, name, current);
    folder_close(current);
    return ok;
}

static bool clear_leftover(void *context, int parent, const char *name) {
    const struct staging *staging = context;
    bool own = staging->folder >= 0 && strcmp(name, staging->name) == 0;
    if (own || !starts_with(name, staging->prefix))
        return true;
    int folder = folder_open(parent, name);
    if (folder < 0)
        return errno == ENOENT || errno == EACCES || errno == ENOTDIR;
    bool ok = true;
    if (!is_busy(folder) && unlinkat(parent, name, AT_REMOVEDIR) != 0 && errno != ENOENT)
        ok = exists(folder, STAGING_MARK) ? folder_discard(parent, name)
                                          : retire_or_restore(staging, name);
    folder_close(folder);
    return ok;
}

/* Removes the staging folders of killed runs. One that was killed just after its swap has also left
 * STAGING_MARK in the published folder. */
static bool clear_leftovers(struct staging *staging) {
    char mark[sizeof staging->target + sizeof STAGING_MARK];
    string_format(mark, sizeof mark, "%s/" STAGING_MARK, staging->target);
    return (!exists(staging->parent, mark) || unlinkat(staging->parent, mark, 0) == 0) &&
           folder_each(staging->parent, clear_leftover, staging);
}

static bool write_file(const struct staging *staging, const char *name, int flags,
                       const struct text *content) {
    int file = openat(staging->folder, name, O_WRONLY | O_CLOEXEC | flags, 0666);
    if (file < 0)
        return false;
    bool ok = file_write_all(file, content);
    return close(file) == 0 && ok;
}

/* If the report's folder is a symbolic link, what it points to is replaced. */
static bool open_parent(struct staging *staging) {
    char path[PATH_MAX];
    if (!realpath(staging->path, path)) {
        if (errno != ENOENT)
            return false;
        string_format(path, sizeof path, "%s%s", staging->path[0] == '/' ? "" : "./",
                      staging->path);
    }
    char *name = strrchr(path, '/') + 1;
    string_format(staging->target, sizeof staging->target, "%s", name);
    string_format(staging->prefix, sizeof staging->prefix, ".puzzlestat-%016" PRIx64 "-",
                  hash_bytes(HASH_START, name, strlen(name)));
    *name = '\0';
    if (!path_make_folder(path))
        return false;
    staging->parent = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    return staging->parent >= 0;
}

static bool create_folder(struct staging *staging) {
    for (int attempt = 0;; attempt++) {
        string_format(staging->name, sizeof staging->name, "%s%d-%d", staging->prefix, getpid(),
                      attempt);
        if (mkdirat(staging->parent, staging->name, 0777) == 0)
            break;
        if (errno != EEXIST)
            return false;
    }
    staging->folder = folder_open(staging->parent, staging->name);
    return staging->folder >= 0 && !is_busy(staging->folder) &&
           write_file(staging, STAGING_MARK, O_CREAT | O_EXCL, &(struct text){0});
}

/* Gives the new folder the old one's owner, group and mode, as far as we are allowed to. */
static bool copy_permissions(const struct staging *staging) {
    struct stat old;
    if (fstatat(staging->parent, staging->target, &old, 0) != 0)
        return errno == ENOENT;
    if (faccessat(staging->parent, staging->target, R_OK | W_OK | X_OK, AT_EACCESS) != 0)
        return false;
    bool owned = fchown(staging->folder, old.st_uid, old.st_gid) == 0 ||
                 fchown(staging->folder, (uid_t)-1, old.st_gid) == 0;
    mode_t mode = (old.st_mode & (owned ? ALLPERMS : ACCESSPERMS)) | S_IRWXU;
    return fchmod(staging->folder, mode) == 0 || errno == EPERM || errno == ENOTSUP;
}

bool staging_begin(struct staging *staging, const char *path, const atomic_bool *stop,
                   struct error *error) {
    *staging = (struct staging){.path = path, .stop = stop, .parent = -1, .folder = -1};
    if (!open_parent(staging))
        return staging_fail(staging, error);
    if (!lock_parent(staging, error))
        return false;
    bool ok = (clear_leftovers(staging) && create_folder(staging) && copy_permissions(staging)) ||
              staging_fail(staging, error);
    flock(staging->parent, LOCK_UN);
    return ok;
}

/* The path is relative, so that the report and its config can move together, and so that a
 * published report says little about the machine. */
static bool note_config(struct staging *staging, const char *config) {
    char *folder = path_absolute(staging->path);
    char *target = folder ? path_absolute(config) : NULL;
    if (target) {
        char *list = string_printf("%s/" MANIFEST_NAME, folder);
        char *way = path_relative(list, target);
        string_format(staging->manifest.config, sizeof staging->manifest.config, "%s", way);
        free(way);
        free(list);
    }
    bool noted = target != NULL;
    free(target);
    free(folder);
    return noted;
}

static bool is_another_file(int folder, const char *noted, const char *config) {
    struct stat theirs;
    struct stat ours;
    if (fstatat(folder, noted, &theirs, 0) != 0 || !S_ISREG(theirs.st_mode))
        return false;
    return stat(config, &ours) != 0 || ours.st_dev != theirs.st_dev || ours.st_ino != theirs.st_ino;
}

bool staging_claim(struct staging *staging, const char *config, struct error *error) {
    struct manifest old = {0};
    int folder = folder_open(staging->parent, staging->target);
    bool ok = ((folder < 0 || manifest_read(&old, folder)) && note_config(staging, config)) ||
              staging_fail(staging, error);
    if (ok && folder >= 0 && is_another_file(folder, old.config, config)) {
        char other[2 * PATH_MAX];
        path_tidy(string_format(other, sizeof other, "%s/%s", staging->path, old.config));
        ok = FAIL(error, STATUS_FAILED,
                  "will not replace %s, which is the report of %s: rename one of the two configs, "
                  "choose another folder with --reports, or delete that report",
                  staging->path, other);
    }
    manifest_free(&old);
    folder_close(folder);
    return ok;
}

static bool extend(struct staging *staging, size_t file, int flags, const struct text *content,
                   struct error *error) {
    struct manifest_entry *entry = &staging->manifest.entries[file];
    if (!write_file(staging, entry->name, flags, content))
        return staging_fail(staging, error);
    entry->length += content->length;
    entry->hash = hash_bytes(entry->hash, content->data, content->length);
    return check_stop(staging, error);
}

bool staging_put(struct staging *staging, const char *name, const struct text *content,
                 size_t *file, struct error *error) {
    size_t index = staging->manifest.count;
    manifest_add(&staging->manifest, name);
    if (file)
        *file = index;
    return extend(staging, index, O_CREAT | O_EXCL, content, error);
}

bool staging_append(struct staging *staging, size_t file, const struct text *content,
                    struct error *error) {
    return extend(staging, file, O_APPEND, content, error);
}

/* Writes the manifest and flushes the files to disk. Many files are flushed together with the whole
 * file system, since that waits for the disk once rather than once for each. */
static bool list_and_sync(struct staging *staging, struct error *error) {
    struct text list = {0};
    manifest_write(&staging->manifest, &list);
    bool ok = write_file(staging, MANIFEST_NAME, O_CREAT | O_EXCL, &list) &&
              folder_sync(staging->folder, MANIFEST_NAME);
    text_free(&list);
    if (ok && staging->manifest.count > FILES_SYNCED_SINGLY && syncfs(staging->folder) == 0)
        return true;
    for (size_t i = 0; ok && i < staging->manifest.count; i++) {
        if (!check_stop(staging, error))
            return false;
        ok = folder_sync(staging->folder, staging->manifest.entries[i].name);
    }
    return ok || staging_fail(staging, error);
}

struct adoption {
    const struct staging *staging;
    struct manifest old;        /* of the report that is being replaced */
    char clash[FILE_NAME_SIZE]; /* a file that is in the way, or empty */
};

static bool adopt_entry(void *context, int folder, const char *name) {
    struct adoption *adoption = context;
    bool ours = strcmp(name, MANIFEST_NAME) == 0;
    if (!ours && !manifest_owns(&adoption->old, folder, name, &ours))
        return false;
    if (ours)
        return true;
    if (exists(adoption->staging->folder, name)) {
        string_format(adoption->clash, sizeof adoption->clash, "%s", name);
        return false;
    }
    struct stat status;
    if (linkat(folder, name, adoption->staging->folder, name, 0) == 0 ||
        fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW) != 0)
        return true;
    /* It will move after the swap, and a folder can do that only if it is writable. */
    return !S_ISDIR(status.st_mode) || faccessat(folder, name, W_OK, AT_EACCESS) == 0;
}

static bool adopt_users_files(const struct staging *staging, struct error *error) {
    struct adoption adoption = {.staging = staging};
    int old = folder_open(staging->parent, staging->target);
    bool ok =
        old >= 0 && manifest_read(&adoption.old, old) && folder_each(old, adopt_entry, &adoption);
    manifest_free(&adoption.old);
    folder_close(old);
    if (adoption.clash[0])
        return FAIL(error, STATUS_FAILED,
                    "will not replace %s/%s, which was edited or is not puzzlestat's: move it "
                    "away, or choose another folder with --reports",
                    staging->path, adoption.clash);
    return ok || staging_fail(staging, error);
}

/* Without an atomic exchange there is a moment with no report. If a kill lands in it, the next run
 * puts the old one back. */
static bool swap(const struct staging *staging) {
    int parent = staging->parent;
    if (renameat2(parent, staging->name, parent, staging->target, RENAME_EXCHANGE) == 0)
        return true;
    if (errno != EINVAL && errno != ENOSYS && errno != ENOTSUP && errno != EPERM)
        return false;
    char aside[sizeof staging->name + 4];
    string_format(aside, sizeof aside, "%s-old", staging->name);
    if (renameat(parent, staging->target, parent, aside) != 0)
        return false;
    if (renameat(parent, staging->name, parent, staging->target) == 0)
        return true;
    int cause = errno;
    if (retire_or_restore(staging, aside))
        errno = cause;
    return false;
}

static bool replace(struct staging *staging, struct error *error) {
    int parent = staging->parent;
    if (!clear_leftovers(staging))
        return staging_fail(staging, error);
    bool first = !exists(parent, staging->target);
    if (!first && !adopt_users_files(staging, error))
        return false;
    if (!folder_sync(staging->folder, ".") ||
        !(first ? renameat(parent, staging->name, parent, staging->target) == 0 : swap(staging)))
        return staging_fail(staging, error);
    folder_close(staging->folder);
    staging->folder = -1;
    /* The old report is now a leftover like any other. Users' folders are still in it, so a
     * passing fault gets a second try. */
    bool cleared = false;
    for (int attempt = 0; attempt < 2 && !cleared; attempt++)
        cleared = clear_leftovers(staging);
    return (cleared && folder_sync(parent, staging->target) && folder_sync(parent, ".")) ||
           staging_fail(staging, error);
}

bool staging_publish(struct staging *staging, struct error *error) {
    if (!list_and_sync(staging, error) || !lock_parent(staging, error))
        return false;
    bool ok = replace(staging, error);
    flock(staging->parent, LOCK_UN);
    return ok;
}

void staging_end(struct staging *staging) {
    /* If this fails, the next run clears it up. */
    if (staging->folder >= 0)
        folder_discard(staging->parent, staging->name);
    folder_close(staging->folder);
    folder_close(staging->parent);
    manifest_free(&staging->manifest);
}
