#include "command/home.h"

#include <errno.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "command/command.h"

/* Keeps the expanded words in reach until the process ends. */
static struct expansion {
    struct expansion *next;
    char word[];
} * expansions;

static _Noreturn void run_out(void) {
    exit(cli_fail(&(struct error){STATUS_FAILED, "out of memory"}));
}

/* An empty name is our own. */
static const char *find_home(const char *name) {
    const char *home = *name ? NULL : getenv("HOME");
    if (home && *home)
        return home;
    errno = 0;
    const struct passwd *user = *name ? getpwnam(name) : getpwuid(getuid());
    if (!user && errno == ENOMEM)
        run_out();
    if (!user)
        cli_usage_error("there is no home folder for '~%s'; write the path in full", name);
    return user->pw_dir;
}

char *home_expand(char *word) {
    const char *equals = strncmp(word, "--", 2) == 0 ? strchr(word, '=') : NULL;
    const char *path = equals ? equals + 1 : word;
    size_t length = strcspn(path, "/");
    if (path[0] != '~' || (length > 1 && path[length] != '/'))
        return word;
    if (access(path, F_OK) == 0)
        cli_usage_error("'%s' also exists in this folder; write './%s' for that one, or the "
                        "other's path in full",
                        path, path);
    char name[256];
    const char *home =
        find_home(string_format(name, sizeof name, "%.*s", (int)length - 1, path + 1));
    size_t size = strlen(word) + strlen(home) + 1;
    struct expansion *expansion = malloc(sizeof *expansion + size);
    if (!expansion)
        run_out();
    expansion->next = expansions;
    expansions = expansion;
    return string_format(expansion->word, size, "%.*s%s%s", (int)(path - word), word, home,
                         path + length);
}
