/* Finds the command that the first one or two words name, and runs it. */
#include <errno.h>
#include <gsl/gsl_errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "base/escape.h"
#include "base/names.h"
#include "base/text.h"
#include "cli/commands.h"
#include "model/game.h"
#include "store/store.h"

enum { COMMAND_LIMIT = 96 };

/* In the order of the help. */
static const struct command *commands[COMMAND_LIMIT];
static size_t command_count;

/* `list` ends with NULL, or is NULL. */
static void add_commands(const struct command *const *list) {
    for (; list && *list && command_count < COMMAND_LIMIT; list++)
        commands[command_count++] = *list;
}

static void gather_commands(void) {
    add_commands((const struct command *const[]){
        &init_command, &check_command, &run_command, &report_command, &status_command,
        &verify_command, &prune_command, &merge_command, &submit_command, NULL});
    for (const struct game *const *game = game_registry; *game; game++)
        add_commands((*game)->commands);
    add_commands(
        (const struct command *const[]){&interval_command, &plan_command, &fit_command, NULL});
}

/* Whether the command's name is `group`, a space and another word. */
static bool in_group(const struct command *command, const char *group) {
    size_t length = strlen(group);
    return strncmp(command->name, group, length) == 0 && command->name[length] == ' ';
}

static bool is_group(const char *word) {
    for (size_t i = 0; i < command_count; i++)
        if (in_group(commands[i], word))
            return true;
    return false;
}

/* Lists the commands of one group, or all of them if `group` is NULL. */
static void print_help(FILE *out, const char *group) {
    fputs("Usage: puzzlestat COMMAND [ARGUMENT...]\n"
          "Measures one-player puzzles, and says how far a sample can be trusted.\n\n",
          out);
    for (size_t i = 0; i < command_count; i++)
        if (!group || in_group(commands[i], group))
            fprintf(out, "  %-14s%s\n", commands[i]->name, commands[i]->summary);
    fputs("\nEvery command has its own --help. 'puzzlestat --version' prints the version.\n\n"
          "Example:\n  puzzlestat init && puzzlestat run puzzlestat.yaml\n",
          out);
}

static bool asks_for_help(const char *word) {
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0;
}

static int refuse_command(const char *first, const char *second) {
    const char *names[COMMAND_LIMIT + 2] = {"--help", "--version"};
    for (size_t i = 0; i < command_count; i++)
        names[i + 2] = commands[i]->name;
    char both[128];
    string_format(both, sizeof both, "%s%s%s", first, second ? " " : "", second ? second : "");
    const char *typed = is_group(first) ? both : first;
    const char *nearest = names_nearest(typed, names, command_count + 2);
    if (!nearest)
        nearest = names_nearest(both, names, command_count + 2);
    for (size_t i = 0; i < command_count; i++) {
        const char *space = strchr(commands[i]->name, ' ');
        if (space && strcmp(space + 1, first) == 0) /* the group was left out */
            nearest = commands[i]->name;
    }
    if (nearest)
        cli_usage_error("unknown command '%s'; did you mean '%s'?", typed, nearest);
    cli_usage_error("unknown command '%s'; see 'puzzlestat %s%s--help'", typed,
                    is_group(first) ? first : "", is_group(first) ? " " : "");
}

/* words[0] is the first word after the program's name. */
static int dispatch(int count, char **words) {
    int last = count > 0 && is_group(words[0]) ? 1 : 0; /* the last word of the command's name */
    const char *group = last == 1 ? words[0] : NULL;
    if (count <= last) {
        print_help(stderr, group);
        return STATUS_BAD_INPUT;
    }
    if (asks_for_help(words[last])) {
        if (group || count == 1) {
            print_help(stdout, group);
            return STATUS_OK;
        }
        memmove(words, words + 1, (size_t)(count - 1) * sizeof *words); /* help run: run --help */
        words[count - 1] = "--help";
        return asks_for_help(words[0]) ? dispatch(1, words) : dispatch(count, words);
    }
    if (strcmp(words[last], "--version") == 0) {
        puts("puzzlestat " PUZZLESTAT_VERSION);
        return STATUS_OK;
    }
    char title[128];
    string_format(title, sizeof title, "puzzlestat %s%s%s", group ? group : "", group ? " " : "",
                  words[last]);
    for (size_t i = 0; i < command_count; i++)
        if (strcmp(commands[i]->name, title + strlen("puzzlestat ")) == 0) {
            words[last] = title;
            return commands[i]->run(count - last, words + last);
        }
    return refuse_command(words[0], count > 1 ? words[1] : NULL);
}

/* The SQL keeps its lines, since it may hold comments. */
static void print_upgrade_note(const char *path, int format, const char *note, const char *sql) {
    char *lines = string_printf("puzzlestat: in the upgrade of %s to format %d, %s:\n%s;", path,
                                format, note, sql);
    struct text out = {0};
    for (char *rest = lines; rest;) {
        escape_terminal(&out, strsep(&rest, "\n"));
        text_puts(&out, rest ? "\n    " : "\n");
    }
    fputs(text_string(&out), stderr);
    text_free(&out);
    free(lines);
}

int main(int argc, char **argv) {
    /* setlocale is never called, so output is the same in every locale. */
    gsl_set_error_handler_off();
    signal(SIGXFSZ, SIG_IGN); /* a file-size limit is then an ordinary write error */
    store_on_upgrade_note(print_upgrade_note);
    gather_commands();
    int status = dispatch(argc - 1, argv + 1);
    if ((fflush(stdout) != 0 || ferror(stdout)) && status == STATUS_OK) {
        fprintf(stderr, "puzzlestat: cannot write the output: %s\n", strerror(errno));
        return STATUS_FAILED;
    }
    return status;
}
