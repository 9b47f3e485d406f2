#include "games/b4/findings.h"

#include <inttypes.h>
#include <string.h>

#include "games/b4/measures/measures.h"
#include "games/b4/populations/members.h"
#include "games/b4/ratings/graph.h"
#include "games/b4/rules/rules.h"

enum { LEMMA_SIZE = 5, MEMBERS_TEXT = 96 };

/* What the findings are about. */
struct played_boards {
    const struct population *population;
    const struct tally *tally;
    struct b4_rules rules;
    bool exact;
};

/* "1 deal" or "2,647 sampled boards", in a text that lives until the end of the block. */
#define MEMBERS(played, count) phrase_members(played, count, (char[MEMBERS_TEXT]){0})

static const char *phrase_members(const struct played_boards *played, ps_count count, char *text) {
    return string_format(text, MEMBERS_TEXT, "%s %s%s%s", GROUPED(count),
                         played->exact ? "" : "sampled ", played->population->noun,
                         count == 1 ? "" : "s");
}

static const char *is_or_are(ps_count count) {
    return count == 1 ? "is" : "are";
}

static void describe_freedoms(const struct played_boards *played, struct finding *finding) {
    static const char *const kinds[] = {"no first move", "only horizontal first moves",
                                        "only vertical first moves", "both freedoms"};
    *finding = (struct finding){.title = "Freedom and solvability"};
    STRING_APPEND(finding->text, "A board's freedom says which way its first move can go. With "
                                 "both freedoms, that move can be horizontal or vertical.");
    for (int freedom = PS_B4_BOTH; freedom >= PS_B4_NONE; freedom--) {
        const struct histogram *histogram = &played->tally->facet[freedom];
        ps_count total = histogram->total;
        ps_count lost = histogram_count(histogram, VALUE_NONE);
        ps_count unknown = histogram_count(histogram, VALUE_UNKNOWN);
        if (total == 0)
            continue;
        STRING_APPEND(finding->text, " Of %s with %s, %s %s unsolvable", MEMBERS(played, total),
                      kinds[freedom], lost ? GROUPED(lost) : "none", is_or_are(MAX(lost, 1)));
        if (unknown)
            STRING_APPEND(finding->text, "%s, with %s unknown", lost ? "" : " so far",
                          GROUPED(unknown));
        STRING_APPEND(finding->text, ".");
    }
}

static const char *verdict(const struct played_boards *played, ps_count total, ps_count lost,
                           ps_count unknown) {
    if (played->rules.size < LEMMA_SIZE)
        return "These boards are smaller than 5×5, so the lemma makes no claim about them.";
    if (lost)
        return "So the lemma is false under these rules.";
    if (total == 0)
        return "So the lemma is not put to the test.";
    if (unknown)
        return "So the lemma is undecided here; a higher max_states may settle it.";
    if (played->exact)
        return "So the lemma holds for these deals, which does not prove it for other boards.";
    return "A sample can show that the lemma is false, but never that it is true.";
}

static void judge_lemma(const struct played_boards *played, struct finding *finding) {
    const struct histogram *both = &played->tally->facet[PS_B4_BOTH];
    ps_count total = both->total;
    ps_count lost = histogram_count(both, VALUE_NONE);
    ps_count unknown = histogram_count(both, VALUE_UNKNOWN);
    *finding = (struct finding){.title = "The author's lemma",
                                .examples = lost ? B4_COUNTER_EXAMPLE : NULL};
    STRING_APPEND(finding->text,
                  "The game's author believed, without a proof, that every full board of 5×5 or "
                  "more can be solved if it has both freedoms. This claim is the lemma. ");
    if (total == 0)
        STRING_APPEND(finding->text, "No %s here has both freedoms. ", played->population->noun);
    else if (lost)
        STRING_APPEND(finding->text, "Of %s with both freedoms, %s %s unsolvable.%s ",
                      MEMBERS(played, total), GROUPED(lost), is_or_are(lost),
                      played->rules.size < LEMMA_SIZE ? ""
                      : lost == 1                     ? " It is a counter-example."
                                                      : " Each is a counter-example.");
    else
        STRING_APPEND(finding->text, "Of %s with both freedoms, none was found unsolvable. ",
                      MEMBERS(played, total));
    if (unknown)
        STRING_APPEND(finding->text, "The search gave up on %s. ", MEMBERS(played, unknown));
    STRING_APPEND(finding->text, "%s", verdict(played, total, lost, unknown));
    if (lost > EXAMPLE_LIMIT)
        STRING_APPEND(finding->text, " At most %d different boards are shown.", EXAMPLE_LIMIT);
}

