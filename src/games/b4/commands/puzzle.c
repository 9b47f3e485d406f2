#include "games/b4/commands/puzzle.h"

#include <inttypes.h>
#include <string.h>

#include "games/b4/commands/draw.h"
#include "games/b4/populations/entry.h"

const char *const b4_directions[PS_B4_MOVE_COUNT] = {"left", "right", "up", "down"};

/* Where a command starts in the flags, by what it takes. */
enum { LIST_FLAGS = 0, SEARCH_FLAGS = 2, BOARD_FLAGS = 3 };

static void set_out_board(const char *subject, bool has_size, struct b4_puzzle *puzzle) {
    if (b4_names_a_deal(subject)) {
        puzzle->deal = (uint32_t)cli_whole("deal", subject, 1, UINT32_MAX);
        ps_b4_deal(puzzle->deal, puzzle->flags.size, puzzle->flags.colours, &puzzle->board);
        return;
    }
    char fault[PS_B4_FAULT_TEXT];
    if (!ps_b4_board_parse(subject, &puzzle->board, fault))
        cli_usage_error("%s", fault);
    if (has_size && puzzle->flags.size != puzzle->board.size)
        cli_usage_error("--size is %d, but the board has %d rows; a typed board needs no --size",
                        puzzle->flags.size, puzzle->board.size);
}

void b4_puzzle_parse(const struct b4_usage *usage, int argc, char **argv,
                     struct b4_puzzle *puzzle) {
    *puzzle = (struct b4_puzzle){.flags = b4_default_flags()};
    struct b4_flags *shared = &puzzle->flags;
    bool has_size = false;
    const struct flag flags[] = {
        FLAG_PATH("boards", "FILE", &shared->list,
                  "Read a list of boards from FILE, in place of N|BOARD"),
        FLAG_JOBS(&shared->jobs),
        B4_FLAG_MAX_STATES(
            shared,
            "Give up on a search after N positions, and answer 'unknown' (default 10000000)"),
        flag_noted(&has_size,
                   B4_FLAG_SIZE(shared, "Make numbered deals N by N, from 2 to 8 (default 5)")),
        B4_FLAG_MOTION(shared),
        B4_FLAG_COLOURS(shared),
        FLAG_JSON(&shared->json),
        {0},
    };
    int first = usage->takes_lists ? LIST_FLAGS : usage->searches ? SEARCH_FLAGS : BOARD_FLAGS;
    struct words arguments = cli_read(argc, argv, flags + first, usage->arguments, usage->help);
    size_t most = usage->takes_moves ? 2 : 1;
    if (arguments.count > most)
        cli_usage_error("unexpected argument '%s'; write %s with no spaces inside, or in quotes",
                        arguments.word[most], usage->arguments);
    if (shared->list && arguments.count > 0)
        cli_usage_error("give either a board or --boards, not both");
    if (shared->list)
        return;
    /* An argument may be "$(cat FILE)", and so start with a byte-order mark. */
    const char *subject = arguments.count > 0 ? cli_skip_mark(arguments.word[0]) : usage->fallback;
    puzzle->moves = arguments.count > 1 ? cli_skip_mark(arguments.word[1]) : NULL;
    if (!subject)
        cli_usage_error("give a deal's number or a board, such as 2015 or .../.RY/B..");
    set_out_board(subject, has_size, puzzle);
    if (usage->takes_moves && !puzzle->moves)
        cli_usage_error("give the moves too, such as RDLUR");
}

void b4_puzzle_print_title(FILE *out, const struct b4_puzzle *puzzle) {
    if (puzzle->deal)
        fprintf(out, "Deal %" PRIu32, puzzle->deal);
    else
        fputs(puzzle->found ? "Found board" : "Your board", out);
    fprintf(out, ", %dx%d%s\n", puzzle->board.size, puzzle->board.size,
            puzzle->flags.options.motion == PS_B4_STEP ? ", one cell a swipe" : "");
}

void b4_puzzle_print(const struct b4_puzzle *puzzle) {
    static const char *const meanings[] = {[PS_B4_NONE] = "there is no first move",
                                           [PS_B4_HORIZONTAL] = "the first move cannot be vertical",
                                           [PS_B4_VERTICAL] = "the first move cannot be horizontal",
                                           [PS_B4_BOTH] =
                                               "the first move can be horizontal or vertical"};
    enum ps_b4_freedom freedom = ps_b4_freedom_of(&puzzle->board);
    char text[PS_B4_BOARD_TEXT];
    b4_puzzle_print_title(stdout, puzzle);
    b4_draw_boards(stdout, &puzzle->board, 1);
    printf("Board:   %s\nFreedom: %s (%s)\n", ps_b4_board_format(&puzzle->board, text),
           ps_b4_freedom_name(freedom), meanings[freedom]);
}

void b4_puzzle_json(struct json *json, const struct b4_puzzle *puzzle,
                    const struct ps_b4_board *board) {
    char text[PS_B4_BOARD_TEXT];
    json_object(json, NULL);
    if (puzzle->deal)
        json_count(json, "deal", puzzle->deal);
    else
        json_null(json, "deal");
    json_count(json, "size", (ps_count)board->size);
    json_string(json, "motion", ps_b4_motion_name(puzzle->flags.options.motion));
    json_string(json, "board", ps_b4_board_format(board, text));
    json_string(json, "freedom", ps_b4_freedom_name(ps_b4_freedom_of(board)));
}

void b4_solution_json(struct json *json, const struct ps_b4_solution *solution) {
    bool solved = solution->outcome == PS_B4_SOLVED;
    json_string(json, "outcome", ps_b4_outcome_name(solution->outcome));
    if (solved)
        json_count(json, "length", (ps_count)solution->length);
    else
        json_null(json, "length");
    json_string(json, "moves", solved ? solution->moves : NULL);
}

void b4_puzzle_print_ending(const struct b4_puzzle *puzzle, const char *moves,
                            const struct ps_b4_board *board) {
    char text[PS_B4_BOARD_TEXT];
    size_t length = strlen(moves);
    if (puzzle->flags.json) {
        struct json json = {0};
        b4_puzzle_json(&json, puzzle, board);
        json_string(&json, "moves", moves);
        json_bool(&json, "cleared", ps_b4_is_cleared(board));
        json_end(&json);
    } else if (ps_b4_is_cleared(board)) {
        printf("The room is cleared in %zu move%s.\n", length, PLURAL(length));
    } else {
        printf("Chips remain after %zu move%s: %s\n", length, PLURAL(length),
               ps_b4_board_format(board, text));
    }
}

bool b4_search_succeeded(enum ps_b4_status status, struct error *error) {
    if (status == PS_B4_OK)
        return true;
    return FAIL(error, STATUS_FAILED, "%s%s", ps_b4_status_text(status),
                status == PS_B4_NO_MEMORY ? "; a lower --max-states needs less memory" : "");
}
