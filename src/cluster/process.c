/* The child writes into files in memory, not pipes, so neither side can ever block the other. */
#include "cluster/process.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"

bool process_is_on_path(const char *name) {
    const char *folder = getenv("PATH");
    if (!folder)
        folder = "/bin:/usr/bin"; /* as posix_spawnp assumes */
    for (;; folder++) {
        int length = (int)strcspn(folder, ":");
        char path[PATH_MAX];
        string_format(path, sizeof path, "%.*s%s%s", length, folder, length > 0 ? "/" : "", name);
        if (access(path, X_OK) == 0)
            return true;
        folder += length;
        if (*folder == '\0')
            return false;
    }
}

static bool starts_with_any(const char *text, const char *const *prefixes) {
    for (; *prefixes; prefixes++)
        if (starts_with(text, *prefixes))
            return true;
    return false;
}

static char **environment_without(const char *const *hidden) {
    size_t count = 0;
    while (environ[count])
        count++;
    char **kept = calloc(count + 1, sizeof *kept);
    for (size_t from = 0, to = 0; kept && from < count; from++)
        if (!starts_with_any(environ[from], hidden))
            kept[to++] = environ[from];
    return kept;
}

/* Returns 0 or an errno value. */
static int spawn(pid_t *child, const char *const *words, char **environment, int out, int err) {
    posix_spawn_file_actions_t actions;
    int cause = posix_spawn_file_actions_init(&actions);
    if (cause != 0)
        return cause;
    cause = posix_spawn_file_actions_adddup2(&actions, out, STDOUT_FILENO);
    if (cause == 0)
        cause = posix_spawn_file_actions_adddup2(&actions, err, STDERR_FILENO);
    if (cause == 0)
        cause = posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    if (cause == 0)
        cause = posix_spawnp(child, words[0], &actions, NULL, (char *const *)words, environment);
    posix_spawn_file_actions_destroy(&actions);
    return cause;
}

/* Returns 0 or an errno value. */
static int read_back(int file, struct printout *printout) {
    const off_t room = sizeof printout->text - 1;
    off_t end = lseek(file, 0, SEEK_END);
    ssize_t length = end < 0 ? -1 : pread(file, printout->text, room, MAX(end - room, 0));
    if (length < 0)
        return errno;
    length -= length > 0 && printout->text[length - 1] == '\n';
    printout->text[length] = '\0';
    return 0;
}

/* Returns 0 or an errno value. `status` is as from waitpid. */
static int capture(const char *const *words, char **environment, struct process_output *output,
                   int *status) {
    int out = memfd_create("stdout", MFD_CLOEXEC);
    int err = out < 0 ? -1 : memfd_create("stderr", MFD_CLOEXEC);
    pid_t child = 0;
    int cause = err < 0 ? errno : spawn(&child, words, environment, out, err);
    if (cause == 0 && waitpid(child, status, 0) < 0)
        cause = errno;
    if (cause == 0)
        cause = read_back(out, &output->out);
    if (cause == 0)
        cause = read_back(err, &output->err);
    if (out >= 0)
        close(out);
    if (err >= 0)
        close(err);
    return cause;
}

bool process_run(const char *const *words, const char *const *hidden, struct process_output *output,
                 struct error *error) {
    char **environment = environment_without(hidden);
    if (!environment)
        return FAIL_NO_MEMORY(error);
    int status = 0;
    int cause = capture(words, environment, output, &status);
    if (cause == ENOMEM)
        error_set(error, STATUS_FAILED, "out of memory");
    else if (cause != 0)
        error_set(error, STATUS_FAILED, "cannot run %s: %s", words[0], strerror(cause));
    else if (status != 0)
        error_set(error, STATUS_FAILED, "%s failed: %s", words[0],
                  *output->err.text ? output->err.text : "it gave no reason");
    free(environment);
    return cause == 0 && status == 0;
}
