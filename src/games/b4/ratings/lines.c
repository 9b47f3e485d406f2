#include "games/b4/ratings/lines.h"

#include <stdlib.h>

#include "games/b4/rules/rules.h"

static unsigned length_of(unsigned line) {
    return (unsigned)(31 - __builtin_clz(line)) / 2;
}

static unsigned without_leavers(unsigned line) {
    return line >> (__builtin_ctz(line) & ~1);
}

static unsigned reversed(unsigned line) {
    unsigned result = EMPTY_LINE;
    for (; line > EMPTY_LINE; line >>= 2)
        result = result << 2 | ((line & 3) ^ !(line & 2));
    return result;
}

static struct b4_line_facts facts_of(unsigned line) {
    struct b4_line_facts facts = {.length = length_of(line)};
    for (unsigned i = 0; i < facts.length; i++)
        facts.across[i] = (uint16_t)((line >> 2 * i & 3) ^ 2);
    facts.after[TO_START] = (uint16_t)without_leavers(line);
    facts.after[TO_END] = (uint16_t)without_leavers(reversed(line));
    facts.after[BACK_TO_START] = (uint16_t)without_leavers(reversed(facts.after[TO_END]));
    facts.after[BACK_TO_END] = (uint16_t)reversed(facts.after[BACK_TO_START]);
    /* Adding 3 to a chip moves the 1 that marks the line's end past it. */
    for (unsigned i = 0; i < facts.length; i++)
        facts.onward[i] = (uint16_t)(((reversed(line) >> 2 * i & 3) ^ 2) + 3);
    facts.onward[LONGEST_LINE] = length_of(facts.after[TO_END]) < facts.length;
    for (int turn = 0; turn < TURN_COUNT; turn++)
        facts.chips_after |= length_of(facts.after[turn]) << 8 * turn;
    return facts;
}

struct b4_line_facts *b4_line_facts_new(int longest) {
    struct b4_line_facts *facts = calloc((size_t)2 << 2 * longest, sizeof *facts);
    for (int length = 0; facts && length <= longest; length++)
        for (unsigned line = 1U << 2 * length; line < 2U << 2 * length; line++)
            facts[line] = facts_of(line);
    return facts;
}

b4_lines b4_lines_of(const struct ps_b4_board *board, bool columns) {
    int size = board->size;
    b4_lines lines = (b4_lines){0} + EMPTY_LINE;
    for (int line = 0; line < size; line++)
        for (int i = size - 1; i >= 0; i--) {
            unsigned colour =
                b4_colour_of(board->cell[columns ? i * size + line : line * size + i]);
            if (colour != PS_B4_MOVE_COUNT)
                lines[line] = (uint16_t)(lines[line] << 2 | (columns ? colour ^ 2 : colour));
        }
    return lines;
}
