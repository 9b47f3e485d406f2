#include "games/diffy/marking/answer.h"

#include "base/encoding.h"
#include "base/format.h"

void marking_init(struct marking *marking, uint64_t min, uint64_t max, uint64_t size,
                  double confidence) {
    *marking = (struct marking){.size = size,
                                .confidence = confidence,
                                .samples = allocate(CLASS_LIMIT, sizeof *marking->samples)};
    laws_compute(&marking->laws, min, max);
}

void marking_free(struct marking *marking) {
    for (size_t i = 0; i < marking->sample_count; i++)
        sample_free(&marking->samples[i]);
    free(marking->samples);
}

static void fill_cells(const struct step *step, struct sample_cells *cells) {
    *cells = (struct sample_cells){.bins = step->table->bins};
    for (size_t bin = 0; bin < cells->bins; bin++)
        cells->cell[bin] = step->table->shares[bin].value;
}

static void read_step(struct step *step, const struct printed_table *table,
                      const struct law *truth) {
    static const int64_t original_ends[] = {5, 10, 15, 20};
    *step = (struct step){.table = table,
                          .shares = allocate(table->bins, sizeof *step->shares),
                          .census = allocate(table->bins + 1, sizeof *step->census),
                          .off = allocate(table->bins, sizeof *step->off)};
    struct sample_cells cells;
    fill_cells(step, &cells);
    census_cells_read(&cells, (double)truth->total, step->shares);
    law_in_bins(truth, table, step->census);
    step->exact = law_gives(truth, table, step->shares, truth->total) &&
                  length_held(table, truth, 0) < 0 && length_held(table, truth, 2) < 0;
    bool original = table->bins == COUNT_OF(original_ends) + 1;
    for (size_t bin = 0; original && bin < COUNT_OF(original_ends); bin++)
        original = table->shares[bin].bin.high == original_ends[bin];
    step->number = original ? 2 : 3;
}

/* The lengths that the bins leave out become one more bin, whose count is what the others leave. */
static struct sample read_sample(const struct answer *answer, const struct step *step,
                                 const struct marking *marking) {
    struct sample_cells cells;
    fill_cells(step, &cells);
    cells.has_rest = step->census[cells.bins] > 0;
    cells.bins += cells.has_rest;
    struct sample sample = {.name = must_have(strdup(answer->name)),
                            .line = step->table->line,
                            .bins = cells.bins,
                            .census = step->census,
                            .size = marking->size};
    if (length_held(step->table, marking->laws.law, 2) >= 0)
        sample_refuse(&sample, "the sample's bins overlap");
    else
        sample_read(&sample, &cells);
    return sample;
}

/* How many of the tables from `first` up to `end` have the step's bins. */
static size_t count_alike(const struct step *step, const struct step *first,
                          const struct step *end) {
    size_t alike = 0;
    for (; first < end; first++)
        alike += same_bins(first->table, step->table);
    return alike;
}

static bool could_be_sample(const struct answer *answer, const struct step *step,
                            const struct marking *marking) {
    if (marking->size == 0)
        return false;
    struct sample sample = read_sample(answer, step, marking);
    bool possible = !sample.cause;
    sample_free(&sample);
    return possible;
}

/* A table that lacks the exact shares is a sample if the output says so. If the output never does,
 * it is one if it repeats earlier bins. If none does that either, it is one if a sample of the
 * stated size could give it. Returns whether there is any. */
static bool find_samples(struct answer *answer, const struct marking *marking) {
    struct step *end = answer->steps + answer->printout.count;
    bool repeats = false;
    bool found = false;
    for (struct step *step = answer->steps; step < end; step++)
        repeats |= count_alike(step, answer->steps, step) > 0;
    for (struct step *step = answer->steps; step < end; step++) {
        bool sample = end[-1].table->announced ? step->table->announced
                      : repeats                ? count_alike(step, answer->steps, step) > 0
                                               : could_be_sample(answer, step, marking);
        if (sample && !step->exact) {
            step->number = 4;
            found = true;
        }
    }
    return found;
}

/* Several samples in the same bins are likely to differ in size, so each must state its own. */
static void add_samples(struct answer *answer, struct marking *marking) {
    struct step *end = answer->steps + answer->printout.count;
    size_t before = marking->sample_count;
    for (struct step *step = answer->steps; step < end; step++) {
        bool alone = true;
        for (const struct step *other = answer->steps; other < end; other++)
            alone &= other == step || other->number != 4 || !same_bins(other->table, step->table);
        if (step->number != 4 || (!alone && step->table->stated_size != marking->size))
            continue;
        if (marking->sample_count == CLASS_LIMIT) {
            answer_refuse(answer, FORMATTED("the class has too many samples; the limit is %s",
                                            GROUPED(CLASS_LIMIT)));
            return;
        }
        step->sample = &marking->samples[marking->sample_count++];
        *step->sample = read_sample(answer, step, marking);
    }
    if (marking->sample_count == before)
        answer_refuse(
            answer,
            FORMATTED(
                "the file has several samples, and none follows a line such as 'Sample size: %s'",
                GROUPED(marking->size)));
}

void answer_refuse(struct answer *answer, const char *cause) {
    if (!answer->cause)
        answer->cause = drop_broken_characters(must_have(strdup(cause)));
}

void answer_read(struct answer *answer, struct marking *marking, const char *bytes, size_t length) {
    struct error error;
    if (!printout_parse(&answer->printout, input_name(answer->path), bytes, length, &error)) {
        printout_free(&answer->printout);
        answer_refuse(answer, error.text);
        return;
    }
    size_t count = answer->printout.count;
    answer->steps = allocate(count, sizeof *answer->steps);
    for (size_t i = 0; i < count; i++)
        read_step(&answer->steps[i], &answer->printout.tables[i], marking->laws.law);
    bool sampled = find_samples(answer, marking);
    if (marking->size == 0)
        return;
    /* Without a sample the last table stands for one, and may be a copy of the exact shares. */
    struct step *last = &answer->steps[count - 1];
    if (!sampled && count > 1 && last->exact && !last->table->announced &&
        count_alike(last, answer->steps, last) == 0) {
        answer_refuse(answer, "the file has exact shares, but no sample");
        return;
    }
    if (!sampled)
        last->number = 4;
    add_samples(answer, marking);
}

void answer_free(struct answer *answer) {
    for (size_t i = 0; i < answer->printout.count; i++) {
        free(answer->steps[i].shares);
        free(answer->steps[i].census);
        free(answer->steps[i].off);
    }
    printout_free(&answer->printout);
    for (size_t i = 0; i < answer->note_count; i++)
        free(answer->notes[i]);
    free(answer->notes);
    free(answer->steps);
    free(answer->cause);
    free(answer->name);
    free(answer->path);
}
