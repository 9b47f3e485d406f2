#include "marking/bin_words.h"

#include <ctype.h>
#include <strings.h>

#include "base/text.h"

#define DIGIT_SET "0123456789"

/* Each list has its words between bars. */
static const char at_least_before[] =
    ">=|\u2265|at least|no less than|more than or equal to|greater than or equal to";
static const char at_most_before[] = "<=|\u2264|at most|up to|no more than|less than or equal to";
static const char more_before[] = ">|+|more than|greater than|longer than|higher than|larger than|"
                                  "over|above|beyond|exceeding|exceeds";
static const char less_before[] = "<|less than|fewer than|shorter than|under|below";
static const char at_least_after[] =
    "+|-:|~:|plus|or more|and more|or greater|or longer|or larger|or higher|and higher|or above|"
    "and above|or over|and over|and beyond|and up";
static const char at_most_after[] =
    "or less|or fewer|or lower|or below|and below|or under|and under";
static const char joints[] = "-|\u2013|\u2014|\u2212|..|~|to|and|or|through|thru";
static const char endless[] = "infinity|inf|\u221e|none|max";
static const char units[] = "transformation|transform|generation|turn|step|iteration|move|round";

/* Whether the text before `at` ends in one of the words. */
static bool comes_after(const char *text, const char *at, const char *words) {
    while (at > text && at[-1] == ' ')
        at--;
    for (size_t length; *words; words += length + (words[length] == '|')) {
        length = strcspn(words, "|");
        if ((size_t)(at - text) >= length && strncasecmp(at - length, words, length) == 0)
            return true;
    }
    return false;
}

/* Passes one of the words, if it comes next, and any plural ending. */
static bool skip_word(const char **at, const char *words) {
    const char *next = *at + strspn(*at, " ");
    for (size_t length; *words; words += length + (words[length] == '|')) {
        length = strcspn(words, "|");
        if (strncasecmp(next, words, length) == 0) {
            *at = next + length;
            *at += isalpha((unsigned char)(*at)[-1]) ? strspn(*at, "sS") : 0;
            return true;
        }
    }
    return false;
}

/* Passes a word of any kind. */
static bool skip_name(const char **at) {
    const char *start = *at + strspn(*at, " ");
    for (*at = start; isalpha((unsigned char)**at) || **at == '_';)
        ++*at;
    return *at > start;
}

/* As skip_word, but what is counted may come first, as in "7 times or more". */
static bool skip_ending(const char **at, const char *words) {
    const char *next = *at;
    if (!skip_word(&next, words) && !(skip_name(&next) && skip_word(&next, words)))
        return false;
    *at = next;
    return true;
}

const char *next_number(const char *text, const char *from, int *length) {
    for (const char *end; (from = strpbrk(from, DIGIT_SET)); from = end) {
        end = from + strspn(from, DIGIT_SET);
        if (from > text && from[-1] == '.' && (from - 1 == text || strchr(" =:(", from[-2])))
            from--;
        else if (*end && strchr(".,", *end) && is_digit(end[1]))
            end += 1 + strspn(end + 1, DIGIT_SET);
        if (tolower((unsigned char)*end) == 'e' && end[1] && strchr("+-", end[1]) &&
            is_digit(end[2]))
            end += 2 + strspn(end + 2, DIGIT_SET);
        if (end[*end == ' '] == '%')
            end += 1 + (*end == ' ');
        bool in_word =
            (from > text && isalpha((unsigned char)from[-1])) ||
            (isalpha((unsigned char)end[*end == '-']) && strncasecmp(end, "-inf", 4) != 0);
        *length = (int)(end - from);
        if (!in_word)
            return from;
    }
    return NULL;
}

/* Reads a whole number of up to nine digits, if one starts right there. */
static bool take_whole(const char *text, const char **at, int64_t *value) {
    const char *start = *at + strspn(*at, " ");
    int length;
    if (!is_digit(*start) || next_number(text, start, &length) != start || length > 9 ||
        strspn(start, DIGIT_SET) != (size_t)length)
        return false;
    *value = strtol(start, NULL, 10);
    *at = start + length;
    return true;
}

/* A program may print the high end of its last bin as a word, or as the largest int. */
static bool take_high_end(const char *text, const char **at, int64_t *value) {
    const char *start = *at + strspn(*at, " ");
    size_t digits = strspn(start, DIGIT_SET);
    if (digits > 9)
        *at = start + digits;
    else if (!skip_word(at, endless))
        return take_whole(text, at, value);
    *value = NO_END;
    return true;
}

