#include "config/reader.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "config/encoding.h"
#include "config/limits.h"

void reader_blame(const struct config_reader *reader, int line, const char *format, ...) {
    enum { PATH_SHOWN = 400 }; /* leaves room for the cause */
    char cause[sizeof reader->error->text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    size_t hidden = MAX(strlen(reader->path), PATH_SHOWN) - PATH_SHOWN;
    error_set(reader->error, STATUS_BAD_INPUT, "%s%s:%d: %s", hidden > 0 ? "..." : "",
              reader->path + hidden, line, cause);
    drop_broken_characters(reader->error->text);
}

bool reader_spend(struct config_reader *reader, int line, size_t bytes) {
    reader->bytes += bytes;
    return reader->bytes <= CONFIG_EXPANSION_LIMIT ||
           REFUSE(
               reader, line,
               "too many values once aliases are expanded, and matrices too; the limit is %d MiB",
               CONFIG_EXPANSION_LIMIT >> 20);
}
