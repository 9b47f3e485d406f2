/* The input is what a student's program printed. It gets a verdict, unless it holds only samples
 * and no size is given. Its notes are one line each. A step that is right names no slip. */
#include "base/text.h"
#include "fuzz.h"
#include "games/diffy/marking/diagnosis.h"

static void check_answer(const struct answer *answer, uint64_t size) {
    REQUIRE((answer->verdict && strcmp(answer->verdict, "unreadable") == 0) == !!answer->cause);
    REQUIRE(answer->verdict || (size == 0 && answer->note_count > 0));
    for (size_t i = 0; i < answer->note_count; i++)
        REQUIRE(is_one_line(answer->notes[i]));
    for (size_t i = 0; i < answer->printout.count; i++) {
        const struct step *step = &answer->steps[i];
        REQUIRE(step->table->bins >= 1 && step->table->bins <= PRINTOUT_BIN_LIMIT);
        REQUIRE(answer->verdict || step->number == 4);
        REQUIRE(i == 0 || step[-1].table->line < step->table->line);
        REQUIRE(step->number == 4 || !step->exact || step->likely == SLIP_NONE);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static struct marking marking;
    if (!marking.samples)
        marking_init(&marking, 0, 9, 0, 0.95);
    for (marking.size = 0; marking.size <= 20; marking.size += 20) {
        struct answer answer = {.name = strdup("student"), .path = strdup("fuzzed")};
        answer_read(&answer, &marking, (const char *)data, size);
        class_judge(marking.samples, marking.sample_count, 0.95);
        answer_mark(&answer, &marking);
        check_answer(&answer, marking.size);
        answer_free(&answer);
        while (marking.sample_count > 0)
            sample_free(&marking.samples[--marking.sample_count]);
    }
    return 0;
}
