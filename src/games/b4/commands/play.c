/* puzzlestat b4 play: the game in a terminal, or with moves from a pipe.
 *
 * At a terminal, keys never wait for the solver. From a pipe every move does, so that the same
 * input always gives the same output. */
#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "engine/parallel.h"
#include "games/b4/commands/attempt.h"
#include "games/b4/commands/commands.h"
#include "games/b4/commands/terminal.h"

enum {
    BLINK = 40, /* milliseconds for which a frame waits for the solver, to spare a flicker */
    FOR_EVER = -1,
    WORD_LIMIT = 16,
};

static const struct b4_usage usage = {
    .arguments = "[N|BOARD]",
    .help =
        "Plays B4 in the terminal. With no board it plays deal 1. Empty the room: a chip leaves by "
        "the wall of its own letter. Par is the fewest moves that can do it.\n\n" B4_KEYS_HELP
        "\nInput from a pipe may also use the words left, right, up, down, "
        "undo, restart, hint and quit." B4_BOARD_HELP "Examples:\n  puzzlestat b4 play 2015\n"
        "  echo 'U undo hint RDLUR' | puzzlestat b4 play .../.RY/B..",
    .fallback = "1",
    .searches = true,
};

/* The solver on a thread of its own, so that a hard board never holds up the keys. */
struct adviser {
    struct ps_b4_solver *solver;
    struct background search;
    atomic_bool stop;
    struct ps_b4_board board;       /* being searched */
    struct ps_b4_solution solution; /* belongs to the thread while busy */
    enum ps_b4_status status;       /* likewise */
};

struct terminal_game {
    struct b4_attempt attempt;
    struct adviser adviser;
    struct b4_keys keys;
    FILE *screen; /* stdout, unless that is kept for JSON */
};

static bool cannot(const char *what, struct error *error) {
    return FAIL(error, STATUS_FAILED, "cannot %s: %s", what, strerror(errno));
}

static bool check_started(int cause, struct error *error) {
    return !cause || FAIL(error, STATUS_FAILED, "cannot start the solver: %s", strerror(cause));
}

static void search(void *argument) {
    struct adviser *adviser = argument;
    adviser->status = ps_b4_solve(adviser->solver, &adviser->board, &adviser->solution);
}

static void cancel_search(struct adviser *adviser) {
    adviser->stop = true;
    background_wait(&adviser->search);
    adviser->stop = false;
}

/* Sets it searching `board`, unless it already is. Any other search is cancelled. */
static bool ask(struct adviser *adviser, const struct ps_b4_board *board, struct error *error) {
    size_t cells = (size_t)board->size * (size_t)board->size;
    if (adviser->search.busy && memcmp(adviser->board.cell, board->cell, cells) == 0)
        return true;
    cancel_search(adviser);
    adviser->board = *board;
    return check_started(background_start(&adviser->search, search, adviser), error);
}

/* Puts the attempt's questions to the solver, until one takes longer than `patience`. */
static bool consult(struct terminal_game *game, int patience, struct error *error) {
    struct adviser *adviser = &game->adviser;
    for (const struct ps_b4_board *board; (board = b4_attempt_question(&game->attempt));) {
        struct pollfd finished = {.fd = adviser->search.finished, .events = POLLIN};
        if (!ask(adviser, board, error))
            return false;
        if (patience != FOR_EVER && poll(&finished, 1, patience) <= 0)
            return true;
        background_wait(&adviser->search);
        if (!b4_search_succeeded(adviser->status, error))
            return false;
        b4_attempt_answer(&game->attempt, &adviser->solution);
    }
    return true;
}

static bool flush_screen(const struct terminal_game *game, struct error *error) {
    return fflush(game->screen) == 0 || cannot("write the output", error);
}

static bool take_keys(struct terminal_game *game, const struct b4_terminal *terminal,
                      struct error *error) {
    unsigned char bytes[64];
    ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
    if (count == 0 || (count < 0 && errno == EIO)) { /* the terminal has gone */
        b4_attempt_act(&game->attempt, B4_QUIT);
        return true;
    }
    if (count < 0)
        return errno == EAGAIN || cannot("read the keys", error);
    for (ssize_t i = 0; i < count && !b4_attempt_is_over(&game->attempt); i++) {
        enum b4_action action =
            b4_terminal_is_end(terminal, bytes[i]) ? B4_QUIT : b4_key_action(&game->keys, bytes[i]);
        b4_attempt_act(&game->attempt, action);
        if (!consult(game, BLINK, error))
            return false;
    }
    return true;
}

/* Draws a frame, then waits for a signal, a key or the solver. */
static bool take_turn(struct terminal_game *game, struct b4_terminal *terminal,
                      struct error *error) {
    b4_terminal_clear(terminal);
    b4_attempt_draw(game->screen, &game->attempt);
    fputs("\nEmpty the room: a chip leaves by the wall of its own letter.\n" B4_KEYS_HELP "\n",
          game->screen);
    if (!flush_screen(game, error))
        return false;
    bool thinking = b4_attempt_question(&game->attempt) != NULL;
    struct pollfd sources[] = {
        {.fd = terminal->signals, .events = POLLIN},
        {.fd = STDIN_FILENO, .events = POLLIN},
        {.fd = thinking ? game->adviser.search.finished : -1, .events = POLLIN},
    };
    if (poll(sources, COUNT_OF(sources), FOR_EVER) < 0)
        return errno == EINTR || cannot("wait for a key", error);
    if (sources[0].revents)
        return b4_terminal_take_signal(terminal, error);
    return sources[1].revents ? take_keys(game, terminal, error) : consult(game, BLINK, error);
}

