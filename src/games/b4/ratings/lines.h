/* Under slide, a swipe along rows sees only the order of the chips in each row. So a position whose
 * next swipe is along rows, or along columns, is a list of lines, with no gaps and no empty lines.
 *
 * However often the player then swipes along those lines, there are only four results, the turns:
 * toward the start (L), toward the end (R), and to either after the other (RL, LR). Each is read
 * across, as the lines of the next swipe. Colours are named by their walls as seen from the lines,
 * so the eight mirror images of a position give one list, or that list with its lines reversed. */
#ifndef GAMES_B4_RATINGS_LINES_H
#define GAMES_B4_RATINGS_LINES_H

#include <string.h>

#include "puzzlestat/b4.h"

/* A line has two bits for each chip, the first lowest, and a 1 above them. A chip is 0 if it leaves
 * at the start, 1 at the end, 2 on the side of the first line, and 3 on that of the last. */
typedef uint16_t b4_lines __attribute__((vector_size(16)));

enum { LONGEST_LINE = 7, EMPTY_LINE = 1 };
enum b4_turn { TO_START, TO_END, BACK_TO_START, BACK_TO_END, TURN_COUNT };

/* What is worked out beforehand for each line. */
struct b4_line_facts {
    b4_lines across;            /* its chips, one to a lane, in the colours of the next swipe */
    b4_lines onward;            /* its part in b4_next_link */
    uint16_t after[TURN_COUNT]; /* what a turn leaves of it, read from the wall that it is at */
    uint32_t chips_after;       /* a byte for each turn */
    uint32_t length;
};

/* A list of lines, and the same with each line reversed. */
struct b4_both_ways {
    b4_lines forth, back;
};

/* The facts of all lines up to that length, for the caller to free. NULL when memory ran out. */
struct b4_line_facts *b4_line_facts_new(int longest);

/* The rows of a board, or its columns. */
b4_lines b4_lines_of(const struct ps_b4_board *board, bool columns);

/* How many chips each turn leaves, a byte for each. No line after the first `size` has any. */
static inline uint32_t b4_chips_after(const struct b4_line_facts *facts, b4_lines lines, int size) {
    uint32_t chips = 0;
#pragma GCC unroll 7
    for (int i = 0; i < size; i++)
        chips += facts[lines[i]].chips_after;
    return chips;
}

/* Each line puts one chip on the end of as many new lines as it is long. */
static inline struct b4_both_ways b4_take_turn(const struct b4_line_facts *facts, b4_lines lines,
                                               int size, enum b4_turn turn) {
    static const b4_lines shifts[LONGEST_LINE + 1] = {
        {1, 1, 1, 1, 1, 1, 1, 1}, {4, 1, 1, 1, 1, 1, 1, 1}, {4, 4, 1, 1, 1, 1, 1, 1},
        {4, 4, 4, 1, 1, 1, 1, 1}, {4, 4, 4, 4, 1, 1, 1, 1}, {4, 4, 4, 4, 4, 1, 1, 1},
        {4, 4, 4, 4, 4, 4, 1, 1}, {4, 4, 4, 4, 4, 4, 4, 1}};
    b4_lines forth = {0};
    b4_lines back = {0};
    b4_lines top = shifts[0];
#pragma GCC unroll 7
    for (int i = 0; i < size; i++) {
        const struct b4_line_facts *left = &facts[facts[lines[i]].after[turn]];
        forth += left->across * top;
        back = back * shifts[left->length] + left->across;
        top *= shifts[left->length];
    }
    back ^= ~back >> 1 & 0x5555 & (top - 1); /* start and end change places */
    return (struct b4_both_ways){forth + top, back + top};
}

/* For lines that come longest first: TO_END, read forth, where it lets no chip out. Line i then
 * puts its chips in place i of the new lines. The spare lane says if a chip would leave. */
static inline bool b4_next_link(const struct b4_line_facts *facts, b4_lines *lines, int size) {
    b4_lines next = (b4_lines){0} + EMPTY_LINE;
#pragma GCC unroll 7
    for (int i = 0; i < size; i++)
        next += facts[(*lines)[i]].onward << 2 * i;
    if (next[LONGEST_LINE] != EMPTY_LINE)
        return false;
    *lines = next;
    return true;
}

typedef uint64_t b4_line_words __attribute__((vector_size(16)));

static inline bool b4_lines_equal(b4_lines a, b4_lines b) {
    b4_line_words differences = (b4_line_words)(a ^ b);
    return (differences[0] | differences[1]) == 0;
}

/* Any fixed order will do. */
static inline bool b4_lines_before(b4_lines a, b4_lines b) {
    b4_line_words x = (b4_line_words)a;
    b4_line_words y = (b4_line_words)b;
    return (x[0] < y[0]) | ((x[0] == y[0]) & (x[1] < y[1]));
}

#endif
