/* The system calls that write the report, and the one that tells a network file system. */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/vfs.h>
#include <unistd.h>

#include "faults.h"

static bool fails(void) {
    fault_signal();
    if (!fault_strikes(FAULT_REPORT))
        return false;
    errno = ENOSPC;
    return true;
}

/* Long writes come up short, so that a fault can leave half a file. */
WRAP(ssize_t, write, (int file, const void *bytes, size_t length)) {
    enum { LONGEST = 32768 };
    return fails() ? -1 : real_write(file, bytes, length < LONGEST ? length : LONGEST);
}

/* As in vfs.c, nothing is really synced. */
WRAP(int, fsync, (int file)) {
    (void)file;
    return fails() ? -1 : 0;
}

WRAP(int, openat, (int folder, const char *name, int flags, mode_t mode)) {
    return flags & O_CREAT && fails() ? -1 : real_openat(folder, name, flags, mode);
}

WRAP(int, mkdirat, (int folder, const char *name, mode_t mode)) {
    return fails() ? -1 : real_mkdirat(folder, name, mode);
}

WRAP(int, unlinkat, (int folder, const char *name, int flags)) {
    return fails() ? -1 : real_unlinkat(folder, name, flags);
}

WRAP(int, linkat, (int from, const char *name, int to, const char *new_name, int flags)) {
    return fails() ? -1 : real_linkat(from, name, to, new_name, flags);
}

WRAP(int, renameat, (int from, const char *name, int to, const char *new_name)) {
    return fails() ? -1 : real_renameat(from, name, to, new_name);
}

WRAP(int, renameat2, (int from, const char *name, int to, const char *new_name, unsigned flags)) {
    return fails() ? -1 : real_renameat2(from, name, to, new_name, flags);
}

WRAP(int, fstatfs, (int file, struct statfs *system)) {
    int result = real_fstatfs(file, system);
    const char *type = getenv("FAULT_REMOTE");
    if (type)
        system->f_type = strtol(type, NULL, 0);
    return result;
}
