#include "command/count_list.h"

#include <string.h>

#include "base/text.h"
#include "command/command.h"

static ps_count read_count(const char *text, size_t bin) {
    char what[32];
    string_format(what, sizeof what, "count %zu", bin + 1);
    size_t length = strlen(text);
    bool plain = strspn(text, "0123456789") == length;
    if (plain && length == 3 && text[0] == '0' && bin > 0)
        cli_usage_error("%s: '%s' looks like part of a number with a thousands comma; commas "
                        "separate the counts, so write 1000 or 1_000",
                        what, text);
    ps_count count;
    if (ps_count_parse(text, &count))
        return count;
    if (strncmp(text, "0.", 2) == 0)
        cli_usage_error("%s: '%s' is a share; give counts, such as 132,868 for 0.132 and 0.868",
                        what, text);
    if (plain && text[0] != '0')
        cli_usage_error("%s: '%s' needs more than 128 bits", what, text);
    return cli_whole(what, text, 0, UINT64_MAX);
}

static void add_count(struct count_list *list, const char *start, size_t length) {
    char text[80];
    if (list->bins == PS_MAX_BINS)
        cli_usage_error("too many counts; the most is %d", PS_MAX_BINS);
    if (length >= sizeof text)
        cli_usage_error("count %zu is too long", list->bins + 1);
    ps_count count =
        read_count(string_format(text, sizeof text, "%.*s", (int)length, start), list->bins);
    if (__builtin_add_overflow(list->total, count, &list->total))
        cli_usage_error("the counts' total needs more than 128 bits");
    list->count[list->bins++] = count;
}

/* Where blanks or semicolons separate the counts, the comma in 1,320 more likely marks thousands.
 */
static void refuse_grouped(char *const *words, int word_count) {
    for (int i = 0; i < word_count; i++) {
        if (word_count == 1 && !strpbrk(words[i], " ;"))
            return;
        for (const char *comma = words[i]; (comma = strchr(comma, ',')); comma++)
            if (strspn(comma + 1, "0123456789") == 3)
                cli_usage_error("'%s' seems to have a thousands comma; commas separate the counts, "
                                "so write 1000 or 1_000",
                                words[i]);
    }
}

/* Beside semicolons, a comma is a decimal mark. */
static void refuse_mixed(char *const *words, int word_count) {
    bool commas = false;
    bool semicolons = false;
    for (int i = 0; i < word_count; i++) {
        commas = commas || strchr(words[i], ',');
        semicolons = semicolons || strchr(words[i], ';');
    }
    if (commas && semicolons)
        cli_usage_error("give whole counts, with commas or semicolons between them, not both");
}

void count_list_read(struct count_list *list, char *const *words, int word_count) {
    *list = (struct count_list){0};
    refuse_grouped(words, word_count);
    refuse_mixed(words, word_count);
    bool count_due = true;
    for (int i = 0; i < word_count; i++)
        for (const char *cursor = words[i]; *cursor;) {
            size_t length = strcspn(cursor, ",; \t\r\n()[]{}");
            if (length > 0) {
                add_count(list, cursor, length);
                count_due = false;
            } else if (*cursor == ',' || *cursor == ';') {
                if (count_due)
                    cli_usage_error("count %zu is missing; write 0 for an empty bin",
                                    list->bins + 1);
                count_due = true;
            }
            cursor += MAX(length, 1);
        }
    if (count_due)
        cli_usage_error("count %zu is missing; write the counts as in 91,49,37", list->bins + 1);
    if (list->total == 0)
        cli_usage_error("the counts are all 0, so they have no shares");
}
