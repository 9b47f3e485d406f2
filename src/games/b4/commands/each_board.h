/* Puts one question to every board of --boards, on all threads, and prints the answers in order. */
#ifndef GAMES_B4_COMMANDS_EACH_BOARD_H
#define GAMES_B4_COMMANDS_EACH_BOARD_H

#include "games/b4/commands/puzzle.h"
#include "games/b4/design/pack.h"

struct b4_question {
    size_t answer_size;
    bool rates; /* it needs a rater, and not a solver */
    /* Fills `answer`, which starts as zero. */
    bool (*answer)(const struct b4_puzzle *puzzle, const struct b4_tools *tools, void *answer,
                   struct error *error);

    /* Writes the fields that follow those of b4_puzzle_json. */
    void (*print_json)(struct json *json, const void *answer);
    const char *headings; /* of the table's columns that follow the board */
    void (*print_row)(const void *answer);
};

/* `request` is what b4_puzzle_parse gave, with a list. */
bool b4_answer_each_board(const struct b4_puzzle *request, const struct b4_question *question,
                          struct error *error);

#endif
