/* How failure travels: a function returns false and leaves one line in a `struct error`.
 * Only a command prints it. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <stdbool.h>

#include "base/util.h"

/* These are also the program's exit codes. */
enum status {
    STATUS_OK = 0,
    STATUS_FAILED = 1,
    STATUS_BAD_INPUT = 2,
    STATUS_TRY_AGAIN = 75, /* busy, or stopped early with the work kept */
};

struct error {
    enum status status;
    char text[1024]; /* one line with no final full stop */
};

/* Control characters in the text become spaces, so that it stays one line. The arguments may
 * quote error->text. */
void error_set(struct error *error, enum status status, const char *format, ...) PRINTF_LIKE(3, 4);

/* The same for bad input in a file: "PATH:LINE: cause". */
void error_set_at(struct error *error, const char *path, int line, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* `return FAIL(error, STATUS_BAD_INPUT, "...")`. A macro, so that analysers see the false. */
#define FAIL(...) (error_set(__VA_ARGS__), false)
#define FAIL_AT(...) (error_set_at(__VA_ARGS__), false)
#define FAIL_NO_MEMORY(error) FAIL(error, STATUS_FAILED, "out of memory")

#endif
