#include "games/b4/commands/attempt.h"

#include <ctype.h>
#include <string.h>

#include "base/names.h"
#include "games/b4/commands/draw.h"
#include "games/b4/rules/rules.h"

enum { ESCAPE = 27, MOVES_SHOWN = 60 };

/* By action. */
static const struct {
    const char *word;
    const char *keys;
    char arrow; /* the last byte of its escape sequence */
} bindings[B4_NOTHING] = {
    {"left", "l", 'D'},     {"right", "r", 'C'}, {"up", "u", 'A'},  {"down", "d", 'B'},
    {"undo", "z\b\177", 0}, {"restart", "x", 0}, {"hint", "h?", 0}, {"quit", "q", 0},
};

/* Parameters, as in Shift with an arrow, are passed over, and so are other keys' sequences. */
static enum b4_action continue_sequence(struct b4_keys *keys, unsigned char byte) {
    if (byte >= ' ' && byte < '@')
        return B4_NOTHING;
    keys->state = B4_KEYS_PLAIN;
    for (enum b4_action action = 0; action < B4_UNDO; action++)
        if (bindings[action].arrow == (char)byte)
            return action;
    return B4_NOTHING;
}

enum b4_action b4_key_action(struct b4_keys *keys, unsigned char byte) {
    if (byte == ESCAPE) {
        keys->state = B4_KEYS_AFTER_ESCAPE;
        return B4_NOTHING;
    }
    if (keys->state == B4_KEYS_IN_SEQUENCE)
        return continue_sequence(keys, byte);
    bool opens_sequence = keys->state == B4_KEYS_AFTER_ESCAPE && (byte == '[' || byte == 'O');
    keys->state = opens_sequence ? B4_KEYS_IN_SEQUENCE : B4_KEYS_PLAIN;
    if (opens_sequence || isspace(byte))
        return B4_NOTHING;
    for (enum b4_action action = 0; action < B4_NOTHING && byte; action++)
        if (strchr(bindings[action].keys, tolower(byte)))
            return action;
    return B4_STRAY;
}

enum b4_action b4_word_action(const char *word) {
    for (enum b4_action action = 0; action < B4_NOTHING; action++)
        if (names_equal(word, bindings[action].word))
            return action;
    return B4_STRAY;
}

static struct b4_judged_board unjudged(const struct ps_b4_board *board) {
    return (struct b4_judged_board){.board = *board, .best.outcome = PS_B4_UNKNOWN};
}

void b4_attempt_init(struct b4_attempt *attempt, const struct b4_puzzle *puzzle) {
    *attempt = (struct b4_attempt){.puzzle = puzzle, .last = B4_NOTHING};
    attempt->start = attempt->now = unjudged(&puzzle->board);
}

void b4_attempt_free(struct b4_attempt *attempt) {
    text_free(&attempt->moves);
}

/* Needs no new search when the room was lost already, or the move is the solver's own. */
static bool advance(struct b4_judged_board *position, enum ps_b4_motion motion,
                    enum ps_b4_move move) {
    struct ps_b4_solution *best = &position->best;
    if (!ps_b4_swipe(&position->board, motion, move))
        return false;
    if (best->moves[0] == PS_B4_MOVES[move])
        memmove(best->moves, best->moves + 1, (size_t)best->length--);
    else if (best->outcome != PS_B4_UNSOLVABLE)
        *position = unjudged(&position->board);
    return true;
}

static bool swipe(struct b4_attempt *attempt, enum ps_b4_move move) {
    if (!advance(&attempt->now, attempt->puzzle->flags.options.motion, move))
        return false;
    text_append(&attempt->moves, &PS_B4_MOVES[move], 1);
    return true;
}

static bool take_back(struct b4_attempt *attempt, size_t count) {
    struct text *moves = &attempt->moves;
    if (moves->length == 0)
        return false;
    moves->length -= count;
    moves->data[moves->length] = '\0';
    attempt->now = attempt->start;
    for (size_t i = 0; i < moves->length; i++)
        advance(&attempt->now, attempt->puzzle->flags.options.motion, b4_move_of(moves->data[i]));
    return true;
}

