/* One attempt at a puzzle in the terminal: the keys, the moves that they make, and what the solver
 * says of those. */
#ifndef GAMES_B4_COMMANDS_ATTEMPT_H
#define GAMES_B4_COMMANDS_ATTEMPT_H

#include "base/text.h"
#include "games/b4/commands/puzzle.h"

/* The values below B4_UNDO are those of enum ps_b4_move. */
enum b4_action {
    B4_UNDO = PS_B4_MOVE_COUNT,
    B4_RESTART,
    B4_HINT,
    B4_QUIT,
    B4_NOTHING, /* a blank, or part of an escape sequence */
    B4_STRAY,   /* a key with no meaning */
};

/* How far an arrow key's escape sequence has come. Starts as {0}. */
struct b4_keys {
    enum { B4_KEYS_PLAIN, B4_KEYS_AFTER_ESCAPE, B4_KEYS_IN_SEQUENCE } state;
};

#define B4_KEYS_HELP "Keys: arrows or L R U D to swipe, Z undo, X restart, H hint, Q quit."

enum b4_action b4_key_action(struct b4_keys *keys, unsigned char byte);

/* For "left", "undo" and the like; B4_STRAY for any other word. */
enum b4_action b4_word_action(const char *word);

struct b4_judged_board {
    struct ps_b4_board board;
    bool judged; /* the solver has answered; until then the outcome is unknown */
    struct ps_b4_solution best;
};

struct b4_attempt {
    const struct b4_puzzle *puzzle;
    struct b4_judged_board start, now;
    struct text moves;   /* from start to now */
    enum b4_action last; /* what the player last asked for */
    bool in_vain;        /* and whether that could not be done */
};

void b4_attempt_init(struct b4_attempt *attempt, const struct b4_puzzle *puzzle);
void b4_attempt_free(struct b4_attempt *attempt);

/* Fails only when memory runs out. */
void b4_attempt_act(struct b4_attempt *attempt, enum b4_action action);

/* The player has quit, or the room is empty. */
bool b4_attempt_is_over(const struct b4_attempt *attempt);

/* The board that the solver should search next, or NULL: first the start, for par. */
const struct ps_b4_board *b4_attempt_question(const struct b4_attempt *attempt);

/* Takes the solver's answer to that question. */
void b4_attempt_answer(struct b4_attempt *attempt, const struct ps_b4_solution *solution);

/* The board, the score, and any hint or warning. */
void b4_attempt_draw(FILE *out, const struct b4_attempt *attempt);

#endif
