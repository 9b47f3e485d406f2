/* The terminal during play: keys arrive one by one, unechoed, and the game has a screen of its own.
 *
 * Signals are read from a descriptor rather than handled, so the terminal is put back by ordinary
 * code before each takes its usual effect. Threads started meanwhile inherit the blocked mask. */
#ifndef GAMES_B4_COMMANDS_TERMINAL_H
#define GAMES_B4_COMMANDS_TERMINAL_H

#include <signal.h>
#include <stdio.h>
#include <termios.h>

#include "base/error.h"

struct b4_terminal {
    FILE *screen;
    bool repaints;        /* the screen takes escape sequences; otherwise frames just follow on */
    int signals;          /* readable when b4_terminal_take_signal has work */
    sigset_t watched;     /* the signals that arrive there */
    sigset_t usual_mask;  /* the signals that were blocked before */
    struct termios usual; /* the modes to put back */
};

/* Takes over the standard input, which must be a terminal, and `screen`. */
bool b4_terminal_open(struct b4_terminal *terminal, FILE *screen, struct error *error);
void b4_terminal_close(struct b4_terminal *terminal);

/* Lets one signal end or suspend the process. If this returns, the screen needs drawing again. */
bool b4_terminal_take_signal(struct b4_terminal *terminal, struct error *error);

/* Makes way for the next frame. */
void b4_terminal_clear(const struct b4_terminal *terminal);

/* Whether the byte is the terminal's end-of-file key, usually Ctrl-D. */
bool b4_terminal_is_end(const struct b4_terminal *terminal, unsigned char byte);

#endif
