#include "games/b4/commands/draw.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "games/b4/rules/rules.h"

enum { TILE_WIDTH = 3, GAP = 2 };

struct pen {
    FILE *out;
    bool coloured;
    int blanks; /* owed before the next mark, so that no line ends in spaces */
};

bool b4_takes_escapes(FILE *out) {
    const char *terminal = getenv("TERM");
    return isatty(fileno(out)) && !(terminal && strcmp(terminal, "dumb") == 0);
}

static bool wants_colour(FILE *out) {
    const char *refusal = getenv("NO_COLOR");
    return b4_takes_escapes(out) && !(refusal && *refusal);
}

int b4_draw_pitch(int size) {
    return TILE_WIDTH * (size + 2) + 2 + GAP;
}

static void mark(struct pen *pen, const char *text) {
    fprintf(pen->out, "%*s%s", pen->blanks, "", text);
    pen->blanks = 0;
}

static void tile(struct pen *pen, char letter) {
    /* Black on yellow, red, blue and cyan, from the part of the palette that themes leave alone. */
    static const int backgrounds[PS_B4_MOVE_COUNT] = {220, 203, 69, 123};
    const char text[] = {letter, '\0'};
    if (pen->coloured && letter != PS_B4_EMPTY) {
        mark(pen, "");
        fprintf(pen->out, "\033[38;5;16;48;5;%dm %c \033[0m", backgrounds[b4_colour_of(letter)],
                letter);
    } else {
        pen->blanks++;
        mark(pen, text);
        pen->blanks++;
    }
}

static void draw_end_wall(struct pen *pen, int size, enum ps_b4_move wall) {
    pen->blanks += TILE_WIDTH + 1;
    for (int column = 0; column < size; column++)
        tile(pen, PS_B4_CHIPS[wall]);
    pen->blanks += TILE_WIDTH + 1;
}

static void draw_edge(struct pen *pen, int size) {
    pen->blanks += TILE_WIDTH;
    mark(pen, "+");
    for (int column = 0; column < TILE_WIDTH * size; column++)
        mark(pen, "-");
    mark(pen, "+");
    pen->blanks += TILE_WIDTH;
}

static void draw_chips(struct pen *pen, const struct ps_b4_board *board, int row) {
    tile(pen, PS_B4_CHIPS[PS_B4_LEFT]);
    mark(pen, "|");
    for (int column = 0; column < board->size; column++)
        tile(pen, board->cell[row * board->size + column]);
    mark(pen, "|");
    tile(pen, PS_B4_CHIPS[PS_B4_RIGHT]);
}

/* Two rows on either side of the board's own hold its edge and its wall. */
static void draw_row(struct pen *pen, const struct ps_b4_board *board, int row) {
    if (row < -1 || row > board->size)
        draw_end_wall(pen, board->size, row < 0 ? PS_B4_UP : PS_B4_DOWN);
    else if (row == -1 || row == board->size)
        draw_edge(pen, board->size);
    else
        draw_chips(pen, board, row);
}

void b4_draw_boards(FILE *out, const struct ps_b4_board *boards, size_t count) {
    bool coloured = wants_colour(out);
    fputc('\n', out);
    for (int row = -2; row < boards->size + 2; row++) {
        struct pen pen = {.out = out, .coloured = coloured};
        for (size_t i = 0; i < count; i++, pen.blanks += GAP)
            draw_row(&pen, &boards[i], row);
        fputc('\n', out);
    }
    fputc('\n', out);
}
