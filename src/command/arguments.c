/* argp, with three things that it lacks: the nearest match for a mistyped flag, negative
 * numbers as arguments, and ~ for a home folder. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/names.h"
#include "command/command.h"
#include "command/home.h"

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

void cli_parse(const struct argp *argp, int argc, char **argv, void *input) {
    struct flags flags = {.name = {"help", "usage"}, .count = 2};
    collect_flags(argp, &flags);

    /* Flags first, then "--", then the arguments, which argp now cannot take for flags. */
    char **words = calloc(2 * (size_t)argc + 2, sizeof *words);
    if (!words)
        exit(cli_fail(&(struct error){STATUS_FAILED, "out of memory"}));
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
        words[i] = home_expand(words[i]);

    argp_err_exit_status = STATUS_BAD_INPUT;
    error_t failure = argp_parse(argp, word_count, words, 0, NULL, input);
    free(words);
    if (failure) {
        struct error error;
        error_set(&error, STATUS_FAILED, "cannot read the arguments: %s", strerror(failure));
        exit(cli_fail(&error));
    }
}
