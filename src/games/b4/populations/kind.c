/* A board is stuck along an axis exactly when each line that way is empty, or is full and has no
 * chip at its own wall. Stuck boards are therefore easy to count and to draw, however rare they
 * are. Those that can move are counted by subtracting, and drawn by trying again. */
#include "games/b4/populations/kind.h"

#include <math.h>
#include <string.h>

#include "base/names.h"
#include "base/numbers.h"
#include "base/text.h"
#include "games/b4/rules/rules.h"
#include "random/philox.h"
#include "random/stream.h"

enum {
    UNDECIDED = '\0', /* a cell */
    MOST_TRIES = 100, /* that a draw may need on average */
    WORD_TEXT = 64,
    MOST_WEIGHT = 1000,
    WEIGHT_SCALE = 1000000,
};

struct b4_kind b4_kind_of_size(int size) {
    return (struct b4_kind){size, size * size, ANY_FREEDOM, {1, 1, 1, 1}};
}

bool b4_kind_is_full(const struct b4_kind *kind) {
    return kind->chips == kind->size * kind->size;
}

bool b4_kind_is_even(const struct b4_kind *kind) {
    return memcmp(kind->weight, b4_kind_of_size(kind->size).weight, sizeof kind->weight) == 0;
}

bool b4_kind_has_freedom(const struct b4_kind *kind, int freedom) {
    return kind->freedom == ANY_FREEDOM || kind->freedom == freedom;
}

bool b4_freedom_parse(const char *text, int *freedom, struct error *error) {
    const char *names[PS_B4_BOTH + 2] = {"any"};
    for (enum ps_b4_freedom known = PS_B4_NONE; known <= PS_B4_BOTH; known++)
        names[known + 1] = ps_b4_freedom_name(known);
    size_t index;
    if (!names_choose("freedom", text, names, COUNT_OF(names), &index, error))
        return false;
    *freedom = (int)index - 1;
    return true;
}

