/* What a report says about a range of rings, and how it draws one. */
#include <stdlib.h>
#include <string.h>

#include "games/diffy/census/census.h"
#include "games/diffy/game.h"
#include "games/diffy/rings/cycles.h"

#define COPIES(noun)                                                                               \
    "A " noun                                                                                      \
    " lasts just as long if you rotate it, reverse it, add the same number to every entry or "     \
    "subtract every entry from the same number. The pictures leave out such copies."

static const char *turns(int length) {
    return length == 1 ? "turn" : "turns";
}

static void describe_census(const struct histogram *census, const struct example *record,
                            struct finding *finding) {
    ps_count count = histogram_count(census, record->value);
    string_format(finding->text, sizeof finding->text,
                  "The longest Diffys of this range last %d %s. There %s %s of them, and %s is one "
                  "whose largest entry is as small as possible. " COPIES("Diffy"),
                  (int)record->value, turns((int)record->value), count == 1 ? "is" : "are",
                  GROUPED(count), record->text);
    finding->examples = DIFFY_LONGEST;
}

static void describe_samples(const struct histogram *samples, const struct example *record,
                             struct finding *finding) {
    int drawn = (int)samples->entry[samples->size - 1].value;
    string_format(
        finding->text, sizeof finding->text,
        "The longest Diffys of this range last %d %s, and %s is one of them. That figure is "
        "worked out from the rules. The longest Diffy in the samples lasts %d %s.",
        (int)record->value, turns((int)record->value), record->text, drawn, turns(drawn));
}

static void describe_cycles(unsigned size, struct finding *finding) {
    *finding = (struct finding){.title = "Rings that cycle"};
    string_format(
        finding->text, sizeof finding->text,
        "Because %u is not a power of two, a ring of %u may go round a cycle for ever. Such a ring "
        "has no length. Its preperiod is the number of turns before the cycle starts, and its "
        "period is the number of turns in the cycle. Every period divides %s.",
        size, size, GROUPED(ring_longest_period(size)));
}

static size_t describe_rings(unsigned size, const struct histogram *lengths, bool exact,
                             struct finding *findings) {
    size_t count = 0;
    if (!rings_all_end(size))
        describe_cycles(size, &findings[count++]);
    size_t entries = histogram_value_entries(lengths);
    if (entries == 0 || lengths->entry[entries - 1].value < 2)
        return count;
    struct value_count longest = lengths->entry[entries - 1];
    struct finding *finding = &findings[count];
    *finding = (struct finding){.title = "The rings that take longest to reach zero",
                                .examples = DIFFY_LONGEST};
    string_format(finding->text, sizeof finding->text,
                  "The greatest length%s is %s turns, and %s %s that long. " COPIES("ring"),
                  histogram_count(lengths, VALUE_UNKNOWN) > 0 ? " that was found within max_turns"
                  : exact                                     ? ""
                                                              : " in the samples",
                  GROUPED(longest.value), GROUPED(longest.count),
                  longest.count == 1 ? "ring lasts" : "rings last");
    return count + 1;
}

size_t diffy_findings(const struct population *population, const struct tally *tally, bool exact,
                      struct finding findings[FINDING_LIMIT]) {
    if (tally_total(tally) == 0)
        return 0;
    unsigned size = ring_range_of(population).size;
    if (size != 4)
        return describe_rings(size, &tally->facet[0], exact, findings);
    struct example_list longest = {0};
    diffy_offer_longest(ring_range_of(population).entries, &longest);
    findings[0] = (struct finding){.title = "The longest Diffys"};
    (exact ? describe_census : describe_samples)(&tally->facet[0], longest.example, findings);
    return 1;
}

/* Reads the first numbers of a name, with 0 for any that is missing. */
static struct short_ring ring_named(const struct example *example, unsigned size) {
    char name[sizeof example->text + 1] = "";
    memcpy(name, example->text, sizeof example->text);
    struct short_ring ring = {{0}};
    char *at = name;
    for (unsigned i = 0; i < size; i++)
        ring.entry[i] = strtoull(at + strcspn(at, "0123456789"), &at, 10);
    return ring;
}

/* From near white at 0 to mid blue at 1. */
static uint32_t shade(double depth) {
    return (uint32_t)(0xEE - 0x60 * depth) << 16 | (uint32_t)(0xF4 - 0x38 * depth) << 8 |
           (uint32_t)(0xFB - 0x10 * depth);
}

/* The tile that lies so many steps clockwise round the edge, from the top left. */
static struct tile *tile_on_edge(struct picture *picture, int steps) {
    int right = picture->columns - 1;
    int bottom = picture->rows - 1;
    bool far_side = steps >= right + bottom;
    steps %= right + bottom;
    int place = steps <= right ? steps : (steps - right) * picture->columns + right;
    return &picture->tile[far_side ? picture->rows * picture->columns - 1 - place : place];
}

/* The ring goes round a frame that is as nearly square as fits, and larger entries are darker. */
void diffy_picture(const struct population *population, const char *kind,
                   const struct example *example, struct picture *picture) {
    (void)kind;
    struct ring_range range = ring_range_of(population);
    struct short_ring ring = ring_named(example, range.size);
    int half = MAX(((int)range.size + 1) / 2, 2);
    picture->rows = half / 2 + 1;
    while (picture->rows * (half + 2 - picture->rows) > PICTURE_TILES)
        picture->rows--;
    picture->columns = half + 2 - picture->rows;
    for (unsigned i = 0; i < range.size; i++) {
        struct tile *tile = tile_on_edge(picture, (int)i);
        uint64_t height = MIN(ring.entry[i] - range.entries.min, range.entries.span);
        string_format(tile->label, sizeof tile->label, "%s", DIGITS(ring.entry[i]));
        tile->colour = shade((double)height / (double)MAX(range.entries.span, 1));
    }
    const uint64_t *entry = ring.entry;
    int length = range.size == 4
                     ? ps_diffy_length((ps_diffy){{entry[0], entry[1], entry[2], entry[3]}})
                     : (int)example->value;
    char name[MEMBER_TEXT] = "";
    bool short_name = range.size == 4 || strnlen(example->text, 100) < 100;
    if (short_name)
        ring_name(&ring, range.size, name);
    string_format(picture->caption, sizeof picture->caption, "%s%s%s %s", name,
                  short_name ? ": " : "", GROUPED(length), turns(length));
}
