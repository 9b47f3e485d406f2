/* argp only lays out the help. It cannot suggest the nearest match for a mistyped flag, takes "-5"
 * for a flag, and accepts abbreviations, which a later flag could make ambiguous. */
#include "command/flags.h"

#include <argp.h>
#include <errno.h>
#include <pwd.h>
#include <unistd.h>

#include "base/names.h"
#include "base/numbers.h"
#include "base/path.h"
#include "base/text.h"
#include "stats/methods.h"

enum { FLAG_LIMIT = 48 };

void flag_set(const struct flag *flag, const char *dashed, const char *text) {
    (void)dashed, (void)text;
    *(bool *)flag->place = true;
}

void flag_text(const struct flag *flag, const char *dashed, const char *text) {
    (void)dashed;
    *(const char **)flag->place = text;
}

void flag_path(const struct flag *flag, const char *dashed, const char *text) {
    *(const char **)flag->place = cli_path(dashed, text);
}

void flag_database(const struct flag *flag, const char *dashed, const char *text) {
    struct error error;
    flag_path(flag, dashed, text);
    if (!path_check_database(text, &error))
        cli_usage_error("%s: %s", dashed, error.text);
}

void flag_seconds(const struct flag *flag, const char *dashed, const char *text) {
    struct error error;
    if (!parse_duration(text, flag->place, &error))
        cli_usage_error("%s: %s", dashed, error.text);
}

void flag_whole(const struct flag *flag, const char *dashed, const char *text) {
    *(uint64_t *)flag->place = cli_whole(dashed, text, flag->least, flag->most);
}

void flag_threads(const struct flag *flag, const char *dashed, const char *text) {
    *(unsigned *)flag->place = (unsigned)cli_whole(dashed, text, 1, THREAD_LIMIT);
}

void flag_share(const struct flag *flag, const char *dashed, const char *text) {
    struct error error;
    if (!parse_share(text, flag->low, flag->high, flag->place, &error))
        cli_usage_error("%s: %s", dashed, error.text);
}

void flag_method(const struct flag *flag, const char *dashed, const char *text) {
    (void)dashed;
    struct error error;
    if (!method_choose(text, flag->place, &error))
        cli_usage_error("%s", error.text);
}

/* Commands keep pointers to what is allocated here. It is listed so that it stays reachable, and a
 * leak checker does not report it. */
static void *keep_for_good(void *memory) {
    static void **kept;
    static size_t count, room;
    kept = array_grow(kept, &room, count, sizeof *kept);
    return kept[count++] = memory;
}

void flag_append(const struct flag *flag, const char *dashed, const char *text) {
    struct words *words = flag->place;
    if (words->count == flag->most)
        cli_usage_error("%s can be given at most %s times", dashed, DIGITS(flag->most));
    if (words->count == 0)
        words->word = keep_for_good(allocate(flag->most, sizeof *words->word));
    words->word[words->count++] = text;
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
 * makes a leading ~ or ~user into that home folder. */
static const char *expand_home(const char *path) {
    size_t length = strcspn(path, "/");
    if (path[0] != '~' || (length > 1 && path[length] != '/'))
        return path;
    if (access(path, F_OK) == 0)
        cli_usage_error("'%s' also exists in this folder; write './%s' for that one, or the "
                        "other's path in full",
                        path, path);
    char name[256];
    const char *home =
        find_home(string_format(name, sizeof name, "%.*s", (int)length - 1, path + 1));
    return keep_for_good(string_printf("%s%s", home, path + length));
}

/* `word` is --help or --usage. */
static _Noreturn void print_help(char *command, char *word, const struct flag *flags,
                                 const char *usage, const char *help) {
    struct argp_option options[FLAG_LIMIT + 1] = {{0}};
    for (int i = 0; i < FLAG_LIMIT && flags[i].name; i++)
        options[i] =
            (struct argp_option){flags[i].name, 256 + i, flags[i].value, .doc = flags[i].help};
    /* glibc leaks an empty list. */
    const struct argp argp = {
        .options = flags->name ? options : NULL, .args_doc = usage, .doc = help};
    argp_parse(&argp, 2, (char *[]){command, word, NULL}, 0, NULL, NULL);
    out_of_memory(); /* argp_parse has exited unless it failed */
}

static const struct flag *find_flag(const struct flag *flags, const char *name,
                                    const char *command) {
    const char *names[FLAG_LIMIT + 2] = {"help", "usage"};
    size_t count = 2;
    for (; count < COUNT_OF(names) && flags->name; flags++) {
        if (strcmp(name, flags->name) == 0)
            return flags;
        names[count++] = flags->name;
    }
    const char *nearest = names_nearest(name, names, count);
    if (nearest)
        cli_usage_error("unknown flag '--%s'; did you mean '--%s'?", name, nearest);
    cli_usage_error("unknown flag '--%s'; see '%s --help'", name, command);
}

static bool is_flag(const char *word) {
    return word[0] == '-' && word[1] != '\0' && !strchr("0123456789.", word[1]);
}

/* A flag as it was last given. */
struct flag_use {
    const struct flag *flag;
    const char *text; /* NULL if it takes no value */
};

static char *describe_use(struct flag_use use) {
    return keep_for_good(
        string_printf("--%s%s%s", use.flag->name, use.text ? " " : "", use.text ? use.text : ""));
}

/* A place holds one value, so a second would silently replace the first. That also holds for two
 * flags that share a place. `uses` has a row for each of `flags`. */
static void note_use(struct flag_use *uses, const struct flag *flags, struct flag_use use) {
    while (flags->place != use.flag->place)
        flags++, uses++;
    bool same_text = !use.text || !uses->text || strcmp(uses->text, use.text) == 0;
    if (uses->flag && use.flag->read != flag_append && (uses->flag != use.flag || !same_text))
        cli_usage_error("give either '%s' or '%s', not both", describe_use(*uses),
                        describe_use(use));
    *uses = use;
}

struct words cli_read(int argc, char **argv, const struct flag *flags, const char *usage,
                      const char *help) {
    struct words arguments = {keep_for_good(allocate(argc, sizeof(char *))), 0};
    struct flag_use uses[FLAG_LIMIT] = {{0}};
    bool flags_ended = false;
    for (int i = 1; i < argc; i++) {
        char *word = strcmp(argv[i], "-h") == 0 || strcmp(argv[i], "-?") == 0 ? "--help" : argv[i];
        if (flags_ended || !is_flag(word)) {
            arguments.word[arguments.count++] = expand_home(argv[i]);
        } else if (strcmp(word, "--") == 0) {
            flags_ended = true;
        } else if (strcmp(word, "--help") == 0 || strcmp(word, "--usage") == 0) {
            print_help(argv[0], word, flags, usage, help);
        } else if (word[1] != '-') {
            cli_usage_error("unknown flag '%s'; flags start with two dashes, see '%s --help'", word,
                            argv[0]);
        } else {
            const char *equals = strchrnul(word, '=');
            char dashed[64];
            string_format(dashed, sizeof dashed, "%.*s", (int)(equals - word), word);
            const struct flag *flag = find_flag(flags, dashed + 2, argv[0]);
            const char *text = *equals ? equals + 1 : flag->value ? argv[++i] : NULL;
            if (!flag->value != !text)
                cli_usage_error("%s %s", dashed, text ? "takes no value" : "needs a value");
            note_use(uses, flags, (struct flag_use){flag, text});
            flag->read(flag, dashed, text ? expand_home(text) : NULL);
            if (flag->given)
                *flag->given = true;
        }
    }
    return arguments;
}
