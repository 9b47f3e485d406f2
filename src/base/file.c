/* The content goes to a draft in the same folder, which is flushed and then renamed over the old
 * file. Just before the rename, the record gets the hashes of both the old and the new content, so
 * whichever of them a kill leaves in place is still known to be ours. */
#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/hash.h"
#include "base/path.h"

#define RECORD_HEADING "# Hashes of what puzzlestat wrote, so that it spares your edits: %s\n"

enum { MOST_LINKS = 40, RECORD_LIMIT = 1000, HASH_TEXT = 18, NAME_ROOM = PATH_MAX + 32 };

/* Where a path leads, and what is there now. */
struct target {
    char path[NAME_ROOM], record[NAME_ROOM];
    int folder_length; /* of `path`, with the slash */
    bool exists, is_stream;
    struct stat status;       /* if it exists */
    char old_hash[HASH_TEXT]; /* as a line of the record; "" if the file is missing or empty */
};

bool file_write_all(int descriptor, const struct text *content) {
    for (size_t done = 0; done < content->length;) {
        ssize_t length =
            TEMP_FAILURE_RETRY(write(descriptor, content->data + done, content->length - done));
        if (length <= 0)
            return false;
        done += length;
    }
    return true;
}

bool file_hash(int folder, const char *name, uint64_t *hash) {
    int file = openat(folder, name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return false;
    char block[1 << 15];
    ssize_t length;
    *hash = HASH_START;
    while ((length = TEMP_FAILURE_RETRY(read(file, block, sizeof block))) > 0)
        *hash = hash_bytes(*hash, block, length);
    return close(file) == 0 && length == 0;
}

static char *hash_line(uint64_t hash, char line[HASH_TEXT]) {
    return string_format(line, HASH_TEXT, "%016" PRIx64 "\n", hash);
}

/* Links are followed one by one, since the last may point to a file that is still to be made, or
 * to an open descriptor, as /dev/stdout does. Sets errno on failure. */
static bool find_target(const char *path, struct target *target) {
    *target = (struct target){0};
    string_format(target->path, sizeof target->path, "%s", path);
    for (int links = 0; links < MOST_LINKS; links++) {
        const char *slash = strrchr(target->path, '/');
        int folder = target->folder_length = slash ? (int)(slash + 1 - target->path) : 0;
        string_format(target->record, sizeof target->record, "%.*s.%s.puzzlestat", folder,
                      target->path, target->path + folder);
        target->exists = lstat(target->path, &target->status) == 0;
        if (!target->exists)
            return errno == ENOENT;
        mode_t mode = target->status.st_mode;
        target->is_stream = path_is_stream(target->path) || S_ISFIFO(mode) || S_ISCHR(mode);
        if (target->is_stream || !S_ISLNK(mode))
            return true;
        char link[PATH_MAX] = "";
        if (readlink(target->path, link, sizeof link - 1) < 0)
            return false;
        int kept = link[0] == '/' ? 0 : folder;
        string_format(target->path + kept, sizeof target->path - kept, "%s", link);
    }
    errno = ELOOP;
    return false;
}

static bool cannot(const char *verb, const char *path, struct error *error) {
    return FAIL(error, STATUS_FAILED, "cannot %s %s: %s", verb, path, strerror(errno));
}

static bool check_unedited(const char *path, const struct target *target, const char *kind,
                           enum file_policy policy, struct error *error) {
    struct text record = {0};
    bool recorded = text_read_file(&record, target->record, RECORD_LIMIT) == 0;
    bool unedited = strstr(text_string(&record), target->old_hash);
    bool same_kind = strstr(text_string(&record), kind);
    text_free(&record);
    if (recorded ? unedited && same_kind : policy == FILE_IN_OUR_FOLDER)
        return true;
    return FAIL(error, STATUS_BAD_INPUT, "will not replace %s, which %s%s; move it away%s", path,
                unedited   ? "is not "
                : recorded ? "was edited after puzzlestat wrote it"
                           : "may hold your own work",
                unedited ? kind : "",
                policy == FILE_IN_OUR_FOLDER ? "" : ", or choose another name");
}

/* A file whose hash is `new_hash` loses nothing by being replaced, whoever wrote it. */
static bool check_target(const char *path, const char *kind, enum file_policy policy,
                         const char *new_hash, struct target *target, struct error *error) {
    if (policy == FILE_REPLACE_NOTHING && lstat(path, &target->status) == 0)
        return FAIL(error, STATUS_BAD_INPUT,
                    "%s already exists, and is left as it is; name another directory", path);
    if (!find_target(path, target))
        return cannot("write", path, error);
    if (!target->exists || target->is_stream)
        return true;
    if (!S_ISREG(target->status.st_mode))
        return FAIL(error, STATUS_BAD_INPUT, "%s is %s; name a file", path,
                    S_ISDIR(target->status.st_mode) ? "a folder" : "a socket or a disk");
    if (faccessat(AT_FDCWD, target->path, W_OK, AT_EACCESS) != 0)
        return cannot("write", path, error);
    if (target->status.st_size == 0)
        return true;
    uint64_t hash;
    if (!file_hash(AT_FDCWD, target->path, &hash))
        return cannot("read", path, error);
    return strcmp(hash_line(hash, target->old_hash), new_hash) == 0 ||
           check_unedited(path, target, kind, policy, error);
}

bool file_check(const char *path, const char *kind, enum file_policy policy, struct error *error) {
    return strcmp(path, "-") == 0 ||
           check_target(path, kind, policy, "", &(struct target){0}, error);
}

/* Only root can keep the owner. If we cannot keep the group either, our own gets no more than
 * everyone had. */
static bool copy_permissions(int file, const struct stat *old) {
    bool same_group =
        fchown(file, old->st_uid, old->st_gid) == 0 || fchown(file, (uid_t)-1, old->st_gid) == 0;
    mode_t mode = old->st_mode & ACCESSPERMS;
    if (!same_group)
        mode &= ~S_IRWXG | mode << 3;
    return fchmod(file, mode) == 0 || errno == EPERM || errno == ENOTSUP;
}

/* The name is random, since hosts that share a folder can have the same process numbers. */
static bool write_draft(const struct target *target, const struct text *content,
                        char draft[NAME_ROOM]) {
    uint64_t random;
    if (getentropy(&random, sizeof random) != 0)
        return false;
    string_format(draft, NAME_ROOM, "%.*s.puzzlestat-%" PRIx64, target->folder_length, target->path,
                  random);
    int file = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, target->exists ? 0600 : 0666);
    if (file < 0)
        return false;
    bool ok = (!target->exists || copy_permissions(file, &target->status)) &&
              file_write_all(file, content) && fsync(file) == 0;
    return close(file) == 0 && ok;
}

