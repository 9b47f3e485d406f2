/* puzzlestat b4 deal: draws a numbered deal. */
#include "games/b4/commands/commands.h"
#include "games/b4/commands/puzzle.h"

static const struct b4_usage usage = {
    .arguments = "N|BOARD",
    .help = "Draws a B4 board within its walls, and says where the first move can go." B4_BOARD_HELP
            "Example:\n  puzzlestat b4 deal 2015 --size 6",
};

static int run(int argc, char **argv) {
    struct b4_puzzle puzzle;
    b4_puzzle_parse(&usage, argc, argv, &puzzle);
    if (puzzle.json) {
        struct json json = {0};
        b4_puzzle_json(&json, &puzzle, &puzzle.board);
        json_end(&json);
    } else {
        b4_puzzle_print(&puzzle);
    }
    return STATUS_OK;
}

const struct command b4_deal_command = {
    .name = "b4 deal",
    .summary = "draw a numbered B4 deal",
    .run = run,
};