/* False when nothing was solved. */
static bool describe_hardest(const struct played_boards *played, struct finding *finding) {
    int64_t longest = VALUE_NONE;
    ps_count boards = 0;
    for (int freedom = 0; freedom < FACET_LIMIT; freedom++) {
        const struct histogram *lengths = &played->tally->facet[freedom];
        size_t solved = histogram_value_entries(lengths);
        if (solved > 0)
            longest = MAX(longest, lengths->entry[solved - 1].value);
    }
    for (int freedom = 0; freedom < FACET_LIMIT; freedom++)
        boards += histogram_count(&played->tally->facet[freedom], longest);
    ps_count unknown = tally_unknown(played->tally);
    if (longest < 0)
        return false;
    *finding = (struct finding){.examples = B4_HARDEST};
    STRING_APPEND(finding->title, "The hardest %ss", played->population->noun);
    STRING_APPEND(
        finding->text,
        "With the best play, no solved %s takes more than %s move%s, and %s need%s that many.",
        played->population->noun, DIGITS(longest), PLURAL(longest), MEMBERS(played, boards),
        boards == 1 ? "s" : "");
    if (unknown)
        STRING_APPEND(finding->text, " The search gave up on %s, which may need more.",
                      MEMBERS(played, unknown));
    if (!played->exact)
        STRING_APPEND(finding->text, " There may be harder ones that were not drawn.");
    return true;
}

/* False when none is, or when all are counter-examples that `lemma` draws. */
static bool describe_unsolvable(const struct played_boards *played, bool lemma,
                                struct finding *finding) {
    ps_count lost = 0;
    for (int freedom = 0; freedom < FACET_LIMIT; freedom++)
        lost += histogram_count(&played->tally->facet[freedom], VALUE_NONE);
    if (lost == (lemma ? histogram_count(&played->tally->facet[PS_B4_BOTH], VALUE_NONE) : 0))
        return false;
    *finding = (struct finding){.examples = B4_UNSOLVABLE};
    STRING_APPEND(finding->title, "The unsolvable %ss", played->population->noun);
    STRING_APPEND(finding->text, "There is no solution for %s.", MEMBERS(played, lost));
    if (lost > EXAMPLE_LIMIT)
        STRING_APPEND(finding->text, " At most %d different boards are shown.", EXAMPLE_LIMIT);
    return true;
}

/* From 4x4 up, the deals of one period are all different. Smaller boards repeat sooner. */
static uint32_t distinct_boards(const struct played_boards *played) {
    enum { SMALL = 3 };
    uint32_t deals = b4_distinct_deals(played->population);
    if (played->rules.size > SMALL)
        return deals;
    uint8_t seen[(1 << 2 * SMALL * SMALL) / 8] = {0};
    uint32_t count = 0;
    for (uint32_t i = 0; i < deals; i++) {
        struct member dealt;
        b4_member_at(played->population, i, &dealt);
        struct b4_member member = b4_member_of(&dealt);
        uint32_t index = 0;
        for (int cell = 0; cell < member.board.size * member.board.size; cell++)
            index = 4 * index + b4_colour_of(member.board.cell[cell]);
        count += !(seen[index / 8] >> index % 8 & 1);
        seen[index / 8] |= (uint8_t)(1 << index % 8);
    }
    return count;
}

static void describe_kind(const struct played_boards *played, struct finding *finding) {
    ps_count boards = played->population->members;
    if (boards)
        STRING_APPEND(finding->text, "There %s %s board%s of this kind. ", is_or_are(boards),
                      GROUPED(boards), PLURAL(boards));
    STRING_APPEND(
        finding->text, "%s",
        played->exact ? "Each is counted once."
        : b4_kind_is_even(&played->rules.kind)
            ? "Every such board is as likely to be drawn as any other."
            : "Colours are drawn with the weights in 'mix', so some boards are likelier than "
              "others. The shares describe boards drawn that way, and not all boards.");
}

static void describe_distinct(const struct played_boards *played, struct finding *finding) {
    const struct population *population = played->population;
    int size = played->rules.size;
    *finding = (struct finding){.title = "Distinct boards"};
    if (!played->rules.first_deal && !b4_has_every_board(&played->rules)) {
        describe_kind(played, finding);
        return;
    }
    if (!played->rules.first_deal) {
        STRING_APPEND(finding->text, "There are 4^%d full boards of %d×%d", size * size, size,
                      size);
        if (size <= LEMMA_SIZE)
            STRING_APPEND(finding->text, ", which is %s", GROUPED(population->members));
        STRING_APPEND(finding->text, "%s",
                      played->exact ? ", and each is counted once."
                                    : ". A sample picks the colour of each chip at random.");
        return;
    }
    uint32_t distinct = distinct_boards(played);
    STRING_APPEND(finding->text,
                  "This experiment has %s deal%s and %s distinct board%s. The deals repeat, so "
                  "deal n + %s is the same board as deal n. They are a fixed set of boards, and "
                  "not a random sample. To learn about all boards, sample with 'boards: all'.",
                  GROUPED(population->members), population->members == 1 ? "" : "s",
                  GROUPED(distinct), distinct == 1 ? "" : "s", GROUPED(PS_B4_DEAL_PERIOD));
}

