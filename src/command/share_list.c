#include "command/share_list.h"

#include <math.h>
#include <string.h>

#include "base/numbers.h"
#include "base/text.h"
#include "command/command.h"

static bool any_holds(char *const *words, int word_count, const char *part) {
    for (int i = 0; i < word_count; i++)
        if (strstr(words[i], part))
            return true;
    return false;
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

bool share_list_split(struct share_list *list, char *const *words, int word_count) {
    bool decimal_commas = !any_holds(words, word_count, ".") &&
                          (any_holds(words, word_count, ";") || any_holds(words, word_count, "%"));
    const char *ends = decimal_commas ? "%; \t\r\n()[]{}" : "%,; \t\r\n()[]{}";
    list->bins = 0;
    for (int i = 0; i < word_count; i++)
        for (const char *cursor = words[i]; *cursor;) {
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

bool census_list_read(struct count_list *list, char *const *words, int word_count) {
    const double grain = 1e15; /* shares are read to 15 places, as tolerances are */
    struct share_list shares;
    if (!share_list_split(&shares, words, word_count)) {
        count_list_read(list, words, word_count);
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
