/* puzzlestat diffy find: the smallest Diffy of a given length. */
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "command/flags.h"
#include "command/json.h"
#include "games/diffy/commands/commands.h"
#include "games/diffy/rules/diffy.h"

static const char help[] =
    "Finds a Diffy that lasts exactly TURNS turns.\v"
    "Of all such Diffys, it gives one whose largest entry is as small as possible.\n\n"
    "Example:\n  puzzlestat diffy find 20";

static int longest_length(void) {
    int length = PS_DIFFY_LENGTHS - 1;
    while (!ps_diffy_find(length, &(ps_diffy){{0}}))
        length--;
    return length;
}

static void print_json(ps_diffy diffy, int length) {
    struct json json = {0};
    json_object(&json, NULL);
    json_list(&json, "diffy");
    for (int i = 0; i < 4; i++)
        json_count(&json, NULL, diffy.entry[i]);
    json_end(&json);
    json_count(&json, "length", (ps_count)length);
    json_end(&json);
}

static int run(int argc, char **argv) {
    bool chain = false;
    bool json = false;
    const struct flag flags[] = {
        FLAG_SWITCH("chain", &chain, "Show each of its turns"),
        FLAG_JSON(&json),
        {0},
    };
    struct words arguments = cli_read(argc, argv, flags, "TURNS", help);
    if (arguments.count != 1)
        cli_usage_error("give one number of turns, as in 'puzzlestat diffy find 20'");
    uint64_t turns = cli_whole("TURNS", arguments.word[0], 0, UINT64_MAX);
    ps_diffy diffy;
    if (!ps_diffy_find((int)MIN(turns, INT_MAX), &diffy))
        cli_usage_error("no Diffy with 64-bit entries (up to 2^63 - 1) lasts %s turns; the longest "
                        "lasts %d",
                        GROUPED(turns), longest_length());
    int length = ps_diffy_length(diffy);
    if (json) {
        print_json(diffy, length);
    } else if (chain) {
        struct ring ring = {.size = 4};
        memcpy(ring.entry, diffy.entry, sizeof diffy.entry);
        print_chain(&ring, (struct fate){FATE_ZERO, (uint64_t)length, 0}, true);
    } else {
        printf("%s lasts %d turn%s\n", diffy_name(diffy, (char[DIFFY_NAME]){0}), length,
               PLURAL(length));
    }
    return STATUS_OK;
}

const struct command diffy_find_command = {
    .name = "diffy find",
    .summary = "find a Diffy of a given length",
    .run = run,
};
