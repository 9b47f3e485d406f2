/* What a player's keys and words ask for. */
#ifndef GAMES_B4_COMMANDS_KEYS_H
#define GAMES_B4_COMMANDS_KEYS_H

#include "puzzlestat/b4.h"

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

#define B4_KEYS_HELP "Arrows or L R U D swipe, Z undoes, X restarts, H hints, Q quits."

enum b4_action b4_key_action(struct b4_keys *keys, unsigned char byte);

/* For "left", "undo" and the like; B4_STRAY for any other word. */
enum b4_action b4_word_action(const char *word);

#endif
