/* argp, with three things that it lacks: the nearest match for a mistyped flag, negative
 * numbers as arguments, and ~ for a home folder. */
#include <errno.h>
#include <pwd.h>
#include <unistd.h>

#include "base/names.h"
#include "base/text.h"
#include "command/command.h"

enum { FLAG_LIMIT = 48 };

struct flags {
    const char *name[FLAG_LIMIT];
    bool takes_value[FLAG_LIMIT];
    size_t count;
};

static void collect_flags(const struct argp *argp, struct flags *flags) {
    for (const struct argp_option *option = argp->options;
         option && (option->name || option->key || option->doc); option++)
        if (option->name && flags->count < FLAG_LIMIT) {
            flags->name[flags->count] = option->name;
            flags->takes_value[flags->count++] =
                option->arg && !(option->flags & OPTION_ARG_OPTIONAL);
        }
    for (const struct argp_child *child = argp->children; child && child->argp; child++)
        collect_flags(child->argp, flags);
}

/* Exits unless `word` is a known flag, spelt out: an abbreviation that works today could become
 * ambiguous when a flag is added. Returns whether the next word is its value. */
static bool check_flag(const struct flags *flags, const char *command, const char *word) {
    char name[64];
    int length = (int)strcspn(word + 2, "=");
    snprintf(name, sizeof name, "%.*s", length, word + 2);
    for (size_t i = 0; i < flags->count; i++)
        if (strcmp(name, flags->name[i]) == 0)
            return flags->takes_value[i] && word[2 + length] == '\0';
    const char *nearest = names_nearest(name, flags->name, flags->count);
    if (nearest)
        cli_usage_error("unknown flag '--%s'; did you mean '--%s'?", name, nearest);
    cli_usage_error("unknown flag '--%s'; see '%s --help'", name, command);
}

static bool is_flag(const char *word) {
    return word[0] == '-' && word[1] != '\0' && !strchr("0123456789.", word[1]);
}

/* An empty name stands for this user. */
static const char *find_home(const char *name) {
    const char *home = *name ? NULL : getenv("HOME");
    if (home && *home)
        return home;
    errno = 0;
    const struct passwd *user = *name ? getpwnam(name) : getpwuid(getuid());
    if (!user && errno == ENOMEM)
        out_of_memory();
    if (!user)
        cli_usage_error("there is no home folder for '~%s'; write the path in full", name);
    return user->pw_dir;
}

/* A shell leaves ~ alone in --db=~/x.db and in quotes, and a systemd unit has no shell. So this
 * makes a leading ~ or ~user into that home folder, in an argument or in a flag's value. */
static char *expand_home(char *word) {
    const char *equals = starts_with(word, "--") ? strchr(word, '=') : NULL;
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
    return string_printf("%.*s%s%s", (int)(path - word), word, home, path + length);
}

void cli_parse(const struct argp *argp, int argc, char **argv, void *input) {
    struct flags flags = {.name = {"help", "usage"}, .count = 2};
    collect_flags(argp, &flags);

    /* Flags come first, then "--", then the arguments, which argp now cannot take for flags. The
     * command keeps pointers to the words, so they last as long as the process. */
    __attribute__((used)) static char **words;
    words = allocate(2 * (size_t)argc + 2, sizeof *words);
    char **arguments = words + argc + 2;
    int word_count = 0;
    int argument_count = 0;
    bool flags_ended = false;
    words[word_count++] = argv[0];
    for (int i = 1; i < argc; i++) {
        if (flags_ended || !is_flag(argv[i])) {
            arguments[argument_count++] = argv[i];
        } else if (strcmp(argv[i], "--") == 0) {
            flags_ended = true;
        } else if (strcmp(argv[i], "-h") == 0 || strcmp(argv[i], "-?") == 0) {
            words[word_count++] = "--help";
        } else if (argv[i][1] != '-') {
            cli_usage_error("unknown flag '%s'; flags start with two dashes, see '%s --help'",
                            argv[i], argv[0]);
        } else {
            words[word_count++] = argv[i];
            if (!check_flag(&flags, argv[0], argv[i]))
                continue;
            if (i + 1 == argc)
                cli_usage_error("%s needs a value", argv[i]);
            words[word_count++] = argv[++i];
        }
    }
    words[word_count++] = "--";
    for (int i = 0; i < argument_count; i++)
        words[word_count++] = arguments[i];
    words[word_count] = NULL;
    for (int i = 1; i < word_count; i++)
        words[i] = expand_home(words[i]);

    argp_err_exit_status = STATUS_BAD_INPUT;
    error_t failure = argp_parse(argp, word_count, words, 0, NULL, input);
    if (failure) {
        struct error error;
        error_set(&error, STATUS_FAILED, "cannot read the arguments: %s", strerror(failure));
        exit(cli_fail(&error));
    }
}
