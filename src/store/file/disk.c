#include "store/file/disk.h"

#include <libgen.h>
#include <sys/vfs.h>

#include "base/text.h"

bool disk_is_local(const struct store *store) {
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

static uint64_t room(const struct statfs *system) {
    return (uint64_t)system->f_bavail * (uint64_t)system->f_bsize;
}

/* The temporary file is gone by now, so its disk no longer looks full, only smaller. */
static bool has_less_room(const struct store *store, const char *folder) {
    struct stat status;
    struct statfs temporary;
    struct statfs own;
    return stat(folder, &status) == 0 && status.st_dev != store->opened.st_dev &&
           statfs(folder, &temporary) == 0 && fstatfs(store->fd, &own) == 0 &&
           room(&temporary) < room(&own);
}

bool disk_blames_temporary_folder(const struct store *store, char *folder, size_t size) {
    char *file = NULL;
    sqlite3_file_control(store->db, NULL, SQLITE_FCNTL_TEMPFILENAME, (void *)&file);
    if (!file)
        return false;
    string_format(folder, size, "%s", dirname(file));
    sqlite3_free(file);
    return store->is_copy || has_less_room(store, folder);
}
