/* A character is hidden behind a Unicode non-character, which is kept for just such internal use.
 * As every value gets it back, the masking need not know about quotes or comments. */
#include "config/yaml_syntax.h"

#include <string.h>
#include <strings.h>
#include <unistr.h>

#include "base/text.h"

#define KEY_SET "abcdefghijklmnopqrstuvwxyz_"

static const struct {
    char plain;
    const char *hidden;
} masks[] = {{'>', "\xef\xb7\x90"}, {':', "\xef\xb7\x91"}, {',', "\xef\xb7\x92"}};

static bool must_hide(const char *line, const char *at) {
    static const char auto_value[] = ": auto";
    size_t before = at - line;
    if (*at == '>')
        return is_digit(at[1 + strspn(at + 1, "= ")]);
    if (*at == ',')
        return before > 0 && is_digit(at[-1]) && is_digit(at[1]);
    return before >= strlen(auto_value) &&
           strncasecmp(at - strlen(auto_value), auto_value, strlen(auto_value)) == 0;
}

/* JSON writes a character past U+FFFF as two escapes, and libyaml knows only YAML's single one.
 * Returns the length of such a pair, which it has rewritten, or 0. */
static size_t join_escapes(const char *at, struct text *out) {
    enum { ESCAPE = 6 }; /* bytes in one */
    uint16_t units[2];
    for (size_t i = 0; i < COUNT_OF(units); i++, at += ESCAPE) {
        if (!starts_with(at, "\\u") || strspn(at + 2, "0123456789abcdefABCDEF") < 4)
            return 0;
        units[i] = (uint16_t)strtoul((char[]){at[2], at[3], at[4], at[5], '\0'}, NULL, 16);
    }
    ucs4_t character;
    if (u16_mbtoucr(&character, units, 2) != 2)
        return 0;
    text_printf(out, "\\U%08X", character);
    return COUNT_OF(units) * ESCAPE;
}

/* libyaml refuses tabs in places where they mean nothing, so only those of an indent are kept. */
static void mask_line(const char *line, size_t length, struct text *out) {
    size_t indent = strspn(line, " \t");
    bool has_content = !strchr("#\n", line[indent]);
    for (const char *at = line; at < line + length; at++) {
        size_t joined = *at == '\\' ? join_escapes(at, out) : 0;
        if (joined > 0) {
            at += joined - 1;
            continue;
        }
        const char *stand_in = *at == '\t' && (at > line + indent || !has_content) ? " " : NULL;
        for (size_t i = 0; i < COUNT_OF(masks); i++)
            if (*at == masks[i].plain && must_hide(line, at))
                stand_in = masks[i].hidden;
        text_append(out, stand_in ? stand_in : at, stand_in ? strlen(stand_in) : 1);
    }
}

/* With its line feed. */
static size_t line_length(const char *line) {
    size_t length = strcspn(line, "\n");
    return length + (line[length] == '\n');
}

bool syntax_mask(const struct config_reader *reader, const char *text, struct text *out) {
    for (int line = 1; *text; line++, text += line_length(text)) {
        /* libyaml compares every %TAG with every other. */
        if (starts_with(text, "%TAG"))
            return REFUSE(reader, line, "%%TAG directives have no use in a config");
        if (starts_with(text, "```"))
            return REFUSE(reader, line,
                          "this line is a Markdown code fence (```), not YAML; remove it");
        mask_line(text, line_length(text), out);
    }
    return true;
}

void syntax_unmask(char *value) {
    for (const char *from = value; (*value = *from) != '\0'; value++) {
        size_t length = 1;
        for (size_t i = 0; i < COUNT_OF(masks) && length == 1; i++)
            if (starts_with(from, masks[i].hidden)) {
                length = strlen(masks[i].hidden);
                *value = masks[i].plain;
            }
        from += length;
    }
}

