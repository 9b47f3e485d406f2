/* Reads the values that a user typed, and prints what is wrong with them. */
#include "command/command.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "base/names.h"
#include "base/numbers.h"
#include "base/path.h"
#include "base/text.h"
#include "command/machine.h"

void cli_usage_error(const char *format, ...) {
    struct error error;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error.text, sizeof error.text, format, arguments);
    va_end(arguments);
    error_set(&error, STATUS_BAD_INPUT, "%s", error.text);
    exit(cli_fail(&error));
}

uint64_t cli_whole(const char *what, const char *text, uint64_t least, uint64_t most) {
    struct error error;
    uint64_t value;
    if (!parse_whole(text, least, most, &value, &error))
        cli_usage_error("%s: %s", what, error.text);
    return value;
}

const char *cli_path(const char *what, const char *text) {
    struct error error;
    if (*text == '\0')
        cli_usage_error("%s needs a path, and got an empty one", what);
    if (!path_check(text, &error))
        cli_usage_error("%s: %s", what, error.text);
    return text;
}

size_t cli_choice(const char *what, const char *text, const char *const *names, size_t count) {
    struct error error;
    size_t index;
    if (!names_choose(what, text, names, count, &index, &error))
        cli_usage_error("%s", error.text);
    return index;
}

unsigned cli_cpu_count(void) {
    return cli_jobs(0, 0);
}

unsigned cli_jobs(unsigned asked, uint64_t thread_bytes) {
    return asked > 0 ? asked : threads_that_fit(machine_allowance(), thread_bytes);
}

const char *cli_skip_mark(const char *text) {
    static const char mark[] = "\ufeff";
    return starts_with(text, mark) ? text + strlen(mark) : text;
}

int cli_fail(const struct error *error) {
    fflush(stdout);
    struct error shown = *error;
    fprintf(stderr, "puzzlestat: %s\n", drop_broken_characters(shown.text));
    return (int)error->status;
}
