/* A shim over SQLite's default VFS, whose reads, writes, syncs, truncations and deletions fail. */
#include <errno.h>
#include <sqlite3.h>
#include <stdlib.h>

#include "base/clock.h"
#include "faults.h"

static sqlite3_vfs *real_vfs;

/* Lies behind the real VFS's file in memory, so that the methods we leave alone work as before. */
struct patch {
    sqlite3_io_methods methods;
    const sqlite3_io_methods *real;
};

static const sqlite3_io_methods *real(const sqlite3_file *file) {
    return ((const struct patch *)((const char *)file + real_vfs->szOsFile))->real;
}

/* SQLITE_OK, or the code with which this change to a file fails. */
static int verdict(int io_error) {
    fault_signal();
    if (fault_strikes(FAULT_FULL)) {
        errno = ENOSPC;
        return io_error == SQLITE_IOERR_WRITE ? SQLITE_FULL : io_error;
    }
    if (fault_strikes(FAULT_IO)) {
        errno = EIO;
        return io_error;
    }
    return SQLITE_OK;
}

static int shim_read(sqlite3_file *file, void *bytes, int length, sqlite3_int64 offset) {
    if (fault_strikes(FAULT_SLOW))
        clock_nap();
    if (!fault_strikes(FAULT_READ))
        return real(file)->xRead(file, bytes, length, offset);
    errno = EIO;
    return SQLITE_IOERR_READ;
}

/* The fault comes half-way, and leaves a torn page. */
static int shim_write(sqlite3_file *file, const void *bytes, int length, sqlite3_int64 offset) {
    int code = length > 1 ? real(file)->xWrite(file, bytes, length / 2, offset) : SQLITE_OK;
    if (code == SQLITE_OK)
        code = verdict(SQLITE_IOERR_WRITE);
    return code != SQLITE_OK ? code : real(file)->xWrite(file, bytes, length, offset);
}

static int shim_truncate(sqlite3_file *file, sqlite3_int64 size) {
    int code = verdict(SQLITE_IOERR_TRUNCATE);
    return code != SQLITE_OK ? code : real(file)->xTruncate(file, size);
}

/* The power stays on, so a real sync would only slow the tests down. */
static int shim_sync(sqlite3_file *file, int flags) {
    (void)file, (void)flags;
    return verdict(SQLITE_IOERR_FSYNC);
}

static int shim_map(sqlite3_file *file, int page, int size, int extend, void volatile **memory) {
    int code = extend ? verdict(SQLITE_IOERR_SHMSIZE) : SQLITE_OK;
    return code != SQLITE_OK ? code : real(file)->xShmMap(file, page, size, extend, memory);
}

static int shim_open(sqlite3_vfs *vfs, const char *name, sqlite3_file *file, int flags,
                     int *out_flags) {
    (void)vfs;
    int code = real_vfs->xOpen(real_vfs, name, file, flags, out_flags);
    if (!file->pMethods)
        return code;
    struct patch *patch = (struct patch *)((char *)file + real_vfs->szOsFile);
    *patch = (struct patch){*file->pMethods, file->pMethods};
    patch->methods.xRead = shim_read;
    patch->methods.xWrite = shim_write;
    patch->methods.xTruncate = shim_truncate;
    patch->methods.xSync = shim_sync;
    if (patch->methods.xShmMap)
        patch->methods.xShmMap = shim_map;
    file->pMethods = &patch->methods;
    return code;
}

static int shim_delete(sqlite3_vfs *vfs, const char *name, int sync_folder) {
    (void)vfs, (void)sync_folder;
    int code = verdict(SQLITE_IOERR_DELETE);
    return code != SQLITE_OK ? code : real_vfs->xDelete(real_vfs, name, 0);
}

WRAP(int, sqlite3_open_v2, (const char *name, sqlite3 **db, int flags, const char *vfs_name)) {
    static sqlite3_vfs shim;
    if (!real_vfs && (real_vfs = sqlite3_vfs_find(NULL))) {
        shim = *real_vfs;
        shim.zName = "faulty";
        shim.szOsFile += (int)sizeof(struct patch);
        shim.xOpen = shim_open;
        shim.xDelete = shim_delete;
        sqlite3_vfs_register(&shim, 1);
    }
    *db = NULL;
    return real_vfs ? real_sqlite3_open_v2(name, db, flags, vfs_name) : SQLITE_NOMEM;
}

WRAP(int, sqlite3_libversion_number, (void)) {
    const char *version = getenv("FAULT_VERSION");
    return version ? (int)strtol(version, NULL, 10) : real_sqlite3_libversion_number();
}