static bool replace(const char *path, const struct target *target, const struct text *content,
                    const struct text *record, struct error *error) {
    char draft[NAME_ROOM] = "";
    char record_draft[NAME_ROOM] = "";
    if (write_draft(target, content, draft) &&
        (!record || (write_draft(target, record, record_draft) &&
                     rename(record_draft, target->record) == 0)) &&
        rename(draft, target->path) == 0)
        return true;
    cannot("write", path, error);
    unlink(draft);
    unlink(record_draft);
    return false;
}

/* It appends, since the shell's >> may have put a file behind /dev/stdout. */
static bool write_stream(const char *path, const struct text *content) {
    int stream = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
    if (stream < 0)
        return false;
    bool ok = file_write_all(stream, content);
    return close(stream) == 0 && ok;
}

bool file_write(const char *path, const struct text *content, const char *kind,
                enum file_policy policy, struct error *error) {
    if (strcmp(path, "-") == 0) {
        fputs(text_string(content), stdout); /* main reports a failure */
        return true;
    }
    struct target target;
    char new_hash[HASH_TEXT];
    hash_line(hash_bytes(HASH_START, content->data, content->length), new_hash);
    if (!check_target(path, kind, policy, new_hash, &target, error))
        return false;
    if (target.is_stream)
        return write_stream(path, content) || cannot("write", path, error);
    struct text record = {0};
    text_printf(&record, RECORD_HEADING "%s%s", kind, new_hash, target.old_hash);
    bool ok =
        replace(path, &target, content, policy == FILE_REPLACE_NOTHING ? NULL : &record, error);
    text_free(&record);
    return ok;
}
