#include "config/reader.h"

#include "config/limits.h"

bool reader_spend(struct config_reader *reader, int line, size_t bytes) {
    reader->bytes += bytes;
    return reader->bytes <= CONFIG_EXPANSION_LIMIT ||
           REFUSE(
               reader, line,
               "too many values once aliases are expanded, and matrices too; the limit is %d MiB",
               CONFIG_EXPANSION_LIMIT >> 20);
}
