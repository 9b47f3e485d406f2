/* The lock is an open-file-description lock on one byte of the database, far from the bytes that
 * SQLite locks. It follows the file through links, and the kernel drops it when its holder dies,
 * so there is never anything to clean up. */
#include "store/file/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/path.h"
#include "base/text.h"

static const off_t LOCK_BYTE = 0x70000000;

static struct flock lock_of(short type) {
    return (struct flock){.l_type = type, .l_whence = SEEK_SET, .l_start = LOCK_BYTE, .l_len = 1};
}

bool file_has_writer(const struct store *store) {
    struct flock lock = lock_of(F_RDLCK);
    return fcntl(store->fd, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

static const char *folder_of(const char *path, char folder[PATH_MAX]) {
    const char *slash = strrchr(path, '/');
    return slash ? string_format(folder, PATH_MAX, "%.*s/", (int)(slash - path), path) : ".";
}

bool file_is_writable(const struct store *store) {
    char folder[PATH_MAX];
    return access(store->absolute_path, W_OK) == 0 &&
           access(folder_of(store->absolute_path, folder), W_OK) == 0;
}

static int open_file(const struct store *store) {
    enum store_mode mode = store->options.mode;
    /* O_NONBLOCK keeps a named pipe from hanging us before we can refuse it. */
    int flags = O_CLOEXEC | O_NONBLOCK | (mode >= STORE_UPDATE ? O_RDWR : O_RDONLY);
    if (mode == STORE_CREATE) {
        /* One level only: a longer missing path is more likely a slip, or a disk not mounted. */
        char folder[PATH_MAX];
        mkdir(folder_of(store->path, folder), 0777);
        flags |= O_CREAT;
    }
    int fd = open(store->path, flags, 0666);
    if (fd < 0 || fd > STDERR_FILENO)
        return fd;
    /* We were started with a standard stream closed, and would print into the database. */
    int moved = fcntl(fd, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    close(fd);
    return moved;
}

static bool cannot_open(const struct store *store, struct error *error) {
    return FAIL(error, STATUS_FAILED, "cannot open %s: %s", store->path, strerror(errno));
}

static bool open_regular_file(struct store *store, struct error *error) {
    bool existed = access(store->path, F_OK) == 0;
    store->fd = open_file(store);
    if (store->fd < 0 && errno == ENOENT && store->options.mode != STORE_CREATE)
        return store->options.optional ||
               FAIL(error, STATUS_BAD_INPUT,
                    "there is no database at %s; 'puzzlestat run' makes one", store->path);
    if (store->fd < 0 || fstat(store->fd, &store->opened) != 0)
        return cannot_open(store, error);
    store->created = !existed;
    return S_ISREG(store->opened.st_mode) ||
           FAIL(error, STATUS_BAD_INPUT, "%s is not a regular file", store->path);
}

/* Its last holder may have filled the file, or removed it, between our opening and our locking. */
static bool is_still_there(struct store *store) {
    struct stat status;
    if (stat(store->path, &status) != 0 || status.st_dev != store->opened.st_dev ||
        status.st_ino != store->opened.st_ino)
        return false;
    store->opened = status;
    store->created &= status.st_size == 0;
    return true;
}

/* Each try opens the file anew, so a wait ends on the file that bears the name by then. */
static bool open_and_lock(struct store *store, struct error *error) {
    enum store_mode mode = store->options.mode;
    for (; open_regular_file(store, error); clock_nap()) {
        if (store->fd < 0 || mode == STORE_READ || mode == STORE_REPORT)
            return true;
        struct flock lock = lock_of(mode == STORE_INPUT ? F_RDLCK : F_WRLCK);
        bool locked = fcntl(store->fd, F_OFD_SETLK, &lock) == 0;
        if (!locked && errno != EAGAIN && errno != EACCES)
            return FAIL(error, STATUS_FAILED,
                        "cannot lock %s: %s; use a file system that supports locks", store->path,
                        strerror(errno));
        if (locked && is_still_there(store))
            return true;
        if (!store->options.wait || sql_told_to_stop(store))
            return FAIL(error, STATUS_TRY_AGAIN, "%s is busy: another puzzlestat is using it",
                        store->path);
        close(store->fd);
    }
    return false;
}

bool file_claim(struct store *store, struct error *error) {
    if (!open_and_lock(store, error))
        return false;
    if (store->fd < 0)
        return true;
    store->absolute_path = path_absolute(store->path);
    if (!store->absolute_path)
        return cannot_open(store, error);
    enum store_mode mode = store->options.mode;
    store->in_use = file_has_writer(store);
    store->writable = mode >= STORE_REPORT && !store->in_use && file_is_writable(store);
    return store->writable || mode < STORE_UPDATE ||
           FAIL(error, STATUS_FAILED, "cannot write to %s: its folder must be writable too",
                store->path);
}

bool file_held_still(const struct store *store, struct error *error) {
    const struct timespec *then = &store->opened.st_mtim;
    struct stat now;
    if (!store->unguarded || (fstat(store->fd, &now) == 0 && now.st_mtim.tv_sec == then->tv_sec &&
                              now.st_mtim.tv_nsec == then->tv_nsec))
        return true;
    return FAIL(error, STATUS_TRY_AGAIN, "%s changed while it was being read; try again",
                store->path);
}

bool file_is_remote(const struct store *store) {
    /* Values of f_type. FUSE covers sshfs, GlusterFS and the like. */
    static const uint32_t remote[] = {
        0x6969,     /* NFS */
        0x517b,     /* SMB */
        0xff534d42, /* CIFS */
        0xfe534d42, /* SMB2 */
        0x0bd00bd0, /* Lustre */
        0x47504653, /* GPFS */
        0x19830326, /* BeeGFS */
        0x00c36400, /* Ceph */
        0xaad7aaea, /* PanFS */
        0x5346414f, /* OpenAFS */
        0x6b414653, /* kAFS */
        0x01161970, /* GFS2 */
        0x7461636f, /* OCFS2 */
        0x01021997, /* 9P */
        0x65735546, /* FUSE */
    };
    struct statfs system;
    if (fstatfs(store->fd, &system) != 0)
        return true;
    for (size_t i = 0; i < COUNT_OF(remote); i++)
        if ((uint32_t)system.f_type == remote[i])
            return true;
    return false;
}

enum { COMPANION_PATH = PATH_MAX + 16 };

static char *companion(const struct store *store, const char *suffix, char path[COMPANION_PATH]) {
    return string_format(path, COMPANION_PATH, "%s%s", store->absolute_path, suffix);
}

off_t file_companion_size(const struct store *store, const char *suffix) {
    char path[COMPANION_PATH];
    struct stat status;
    return stat(companion(store, suffix, path), &status) == 0 ? status.st_size : -1;
}

/* Closing drops a process's POSIX locks on a file, but SQLite takes none on the log. */
void file_start_flushing_log(const struct store *store) {
    char path[COMPANION_PATH];
    int log = open(companion(store, "-wal", path), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (log < 0)
        return;
    sync_file_range(log, 0, 0, SYNC_FILE_RANGE_WRITE);
    close(log);
}