static uint32_t common_divisor(uint32_t a, uint32_t b) {
    while (b != 0) {
        uint32_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

static const char *next_word(const char **text, char word[WORD_TEXT]) {
    static const char *const gaps = " ,:=";
    *text += strspn(*text, gaps);
    size_t length = strcspn(*text, gaps);
    string_format(word, WORD_TEXT, "%.*s", (int)length, *text);
    *text += length;
    return word;
}

/* Reads "Y" and "4", or "yellow" and "40%". */
static bool read_weight(const char *item, const char *number, uint32_t *weight, unsigned *seen,
                        struct error *error) {
    static const char *const names[] = {"Y", "R", "B", "C", "yellow", "red", "blue", "cyan"};
    if (!*number || (*item >= '0' && *item <= '9'))
        return FAIL(error, STATUS_BAD_INPUT,
                    "expected colours with their weights, such as {Y: 4, R: 4, B: 1, C: 1}");
    size_t colour;
    double value;
    if (!names_choose("colour", item, names, COUNT_OF(names), &colour, error))
        return false;
    colour %= PS_B4_MOVE_COUNT;
    if (*seen >> colour & 1)
        return FAIL(error, STATUS_BAD_INPUT, "%s is given twice", names[colour]);
    *seen |= 1U << colour;
    if (!parse_share(number, 0, MOST_WEIGHT, &value, error) ||
        (value > 0 && value * WEIGHT_SCALE < 0.5))
        return FAIL(error, STATUS_BAD_INPUT,
                    "the weight of %s must be 0, or from 0.000001 to %d, not '%.40s'",
                    names[colour], MOST_WEIGHT, number);
    weight[colour] = (uint32_t)lround(value * WEIGHT_SCALE);
    return true;
}

bool b4_mix_parse(const char *text, uint32_t weight[PS_B4_MOVE_COUNT], struct error *error) {
    memset(weight, 0, PS_B4_MOVE_COUNT * sizeof *weight);
    unsigned seen = 0;
    char item[WORD_TEXT];
    while (*next_word(&text, item))
        if (!read_weight(item, next_word(&text, (char[WORD_TEXT]){0}), weight, &seen, error))
            return false;
    uint32_t divisor = 0;
    for (int colour = 0; colour < PS_B4_MOVE_COUNT; colour++)
        divisor = common_divisor(divisor, weight[colour]);
    if (divisor == 0)
        return FAIL(error, STATUS_BAD_INPUT, "at least one colour needs a weight above 0");
    for (int colour = 0; colour < PS_B4_MOVE_COUNT; colour++)
        weight[colour] /= divisor;
    return true;
}

/* `stuck` is a set of axes, as a freedom is. */
static int stuck_axes(const struct b4_kind *kind) {
    return kind->freedom == ANY_FREEDOM ? PS_B4_NONE : PS_B4_BOTH & ~kind->freedom;
}

/* The colours, a bit for each, that a cell of a stuck board may have. */
static unsigned colours_at(const struct b4_kind *kind, int stuck, int row, int column) {
    unsigned colours = 0;
    for (int colour = 0; colour < PS_B4_MOVE_COUNT; colour++)
        colours |= (unsigned)(kind->weight[colour] > 0) << colour;
    int last = kind->size - 1;
    if (stuck & PS_B4_HORIZONTAL)
        colours &= ~((unsigned)(column == 0) << PS_B4_LEFT | (column == last) << PS_B4_RIGHT);
    if (stuck & PS_B4_VERTICAL)
        colours &= ~((unsigned)(row == 0) << PS_B4_UP | (row == last) << PS_B4_DOWN);
    return colours;
}

static uint64_t weight_of(const struct b4_kind *kind, unsigned colours) {
    uint64_t sum = 0;
    for (int colour = 0; colour < PS_B4_MOVE_COUNT; colour++)
        sum += colours >> colour & 1 ? kind->weight[colour] : 0;
    return sum;
}

/* The chance that a full board is stuck. */
static double chance_stuck(const struct b4_kind *kind, int stuck) {
    double chance = 1;
    for (int row = 0; row < kind->size; row++)
        for (int column = 0; column < kind->size; column++)
            chance *= (double)weight_of(kind, colours_at(kind, stuck, row, column)) /
                      (double)weight_of(kind, ~0U);
    return chance;
}

static bool can_be_stuck(const struct b4_kind *kind, int stuck) {
    return stuck == PS_B4_NONE ||
           (stuck == PS_B4_BOTH ? b4_kind_is_full(kind) : kind->chips % kind->size == 0);
}

/* Inclusion and exclusion: whether boards stuck this way are added, taken away or left out. */
static int sign_of(const struct b4_kind *kind, int stuck) {
    int needed = stuck_axes(kind);
    if (kind->freedom == ANY_FREEDOM)
        return stuck == PS_B4_NONE;
    if ((stuck & needed) != needed || !can_be_stuck(kind, stuck))
        return 0;
    return __builtin_parity((unsigned)(stuck ^ needed)) ? -1 : 1;
}

bool b4_kind_check(const struct b4_kind *kind, struct error *error) {
    if (kind->freedom == ANY_FREEDOM)
        return true;
    const char *name = ps_b4_freedom_name((enum ps_b4_freedom)kind->freedom);
    if (!can_be_stuck(kind, stuck_axes(kind)))
        return FAIL(error, STATUS_BAD_INPUT, "no %dx%d board with %d chip%s has the freedom '%s'",
                    kind->size, kind->size, kind->chips, PLURAL(kind->chips), name);
    double tried = chance_stuck(kind, stuck_axes(kind));
    double kept = 0;
    for (int stuck = PS_B4_NONE; stuck <= PS_B4_BOTH; stuck++)
        kept += sign_of(kind, stuck) * chance_stuck(kind, stuck);
    /* Of boards with gaps, the gaps alone let at least one try in three through. */
    return (tried > 0 && (!b4_kind_is_full(kind) || kept * MOST_TRIES >= tried)) ||
           FAIL(error, STATUS_BAD_INPUT,
                "with this mix, almost no board has the freedom '%s'; give the rare colours more "
                "weight",
                name);
}

/* A board whose cells are being decided in order. */
struct partial_board {
    struct ps_b4_board board;
    int cells, chips; /* still to place */
};

static uint64_t choose(int n, int k) {
    ps_count ways = k >= 0 && k <= n;
    for (int i = 0; i < MIN(k, n - k); i++)
        ways = ways * (unsigned)(n - i) / (unsigned)(i + 1);
    return (uint64_t)ways;
}

static ps_count stuck_endings(const struct b4_kind *kind, const struct ps_b4_board *board,
                              int stuck) {
    int size = kind->size;
    ps_count ways[PS_B4_MAX_SIZE + 1] = {1}; /* by the number of full lines so far */
    for (int line = 0; line < size; line++) {
        uint64_t as_full = 1;
        bool as_empty = true;
        for (int i = 0; i < size; i++) {
            int row = stuck & PS_B4_HORIZONTAL ? line : i;
            int column = line + i - row;
            char cell = board->cell[row * size + column];
            unsigned colours = colours_at(kind, stuck, row, column);
            as_full *= cell == UNDECIDED ? (unsigned)__builtin_popcount(colours)
                                         : colours >> b4_colour_of(cell) & 1;
            as_empty &= cell == UNDECIDED || cell == PS_B4_EMPTY;
        }
        for (int full = line + 1; full >= 0; full--)
            ways[full] = ways[full] * as_empty + (full > 0 ? ways[full - 1] * as_full : 0);
    }
    return ways[kind->chips / size];
}

/* The boards of the kind that start as `partial` does. */
static ps_count endings(const struct b4_kind *kind, const struct partial_board *partial) {
    ps_count ways = sign_of(kind, PS_B4_NONE) ? choose(partial->cells, partial->chips) : 0;
    unsigned colours = (unsigned)__builtin_popcount(colours_at(kind, PS_B4_NONE, 0, 0));
    for (int chip = 0; chip < partial->chips; chip++)
        ways *= colours;
    for (int stuck = PS_B4_HORIZONTAL; stuck <= PS_B4_BOTH; stuck++) {
        int sign = sign_of(kind, stuck);
        ps_count term = sign ? stuck_endings(kind, &partial->board, stuck) : 0;
        ways = sign > 0 ? ways + term : ways - term;
    }
    return ways;
}

ps_count b4_kind_count(const struct b4_kind *kind) {
    int cells = kind->size * kind->size;
    int bits = 64 - __builtin_clzll(choose(cells, kind->chips)) + 2 * kind->chips;
    const struct partial_board blank = {{.size = kind->size}, cells, kind->chips};
    return bits <= 128 ? endings(kind, &blank) : 0;
}

void b4_kind_board(const struct b4_kind *kind, uint64_t index, struct ps_b4_board *board) {
    int cells = kind->size * kind->size;
    struct partial_board partial = {{.size = kind->size}, cells, kind->chips};
    for (char *cell = partial.board.cell; partial.cells-- > 0; cell++) {
        *cell = PS_B4_EMPTY;
        ps_count passed = endings(kind, &partial);
        partial.chips -= index >= passed;
        for (int colour = 0; index >= passed && colour < PS_B4_MOVE_COUNT; colour++) {
            index -= (uint64_t)passed;
            *cell = PS_B4_CHIPS[colour];
            passed = kind->weight[colour] > 0 ? endings(kind, &partial) : 0;
        }
    }
    *board = partial.board;
}

static char pick_chip(const struct b4_kind *kind, unsigned colours, uint64_t word) {
    uint64_t mark = word_take(&word, weight_of(kind, colours));
    int colour = 0;
    while (mark >= weight_of(kind, colours & ((2U << colour) - 1)))
        colour++;
    return PS_B4_CHIPS[colour];
}

/* A board that is stuck as it must be, from a word for each cell. Chips come singly, or in whole
 * lines if it is stuck; each place is taken with the chance that the chips left give it. */
static void try_board(const struct b4_kind *kind, uint64_t *words, struct ps_b4_board *board) {
    int size = kind->size;
    int stuck = stuck_axes(kind);
    int run = stuck ? size : 1;
    int wanted = kind->chips / run;
    bool taken = false;
    *board = (struct ps_b4_board){.size = size};
    for (int i = 0; i < size * size; i++) {
        if (i % run == 0) {
            taken = word_take(&words[i], (uint64_t)(size * size - i) / run) < (uint64_t)wanted;
            wanted -= taken;
        }
        int row = stuck == PS_B4_VERTICAL ? i % size : i / size;
        int column = stuck == PS_B4_VERTICAL ? i / size : i % size;
        board->cell[row * size + column] =
            taken ? pick_chip(kind, colours_at(kind, stuck, row, column), words[i]) : PS_B4_EMPTY;
    }
}

void b4_kind_draw(const struct b4_kind *kind, const uint64_t bits[2], struct ps_b4_board *board) {
    const struct stream own = {.rng = RNG_PHILOX, .seed = bits[0], .replicate = bits[1]};
    uint64_t tries = 0;
    do {
        uint64_t words[sizeof board->cell];
        stream_draw(&own, tries++, 1, (unsigned)(kind->size * kind->size), UINT64_MAX, words);
        try_board(kind, words, board);
    } while (kind->freedom != ANY_FREEDOM && kind->freedom != (int)ps_b4_freedom_of(board));
}
