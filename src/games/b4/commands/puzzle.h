/* The puzzle that a B4 command's arguments name, and how it is printed. */
#ifndef GAMES_B4_COMMANDS_PUZZLE_H
#define GAMES_B4_COMMANDS_PUZZLE_H

#include <stdio.h>

#include "command/json.h"
#include "games/b4/commands/flags.h"

struct b4_puzzle {
    uint32_t deal; /* 0 for a typed board */
    struct ps_b4_board board;
    const char *moves;     /* as typed, for a command that takes them */
    bool found;            /* by a search, and not typed */
    struct b4_flags flags; /* with a list, that stands in for the board */
};

/* What a command takes, and its --help. */
struct b4_usage {
    const char *arguments; /* "N|BOARD" */
    const char *help;      /* as for cli_read */
    const char *fallback;  /* stands in for an absent N|BOARD; NULL if one is needed */
    bool takes_moves;      /* after N|BOARD */
    bool searches;         /* and so takes --max-states */
    bool takes_lists;      /* and so --boards and --jobs; it searches too */
};

/* Ends the part of a command's help that comes before its examples. */
#define B4_BOARD_HELP                                                                              \
    "\vN is the number of a deal, which is a ready-made full board. BOARD is a board of your "     \
    "own. Write its rows from the top, joined by '/'. Use Y, R, B and C for the chips, and '.' "   \
    "for an empty cell.\n\n"

/* By move: "left", "right", "up", "down". */
extern const char *const b4_directions[PS_B4_MOVE_COUNT];

/* Exits on --help or bad usage. */
void b4_puzzle_parse(const struct b4_usage *usage, int argc, char **argv, struct b4_puzzle *puzzle);

/* One line: "Deal 66, 5x5". Only the unusual motion is mentioned. */
void b4_puzzle_print_title(FILE *out, const struct b4_puzzle *puzzle);

/* The title, the drawn board, the board as text and its freedom. */
void b4_puzzle_print(const struct b4_puzzle *puzzle);

/* Opens the JSON object with the puzzle's settings, and `board` as it now stands. */
void b4_puzzle_json(struct json *json, const struct b4_puzzle *puzzle,
                    const struct ps_b4_board *board);

/* The fields `outcome`, `length` and `moves`. */
void b4_solution_json(struct json *json, const struct ps_b4_solution *solution);

/* Where `moves` have led, as one line of text or as the whole JSON object. */
void b4_puzzle_print_ending(const struct b4_puzzle *puzzle, const char *moves,
                            const struct ps_b4_board *board);

/* False, with the cause, for any status but PS_B4_OK. */
bool b4_search_succeeded(enum ps_b4_status status, struct error *error);

#endif
