#include "games/program/answer.h"

#include <unictype.h>
#include <unistr.h>

#include "base/text.h"

#define ELLIPSIS "…"
#define NOTE_START NOTE_NAME "="

/* A part of a line. */
struct slice {
    const char *start;
    size_t length;
};

#define QUOTED(slice) printable_copy((slice).start, (slice).length, (char[44]){0}, 44)

char *printable_copy(const char *bytes, size_t length, char *text, size_t size) {
    size_t used = 0;
    size_t cut = 0; /* the last place that leaves room for an ellipsis */
    for (size_t at = 0; at < length;) {
        ucs4_t character;
        at += u8_mbtouc(&character, (const uint8_t *)bytes + at, length - at);
        if (uc_is_cntrl(character))
            character = ' ';
        if (character == ' ' && (used == 0 || used + 1 == size))
            continue;
        int width = u8_uctomb((uint8_t *)text + used, character, (int)(size - 1 - used));
        if (width < 0) {
            memcpy(text + cut, ELLIPSIS, sizeof ELLIPSIS);
            return text;
        }
        used += width;
        cut = used + sizeof ELLIPSIS <= size ? used : cut;
    }
    while (used > 0 && text[used - 1] == ' ')
        used--;
    text[used] = '\0';
    return text;
}

static bool is_blank(char c) {
    return c == ' ' || c == '\t' || c == '\r';
}

/* Takes the first word off `rest`. It is empty at the end of the line. */
static struct slice next_word(struct slice *rest) {
    const char *end = rest->start + rest->length;
    const char *start = rest->start;
    while (start < end && is_blank(*start))
        start++;
    const char *after = start;
    while (after < end && !is_blank(*after))
        after++;
    *rest = (struct slice){after, (size_t)(end - after)};
    return (struct slice){start, (size_t)(after - start)};
}

static bool is_word(struct slice slice, const char *word) {
    return slice.length == strlen(word) && memcmp(slice.start, word, slice.length) == 0;
}

static bool read_number(struct slice digits, int64_t *number) {
    *number = 0;
    for (size_t i = 0; i < digits.length; i++)
        if (!is_digit(digits.start[i]) || __builtin_mul_overflow(*number, 10, number) ||
            __builtin_add_overflow(*number, digits.start[i] - '0', number))
            return false;
    return digits.length > 0;
}

static bool read_start(struct slice *rest, struct answer *answer, struct error *error) {
    static const char *const outcomes[] = {[OUTCOME_SOLVED] = "solved",
                                           [OUTCOME_UNSOLVABLE] = "unsolvable",
                                           [OUTCOME_UNKNOWN] = "unknown"};
    int64_t deal;
    if (!read_number(next_word(rest), &deal))
        return FAIL(error, STATUS_FAILED,
                    "a line must start with the deal's number; print any other text to stderr");
    answer->deal = (uint64_t)deal;
    struct slice word = next_word(rest);
    for (answer->outcome = 0; answer->outcome < COUNT_OF(outcomes); answer->outcome++)
        if (is_word(word, outcomes[answer->outcome]))
            return true;
    return FAIL(error, STATUS_FAILED, "the second word must be solved, unsolvable or unknown");
}

/* A value that cannot count is passed over, so a program may print length=-1 for no solution. */
static bool read_pair(struct slice pair, const char *const *names, size_t name_count,
                      struct answer *answer, struct error *error) {
    const char *sign = memchr(pair.start, '=', pair.length);
    if (!sign || sign == pair.start)
        return FAIL(error, STATUS_FAILED, "'%s' is not NAME=VALUE, such as length=12",
                    QUOTED(pair));
    const struct slice name = {pair.start, (size_t)(sign - pair.start)};
    const struct slice digits = {sign + 1, pair.length - name.length - 1};
    if (answer->outcome == OUTCOME_UNKNOWN ||
        (answer->outcome == OUTCOME_UNSOLVABLE && is_word(name, LENGTH_MEASURE)))
        return true;
    for (size_t i = 0; i < name_count; i++) {
        if (!is_word(name, names[i]))
            continue;
        if (answer->value[i] != VALUE_NONE)
            return FAIL(error, STATUS_FAILED, "the line gives %s twice", names[i]);
        if (!read_number(digits, &answer->value[i]))
            return FAIL(error, STATUS_FAILED,
                        "%s must be a whole number from 0 to 2^63 - 1, not '%s'", names[i],
                        QUOTED(digits));
    }
    return true;
}

bool answer_parse(const char *line, size_t length, const char *const *names, size_t name_count,
                  struct answer *answer, struct error *error) {
    struct slice rest = {line, length};
    if (!read_start(&rest, answer, error))
        return false;
    for (size_t i = 0; i < name_count; i++)
        answer->value[i] = answer->outcome == OUTCOME_UNKNOWN ? VALUE_UNKNOWN : VALUE_NONE;
    answer->note[0] = '\0';
    const size_t lead = strlen(NOTE_START);
    for (struct slice word; (word = next_word(&rest)).length > 0;) {
        if (word.length >= lead && memcmp(word.start, NOTE_START, lead) == 0) {
            printable_copy(word.start + lead, word.length - lead + rest.length, answer->note,
                           sizeof answer->note);
            break;
        }
        if (!read_pair(word, names, name_count, answer, error))
            return false;
    }
    return true;
}