static struct worded_bin bin_between(int64_t low, int64_t high, const char *end) {
    return (struct worded_bin){low, high, low <= high ? BIN_BY_PHRASE : BIN_UNSEEN, end};
}

/* Reads [0, 3], [0, 4) or (-1, 3]. Two round brackets are a program's pair, which holds both ends.
 */
static struct worded_bin read_interval(const char *from, const char *number) {
    bool negative = comes_after(from, number, "(-");
    bool round = negative || comes_after(from, number, "(");
    size_t digits = strspn(number, DIGIT_SET);
    const char *end = number + digits;
    int64_t high;
    if (!(round || comes_after(from, number, "[")) || digits == 0 || digits > 9 ||
        !skip_word(&end, ",") || !take_high_end(end, &end, &high))
        return (struct worded_bin){0};
    int64_t low = negative ? 0 : strtol(number, NULL, 10);
    if (skip_word(&end, "]"))
        return bin_between(low + (round && !negative), high, end);
    if (skip_word(&end, ")"))
        return bin_between(low, high - (!round && high != NO_END), end);
    return (struct worded_bin){0};
}

/* Passes a sign for "less than". It leaves a `gap` of 1, or of 0 if it allows equals. */
static bool skip_less(const char **at, int *gap) {
    *gap = !skip_word(at, "<=|\u2264");
    return *gap == 0 || skip_word(at, "<");
}

/* Reads "0 <= n < 4" or "6 < n". */
static struct worded_bin read_inequality(const char *text, const char *number) {
    const char *end = number;
    int64_t low;
    int64_t high;
    int gap;
    if (!take_whole(text, &end, &low) || !skip_less(&end, &gap) || !skip_name(&end))
        return (struct worded_bin){0};
    bool negative = number > text && number[-1] == '-' && low == 1 && gap == 1;
    low = negative ? 0 : low + gap;
    const char *second = end;
    if (skip_less(&second, &gap) && take_high_end(text, &second, &high))
        return bin_between(low, high == NO_END ? high : high - gap, second);
    return bin_between(low, NO_END, end);
}

/* The words before the number start at `from`, where the previous bin ends. */
static struct worded_bin read_phrase(const char *text, const char *from, const char *number) {
    struct worded_bin bin = {.end = number};
    if (!take_whole(text, &bin.end, &bin.low) || comes_after(from, number, "step|part|question"))
        return bin;
    bin.high = bin.low;
    bin.clarity = BIN_BY_PHRASE;
    const char *second = bin.end;
    if (comes_after(from, number, "between|from"))
        skip_word(&second, units);
    bool ranged = skip_word(&second, joints) && take_high_end(text, &second, &bin.high);
    bin.end = ranged ? second : bin.end;
    bool has_unit = skip_word(&bin.end, units);
    if (ranged) {
        bin.clarity = bin.low <= bin.high ? BIN_BY_PHRASE : BIN_UNSEEN;
    } else if (comes_after(from, number, at_least_before) ||
               skip_ending(&bin.end, at_least_after)) {
        bin.high = NO_END;
    } else if (comes_after(from, number, at_most_before) || skip_ending(&bin.end, at_most_after)) {
        bin.low = 0;
    } else if (comes_after(from, number, more_before)) {
        bin.low++;
        bin.high = NO_END;
    } else if (comes_after(from, number, less_before) && bin.high > 0) {
        bin.low = 0;
        bin.high--;
    } else if (!comes_after(from, number, "exactly|[")) {
        bin.clarity = BIN_BY_NUMBER;
    }
    if (bin.clarity != BIN_UNSEEN && (has_unit || skip_word(&bin.end, units)))
        bin.clarity = BIN_BY_UNIT;
    return bin;
}

static struct worded_bin read_bin(const char *text, const char *from, const char *number) {
    struct worded_bin bin = read_interval(from, number);
    if (bin.clarity == BIN_UNSEEN)
        bin = read_inequality(text, number);
    return bin.clarity == BIN_UNSEEN ? read_phrase(text, from, number) : bin;
}

struct worded_bin bin_in_words(const char *text) {
    struct worded_bin best = {0};
    int length;
    for (const char *from = text, *number; (number = next_number(text, from, &length));) {
        struct worded_bin bin = read_bin(text, from, number);
        from = MAX(number + length, bin.end);
        if (bin.clarity > best.clarity || bin.clarity >= MAX(best.clarity, BIN_BY_PHRASE))
            best = bin;
    }
    return best;
}

int compare_worded_bins(const void *first, const void *second) {
    const struct worded_bin *a = first;
    const struct worded_bin *b = second;
    if (a->low != b->low)
        return a->low < b->low ? -1 : 1;
    return (a->high < b->high) - (a->high > b->high);
}
