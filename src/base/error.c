#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void error_set(struct error *error, enum status status, const char *format, ...) {
    char text[sizeof error->text] = {0}; /* the arguments may quote error->text */
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    for (char *c = text; *c; c++)
        if ((unsigned char)*c < ' ' || *c == '\x7f')
            *c = ' ';
    memcpy(error->text, text, sizeof text);
    error->status = status;
}

void error_set_at(struct error *error, const char *path, int line, const char *format, ...) {
    enum { PATH_SHOWN = 400 }; /* leaves room for the cause */
    char cause[sizeof error->text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    size_t hidden = MAX(strlen(path), PATH_SHOWN) - PATH_SHOWN;
    error_set(error, STATUS_BAD_INPUT, "%s%s:%d: %s", hidden > 0 ? "..." : "", path + hidden, line,
              cause);
}