size_t b4_findings(const struct population *population, const struct tally *tally, bool exact,
                   struct finding findings[FINDING_LIMIT]) {
    struct played_boards played = {population, tally, b4_rules_of(population), exact};
    size_t count = 0;
    describe_freedoms(&played, &findings[count++]);
    bool lemma = played.rules.listed != LISTED_BOARDS && b4_kind_is_full(&played.rules.kind) &&
                 b4_kind_has_freedom(&played.rules.kind, PS_B4_BOTH);
    if (lemma)
        judge_lemma(&played, &findings[count++]);
    count += describe_unsolvable(&played, lemma, &findings[count]);
    if (!population->measures[0]->only_outcome)
        count += describe_hardest(&played, &findings[count]);
    if (!played.rules.listed)
        describe_distinct(&played, &findings[count++]);
    return count;
}

static struct tile tile_of(char chip) {
    static const uint32_t colours[] = {0xF7CB45, 0xF2695C, 0x668FF5, 0x7FE6DF};
    if (chip == PS_B4_EMPTY)
        return (struct tile){0};
    return (struct tile){.label = {chip}, .colour = colours[b4_colour_of(chip)]};
}

static void draw_board(const struct ps_b4_board *board, struct picture *picture) {
    picture->rows = picture->columns = board->size;
    for (int i = 0; i < board->size * board->size; i++)
        picture->tile[i] = tile_of(board->cell[i]);
    for (int wall = 0; wall < PS_B4_MOVE_COUNT; wall++)
        picture->wall[wall] = tile_of(PS_B4_CHIPS[wall]);
}

/* The search is made anew for every report, so it has a cap that keeps it within a second. */
static void draw_dead_end(const struct b4_rules *rules, uint64_t cap,
                          const struct ps_b4_board *board, struct picture *picture) {
    enum { MOST_POSITIONS = 1000000 };
    const struct ps_b4_options options = {rules->motion, MIN(cap, (uint64_t)MOST_POSITIONS), NULL};
    struct b4_dead_end end;
    if (b4_find_dead_end(&options, board, &end) != PS_B4_OK)
        out_of_memory();
    STRING_APPEND(picture->caption, "%s", b4_dead_end_describe(&end, (char[B4_DEAD_END_TEXT]){0}));
    if (*end.moves)
        draw_board(&end.closest, picture);
}

/* The link names only the settings that are not the default. */
static void link_to_page(const struct b4_rules *rules, int64_t deal,
                         const struct ps_b4_board *board, struct picture *picture) {
    if (deal > 0)
        STRING_APPEND(picture->link, B4_PAGE_NAME "#%" PRId64, deal);
    else
        STRING_APPEND(picture->link, B4_PAGE_NAME "#%s",
                      ps_b4_board_format(board, (char[PS_B4_BOARD_TEXT]){0}));
    if (deal > 0 && rules->size != PS_B4_DEFAULT_SIZE)
        STRING_APPEND(picture->link, "&size=%d", rules->size);
    if (rules->motion != PS_B4_SLIDE)
        STRING_APPEND(picture->link, "&motion=%s", ps_b4_motion_name(rules->motion));
    if (deal > 0 && strcmp(rules->colours, PS_B4_CHIPS) != 0)
        STRING_APPEND(picture->link, "&colours=%s", rules->colours);
}

void b4_picture(const struct population *population, const char *kind,
                const struct example *example, struct picture *picture) {
    if (example->number > 0)
        STRING_APPEND(picture->caption, "Deal %" PRId64 "%s", example->number, *kind ? ": " : "");
    if (strcmp(kind, B4_HARDEST) == 0)
        STRING_APPEND(picture->caption, "%s move%s", DIGITS(example->value),
                      PLURAL(example->value));
    else if (strcmp(kind, B4_UNSOLVABLE) == 0)
        STRING_APPEND(picture->caption, "%s solution", example->number > 0 ? "no" : "No");
    else if (*kind)
        STRING_APPEND(picture->caption, "%s freedoms, no solution",
                      example->number > 0 ? "both" : "Both");

    char name[sizeof example->text + 1] = {0};
    memcpy(name, example->text, sizeof example->text);
    struct ps_b4_board board;
    if (!ps_b4_board_parse(name, &board, (char[PS_B4_FAULT_TEXT]){0}))
        return;
    draw_board(&board, picture);
    struct b4_rules rules = b4_rules_of(population);
    link_to_page(&rules, example->number, &board, picture);
    if (picture->explanation && example->value == VALUE_NONE)
        draw_dead_end(&rules, population->cap, &board, picture->explanation);
}
