/* What a report says about a range of Diffys, and how it draws one. */
#include <stdlib.h>
#include <string.h>

#include "games/diffy/census/records.h"
#include "games/diffy/game.h"

static const char *turns(int length) {
    return length == 1 ? "turn" : "turns";
}

static void describe_census(const struct histogram *census, const struct example *record,
                            struct finding *finding) {
    ps_count count = histogram_count(census, record->value);
    string_format(
        finding->text, sizeof finding->text,
        "The longest Diffys of this range last %d %s. There %s %s of them, and %s has the "
        "least largest entry. Shifting, rotating or reflecting a Diffy, or turning its "
        "values upside down, keeps its length, so such copies are not drawn.",
        (int)record->value, turns((int)record->value), count == 1 ? "is" : "are", GROUPED(count),
        record->text);
    finding->examples = DIFFY_LONGEST;
}

static void describe_samples(const struct histogram *samples, const struct example *record,
                             struct finding *finding) {
    int drawn = (int)samples->entry[samples->size - 1].value;
    string_format(finding->text, sizeof finding->text,
                  "The longest Diffys of this range last %d %s, and %s is one of them. That is "
                  "worked out from the rules; the longest Diffy in the samples lasts %d %s.",
                  (int)record->value, turns((int)record->value), record->text, drawn, turns(drawn));
}

size_t diffy_findings(const struct population *population, const struct tally *tally, bool exact,
                      struct finding findings[FINDING_LIMIT]) {
    if (tally_total(tally) == 0)
        return 0;
    struct example_list longest = {0};
    diffy_offer_longest(diffy_range_of(population), &longest);
    findings[0] = (struct finding){.title = "The longest Diffys"};
    (exact ? describe_census : describe_samples)(&tally->facet[0], longest.example, findings);
    return 1;
}

/* Reads the first four numbers of a name, with 0 for any that is missing. */
static ps_diffy diffy_named(const struct example *example) {
    char name[sizeof example->text + 1] = "";
    memcpy(name, example->text, sizeof example->text);
    ps_diffy diffy;
    char *at = name;
    for (int i = 0; i < 4; i++)
        diffy.entry[i] = strtoull(at + strcspn(at, "0123456789"), &at, 10);
    return diffy;
}

/* From near white at 0 to mid blue at 1. */
static uint32_t shade(double depth) {
    return (uint32_t)(0xEE - 0x60 * depth) << 16 | (uint32_t)(0xF4 - 0x38 * depth) << 8 |
           (uint32_t)(0xFB - 0x10 * depth);
}

/* The ring goes clockwise from the top left, and larger entries are darker. */
void diffy_picture(const struct population *population, const char *kind,
                   const struct example *example, struct picture *picture) {
    (void)kind;
    static const int place[4] = {0, 1, 3, 2};
    ps_diffy diffy = diffy_named(example);
    struct diffy_range range = diffy_range_of(population);
    picture->rows = picture->columns = 2;
    for (int i = 0; i < 4; i++) {
        struct tile *tile = &picture->tile[place[i]];
        uint64_t height = MIN(diffy.entry[i] - range.min, range.span);
        string_format(tile->label, sizeof tile->label, "%s", DIGITS(diffy.entry[i]));
        tile->colour = shade((double)height / (double)MAX(range.span, 1));
    }
    int length = ps_diffy_length(diffy);
    string_format(picture->caption, sizeof picture->caption, "%s: %d %s",
                  diffy_name(diffy, (char[DIFFY_NAME]){0}), length, turns(length));
}
