/* Each lock is an open-file-description lock on bytes of the database. It follows the file through
 * links, and the kernel drops it when its holder dies, so there is never anything to clean up.
 *
 * A run, merge or prune first takes the job's lock, which turns a second one away at once. It then
 * takes the writer's lock. A report is brief, so it takes only the writer's lock, and a job waits
 * for that. */
#include "store/file/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/path.h"
#include "base/text.h"

/* Half a minute, for a user's own write or a report to finish. */
enum { PATIENCE_IN_NAPS = 1500 };

bool wait_a_moment(const struct store *store, int naps) {
    if (told_to_stop(store) || (naps >= PATIENCE_IN_NAPS && !store->options.wait))
        return false;
    clock_nap();
    return true;
}

struct lock_range {
    off_t start, length;
};

static const struct lock_range JOB_LOCK = {0x70000000, 1};
static const struct lock_range WRITER_LOCK = {0x70000001, 1};
/* The lock-byte page of SQLite's file format. */
static const struct lock_range SQLITE_LOCKS = {0x40000000, 512};

static struct flock lock_of(struct lock_range range, short type) {
    return (struct flock){
        .l_type = type, .l_whence = SEEK_SET, .l_start = range.start, .l_len = range.length};
}

static bool set_lock(const struct store *store, struct lock_range range, short type) {
    struct flock lock = lock_of(range, type);
    return fcntl(store->fd, F_OFD_SETLK, &lock) == 0;
}

/* After set_lock has failed: whether that is only because another holds the lock. */
static bool is_taken(void) {
    return errno == EAGAIN || errno == EACCES;
}

bool file_has_writer(const struct store *store) {
    struct flock lock = lock_of(JOB_LOCK, F_RDLCK);
    return fcntl(store->fd, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

void file_give_up_writing(struct store *store) {
    store->writable = false;
    set_lock(store, WRITER_LOCK, F_UNLCK);
}

bool file_keep_sqlite_out(const struct store *store) {
    return set_lock(store, SQLITE_LOCKS, F_WRLCK);
}

void file_let_sqlite_in(const struct store *store) {
    set_lock(store, SQLITE_LOCKS, F_UNLCK);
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
    bool writes = mode >= STORE_UPDATE || (mode == STORE_REPORT && access(store->path, W_OK) == 0);
    /* O_NONBLOCK keeps a named pipe from hanging us before we can refuse it. */
    int flags = O_CLOEXEC | O_NONBLOCK | (writes ? O_RDWR : O_RDONLY);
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

static bool cannot_lock(const struct store *store, struct error *error) {
    return FAIL(error, STATUS_FAILED, "cannot lock %s: %s; use a file system that supports locks",
                store->path, strerror(errno));
}

static bool busy(const struct store *store, struct error *error) {
    return FAIL(error, STATUS_TRY_AGAIN, "%s is busy: another puzzlestat is using it", store->path);
}

/* Each try opens the file anew, so a wait ends on the file that bears the name by then. */
static bool open_for_job(struct store *store, struct error *error) {
    enum store_mode mode = store->options.mode;
    for (; open_regular_file(store, error); clock_nap()) {
        if (store->fd < 0 || mode == STORE_READ || mode == STORE_REPORT)
            return true;
        bool locked = set_lock(store, JOB_LOCK, mode == STORE_INPUT ? F_RDLCK : F_WRLCK);
        if (!locked && !is_taken())
            return cannot_lock(store, error);
        if (locked && is_still_there(store))
            return true;
        if (!store->options.wait || told_to_stop(store))
            return busy(store, error);
        close(store->fd);
    }
    return false;
}

/* A report gives way to a job, and then only reads. */
static bool become_writer(struct store *store, struct error *error) {
    for (int naps = 0; !(store->in_use = file_has_writer(store)); naps++) {
        store->writable = set_lock(store, WRITER_LOCK, F_WRLCK);
        if (store->writable)
            return true;
        if (!is_taken())
            return cannot_lock(store, error);
        if (!wait_a_moment(store, naps))
            return busy(store, error);
    }
    return true;
}

bool file_open_and_lock(struct store *store, struct error *error) {
    if (!open_for_job(store, error))
        return false;
    if (store->fd < 0)
        return true;
    store->absolute_path = path_absolute(store->path);
    if (!store->absolute_path)
        return cannot_open(store, error);
    if (store->options.mode >= STORE_REPORT && file_is_writable(store))
        return become_writer(store, error);
    store->in_use = file_has_writer(store);
    return store->options.mode < STORE_UPDATE ||
           FAIL(error, STATUS_FAILED, "cannot write to %s: its folder must be writable too",
                store->path);
}

bool file_check_unchanged(const struct store *store, struct error *error) {
    const struct timespec *then = &store->opened.st_mtim;
    struct stat now;
    if (!store->is_unlocked || (fstat(store->fd, &now) == 0 && now.st_mtim.tv_sec == then->tv_sec &&
                                now.st_mtim.tv_nsec == then->tv_nsec))
        return true;
    return FAIL(error, STATUS_TRY_AGAIN, "%s changed while it was being read; try again",
                store->path);
}

/* The first two locks of the log's index are for writing and for checkpoints, and both are only
 * ever exclusive: https://www.sqlite.org/walformat.html. Recovery takes the second together with
 * the one after it. */
enum { JOINED_LOCKS = 2 };

static int lock_log(sqlite3_file *file, int first, int count, int flags) {
    struct joined_locks *locks = (struct joined_locks *)file->pMethods;
    int (*own)(sqlite3_file *, int, int, int) = locks->own_methods->xShmLock;
    if (first >= JOINED_LOCKS)
        return own(file, first, count, flags);
    bool takes = flags & SQLITE_SHM_LOCK;
    /* Only the first holder locks the pair, and only the last unlocks it. */
    int start = locks->holders == (takes ? 0 : 1) ? 0 : JOINED_LOCKS;
    int end = MAX(first + count, JOINED_LOCKS);
    int code = start < end ? own(file, start, end - start, flags) : SQLITE_OK;
    if (code == SQLITE_OK || !takes)
        locks->holders += takes ? 1 : -1;
    return code;
}

void file_join_log_locks(struct store *store) {
    sqlite3_file *file = NULL;
    sqlite3_file_control(store->db, "main", SQLITE_FCNTL_FILE_POINTER, (void *)&file);
    store->log_locks = (struct joined_locks){*file->pMethods, file->pMethods, 0};
    store->log_locks.methods.xShmLock = lock_log;
    file->pMethods = &store->log_locks.methods;
}