void syntax_unquote(char *value) {
    static const char *const pairs[][2] = {
        {"\u201c", "\u201d"}, {"\u2018", "\u2019"}, {"\u201e", "\u201c"}, {"\u201d", "\u201d"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        if (!starts_with(value, pairs[i][0]))
            continue;
        const char *inside = value + strlen(pairs[i][0]);
        const char *close = strstr(inside, pairs[i][1]);
        if (close && strcmp(close, pairs[i][1]) == 0) {
            memmove(value, inside, close - inside);
            value[close - inside] = '\0';
        }
        return;
    }
}

/* The slip that makes `line` bad YAML, where it is a common one. */
static const char *find_slip(const char *line) {
    size_t indent = strspn(line, " \t");
    if (strchr("#\n", line[indent]))
        return NULL;
    if (memchr(line, '\t', indent))
        return "a tab is used as indent; YAML needs spaces";
    if (line[indent] == '-' && !strchr("- \t\n", line[indent + 1]))
        return "an item of a list needs a space after its dash";
    const char *after_key = line + indent + strspn(line + indent, KEY_SET);
    if (after_key == line + indent)
        return NULL;
    if (after_key[0] == ':' && !strchr(" \t\n", after_key[1]))
        return "a key needs a space after its colon";
    if (after_key[strspn(after_key, " ")] == '=')
        return "write 'key: value', with a colon in place of '='";
    return NULL;
}

static const char *advice_for(const char *problem) {
    static const char *const advice[][2] = {
        {"mapping values", "check the indents and colons here and on the line above, and put "
                           "quotes around text that holds ': '"},
        {"expected key", "line this up with the other keys of its section"},
        {"expected ':'", "a key needs a colon and a space after it"},
        {"',' or ']'", "a '[' is not closed, or a comma is missing"},
        {"',' or '}'", "a '{' is not closed, or a comma is missing"},
        {"end of stream", "a quote is not closed"},
        {"Unicode", "this escape is only half of a character; type the character itself"},
        {"escape", "put single quotes around text that holds a backslash"},
        {"hexdecimal", "put single quotes around text that holds a backslash"},
        {"cannot start any token", "put quotes around this value"},
        {"document start", "line this up with the first key of the file"},
    };
    for (size_t i = 0; i < COUNT_OF(advice); i++)
        if (strstr(problem, advice[i][0]))
            return advice[i][1];
    return "check the indents, quotes and brackets";
}

/* libyaml often notices a slip one line late, so this looks at the last line with content before
 * `number` too. Returns whether it set the error. */
static bool blame_slip(const struct config_reader *reader, const char *text, int number) {
    const char *above = "";
    int above_number = 0;
    for (int line = 1; line < number && *text; line++, text += line_length(text))
        if (!strchr("#\n", text[strspn(text, " \t")])) {
            above = text;
            above_number = line;
        }
    const char *slip_here = find_slip(text);
    const char *slip = slip_here ? slip_here : find_slip(above);
    if (slip)
        error_set_at(reader->error, reader->path, slip_here ? number : above_number, "%s", slip);
    return slip != NULL;
}

void syntax_explain(const struct config_reader *reader, const yaml_parser_t *parser,
                    const char *text) {
    /* Some failures to allocate leave neither a code nor a problem. */
    if (parser->error == YAML_MEMORY_ERROR || !parser->problem)
        out_of_memory();
    int noticed = (int)parser->problem_mark.line + 1;
    /* An open quote, bracket or key is at fault where it starts, not where libyaml gave up. */
    bool left_open =
        parser->context && !strstr(parser->context, "block") && !strstr(parser->context, "plain");
    int line = left_open ? (int)parser->context_mark.line + 1 : noticed;
    char later[32] = "";
    if (noticed != line)
        string_format(later, sizeof later, " by line %d", noticed);
    if (!blame_slip(reader, text, line))
        error_set_at(reader->error, reader->path, line, "bad YAML (%s%s); %s", parser->problem,
                     later, advice_for(parser->problem));
}
