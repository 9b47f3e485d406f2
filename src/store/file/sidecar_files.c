#include "store/file/sidecar_files.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <pwd.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/vfs.h>
#include <unistd.h>

#include "base/text.h"
#include "puzzlestat/count.h"
#include "store/file/lock.h"

enum { SIDECAR_PATH = PATH_MAX + 16, PERMISSIONS = 0777 };

static const char *const log_and_index[] = {SIDECAR_LOG, SIDECAR_INDEX};

static char *sidecar(const struct store *store, const char *suffix, char path[SIDECAR_PATH]) {
    return string_format(path, SIDECAR_PATH, "%s%s", store->absolute_path, suffix);
}

bool sidecars_allow_log(const struct store *store) {
    /* Values of f_type. */
    static const uint32_t local[] = {
        0xef53,     /* ext2, ext3 and ext4 */
        0x58465342, /* XFS */
        0x9123683e, /* Btrfs */
        0x2fc12fc1, /* ZFS */
        0xca451a4e, /* bcachefs */
        0xf2f52010, /* F2FS */
        0x3153464a, /* JFS */
        0x52654973, /* ReiserFS */
        0x3434,     /* NILFS */
        0x4d44,     /* FAT */
        0x2011bab0, /* exFAT */
        0x01021994, /* tmpfs */
        0x858458f6, /* ramfs */
        0x794c7630, /* overlayfs, whose writable layer is always local */
    };
    struct statfs system;
    if (fstatfs(store->fd, &system) != 0)
        return false;
    for (size_t i = 0; i < COUNT_OF(local); i++)
        if ((uint32_t)system.f_type == local[i])
            return true;
    return false;
}

off_t sidecar_size(const struct store *store, const char *suffix) {
    char path[SIDECAR_PATH];
    struct stat status;
    return stat(sidecar(store, suffix, path), &status) == 0 ? status.st_size : -1;
}

bool store_is_sidecar(const char *path) {
    const char *suffix = strrchr(path, '-');
    char database[PATH_MAX];
    return suffix &&
           (strcmp(suffix, SIDECAR_LOG) == 0 || strcmp(suffix, SIDECAR_INDEX) == 0 ||
            strcmp(suffix, SIDECAR_JOURNAL) == 0) &&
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

/* A log may hold commits, so its copy must be whole before it takes the log's name. */
static bool replace_by_copy(const struct store *store, const char *path) {
    char draft[SIDECAR_PATH];
    unlink(sidecar(store, SIDECAR_LOG "-new", draft));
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

static bool refuse_as_busy(const struct store *store, const char *path, struct error *error) {
    struct stat status = {0};
    const struct passwd *owner = stat(path, &status) == 0 ? getpwuid(status.st_uid) : NULL;
    return FAIL(error, STATUS_TRY_AGAIN,
                "%s is busy: %s is another user's (%s), and in use; ask them to close the "
                "database, and from then on open it yourself with 'sqlite3 -readonly', which "
                "leaves our own log files in place",
                store->path, path, owner ? owner->pw_name : DIGITS(status.st_uid));
}

static bool take_over(struct store *store, const char *suffix, struct error *error) {
    char path[SIDECAR_PATH];
    sidecar(store, suffix, path);
    for (int naps = 0; is_barred(path); naps++) {
        if (file_keep_sqlite_out(store)) {
            bool holds_commits =
                strcmp(suffix, SIDECAR_LOG) == 0 && sidecar_size(store, suffix) > 0;
            bool ok = (holds_commits ? replace_by_copy(store, path) : unlink(path) == 0) ||
                      FAIL(error, STATUS_FAILED,
                           "cannot write to %s, nor replace it: %s; ask its owner to let you", path,
                           strerror(errno));
            file_let_sqlite_in(store);
            return ok;
        }
        if (!wait_a_moment(store, naps))
            return refuse_as_busy(store, path, error);
    }
    return true;
}

bool sidecars_take_over(struct store *store, struct error *error) {
    return take_over(store, SIDECAR_LOG, error) && take_over(store, SIDECAR_INDEX, error);
}

/* This works by name, since closing the index would drop SQLite's locks on it. */
void sidecars_share(const struct store *store) {
    for (size_t i = 0; i < COUNT_OF(log_and_index); i++) {
        char path[SIDECAR_PATH];
        if (lchown(sidecar(store, log_and_index[i], path), (uid_t)-1, store->opened.st_gid) == 0)
            fchmodat(AT_FDCWD, path, store->opened.st_mode & PERMISSIONS, AT_SYMLINK_NOFOLLOW);
    }
}

/* Closing drops a process's POSIX locks on a file, but SQLite takes none on the log. */
void sidecars_start_flushing(const struct store *store) {
    char path[SIDECAR_PATH];
    int log = open(sidecar(store, SIDECAR_LOG, path), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (log < 0)
        return;
    sync_file_range(log, 0, 0, SYNC_FILE_RANGE_WRITE);
    close(log);
}
