#include "command/output_file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

static bool check_is_ours(const char *path, const struct output_kind *kind, struct error *error) {
    char start[OUTPUT_MARK_WITHIN];
    FILE *file = fopen(path, "r");
    size_t length = file ? fread(start, 1, sizeof start, file) : 0;
    int cause = !file || ferror(file) ? errno : 0;
    if (file)
        fclose(file);
    if (cause)
        return FAIL(error, STATUS_FAILED, "cannot read %s: %s", path, strerror(cause));
    if (!memmem(start, length, kind->mark, strlen(kind->mark)))
        return FAIL(error, STATUS_BAD_INPUT,
                    "%s exists and is not %s; remove it or choose another name", path, kind->noun);
    return true;
}

bool output_file_check(const char *path, const struct output_kind *kind, struct error *error) {
    struct stat status;
    if (strcmp(path, "-") == 0 || stat(path, &status) != 0 || S_ISFIFO(status.st_mode) ||
        S_ISCHR(status.st_mode))
        return true;
    if (S_ISDIR(status.st_mode))
        return FAIL(error, STATUS_BAD_INPUT, "%s is a folder; name a file, such as %s", path,
                    kind->example);
    return (S_ISREG(status.st_mode) && status.st_size == 0) || check_is_ours(path, kind, error);
}

bool output_file_write(const char *path, const struct output_kind *kind, const struct text *content,
                       struct error *error) {
    if (strcmp(path, "-") == 0) {
        fputs(text_string(content), stdout); /* main reports a failure */
        return true;
    }
    if (!output_file_check(path, kind, error))
        return false;
    FILE *file = fopen(path, "w");
    int cause = !file || fputs(text_string(content), file) == EOF ? errno : 0;
    if (file && fclose(file) != 0 && !cause)
        cause = errno;
    return !cause || FAIL(error, STATUS_FAILED, "cannot write %s: %s", path, strerror(cause));
}