void b4_attempt_act(struct b4_attempt *attempt, enum b4_action action) {
    if (action == B4_NOTHING)
        return;
    attempt->last = action;
    attempt->in_vain = false;
    if (action < B4_UNDO)
        attempt->in_vain = !swipe(attempt, (enum ps_b4_move)action);
    else if (action == B4_UNDO || action == B4_RESTART)
        attempt->in_vain = !take_back(attempt, action == B4_UNDO ? 1 : attempt->moves.length);
}

bool b4_attempt_is_over(const struct b4_attempt *attempt) {
    return attempt->last == B4_QUIT || ps_b4_is_cleared(&attempt->now.board);
}

const struct ps_b4_board *b4_attempt_question(const struct b4_attempt *attempt) {
    if (!attempt->start.judged)
        return &attempt->start.board;
    return attempt->now.judged ? NULL : &attempt->now.board;
}

void b4_attempt_answer(struct b4_attempt *attempt, const struct ps_b4_solution *solution) {
    struct b4_judged_board *position = attempt->start.judged ? &attempt->now : &attempt->start;
    position->judged = true;
    position->best = *solution;
    if (attempt->moves.length == 0)
        attempt->now = attempt->start;
}

static void print_score(FILE *out, const struct b4_attempt *attempt) {
    const struct b4_judged_board *start = &attempt->start;
    size_t length = attempt->moves.length;
    size_t hidden = length - MIN(length, MOVES_SHOWN);
    if (start->best.outcome == PS_B4_SOLVED)
        fprintf(out, "Par:   %d\n", start->best.length);
    else if (start->judged)
        fprintf(out, "Par:   %s\n", start->best.outcome == PS_B4_UNKNOWN ? "unknown" : "none");
    else
        fputs("Par:   ...\n", out);
    fprintf(out, "Moves: %zu%s%s%s\n", length, length ? "  " : "", hidden ? "..." : "",
            text_string(&attempt->moves) + hidden);
}

static void print_praise(FILE *out, const struct b4_attempt *attempt) {
    size_t length = attempt->moves.length;
    size_t par = (size_t)attempt->start.best.length;
    fprintf(out, "The room is cleared in %zu move%s", length, PLURAL(length));
    if (attempt->start.best.outcome != PS_B4_SOLVED)
        fputs(".\n", out);
    else if (length > par)
        fprintf(out, ", %zu over par.\n", length - par);
    else
        fputs(". That is par!\n", out);
}

static void print_hint(FILE *out, const struct b4_judged_board *now) {
    const struct ps_b4_solution *best = &now->best;
    if (best->outcome == PS_B4_SOLVED)
        fprintf(out, "Hint: %c (%s), with %d move%s to go.\n", best->moves[0],
                b4_directions[b4_move_of(best->moves[0])], best->length, PLURAL(best->length));
    else if (now->judged)
        fputs("Hint: unknown. The search gave up; try a higher --max-states.\n", out);
    else
        fputs("Hint: thinking...\n", out);
}

static void print_advice(FILE *out, const struct b4_attempt *attempt) {
    if (attempt->in_vain && attempt->last < B4_UNDO)
        fprintf(out, "Nothing can move %s.\n", b4_directions[attempt->last]);
    else if (attempt->in_vain)
        fputs("There is no move to take back.\n", out);

    if (ps_b4_is_cleared(&attempt->now.board))
        print_praise(out, attempt);
    else if (attempt->start.best.outcome == PS_B4_UNSOLVABLE)
        fputs("Warning: this room cannot be cleared; it is unsolvable from the start.\n", out);
    else if (attempt->now.best.outcome == PS_B4_UNSOLVABLE)
        fputs("Warning: the room can no longer be cleared. Undo, or restart.\n", out);
    else if (attempt->last == B4_HINT)
        print_hint(out, &attempt->now);
}

void b4_attempt_draw(FILE *out, const struct b4_attempt *attempt) {
    b4_puzzle_print_title(out, attempt->puzzle);
    b4_draw_boards(out, &attempt->now.board, 1);
    print_score(out, attempt);
    print_advice(out, attempt);
}
