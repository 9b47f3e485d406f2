/* puzzlestat diffy find: the smallest Diffy of a given length. */
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "command/json.h"
#include "games/diffy/commands/chain.h"
#include "games/diffy/commands/commands.h"
#include "games/diffy/rules/diffy.h"

enum { KEY_JSON = 256, KEY_CHAIN };

struct diffy_find_request {
    uint64_t turns;
    bool json, chain;
};

static error_t parse_option(int key, char *text, struct argp_state *state) {
    struct diffy_find_request *options = state->input;
    if (key == KEY_JSON)
        options->json = true;
    else if (key == KEY_CHAIN)
        options->chain = true;
    else if (key == ARGP_KEY_ARG && state->arg_num == 0)
        options->turns = cli_whole("TURNS", text, 0, UINT64_MAX);
    else if (key == ARGP_KEY_ARG || key == ARGP_KEY_NO_ARGS)
        cli_usage_error("give one number of turns, as in 'puzzlestat diffy find 20'");
    else
        return ARGP_ERR_UNKNOWN;
    return 0;
}

static const struct argp_option flags[] = {
    {"chain", KEY_CHAIN, NULL, 0, "Show each of its turns", 0},
    {"json", KEY_JSON, NULL, 0, "Print one JSON object", 0},
    {0},
};

static const struct argp argp = {
    .options = flags,
    .parser = parse_option,
    .args_doc = "TURNS",
    .doc = "Finds a Diffy that lasts exactly TURNS turns.\v"
           "No Diffy of that length has a smaller largest entry.\n\n"
           "Example:\n  puzzlestat diffy find 20",
};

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
    struct diffy_find_request options = {0};
    cli_parse(&argp, argc, argv, &options);
    ps_diffy diffy;
    if (!ps_diffy_find((int)MIN(options.turns, INT_MAX), &diffy))
        cli_usage_error("no Diffy with 64-bit entries (up to 2^63 - 1) lasts %s turns; the longest "
                        "lasts %d",
                        GROUPED(options.turns), longest_length());
    int length = ps_diffy_length(diffy);
    if (options.json) {
        print_json(diffy, length);
    } else if (options.chain) {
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
