#include "cluster/submission.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/hash.h"
#include "base/path.h"

static bool cannot(const char *verb, const char *path, struct error *error) {
    return FAIL(error, STATUS_FAILED, "cannot %s %s: %s", verb, path, strerror(errno));
}

static bool resolve(char **absolute, const char *path, struct error *error) {
    *absolute = path_absolute(path);
    return *absolute || cannot("find", path, error);
}

/* A link to a config keeps its own name, since that names the report. */
static bool resolve_origin(char **origin, const char *path, struct error *error) {
    const char *slash = strrchr(path, '/');
    char *folder = path_folder(path);
    char *absolute = path_absolute(folder);
    if (absolute)
        *origin = string_printf("%s/%s", absolute[1] ? absolute : "", slash ? slash + 1 : path);
    bool ok = *origin || cannot("find", path, error);
    free(absolute);
    free(folder);
    return ok;
}

static uint64_t hash_of(const char *text) {
    return hash_bytes(HASH_START, text, strlen(text));
}

bool submission_locate(struct submission *submission, struct error *error) {
    const struct config *config = &submission->study->config;
    if (!resolve(&submission->program, "/proc/self/exe", error) ||
        !resolve_origin(&submission->origin, config->path, error) ||
        !resolve(&submission->database, config->database, error) ||
        !resolve(&submission->reports, config->reports, error))
        return false;
    submission->folder = string_printf("%s-shards/%s", submission->database, config->name);
    string_format(submission->snapshot, sizeof submission->snapshot, "config-%016" PRIx64 ".yaml",
                  hash_of(config->text));
    string_format(submission->job_name, sizeof submission->job_name, "%.24s-%012" PRIx64,
                  config->name, hash_of(submission->folder) >> 16);
    for (char *c = submission->job_name; *c; c++)
        if (!isalnum((unsigned char)*c))
            *c = '-';
    return true;
}

void submission_free(struct submission *submission) {
    free(submission->program);
    free(submission->origin);
    free(submission->database);
    free(submission->reports);
    free(submission->folder);
}

bool submission_set_up(const struct submission *submission, struct error *error) {
    char *logs = string_printf("%s/" LOG_FOLDER, submission->folder);
    bool ok = path_make_folder(logs) || cannot("create", submission->folder, error);
    free(logs);
    return ok && submission_write(submission, submission->snapshot, submission->study->config.text,
                                  error);
}

bool submission_write(const struct submission *submission, const char *name, const char *content,
                      struct error *error) {
    char *path = string_printf("%s/%s", submission->folder, name);
    struct text text = {0};
    text_puts(&text, content);
    bool ok = file_write(path, &text, "a submission's file", FILE_IN_OUR_FOLDER, error);
    text_free(&text);
    free(path);
    return ok;
}
