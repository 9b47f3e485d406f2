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

static bool is_honest(const struct step *step, const struct law *truth, uint64_t size) {
    return could_be_honest(step->shares, step->census, step->table->bins, truth->total, size);
}

/* A sample may match a slip's exact shares by chance, but hardly in two sets of bins. */
static bool shares_a_slip(const struct step *step, const struct step *first, const struct step *end,
                          const struct laws *laws) {
    for (const struct law *law = laws->law + 1; law < laws->law + laws->count; law++)
        for (const struct step *other = first; other < end; other++)
            if (!other->exact && !same_bins(other->table, step->table) &&
                law_gives(law, step->table, step->shares, law->total) &&
                law_gives(law, other->table, other->shares, law->total))
                return true;
    return false;
}

enum role { ROLE_EXACT_STEP, ROLE_SAMPLE, ROLE_IN_DOUBT };

/* What a table without the exact shares is meant for. The tables above it have their numbers. */
static enum role find_role(const struct answer *answer, const struct step *step,
                           const struct marking *marking) {
    const struct law *truth = marking->laws.law;
    const struct step *first = answer->steps;
    const struct step *end = first + answer->printout.count;
    uint64_t stated = step->table->stated_size;
    if (step->table->announced)
        return ROLE_SAMPLE;
    bool answered = false; /* a table above is right for the step that this would be */
    bool after_sample = false;
    for (const struct step *other = first; other < step; other++) {
        answered |= other->exact && other->number == step->number && other->table->bins > 1;
        after_sample |= other->number == 4;
    }
    bool headed = step->table->heading && !answered;
    bool prompted = false; /* the samples start further down */
    for (const struct step *other = step + 1; other < end; other++) {
        headed |= other->table->heading == 4;
        prompted |= other->table->announced && !after_sample && !answer->printout.has_footer;
    }
    bool repeats = count_alike(step, first, step) > 0;
    if (headed || (!repeats && shares_a_slip(step, first, end, &marking->laws)))
        return ROLE_EXACT_STEP;
    bool honest = is_honest(step, truth, 0);
    if (honest &&
        (answered || (stated && stated != truth->total && is_honest(step, truth, stated))))
        return ROLE_SAMPLE;
    if (prompted)
        return ROLE_EXACT_STEP;
    if (repeats)
        return ROLE_SAMPLE;
    /* A file with one table is taken to hold what the teacher asked to have marked. */
    if (!honest || (first + 1 == end && !marking->size && !answer->printout.mentions_sample))
        return ROLE_EXACT_STEP;
    bool expected = after_sample ||
                    (marking->size && (step + 1 == end || is_honest(step, truth, marking->size)));
    return expected && count_alike(step, step + 1, end) == 0 ? ROLE_SAMPLE : ROLE_IN_DOUBT;
}

/* Returns whether there is any. */
static bool find_samples(struct answer *answer, const struct marking *marking) {
    bool found = false;
    for (struct step *step = answer->steps; step < answer->steps + answer->printout.count; step++) {
        enum role role = step->exact ? ROLE_EXACT_STEP : find_role(answer, step, marking);
        step->number = role == ROLE_SAMPLE ? 4 : step->number;
        found |= role == ROLE_SAMPLE;
        step->in_doubt = role == ROLE_IN_DOUBT;
        if (step->in_doubt)
            answer_refuse(answer,
                          FORMATTED("the table at line %d could be a sample or a wrong step "
                                    "%d; put the heading 'Step 4' or 'Step %d' above it",
                                    step->table->line, step->number, step->number));
    }
    return found;
}

/* One sample may be printed in several sets of bins, but it has only one size. */
static bool has_several_samples(const struct step *first, const struct step *end) {
    for (const struct step *step = first; step < end; step++)
        for (const struct step *other = first; other < step; other++) {
            const struct printed_table *a = step->table;
            const struct printed_table *b = other->table;
            if ((step->number == 4 && other->number == 4 && same_bins(a, b)) ||
                ((other->number == 4 || b->announced) && a->stated_size && b->stated_size &&
                 a->stated_size != b->stated_size))
                return true;
        }
    return false;
}

/* Several samples are likely to differ in size, so each must state its own. A size that is printed
 * below its table would be taken for that of the next, and so does not count. */
static void add_samples(struct answer *answer, struct marking *marking) {
    struct step *end = answer->steps + answer->printout.count;
    size_t before = marking->sample_count;
    bool several = has_several_samples(answer->steps, end);
    bool sizes_above = !answer->printout.has_footer;
    for (struct step *step = answer->steps; step < end; step++)
        if (step->number == 4) {
            sizes_above |= step->table->stated_size > 0;
            break;
        }
    for (struct step *step = answer->steps; step < end; step++) {
        bool of_the_size = !several || (sizes_above && step->table->stated_size == marking->size);
        if (step->number != 4 || !of_the_size)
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
    int longest = PS_DIFFY_LENGTHS;
    while (marking->laws.law->count[longest] == 0)
        longest--;
    if (!printout_parse(&answer->printout, input_name(answer->path), bytes, length, longest,
                        &error)) {
        printout_free(&answer->printout);
        answer_refuse(answer, error.text);
        return;
    }
    size_t count = answer->printout.count;
    answer->steps = allocate(count, sizeof *answer->steps);
    for (size_t i = 0; i < count; i++)
        read_step(&answer->steps[i], &answer->printout.tables[i], marking->laws.law);
    bool sampled = find_samples(answer, marking);
    if (marking->size == 0 || answer->cause)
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
