/* puzzlestat init: writes a commented starter config. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/file.h"
#include "cli/commands.h"
#include "command/flags.h"
#include "model/game.h"

extern const char embedded_starter_yaml[];

static const char help[] =
    "Write a config to start from, with comments, to DIR/puzzlestat.yaml. A config is the file "
    "that describes a study. DIR is the current directory "
    "by default, and is created if need be. An existing file is never replaced.\v"
    "Example:\n"
    "  puzzlestat init study\n"
    "  puzzlestat run study/puzzlestat.yaml";

static bool make_parents(char *path, struct error *error) {
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(path, 0777) != 0 && errno != EEXIST)
            return FAIL(error, STATUS_FAILED, "cannot create %s: %s", path, strerror(errno));
        *slash = '/';
    }
    return true;
}

static bool write_starter(const char *path, struct error *error) {
    struct text config = {0};
    text_puts(&config, embedded_starter_yaml);
    for (const struct game *const *game = game_registry; *game; game++)
        if ((*game)->starter)
            text_printf(&config, "%s%s", game > game_registry ? "\n" : "", (*game)->starter);
    bool ok = file_write(path, &config, "a config", FILE_REPLACE_NOTHING, error);
    text_free(&config);
    return ok;
}

static int run(int argc, char **argv) {
    struct words arguments = cli_read(argc, argv, &(struct flag){0}, "[DIR]", help);
    if (arguments.count > 1)
        cli_usage_error("init takes one directory, but '%s' is a second", arguments.word[1]);
    const char *folder =
        arguments.count > 0 && *arguments.word[0] ? cli_path("DIR", arguments.word[0]) : "";
    size_t length = strlen(folder);
    bool needs_slash = length > 0 && folder[length - 1] != '/';
    char *path = string_printf("%s%spuzzlestat.yaml", folder, needs_slash ? "/" : "");
    struct error error;
    bool done = make_parents(path, &error) && write_starter(path, &error);
    if (done)
        printf("Wrote %s. Edit it, or give it to 'puzzlestat run' as it is.\n", path);
    free(path);
    return done ? STATUS_OK : cli_fail(&error);
}

const struct command init_command = {
    .name = "init",
    .summary = "write a config (the file that describes a study) to start from",
    .run = run,
};
