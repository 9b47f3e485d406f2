#include "base/text.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/printing.h"

static void reserve(struct text *text, size_t extra) {
    size_t needed = text->length + extra + 1;
    if (text->data && needed <= text->capacity)
        return;
    text->capacity = MAX(needed, 2 * text->capacity + 64);
    text->data = must_have(realloc(text->data, text->capacity));
}

void text_append(struct text *text, const char *bytes, size_t length) {
    reserve(text, length);
    memcpy(text->data + text->length, bytes, length);
    text->length += length;
    text->data[text->length] = '\0';
}

void text_puts(struct text *text, const char *string) {
    text_append(text, string, strlen(string));
}

PRINTF_LIKE(2, 0)
static void append_formatted(struct text *text, const char *format, va_list list) {
    va_list again;
    va_copy(again, list);
    char line[512];
    int length = print_list(line, sizeof line, format, list);
    if (length < 0)
        out_of_memory(); /* or the result would pass 2 GB */
    if ((size_t)length < sizeof line) {
        text_append(text, line, length);
    } else {
        reserve(text, length);
        text->length += vsnprintf(text->data + text->length, (size_t)length + 1, format, again);
    }
    va_end(again);
}

void text_printf(struct text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    append_formatted(text, format, arguments);
    va_end(arguments);
}

int text_read_stream(struct text *text, FILE *stream, size_t limit) {
    char block[BUFSIZ];
    while (!feof(stream) && !ferror(stream) && text->length <= limit)
        text_append(text, block, fread(block, 1, sizeof block, stream));
    return ferror(stream) ? errno : 0;
}

int text_read_file(struct text *text, const char *path, size_t limit) {
    FILE *stream = fopen(path, "rbe");
    if (!stream)
        return errno;
    int cause = text_read_stream(text, stream, limit);
    fclose(stream);
    return cause;
}

const char *text_string(const struct text *text) {
    return text->data ? text->data : "";
}

void text_clear(struct text *text) {
    text->length = 0;
    if (text->data)
        text->data[0] = '\0';
}

void text_free(struct text *text) {
    free(text->data);
    *text = (struct text){0};
}

char *string_printf(const char *format, ...) {
    struct text text = {0};
    va_list arguments;
    va_start(arguments, format);
    append_formatted(&text, format, arguments);
    va_end(arguments);
    return text.data;
}

char *string_format(char *buffer, size_t size, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_list(buffer, size, format, arguments);
    va_end(arguments);
    return buffer;
}
