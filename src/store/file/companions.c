#include "store/file/companions.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/sendfile.h>
#include <unistd.h>

#include "base/text.h"
#include "store/file/lock.h"

enum { COMPANION_PATH = PATH_MAX + 16, PERMISSIONS = 0777 };

static const char *const log_and_index[] = {COMPANION_LOG, COMPANION_INDEX};

static char *companion(const struct store *store, const char *suffix, char path[COMPANION_PATH]) {
    return string_format(path, COMPANION_PATH, "%s%s", store->absolute_path, suffix);
}

off_t companion_size(const struct store *store, const char *suffix) {
    char path[COMPANION_PATH];
    struct stat status;
    return stat(companion(store, suffix, path), &status) == 0 ? status.st_size : -1;
}

bool store_is_companion(const char *path) {
    const char *suffix = strrchr(path, '-');
    char database[PATH_MAX];
    return suffix &&
           (strcmp(suffix, COMPANION_LOG) == 0 || strcmp(suffix, COMPANION_INDEX) == 0 ||
            strcmp(suffix, COMPANION_JOURNAL) == 0) &&
           access(string_format(database, sizeof database, "%.*s", (int)(suffix - path), path),
                  F_OK) == 0;
}

static bool is_barred(const char *path) {
    return access(path, W_OK) != 0 && errno == EACCES;
}

static bool copy_contents(int to, const char *path) {
    int from = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOFOLLOW);
    if (from < 0)
        return false;
    ssize_t sent;
    while ((sent = sendfile(to, from, NULL, INT_MAX)) > 0)
        continue;
    close(from);
    return sent == 0 && fsync(to) == 0;
}

/* A log may hold commits, so the name is never without them. */
static bool replace_by_copy(const struct store *store, const char *path) {
    char draft[COMPANION_PATH];
    unlink(companion(store, COMPANION_LOG "-new", draft));
    int copy =
        open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, store->opened.st_mode & PERMISSIONS);
    if (copy < 0)
        return false;
    bool ok = copy_contents(copy, path) && rename(draft, path) == 0;
    int cause = errno;
    close(copy);
    unlink(draft);
    errno = cause;
    return ok;
}

static bool take_over(struct store *store, const char *suffix, struct error *error) {
    char path[COMPANION_PATH];
    companion(store, suffix, path);
    for (int naps = 0; is_barred(path); naps++) {
        if (file_keep_sqlite_out(store)) {
            bool holds_commits =
                strcmp(suffix, COMPANION_LOG) == 0 && companion_size(store, suffix) > 0;
            bool ok = (holds_commits ? replace_by_copy(store, path) : unlink(path) == 0) ||
                      FAIL(error, STATUS_FAILED,
                           "cannot write to %s, nor replace it: %s; ask its owner to let you", path,
                           strerror(errno));
            file_let_sqlite_in(store);
            return ok;
        }
        if (!sql_nap(store, naps))
            return FAIL(
                error, STATUS_TRY_AGAIN,
                "%s is busy: %s is another user's, and in use until they close the database",
                store->path, path);
    }
    return true;
}

bool companions_take_over(struct store *store, struct error *error) {
    return take_over(store, COMPANION_LOG, error) && take_over(store, COMPANION_INDEX, error);
}

/* By name, since to close the index would drop SQLite's locks on it. */
void companions_share(const struct store *store) {
    for (size_t i = 0; i < COUNT_OF(log_and_index); i++) {
        char path[COMPANION_PATH];
        if (lchown(companion(store, log_and_index[i], path), (uid_t)-1, store->opened.st_gid) == 0)
            fchmodat(AT_FDCWD, path, store->opened.st_mode & PERMISSIONS, AT_SYMLINK_NOFOLLOW);
    }
}

/* Closing drops a process's POSIX locks on a file, but SQLite takes none on the log. */
void companions_start_flushing(const struct store *store) {
    char path[COMPANION_PATH];
    int log = open(companion(store, COMPANION_LOG, path), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (log < 0)
        return;
    sync_file_range(log, 0, 0, SYNC_FILE_RANGE_WRITE);
    close(log);
}
