/* Boards, moves and settings as people write them. */
#include <string.h>

#include "base/names.h"
#include "base/text.h"
#include "puzzlestat/b4.h"

#define REFUSE(fault, ...) (string_format(fault, PS_B4_FAULT_TEXT, __VA_ARGS__), false)
#define BLANKS " \t\r"

enum { QUOTE_TEXT = 32 };

static char upper(char c) {
    return c >= 'a' && c <= 'z' ? (char)(c - 'a' + 'A') : c;
}

static bool is_among(char c, const char *set) {
    return c != '\0' && strchr(set, c);
}

static bool is_printable(char c) {
    return c >= ' ' && c <= '~';
}

static const char *quote_character(char c, char quote[QUOTE_TEXT]) {
    if (is_printable(c))
        return string_format(quote, QUOTE_TEXT, "'%c'", c);
    return string_format(quote, QUOTE_TEXT, "the byte 0x%02X", (unsigned char)c);
}

/* The start of `text`, made safe to print. */
static const char *excerpt(const char *text, char quote[QUOTE_TEXT]) {
    string_format(quote, QUOTE_TEXT, "%s", text);
    for (char *c = quote; *c; c++)
        if (!is_printable(*c))
            *c = '?';
    return quote;
}

/* Reads row number `row`, from 1, and leaves *text at its end. */
static bool read_row(const char **text, int row, char cells[PS_B4_MAX_SIZE], int *width,
                     char *fault) {
    const char *ellipsis = *text; /* where the latest one ends */
    for (*width = 0; **text && !is_among(**text, "/\n"); ++*text) {
        /* A spreadsheet turns three dots into an ellipsis. Each of its three bytes is one dot. */
        if (starts_with(*text, "\u2026"))
            ellipsis = *text + strlen("\u2026");
        char cell = *text < ellipsis ? PS_B4_EMPTY : upper(**text);
        if (is_among(cell, BLANKS))
            continue;
        if (cell != PS_B4_EMPTY && !is_among(cell, PS_B4_CHIPS))
            return REFUSE(fault, "row %d, column %d: %s is not a chip; use Y, R, B, C or '.'", row,
                          *width + 1, quote_character(**text, (char[QUOTE_TEXT]){0}));
        if (*width == PS_B4_MAX_SIZE)
            return REFUSE(fault,
                          "row %d, column %d: a row has at most %d cells; join rows with '/'", row,
                          *width + 1, PS_B4_MAX_SIZE);
        cells[(*width)++] = cell;
    }
    return true;
}

/* Checks a row against the size that the first one set. */
static bool row_fits(int row, int width, int size, char *fault) {
    if (size < PS_B4_MIN_SIZE)
        return REFUSE(fault, "row 1, column %d: a cell is missing; a board is from 2x2 to 8x8",
                      width + 1);
    if (row > size)
        return REFUSE(fault,
                      "row %d, column 1: one row too many; a board is square, and row 1 has "
                      "%d cells",
                      row, size);
    if (width != size)
        return REFUSE(fault, "row %d, column %d: the row is too %s; row 1 has %d cells", row,
                      MIN(width, size) + 1, width < size ? "short" : "long", size);
    return true;
}

/* Passes what parts two rows: line ends, one slash, or both. */
static const char *skip_separator(const char *text) {
    text += strspn(text, BLANKS "\n");
    text += *text == '/';
    return text + strspn(text, BLANKS "\n");
}

bool ps_b4_board_parse(const char *text, struct ps_b4_board *board, char fault[PS_B4_FAULT_TEXT]) {
    struct ps_b4_board read = {0};
    int rows = 0;
    for (text += strspn(text, BLANKS "\n"); *text; text = skip_separator(text), rows++) {
        char cells[PS_B4_MAX_SIZE];
        int width;
        if (!read_row(&text, rows + 1, cells, &width, fault))
            return false;
        if (rows == 0)
            read.size = width;
        if (!row_fits(rows + 1, width, read.size, fault))
            return false;
        memcpy(read.cell + rows * width, cells, width);
    }
    if (rows == 0)
        return REFUSE(fault, "the board has no rows; write one such as .../.RY/B..");
    if (rows < read.size)
        return REFUSE(fault,
                      "row %d, column 1: a row is missing; a board is square, and row 1 has "
                      "%d cells",
                      rows + 1, read.size);
    *board = read;
    return true;
}

bool ps_b4_moves_parse(const char *text, char *moves, char fault[PS_B4_FAULT_TEXT]) {
    size_t count = 0;
    for (; *text; text++) {
        if (is_among(upper(*text), PS_B4_MOVES))
            moves[count++] = upper(*text);
        else if (!is_among(*text, BLANKS "\n,"))
            return REFUSE(fault, "move %zu: %s is not a move; use L, R, U or D", count + 1,
                          quote_character(*text, (char[QUOTE_TEXT]){0}));
    }
    moves[count] = '\0';
    return true;
}

bool ps_b4_colours_parse(const char *text, char colours[PS_B4_COLOURS_TEXT],
                         char fault[PS_B4_FAULT_TEXT]) {
    char read[PS_B4_COLOURS_TEXT] = {0};
    int count = 0;
    for (; is_among(upper(text[count]), PS_B4_CHIPS) && !is_among(upper(text[count]), read);
         count++)
        read[count] = upper(text[count]);
    if (count < PS_B4_MOVE_COUNT || text[count])
        return REFUSE(fault,
                      "'%s' is not an order of colours; write Y, R, B and C once each, as in "
                      "RYBC",
                      excerpt(text, (char[QUOTE_TEXT]){0}));
    memcpy(colours, read, sizeof read);
    return true;
}

bool ps_b4_motion_parse(const char *text, enum ps_b4_motion *motion, char fault[PS_B4_FAULT_TEXT]) {
    for (enum ps_b4_motion known = PS_B4_SLIDE; known <= PS_B4_STEP; known++)
        if (names_equal(text, ps_b4_motion_name(known))) {
            *motion = known;
            return true;
        }
    return REFUSE(fault, "unknown motion '%s'; choose from slide, step",
                  excerpt(text, (char[QUOTE_TEXT]){0}));
}

char *ps_b4_board_format(const struct ps_b4_board *board, char text[PS_B4_BOARD_TEXT]) {
    char *end = text;
    for (ptrdiff_t row = 0; row < board->size; row++) {
        /* Both arrays have room for a longest row here, and that is quicker to copy. */
        memcpy(end, board->cell + row * board->size, PS_B4_MAX_SIZE);
        end += board->size;
        *end++ = '/';
    }
    end[-1] = '\0';
    return text;
}

const char *ps_b4_motion_name(enum ps_b4_motion motion) {
    return motion == PS_B4_STEP ? "step" : "slide";
}

const char *ps_b4_freedom_name(enum ps_b4_freedom freedom) {
    static const char *const names[] = {"none", "horizontal", "vertical", "both"};
    return names[freedom];
}

const char *ps_b4_outcome_name(enum ps_b4_outcome outcome) {
    static const char *const names[] = {"solved", "unsolvable", "unknown"};
    return names[outcome];
}

const char *ps_b4_status_text(enum ps_b4_status status) {
    static const char *const texts[] = {
        [PS_B4_OK] = "done",
        [PS_B4_STOPPED] = "stopped",
        [PS_B4_NO_MEMORY] = "out of memory",
        [PS_B4_BAD_BOARD] = "the board has a wrong size or a stray letter",
        [PS_B4_DEFECT] = "internal error: a solution did not replay",
    };
    return texts[status];
}
