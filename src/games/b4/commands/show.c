/* The commands that only show a board: b4 deal draws one, and b4 replay draws it after each move.
 */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "games/b4/commands/commands.h"
#include "games/b4/commands/draw.h"
#include "games/b4/commands/puzzle.h"
#include "games/b4/rules/rules.h"

enum { PAGE_WIDTH = 80, STRIP_LIMIT = 5 };

static const struct b4_usage deal_usage = {
    .arguments = "N|BOARD",
    .help = "Draws a B4 board within its walls, and says whether the first move can be horizontal, "
            "vertical or both." B4_BOARD_HELP "Example:\n  puzzlestat b4 deal 2015 --size 6",
};

static int run_deal(int argc, char **argv) {
    struct b4_puzzle puzzle;
    b4_puzzle_parse(&deal_usage, argc, argv, &puzzle);
    if (puzzle.flags.json) {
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
    .summary = "draw a B4 board, your own or a ready-made one",
    .run = run_deal,
};

static const struct b4_usage replay_usage = {
    .arguments = "N|BOARD MOVES",
    .help = "Plays MOVES on a B4 board, and draws the board after each move. Write the moves as L, "
            "R, U and D, for left, right, up and down. A move that changes nothing is an "
            "error." B4_BOARD_HELP "Example:\n  puzzlestat b4 replay .../.RY/B.. RDLUR",
    .takes_moves = true,
};

/* Leaves the moves as letters in `moves`, and the final position in `board`. */
static bool replay(const struct b4_puzzle *puzzle, char *moves, struct ps_b4_board *board,
                   struct error *error) {
    char fault[PS_B4_FAULT_TEXT];
    if (!ps_b4_moves_parse(puzzle->moves, moves, fault))
        return FAIL(error, STATUS_BAD_INPUT, "%s", fault);
    *board = puzzle->board;
    size_t played = ps_b4_replay(board, puzzle->flags.options.motion, moves);
    if (moves[played] == '\0')
        return true;
    char text[PS_B4_BOARD_TEXT];
    return FAIL(error, STATUS_BAD_INPUT, "move %zu (%c) changes nothing: %s %s", played + 1,
                moves[played], ps_b4_is_cleared(board) ? "the room is already" : "the board is",
                ps_b4_is_cleared(board) ? "empty" : ps_b4_board_format(board, text));
}

/* Draws every position, as many abreast as fit, each under the move that made it. */
static void draw_positions(const struct b4_puzzle *puzzle, const char *moves) {
    struct ps_b4_board board = puzzle->board;
    int pitch = b4_draw_pitch(board.size);
    size_t abreast = MIN((size_t)(PAGE_WIDTH / pitch), STRIP_LIMIT);
    size_t positions = strlen(moves) + 1;
    b4_puzzle_print_title(stdout, puzzle);
    putchar('\n');
    for (size_t first = 0; first < positions; first += abreast) {
        struct ps_b4_board strip[STRIP_LIMIT];
        size_t count = MIN(abreast, positions - first);
        for (size_t i = 0, turn = first; i < count; i++, turn++) {
            char caption[32] = "   Start";
            if (turn > 0) {
                ps_b4_swipe(&board, puzzle->flags.options.motion, b4_move_of(moves[turn - 1]));
                string_format(caption, sizeof caption, "   %zu. %c", turn, moves[turn - 1]);
            }
            strip[i] = board;
            printf("%-*s", i + 1 < count ? pitch : 0, caption);
        }
        b4_draw_boards(stdout, strip, count);
    }
}

static int run_replay(int argc, char **argv) {
    struct b4_puzzle puzzle;
    struct ps_b4_board board;
    struct error error;
    b4_puzzle_parse(&replay_usage, argc, argv, &puzzle);
    char *moves = allocate(strlen(puzzle.moves) + 1, 1);
    bool ok = replay(&puzzle, moves, &board, &error);
    if (ok && !puzzle.flags.json)
        draw_positions(&puzzle, moves);
    if (ok)
        b4_puzzle_print_ending(&puzzle, moves, &board);
    free(moves);
    return ok ? STATUS_OK : cli_fail(&error);
}

const struct command b4_replay_command = {
    .name = "b4 replay",
    .summary = "play given moves on a B4 board",
    .run = run_replay,
};
