/* A growing string. Appends never fail: see base/memory.h. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/util.h"

/* Starts as {0}. */
struct text {
    char *data;      /* NUL-terminated; NULL until the first append */
    size_t length;   /* without the NUL */
    size_t capacity; /* bytes allocated */
};

void text_append(struct text *text, const char *bytes, size_t length);
void text_puts(struct text *text, const char *string);
void text_printf(struct text *text, const char *format, ...) PRINTF_LIKE(2, 3);

/* Append what is left to read, and return 0 or an errno. They stop just past `limit` bytes, since a
 * pipe or a device may never end. */
int text_read_stream(struct text *text, FILE *stream, size_t limit);
int text_read_file(struct text *text, const char *path, size_t limit);

/* The content, never NULL. */
const char *text_string(const struct text *text);

/* Empties the text and keeps its memory. */
void text_clear(struct text *text);
void text_free(struct text *text);

/* A new formatted string for the caller to free. */
NEVER_NULL char *string_printf(const char *format, ...) PRINTF_LIKE(1, 2);

/* Formats into a fixed buffer, cutting what does not fit. Returns `buffer`. */
char *string_format(char *buffer, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);

/* Likewise adds to the string in an array. */
#define STRING_APPEND(array, ...)                                                                  \
    string_format((array) + strlen(array), sizeof(array) - strlen(array), __VA_ARGS__)

static inline bool starts_with(const char *string, const char *start) {
    return strncmp(string, start, strlen(start)) == 0;
}

/* Unlike isdigit, it takes any char. */
static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

#endif