static bool play_at_terminal(struct terminal_game *game, struct error *error) {
    struct b4_terminal terminal;
    if (!b4_terminal_open(&terminal, game->screen, error))
        return false;
    bool ok = consult(game, BLINK, error);
    while (ok && !b4_attempt_is_over(&game->attempt))
        ok = take_turn(game, &terminal, error);
    b4_terminal_close(&terminal);
    if (ok)
        b4_attempt_draw(game->screen, &game->attempt);
    return ok;
}

static bool show_piped_frame(struct terminal_game *game, struct error *error) {
    if (!consult(game, FOR_EVER, error))
        return false;
    b4_attempt_draw(game->screen, &game->attempt);
    if (!b4_attempt_is_over(&game->attempt))
        fputc('\n', game->screen);
    return flush_screen(game, error);
}

static bool take_piped_action(struct terminal_game *game, enum b4_action action,
                              struct error *error) {
    b4_attempt_act(&game->attempt, action);
    return action == B4_NOTHING || action == B4_QUIT || show_piped_frame(game, error);
}

/* A word that is not a command is a run of keys. */
static bool take_word(struct terminal_game *game, const char *word, size_t length,
                      struct error *error) {
    enum b4_action action = b4_word_action(word);
    if (action != B4_STRAY)
        return take_piped_action(game, action, error);
    for (size_t i = 0; i < length && !b4_attempt_is_over(&game->attempt); i++) {
        unsigned char byte = (unsigned char)word[i];
        action = b4_key_action(&game->keys, byte);
        if (action == B4_STRAY) {
            char name[16];
            string_format(name, sizeof name, isprint(byte) ? "'%c'" : "byte %d", byte);
            return FAIL(
                error, STATUS_BAD_INPUT,
                "%s in the input is not a move; use L, R, U, D, undo, restart, hint or quit", name);
        }
        if (!take_piped_action(game, action, error))
            return false;
    }
    return true;
}

/* Reads up to a blank or a comma; a long word comes in pieces. Returns its length. */
static size_t read_word(char word[WORD_LIMIT]) {
    size_t length = 0;
    for (int c; length + 1 < WORD_LIMIT && (c = getchar()) != EOF && !isspace(c) && c != ',';)
        word[length++] = (char)c;
    word[length] = '\0';
    return length;
}

static bool play_from_pipe(struct terminal_game *game, struct error *error) {
    bool ok = show_piped_frame(game, error);
    while (ok && !b4_attempt_is_over(&game->attempt) && !feof(stdin)) {
        char word[WORD_LIMIT];
        size_t length = read_word(word);
        const char *start = cli_skip_mark(word);
        ok = ferror(stdin) ? cannot("read the moves", error)
                           : take_word(game, start, length - (size_t)(start - word), error);
    }
    return ok;
}

/* The number of a closed stream would be given to one of our own descriptors. */
static bool check_streams(const struct terminal_game *game, struct error *error) {
    if (fcntl(STDIN_FILENO, F_GETFD) < 0)
        return cannot("read the moves", error);
    return fcntl(fileno(game->screen), F_GETFD) >= 0 || cannot("write the output", error);
}

static int run(int argc, char **argv) {
    struct b4_puzzle puzzle;
    struct error error;
    b4_puzzle_parse(&usage, argc, argv, &puzzle);
    struct terminal_game game = {.screen = puzzle.flags.json ? stderr : stdout};
    /* A frame goes out in one piece, or it would flicker. */
    setvbuf(game.screen, NULL, _IOFBF, BUFSIZ);
    if (!check_streams(&game, &error) ||
        !check_started(background_open(&game.adviser.search), &error))
        return cli_fail(&error);
    puzzle.flags.options.stop = &game.adviser.stop;
    game.adviser.solver = must_have(ps_b4_solver_new(&puzzle.flags.options));
    b4_attempt_init(&game.attempt, &puzzle);
    bool ok =
        isatty(STDIN_FILENO) ? play_at_terminal(&game, &error) : play_from_pipe(&game, &error);
    if (ok && (puzzle.flags.json || !ps_b4_is_cleared(&game.attempt.now.board)))
        b4_puzzle_print_ending(&puzzle, text_string(&game.attempt.moves), &game.attempt.now.board);
    b4_attempt_free(&game.attempt);
    cancel_search(&game.adviser);
    ps_b4_solver_free(game.adviser.solver);
    background_close(&game.adviser.search);
    return ok ? STATUS_OK : cli_fail(&error);
}

const struct command b4_play_command = {
    .name = "b4 play",
    .summary = "play B4 in the terminal",
    .run = run,
};
