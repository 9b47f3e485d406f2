#include "base/escape.h"

#include <assert.h>
#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

#include "base/hash.h"

#define LOWER_AND_DIGITS "abcdefghijklmnopqrstuvwxyz0123456789"

enum { SLUG_STEM = 40 };

static bool is_control(char c) {
    return (unsigned char)c < ' ' || c == '\x7f';
}

void escape_markup(struct text *out, const char *string) {
    static const char special[] = "&<>\"'";
    static const char *const entities[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};
    for (const char *c = string; *c; c++) {
        const char *plain = c;
        while (!is_control(*c) && *c != '&' && *c != '<' && *c != '>' && *c != '"' && *c != '\'')
            c++;
        if (c > plain)
            text_append(out, plain, c - plain);
        if (!*c)
            return;
        const char *found = strchr(special, *c);
        if (found)
            text_puts(out, entities[found - special]);
        else if (*c == '\n' || *c == '\t')
            text_append(out, c, 1);
        else if (*c != '\r')
            text_puts(out, " ");
    }
}

void html(struct text *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    for (const char *at; (at = strchr(format, '%')); format = at + 2) {
        assert(at[1] == 's');
        text_append(out, format, at - format);
        escape_markup(out, va_arg(arguments, const char *));
    }
    va_end(arguments);
    text_puts(out, format);
}

static void append_replacing(struct text *out, const char *string, char quote, const char *with) {
    for (const char *at; (at = strchr(string, quote)); string = at + 1) {
        text_append(out, string, at - string);
        text_puts(out, with);
    }
    text_puts(out, string);
}

bool looks_like_formula(const char *text, size_t length) {
    size_t lead = 0;
    while (lead < length && strchr(" \n'", text[lead]))
        lead++;
    return lead < length && strchr("=+-@\t\r", text[lead]);
}

void escape_csv(struct text *out, const char *string) {
    /* Some spreadsheets also split at semicolons and tabs, and a bare "# " starts a comment. */
    const char *quote = strpbrk(string, ",;\"\t\r\n") || starts_with(string, "# ") ? "\"" : "";
    text_puts(out, quote);
    if (looks_like_formula(string, strlen(string)))
        text_puts(out, "'");
    append_replacing(out, string, '"', "\"\"");
    text_puts(out, quote);
}

void escape_shell(struct text *out, const char *string) {
    size_t plain = strspn(string, LOWER_AND_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZ_-./");
    const char *quote = plain > 0 && !string[plain] ? "" : "'";
    text_puts(out, quote);
    append_replacing(out, string, '\'', "'\\''");
    text_puts(out, quote);
}

void escape_terminal(struct text *out, const char *string) {
    for (const char *c = string; *c; c++)
        text_append(out, is_control(*c) ? " " : c, 1);
}

char *escape_slug(const char *name, char slug[SLUG_SIZE]) {
    size_t length = 0;
    for (const char *c = name; *c && length < SLUG_STEM; c++) {
        char lower = (char)(*c >= 'A' && *c <= 'Z' ? *c - 'A' + 'a' : *c);
        if (strchr(LOWER_AND_DIGITS "_", lower))
            slug[length++] = lower;
        else if (length > 0 && slug[length - 1] != '-')
            slug[length++] = '-';
    }
    if (length > 0 && slug[length - 1] == '-')
        length--;
    if (length == 0)
        slug[length++] = 'x';
    slug[length] = '\0';
    /* No stem holds two hyphens in a row, so this cannot be some other name's own slug. */
    if (strcmp(slug, name) != 0)
        string_format(slug + length, SLUG_SIZE - length, "--%012" PRIx64,
                      hash_bytes(HASH_START, name, strlen(name)) % (UINT64_C(1) << 48));
    return slug;
}
