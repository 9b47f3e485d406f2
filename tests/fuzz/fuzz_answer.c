/* Any line from an outside program is refused in one line, or else gives an answer that reads the
 * same when it is written out again. What is quoted or kept of it is clean text. */
#include <unistr.h>

#include "base/encoding.h"
#include "fuzz.h"
#include "games/program/answer.h"

static const char *const names[] = {LENGTH_MEASURE, "states"};

static bool is_clean(const char *text) {
    return !u8_check((const uint8_t *)text, strlen(text)) &&
           !has_control_character(text, strlen(text));
}

static void check_again(const struct answer *answer) {
    static const char *const outcomes[] = {"solved", "unsolvable", "unknown"};
    struct text line = {0};
    text_printf(&line, "%s %s", DIGITS(answer->deal), outcomes[answer->outcome]);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (answer->value[i] >= 0)
            text_printf(&line, " %s=%s", names[i], DIGITS(answer->value[i]));
    text_printf(&line, " note=%s", answer->note);
    struct answer again;
    REQUIRE(
        answer_parse(line.data, line.length, names, COUNT_OF(names), &again, &(struct error){0}));
    REQUIRE(again.deal == answer->deal && again.outcome == answer->outcome);
    REQUIRE(memcmp(again.value, answer->value, COUNT_OF(names) * sizeof *again.value) == 0);
    REQUIRE(strcmp(again.note, answer->note) == 0);
    text_free(&line);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char shown[8];
    REQUIRE(is_clean(printable_copy((const char *)data, size, shown, sizeof shown)));
    struct answer answer;
    struct error error;
    if (!answer_parse((const char *)data, size, names, COUNT_OF(names), &answer, &error)) {
        REQUIRE(is_one_line(error.text) && is_clean(error.text));
        return 0;
    }
    REQUIRE(answer.deal <= INT64_MAX && is_clean(answer.note));
    REQUIRE(answer.outcome == OUTCOME_SOLVED || answer.value[0] < 0);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        REQUIRE((answer.value[i] == VALUE_UNKNOWN) == (answer.outcome == OUTCOME_UNKNOWN));
    check_again(&answer);
    return 0;
}
