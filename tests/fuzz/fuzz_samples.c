/* The input is a teacher's file. It is refused in one line, or each row stands for at least one
 * sample of its size and gets two p-values. */
#include "fuzz.h"
#include "stats/judge.h"
#include "table/sample_file.h"

static void check_sample(const struct shares *census, const struct reported_sample *sample) {
    REQUIRE(sample->size >= 1 && sample->size <= PS_MAX_SAMPLE);
    REQUIRE(sample->max_error >= 0 && sample->max_error < 2);
    if (sample->copied)
        return;
    for (size_t bin = 0; bin < census->bins; bin++)
        REQUIRE(sample->counts[bin].low >= 0);
    REQUIRE(windows_narrow(sample->counts, census->bins, sample->size));
    struct judge judge;
    struct judgement judgement;
    judge_init(&judge, census, sample->size);
    REQUIRE(judge_sample(&judge, sample->counts, &judgement));
    REQUIRE(judgement.p_far >= 0 && judgement.p_far <= 1);
    REQUIRE(judgement.p_close >= 0 && judgement.p_close <= 1);
    REQUIRE(judgement.p_far + judgement.p_close > 1 - 1e-9);
    judge_free(&judge);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const ps_count counts[] = {5, 3, 2, 0};
    struct table table;
    struct error error;
    bool parsed =
        table_parse(&table, "fuzzed", (const char *)data, size, TABLE_NO_COMMENTS, &error);
    for (size_t bins = 1; parsed && bins <= COUNT_OF(counts); bins++) {
        struct shares census;
        struct sample_file file;
        REQUIRE(shares_init(&census, counts, bins));
        if (sample_file_read(&file, &table, &census, bins == 2 ? 30 : 0, &error))
            for (size_t i = 0; i < MIN(file.count, 4); i++)
                check_sample(&census, &file.samples[i]);
        else
            REQUIRE(is_refusal(&error));
        sample_file_free(&file);
    }
    table_free(&table);
    return 0;
}
