/* puzzlestat diffy chain: every turn of one Diffy, or of a ring of another size. */

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "command/flags.h"
#include "command/json.h"
#include "games/diffy/commands/commands.h"

enum {
    SCREEN_TURNS = 200, /* a longer chain is shortened; no four entries last this long */
    HEAD_TURNS = 20,
    TAIL_TURNS = 10,
    JSON_NUMBERS = 5000000, /* likewise in JSON, counting every entry of every turn */
    JSON_HEAD_TURNS = 1000,
    WORK_CAP = 1 << 30, /* entries played by default: a second or two */
};

struct chain_request {
    struct text typed;  /* the arguments, joined */
    uint64_t max_turns; /* 0 for the default */
    bool json, all;
};

static const char help[] =
    "Shows each turn of a Diffy, and how many turns it takes to reach zero.\v"
    "A Diffy is four whole numbers in a ring. A turn replaces each entry by its distance to the "
    "next. Entries may be from 0 to 2^63 - 1.\n\n"
    "You may also give a ring of 2 to 4,096 entries. Such a ring may go round a cycle for ever, "
    "and then the output says where the cycle starts and how long it is. A chain of more than 200 "
    "turns is shortened unless you give --all.\n\n"
    "Examples:\n"
    "  puzzlestat diffy chain 2 3 5 1\n"
    "  puzzlestat diffy chain '(0, 653, 1854, 4063)'\n"
    "  puzzlestat diffy chain 2351";

/* A cycle's chain ends with the first repeat. */
static uint64_t last_turn(struct fate fate) {
    return fate.turns + fate.period;
}

static void print_turn(const struct ring *ring, uint64_t turn, int width) {
    printf("%*" PRIu64 "  ", width, turn);
    for (size_t i = 0; i < ring->size; i++)
        printf("%s%" PRIu64, i == 0 ? "(" : ", ", ring->entry[i]);
    puts(")");
}

void print_chain(const struct ring *start, struct fate fate, bool all) {
    uint64_t last = last_turn(fate);
    bool shortened = !all && last > SCREEN_TURNS;
    if (shortened && fate.kind == FATE_UNKNOWN) { /* its last turns would say nothing */
        last = HEAD_TURNS;
        shortened = false;
    }
    int width = (int)strlen(DIGITS(last));
    struct ring ring = *start;
    for (uint64_t turn = 0; turn <= last && !ferror(stdout); turn++, ring_turn(&ring)) {
        if (!shortened || turn <= HEAD_TURNS || last - turn < TAIL_TURNS)
            print_turn(&ring, turn, width);
        else if (turn == HEAD_TURNS + 1)
            printf("%*s  %s turns are left out; --all shows them\n", width, "...",
                   GROUPED(last - HEAD_TURNS - TAIL_TURNS));
    }
    if (fate.kind == FATE_ZERO)
        printf("Length: %s turn%s\n", DIGITS(fate.turns), PLURAL(fate.turns));
    else if (fate.kind == FATE_CYCLE)
        printf("It never reaches zero. From turn %s on, it repeats every %s turns.\n",
               DIGITS(fate.turns), DIGITS(fate.period));
}

static void print_json(const struct ring *start, struct fate fate, bool all) {
    static const char *const outcomes[] = {
        [FATE_ZERO] = "zero", [FATE_CYCLE] = "cycle", [FATE_UNKNOWN] = "unknown"};
    uint64_t last = last_turn(fate);
    bool shortened = !all && last > JSON_NUMBERS / start->size;
    if (shortened)
        last = JSON_HEAD_TURNS;
    struct json json = {0};
    json_object(&json, NULL);
    json_list(&json, "chain");
    struct ring ring = *start;
    for (uint64_t turn = 0; turn <= last && !ferror(stdout); turn++, ring_turn(&ring)) {
        json_list(&json, NULL);
        for (size_t i = 0; i < ring.size; i++)
            json_count(&json, NULL, ring.entry[i]);
        json_end(&json);
    }
    json_end(&json);
    json_bool(&json, "shortened", shortened);
    json_string(&json, "outcome", outcomes[fate.kind]);
    if (fate.kind == FATE_ZERO)
        json_count(&json, "length", fate.turns);
    else
        json_null(&json, "length");
    if (fate.kind == FATE_CYCLE) {
        json_object(&json, "cycle");
        json_count(&json, "start", fate.turns);
        json_count(&json, "period", fate.period);
        json_end(&json);
    } else {
        json_null(&json, "cycle");
    }
    json_end(&json);
}

static bool show(const struct chain_request *options, struct error *error) {
    struct ring ring;
    if (!ring_parse(text_string(&options->typed), &ring, error))
        return false;
    struct fate fate =
        ring_fate(&ring, options->max_turns > 0 ? options->max_turns : WORK_CAP / ring.size);
    (options->json ? print_json : print_chain)(&ring, fate, options->all);
    return fate.kind != FATE_UNKNOWN ||
           FAIL(error, STATUS_FAILED,
                "the end is unknown: neither zero nor a cycle was found within %s "
                "turns; allow more with --max-turns",
                GROUPED(fate.turns));
}

static int run(int argc, char **argv) {
    struct chain_request options = {0};
    const struct flag flags[] = {
        FLAG_SWITCH("all", &options.all, "Show every turn, however many there are"),
        FLAG_WHOLE("max-turns", &options.max_turns, 1, INT64_MAX,
                   "Give up after N turns (default: 2^30 divided by the number of entries)"),
        FLAG_JSON(&options.json),
        {0},
    };
    struct words arguments = cli_read(argc, argv, flags, "ENTRY...", help);
    if (arguments.count == 0)
        cli_usage_error("give a Diffy, as in 'puzzlestat diffy chain 2 3 5 1'");
    for (size_t i = 0; i < arguments.count; i++)
        text_printf(&options.typed, "%s ", arguments.word[i]);
    struct error error;
    bool shown = show(&options, &error);
    text_free(&options.typed);
    return shown ? STATUS_OK : cli_fail(&error);
}

const struct command diffy_chain_command = {
    .name = "diffy chain",
    .summary = "show each turn of a Diffy",
    .run = run,
};
