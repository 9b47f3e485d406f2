/* The input is a teacher's file. It is refused in one line, or each row is unreadable with a cause,
 * or stands for at least one sample of its size and gets two p-values. */
#include "fuzz.h"
#include "marking/class.h"
#include "marking/gradebook.h"

static void check_sample(struct sample *sample) {
    REQUIRE(is_one_line(sample->name));
    if (sample->cause) {
        REQUIRE(is_one_line(sample->cause));
        return;
    }
    REQUIRE(sample->size >= 1 && sample->size <= PS_MAX_SAMPLE);
    REQUIRE(sample->max_error >= 0 && sample->max_error < 2);
    if (sample->copied)
        return;
    for (size_t bin = 0; bin < sample->bins; bin++)
        REQUIRE(sample->counts[bin].low >= 0);
    REQUIRE(windows_narrow(sample->counts, sample->bins, sample->size));
    struct judgement judgement = sample->judgement;
    REQUIRE(judgement.p_far >= 0 && judgement.p_far <= 1);
    REQUIRE(judgement.p_close >= 0 && judgement.p_close <= 1);
    REQUIRE(judgement.p_far + judgement.p_close > 1 - 1e-9);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const ps_count counts[] = {5, 3, 2, 0};
    for (size_t bins = 1; bins <= COUNT_OF(counts); bins++) {
        struct shares census;
        struct gradebook book = {0};
        struct error error;
        REQUIRE(shares_init(&census, counts, bins));
        if (table_parse(&book.table, "fuzzed", (const char *)data, size, TABLE_NO_COMMENTS,
                        &error) &&
            gradebook_read(&book, &census, bins == 2 ? 30 : 0, bins == 4 ? "a,b,c,d" : NULL,
                           &error)) {
            size_t judged = MIN(book.count, 4);
            class_judge(book.samples, judged, 0.95);
            for (size_t i = 0; i < judged; i++)
                check_sample(&book.samples[i]);
        } else {
            REQUIRE(is_refusal(&error));
        }
        gradebook_free(&book);
    }
    return 0;
}
