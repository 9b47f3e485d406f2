/* libunistring converts and checks the bytes. libyaml could read UTF-16 itself, but the store keeps
 * a config's text, and a fault needs its line. */
#include "base/encoding.h"

#include <errno.h>
#include <unictype.h>
#include <unistd.h>
#include <unistr.h>

#include "base/memory.h"

enum {
    NEXT_LINE = 0x85,
    NO_BREAK_SPACE = 0xa0,
    ZERO_WIDTH_SPACE = 0x200b,
    LINE_SEPARATOR = 0x2028,
    PARAGRAPH_SEPARATOR = 0x2029,
    NARROW_NO_BREAK_SPACE = 0x202f,
    BYTE_ORDER_MARK = 0xfeff,
};

const char *input_name(const char *path) {
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

bool read_input(const char *path, size_t limit, struct text *bytes, struct error *error) {
    int cause = strcmp(path, "-") == 0 ? text_read_stream(bytes, stdin, limit)
                                       : text_read_file(bytes, path, limit);
    if (cause == ENOMEM)
        out_of_memory();
    return cause == 0 || FAIL(error, cause == EIO ? STATUS_FAILED : STATUS_BAD_INPUT,
                              "cannot read %s: %s", input_name(path), strerror(cause));
}

static bool is_line_break(ucs4_t c) {
    return c == '\n' || c == '\r' || c == NEXT_LINE || c == LINE_SEPARATOR ||
           c == PARAGRAPH_SEPARATOR;
}

/* With the two non-characters that YAML forbids. */
static bool is_control(ucs4_t c) {
    return uc_is_general_category(c, UC_CONTROL) || c == 0xfffe || c == 0xffff;
}

/* The file's units in this machine's order, or NULL if it has no byte-order mark of UTF-16. */
static uint16_t *utf16_units(const char *bytes, size_t length) {
    if (length < 2 || (memcmp(bytes, "\xff\xfe", 2) != 0 && memcmp(bytes, "\xfe\xff", 2) != 0))
        return NULL;
    uint16_t *units = memcpy(allocate(length, 1), bytes, length);
    if (units[0] != BYTE_ORDER_MARK)
        swab(bytes, units, (ssize_t)length);
    return units;
}

bool decode_text(const char *path, const char *format, const char *bytes, size_t length,
                 struct text *out, struct error *error) {
    uint16_t *units = utf16_units(bytes, length);
    int line = 1;
    size_t at = 0;
    ucs4_t c = 0;
    text_puts(out, "");
    for (int step = 0; at < length; at += (size_t)step) {
        bool after_return = c == '\r';
        step = !units             ? u8_mbtoucr(&c, (const uint8_t *)bytes + at, length - at)
               : length - at >= 2 ? 2 * u16_mbtoucr(&c, units + at / 2, (length - at) / 2)
                                  : -1;
        if (step < 0)
            c = 0;
        if (c == BYTE_ORDER_MARK || c == ZERO_WIDTH_SPACE || (c == '\n' && after_return))
            continue;
        ucs4_t plain = c == NO_BREAK_SPACE || c == NARROW_NO_BREAK_SPACE ? ' ' : c;
        if (is_line_break(c)) {
            plain = '\n';
            line++;
        } else if (is_control(c) && c != '\t') {
            break;
        }
        uint8_t encoded[4];
        text_append(out, (char *)encoded, (size_t)u8_uctomb(encoded, plain, sizeof encoded));
    }
    free(units);
    if (at == length)
        return true;
    if (c == 0)
        return FAIL_AT(error, path, line, "this is not UTF-8 text; save the file as %s in UTF-8",
                       format);
    return FAIL_AT(error, path, line, "the control character U+%04X: this is not plain %s", c,
                   format);
}

bool has_control_character(const char *text, size_t length) {
    for (size_t at = 0; at < length;) {
        ucs4_t c;
        at += (size_t)u8_mbtouc(&c, (const uint8_t *)text + at, length - at);
        if (is_control(c) || is_line_break(c))
            return true;
    }
    return false;
}

char *drop_broken_characters(char *text) {
    for (char *at = text; (at = (char *)u8_check((uint8_t *)at, strlen(at)));)
        memmove(at, at + 1, strlen(at));
    return text;
}
