#include "base/path.h"

#include <ctype.h>
#include <errno.h>
#include <fnmatch.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"

char *path_folder(const char *path) {
    const char *slash = strrchr(path, '/');
    return must_have(slash ? strndup(path, slash == path ? 1 : slash - path) : strdup("."));
}

char *path_absolute(const char *path) {
    char *resolved = realpath(path, NULL);
    if (!resolved && errno == ENOMEM)
        out_of_memory();
    if (resolved || strcmp(path, ".") == 0 || strcmp(path, "/") == 0)
        return resolved;
    const char *slash = strrchr(path, '/');
    char *folder = path_folder(path);
    char *base = path_absolute(folder);
    if (base)
        resolved = string_printf("%s/%s", base[1] ? base : "", slash ? slash + 1 : path);
    free(base);
    free(folder);
    return resolved;
}

char *path_relative(const char *file, const char *target) {
    size_t shared = 0;
    for (size_t i = 0; file[i] && file[i] == target[i]; i++)
        if (file[i] == '/')
            shared = i + 1;
    struct text way = {0};
    for (const char *c = file + shared; *c; c++)
        if (*c == '/')
            text_puts(&way, "../");
    text_puts(&way, target + shared);
    return way.data;
}

/* The length of a "./" or "folder/../" at `part`, which starts a part of `path`. It is 0 if there
 * is none, or if dropping it would change what the path names. */
static size_t idle_length(char *path, char *part) {
    size_t length = strcspn(part, "/");
    if (starts_with(part, "./"))
        return 2;
    if (length == 0 || starts_with(part, "../") || !starts_with(part + length, "/../"))
        return 0;
    struct stat status;
    part[length] = '\0';
    bool plain = lstat(path, &status) == 0 && S_ISDIR(status.st_mode);
    part[length] = '/';
    return plain ? length + strlen("/../") : 0;
}

void path_tidy(char *path) {
    for (char *part = path; strchr(part, '/');) {
        size_t idle = idle_length(path, part);
        if (idle > 0 && part[idle] != '\0' && part[idle] != '/') {
            memmove(part, part + idle, strlen(part + idle) + 1);
            part = path;
        } else {
            part = strchr(part, '/') + 1;
        }
    }
}

bool path_check(const char *typed, struct error *error) {
    size_t head = strcspn(typed, "/\\");
    if (head > 2 && starts_with(typed + head - 1, "://")) {
        const char *file = typed + head + 2;
        file += *file == '/' && !starts_with(typed, "file:"); /* as SQLAlchemy writes it */
        return FAIL(error, STATUS_BAD_INPUT,
                    "'%.200s' is a URL; write only the path on this machine, such as %.200s", typed,
                    *file && *file != ':' &&
                            (starts_with(typed, "file:") || strcasestr(typed, "sqlite"))
                        ? file
                        : "results.db");
    }
    if (head == 2 && isalpha((unsigned char)typed[0]) && typed[1] == ':' && typed[head])
        return FAIL(error, STATUS_BAD_INPUT,
                    "'%.200s' is a Windows path; under WSL, that drive is /mnt/%c", typed,
                    tolower((unsigned char)typed[0]));
    if (typed[0] == '$' && typed[head] == '/')
        return FAIL(error, STATUS_BAD_INPUT, "'%.*s' was not expanded; write the path in full",
                    (int)MIN(head, 200), typed);
    return true;
}

bool path_check_database(const char *typed, struct error *error) {
    if (starts_with(typed, "./") || starts_with(typed, "/"))
        return true;
    const char *cause = NULL;
    if (strcasestr(typed, ":memory:") || strstr(typed, "mode=memory") || strcmp(typed, "-") == 0)
        cause = "names no file, and results are always kept in one";
    else if (fnmatch("?(jdbc:)@(file|sqlite|sqlite3):*", typed, FNM_EXTMATCH | FNM_CASEFOLD) == 0 ||
             fnmatch("*[?]*=*", typed, 0) == 0)
        cause = "is a URI, not a path";
    return !cause || FAIL(error, STATUS_BAD_INPUT,
                          "'%.200s' %s; write a path such as results.db, or './%.200s' for a file "
                          "of that very name",
                          typed, cause, typed);
}

bool path_is_stream(const char *path) {
    return strcmp(path, "/dev/stdin") == 0 || fnmatch("/dev/fd/*", path, FNM_PATHNAME) == 0 ||
           fnmatch("/proc/*/fd/*", path, FNM_PATHNAME) == 0;
}

bool path_make_folder(const char *path) {
    char part[PATH_MAX];
    size_t length = strlen(path);
    if (length >= sizeof part) {
        errno = ENAMETOOLONG;
        return false;
    }
    for (size_t end = 1; end <= length; end++) {
        if (end < length && path[end] != '/')
            continue;
        string_format(part, end + 1, "%s", path);
        if (access(part, F_OK) != 0 && mkdir(part, 0777) != 0 && errno != EEXIST)
            return false;
    }
    return true;
}
