#include "command/count_list.h"

#include <math.h>

#include "base/numbers.h"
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

/* Where blanks or semicolons part the counts, the comma in 1,320 probably marks thousands. */
static void refuse_grouped(struct words words) {
    for (size_t i = 0; i < words.count; i++) {
        if (words.count == 1 && !strpbrk(words.word[i], " ;"))
            return;
        for (const char *comma = words.word[i]; (comma = strchr(comma, ',')); comma++)
            if (strspn(comma + 1, "0123456789") == 3)
                cli_usage_error("'%s' seems to have a thousands comma; commas separate the counts, "
                                "so write 1000 or 1_000",
                                words.word[i]);
    }
}

static bool any_holds(struct words words, const char *part) {
    for (size_t i = 0; i < words.count; i++)
        if (strstr(words.word[i], part))
            return true;
    return false;
}

void count_list_read(struct count_list *list, struct words words) {
    *list = (struct count_list){0};
    refuse_grouped(words);
    /* Beside semicolons, a comma is a decimal mark. */
    if (any_holds(words, ",") && any_holds(words, ";"))
        cli_usage_error("give whole counts, with commas or semicolons between them, not both");
    bool count_due = true;
    for (size_t i = 0; i < words.count; i++)
        for (const char *cursor = words.word[i]; *cursor;) {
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

/* A percent sign after a blank belongs to the item before. */
static void add_item(struct share_list *list, const char *start, size_t length) {
    if (*start == '%' && list->bins > 0) {
        char *last = list->item[list->bins - 1];
        string_format(last + strlen(last), sizeof *list->item - strlen(last), "%%");
    } else if (list->bins == PS_MAX_BINS) {
        cli_usage_error("too many bins; the most is %d", PS_MAX_BINS);
    } else if (length >= sizeof *list->item) {
        cli_usage_error("the number for bin %zu is too long", list->bins + 1);
    } else {
        string_format(list->item[list->bins++], sizeof *list->item, "%.*s", (int)length, start);
    }
}

bool share_list_split(struct share_list *list, struct words words) {
    bool decimal_commas =
        !any_holds(words, ".") && (any_holds(words, ";") || any_holds(words, "%"));
    const char *ends = decimal_commas ? "%; \t\r\n()[]{}" : "%,; \t\r\n()[]{}";
    list->bins = 0;
    for (size_t i = 0; i < words.count; i++)
        for (const char *cursor = words.word[i]; *cursor;) {
            size_t length = *cursor == ',' ? 0 : strcspn(cursor, ends);
            length += cursor[length] == '%';
            if (length > 0)
                add_item(list, cursor, length);
            else if (strchr(",;", *cursor) && cursor[1] == *cursor)
                cli_usage_error("count %zu is missing; write 0 for an empty bin", list->bins + 1);
            cursor += MAX(length, 1);
        }
    for (size_t bin = 0; bin < list->bins; bin++) {
        struct written_number number;
        if (parse_written(list->item[bin], &number) &&
            (number.percent || number.value != floor(number.value)))
            return true;
    }
    return false;
}

bool census_list_read(struct count_list *list, struct words words) {
    const double grain = 1e15; /* shares are read to 15 places, as tolerances are */
    struct share_list shares;
    if (!share_list_split(&shares, words)) {
        count_list_read(list, words);
        return true;
    }
    struct written_number number[PS_MAX_BINS];
    double sum = 0;
    double rounding = 1e-6; /* of single precision */
    bool percent = false;
    for (size_t bin = 0; bin < shares.bins; bin++) {
        if (!parse_written(shares.item[bin], &number[bin]) || number[bin].value < 0)
            cli_usage_error("bin %zu: '%s' is not a share, such as 0.132 or 13.2%%", bin + 1,
                            shares.item[bin]);
        sum += number[bin].value;
        rounding += number[bin].value > 0 ? pow(10, -MAX(number[bin].places, 0)) / 2 : 0;
        percent = percent || number[bin].percent;
    }
    double whole = percent || sum > 10 ? 100 : 1;
    if (fabs(sum - whole) > fmin(rounding, whole / 20))
        cli_usage_error("the %s add up to %.10g, not to %.0f; give every bin, or whole counts",
                        whole == 1 ? "shares" : "percentages", sum, whole);
    *list = (struct count_list){.bins = shares.bins};
    for (size_t bin = 0; bin < shares.bins; bin++) {
        list->count[bin] = (uint64_t)round(number[bin].value * (grain / whole));
        list->total += list->count[bin];
    }
    return fabs(sum / whole - 1) < 1e-12;
}
