/* libyaml reads UTF-16 itself, but the store keeps the text, and its faults need line numbers.
 * iconv would load modules at run time, which small containers leave out. */
#include "base/encoding.h"

#include <stdint.h>
#include <string.h>

enum {
    BROKEN = -1, /* bytes that are no character */
    NEXT_LINE = 0x85,
    NO_BREAK_SPACE = 0xa0,
    ZERO_WIDTH_SPACE = 0x200b,
    LINE_SEPARATOR = 0x2028,
    PARAGRAPH_SEPARATOR = 0x2029,
    NARROW_NO_BREAK_SPACE = 0x202f,
    HIGH_SURROGATE = 0xd800,
    LOW_SURROGATE = 0xdc00,
    PAST_SURROGATES = 0xe000,
    BYTE_ORDER_MARK = 0xfeff,
    LAST_CHARACTER = 0x10ffff,
};

struct input {
    const unsigned char *at, *end;
};

/* Takes one character from an input that is not at its end. */
typedef int32_t decoder(struct input *input);

static struct input input_of(const char *bytes, size_t length) {
    return (struct input){(const unsigned char *)bytes, (const unsigned char *)bytes + length};
}

static bool is_surrogate(int32_t c) {
    return c >= HIGH_SURROGATE && c < PAST_SURROGATES;
}

static int32_t next_utf8(struct input *input) {
    static const int32_t least[] = {0, 0x80, 0x800, 0x10000};
    int32_t c = *input->at++;
    if (c < 0x80)
        return c;
    if (c < 0xc0 || c >= 0xf8)
        return BROKEN;
    int more = 1 + (c >= 0xe0) + (c >= 0xf0);
    c &= 0x3f >> more;
    for (int i = 0; i < more; i++) {
        if (input->at == input->end || (*input->at & 0xc0) != 0x80)
            return BROKEN;
        c = c << 6 | (*input->at++ & 0x3f);
    }
    return c < least[more] || c > LAST_CHARACTER || is_surrogate(c) ? BROKEN : c;
}

static int32_t next_unit(struct input *input, bool big_endian) {
    if (input->end - input->at < 2)
        return BROKEN;
    const unsigned char *unit = input->at;
    input->at += 2;
    return unit[!big_endian] << 8 | unit[big_endian];
}

static int32_t next_utf16(struct input *input, bool big_endian) {
    int32_t first = next_unit(input, big_endian);
    if (!is_surrogate(first))
        return first;
    int32_t second = next_unit(input, big_endian);
    if (first >= LOW_SURROGATE || second < LOW_SURROGATE || second >= PAST_SURROGATES)
        return BROKEN;
    return 0x10000 + ((first - HIGH_SURROGATE) << 10) + (second - LOW_SURROGATE);
}

static int32_t next_utf16_be(struct input *input) {
    return next_utf16(input, true);
}

static int32_t next_utf16_le(struct input *input) {
    return next_utf16(input, false);
}

/* Latin-1, but for the bytes from 0x80 to 0x9f. */
static int32_t next_windows_1252(struct input *input) {
    static const int32_t extras[] = {
        0x20ac, BROKEN, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
        0x2039, 0x0152, BROKEN, 0x017d, BROKEN, BROKEN, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
        0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, BROKEN, 0x017e, 0x0178};
    int32_t c = *input->at++;
    return c >= 0x80 && c < 0xa0 ? extras[c - 0x80] : c;
}

/* A file with any UTF-8 beyond ASCII is UTF-8, so that a stray byte in it gets an error. */
static decoder *choose_decoder(struct input input) {
    if (input.end - input.at >= 2) {
        if (input.at[0] == 0 || (input.at[0] == 0xfe && input.at[1] == 0xff))
            return next_utf16_be;
        if (input.at[1] == 0 || (input.at[0] == 0xff && input.at[1] == 0xfe))
            return next_utf16_le;
    }
    while (input.at < input.end)
        if (next_utf8(&input) >= 0x80)
            return next_utf8;
    return next_windows_1252;
}

static void append_utf8(struct text *out, int32_t c) {
    static const int leads[] = {0, 0xc0, 0xe0, 0xf0};
    int more = (c >= 0x80) + (c >= 0x800) + (c >= 0x10000);
    char bytes[4] = {(char)(leads[more] | c >> 6 * more)};
    for (int i = 1; i <= more; i++)
        bytes[i] = (char)(0x80 | (c >> 6 * (more - i) & 0x3f));
    text_append(out, bytes, (size_t)more + 1);
}

static bool is_line_break(int32_t c) {
    return c == '\n' || c == '\r' || c == NEXT_LINE || c == LINE_SEPARATOR ||
           c == PARAGRAPH_SEPARATOR;
}

/* With the two non-characters that YAML forbids. */
static bool is_control(int32_t c) {
    return c < ' ' || (c >= 0x7f && c < NO_BREAK_SPACE) || c == 0xfffe || c == 0xffff;
}

static bool refuse_character(const char *path, const char *format, int line, int32_t c,
                             struct error *error) {
    if (c == BROKEN)
        return FAIL_AT(error, path, line,
                       "the encoding is broken or mixed; save the file as UTF-8");
    if (c == 0)
        return FAIL_AT(error, path, line,
                       "a NUL byte: this is a binary file or UTF-32, not %s text in UTF-8", format);
    return FAIL_AT(error, path, line, "the control character U+%04X: this is not plain %s text",
                   (unsigned)c, format);
}

bool decode_text(const char *path, const char *format, const char *bytes, size_t length,
                 struct text *out, struct error *error) {
    struct input input = input_of(bytes, length);
    decoder *next = choose_decoder(input);
    int line = 1;
    text_puts(out, "");
    for (int32_t c = 0; input.at < input.end;) {
        bool after_return = c == '\r';
        c = next(&input);
        if (c == BYTE_ORDER_MARK || c == ZERO_WIDTH_SPACE || (c == '\n' && after_return))
            continue;
        if (is_line_break(c)) {
            text_puts(out, "\n");
            line++;
        } else if (is_control(c) && c != '\t') {
            return refuse_character(path, format, line, c, error);
        } else {
            append_utf8(out, c == NO_BREAK_SPACE || c == NARROW_NO_BREAK_SPACE ? ' ' : c);
        }
    }
    return true;
}

bool has_control_character(const char *text, size_t length) {
    for (struct input input = input_of(text, length); input.at < input.end;) {
        int32_t c = next_utf8(&input);
        if (is_control(c) || is_line_break(c))
            return true;
    }
    return false;
}

void drop_broken_characters(char *text) {
    for (struct input input = input_of(text, strlen(text)); input.at < input.end;) {
        const unsigned char *start = input.at;
        if (next_utf8(&input) != BROKEN) {
            memmove(text, start, input.at - start);
            text += input.at - start;
        }
    }
    *text = '\0';
}
