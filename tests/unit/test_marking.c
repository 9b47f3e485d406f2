#include "unit.h"

#include "base/text.h"
#include "games/diffy/marking/diagnosis.h"

/* How a pupil bins and prints a sample. */
static const struct style {
    int last[5]; /* length in each bin but the open one, then -1 */
    int places;
    bool percent, cut_off;
} styles[] = {
    {{3, 4, 5, 6, -1}, 6, false, false},    {{3, 4, 5, 6, -1}, 4, false, false},
    {{3, 4, 5, 6, -1}, 0, true, true},      {{4, 5, -1}, 1, true, false},
    {{5, 10, 15, 20, -1}, 4, false, false},
};

static void print_honest_sample(struct text *out, const struct style *style, int size,
                                unsigned short seed[3]) {
    int count[COUNT_OF(style->last)] = {0};
    for (int drawn = 0; drawn < size; drawn++) {
        ps_diffy diffy;
        for (size_t i = 0; i < COUNT_OF(diffy.entry); i++)
            diffy.entry[i] = (uint64_t)(10 * erand48(seed));
        int bin = 0;
        while (style->last[bin] >= 0 && ps_diffy_length(diffy) > style->last[bin])
            bin++;
        count[bin]++;
    }
    for (int bin = 0, low = 0; bin == 0 || low > 0; low = style->last[bin++] + 1) {
        double value = (style->percent ? 100.0 : 1.0) * count[bin] / size;
        text_printf(out, "The probability of %d to %d turns is %.*f%s\n", low,
                    style->last[bin] < 0 ? 99 : style->last[bin], style->places,
                    style->cut_off ? (int)value : value, style->percent ? "%" : "");
    }
}

/* Any verdict but fits counts, and so does any slip and any twin. */
static bool is_accused(struct marking *marking, size_t pupils, unsigned short seed[3]) {
    struct answer *answers = allocate(pupils, sizeof *answers);
    for (size_t i = 0; i < pupils; i++) {
        struct text output = {0};
        print_honest_sample(&output, &styles[i % COUNT_OF(styles)], (int)marking->size, seed);
        answers[i] = (struct answer){.name = string_printf("%zu", i), .path = string_printf("-")};
        answer_read(&answers[i], marking, output.data, output.length);
        text_free(&output);
    }
    class_judge(marking->samples, marking->sample_count, marking->confidence);
    bool accused = false;
    for (size_t i = 0; i < pupils; i++) {
        answer_mark(&answers[i], marking);
        assert_null(answers[i].cause);
        accused |= strcmp(answers[i].verdict, "fits") != 0 || answers[i].likely != SLIP_NONE ||
                   answers[i].same_as;
    }
    for (size_t i = 0; i < pupils; i++) {
        answer_free(&answers[i]);
        sample_free(&marking->samples[--marking->sample_count]);
    }
    free(answers);
    return accused;
}

static void an_honest_class_is_accused_at_most_one_time_in_twenty(void **state) {
    (void)state;
    static const struct {
        size_t pupils, size, classes;
    } trials[] = {{2, 30, 4000}, {5, 60, 2000}, {30, 40, 500}, {5, 3000, 400}};
    unsigned short seed[3] = {2003};
    for (size_t i = 0; i < COUNT_OF(trials); i++) {
        struct marking marking;
        size_t accused = 0;
        marking_init(&marking, 0, 9, trials[i].size, 0.95);
        for (size_t class = 0; class < trials[i].classes; class ++)
            accused += is_accused(&marking, trials[i].pupils, seed);
        assert_in_range(accused, 1, trials[i].classes / 20);
        marking_free(&marking);
    }
}

/* The law is argued, not played, so this plays it. */
static void in_place_only_zeros_end(void **state) {
    (void)state;
    struct laws laws;
    ps_count endless = 0;
    for (int n = 0; n < 10000; n++) {
        int entry[] = {n / 1000, n / 100 % 10, n / 10 % 10, n % 10};
        for (int i = 0; i < 400; i++)
            entry[i % 4] = abs(entry[i % 4] - entry[(i + 1) % 4]);
        endless += entry[0] || entry[1] || entry[2] || entry[3];
    }
    laws_compute(&laws, 0, 9);
    assert_true(laws.law[3].slip == SLIP_IN_PLACE && laws.law[3].endless == endless);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_honest_class_is_accused_at_most_one_time_in_twenty),
        cmocka_unit_test(in_place_only_zeros_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
