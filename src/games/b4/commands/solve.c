/* puzzlestat b4 solve: a shortest solution, and what each first move leads to. */
#include <string.h>

#include "games/b4/commands/board_list.h"
#include "games/b4/commands/commands.h"
#include "games/b4/commands/draw.h"
#include "games/b4/commands/each_board.h"

static const struct b4_usage usage = {
    .arguments = "N|BOARD",
    .help = "Finds a shortest solution of a B4 board. It also tries each first move, and shows the "
            "shortest solution that starts with that move, or says that the move loses. For an "
            "unsolvable board, it draws the closest that a player can get to an empty "
            "room." B4_BOARD_HELP B4_LIST_HELP
            "\n\nExamples:\n  puzzlestat b4 solve 2015\n  puzzlestat b4 solve .../.RY/B.. --json\n"
            "  puzzlestat b4 solve --boards levels.csv",
    .searches = true,
    .takes_lists = true,
};

static enum ps_b4_status solve_after(struct ps_b4_solver *solver, const struct b4_puzzle *puzzle,
                                     enum ps_b4_move move, struct solve_answer *answer) {
    const struct ps_b4_solution *best = &answer->best;
    struct ps_b4_solution *after = &answer->after[move];
    struct ps_b4_board board = puzzle->board;
    answer->legal[move] = ps_b4_swipe(&board, puzzle->flags.options.motion, move);
    *after = (struct ps_b4_solution){.outcome = best->outcome};
    /* Every move of a lost board loses, and one search that hits the cap is wait enough. */
    if (!answer->legal[move] || best->outcome != PS_B4_SOLVED)
        return PS_B4_OK;
    if (best->moves[0] != PS_B4_MOVES[move])
        return ps_b4_solve(solver, &board, after);
    after->length = best->length - 1;
    memcpy(after->moves, best->moves + 1, (size_t)after->length);
    return PS_B4_OK;
}

/* A list's table has no room for the first moves. */
static bool analyse(const struct b4_puzzle *puzzle, const struct b4_tools *tools, void *result,
                    struct error *error) {
    struct solve_answer *answer = result;
    enum ps_b4_status status = ps_b4_solve(tools->solver, &puzzle->board, &answer->best);
    if (status == PS_B4_OK && answer->best.outcome == PS_B4_UNSOLVABLE)
        status = b4_find_dead_end(&puzzle->flags.options, &puzzle->board, &answer->dead_end);
    if (!puzzle->flags.list || puzzle->flags.json)
        for (enum ps_b4_move move = 0; move < PS_B4_MOVE_COUNT && status == PS_B4_OK; move++)
            status = solve_after(tools->solver, puzzle, move, answer);
    return b4_search_succeeded(status, error);
}

bool b4_solve_puzzle(const struct b4_puzzle *puzzle, struct solve_answer *answer,
                     struct error *error) {
    struct b4_tools tools = {0};
    b4_tools_prepare(&tools, &puzzle->flags.options, NULL);
    *answer = (struct solve_answer){0};
    bool ok = analyse(puzzle, &tools, answer, error);
    b4_tools_free(&tools);
    return ok;
}

static void print_dead_end_json(struct json *json, const struct b4_dead_end *end) {
    if (end->positions == 0) {
        json_null(json, "positions");
        json_null(json, "closest");
        return;
    }
    json_count(json, "positions", end->positions);
    json_object(json, "closest");
    json_string(json, "board", ps_b4_board_format(&end->closest, (char[PS_B4_BOARD_TEXT]){0}));
    json_count(json, "chips", (ps_count)end->chips);
    json_string(json, "moves", end->moves);
    json_end(json);
}

void b4_solve_print_json(struct json *json, const struct solve_answer *answer) {
    b4_solution_json(json, &answer->best);
    if (answer->best.outcome == PS_B4_UNSOLVABLE)
        print_dead_end_json(json, &answer->dead_end);
    json_list(json, "first_moves");
    for (int move = 0; move < PS_B4_MOVE_COUNT; move++) {
        if (!answer->legal[move])
            continue;
        json_object(json, NULL);
        json_string(json, "move", (char[]){PS_B4_MOVES[move], '\0'});
        b4_solution_json(json, &answer->after[move]);
        json_end(json);
    }
    json_end(json);
}

static void print_first_move(const struct solve_answer *answer, int move) {
    const struct ps_b4_solution *after = &answer->after[move];
    printf("  %c  ", PS_B4_MOVES[move]);
    if (!answer->legal[move])
        puts("changes nothing");
    else if (after->outcome == PS_B4_SOLVED)
        printf("solved in %d move%s: %c%s%s\n", after->length + 1, PLURAL(after->length + 1),
               PS_B4_MOVES[move], after->moves,
               after->length < answer->best.length ? " (best)" : "");
    else
        puts(after->outcome == PS_B4_UNSOLVABLE ? "loses" : "unknown");
}

static bool hit_the_cap(const struct solve_answer *answer) {
    for (int move = 0; move < PS_B4_MOVE_COUNT; move++)
        if (answer->after[move].outcome == PS_B4_UNKNOWN)
            return true;
    return answer->best.outcome == PS_B4_UNSOLVABLE && answer->dead_end.positions == 0;
}

static void print_dead_end(const struct b4_dead_end *end) {
    printf("Why:     %s\n", b4_dead_end_describe(end, (char[B4_DEAD_END_TEXT]){0}));
    if (!*end->moves)
        return;
    b4_draw_boards(stdout, &end->closest, 1);
    printf("Closest: %s\n", ps_b4_board_format(&end->closest, (char[PS_B4_BOARD_TEXT]){0}));
}

void b4_solve_print_text(const struct b4_puzzle *puzzle, const struct solve_answer *answer) {
    const struct ps_b4_solution *best = &answer->best;
    b4_puzzle_print(puzzle);
    printf("Outcome: %s", ps_b4_outcome_name(best->outcome));
    if (best->outcome == PS_B4_SOLVED)
        printf(" in %d move%s", best->length, PLURAL(best->length));
    if (best->length > 0)
        printf("\nMoves:   %s", best->moves);
    putchar('\n');
    if (best->outcome == PS_B4_UNSOLVABLE)
        print_dead_end(&answer->dead_end);
    puts("\nAfter each first move:");
    for (int move = 0; move < PS_B4_MOVE_COUNT; move++)
        print_first_move(answer, move);
    if (hit_the_cap(answer))
        printf("\nThe search gave up after %s position%s; try a higher --max-states.\n",
               GROUPED(puzzle->flags.options.max_states), PLURAL(puzzle->flags.options.max_states));
}

static void print_listed_json(struct json *json, const void *answer) {
    b4_solve_print_json(json, answer);
}

static void print_row(const void *row) {
    const struct solve_answer *answer = row;
    if (answer->best.outcome == PS_B4_SOLVED)
        printf("%6d  %s", answer->best.length, answer->best.moves);
    else if (answer->best.outcome == PS_B4_UNSOLVABLE)
        printf("unsolvable  %s",
               b4_dead_end_describe(&answer->dead_end, (char[B4_DEAD_END_TEXT]){0}));
    else
        fputs("unknown", stdout);
}

static const struct b4_question question = {
    .answer_size = sizeof(struct solve_answer),
    .answer = analyse,
    .print_json = print_listed_json,
    .headings = "Length  Moves",
    .print_row = print_row,
};

static int run(int argc, char **argv) {
    struct b4_puzzle puzzle;
    struct solve_answer answer;
    struct error error;
    b4_puzzle_parse(&usage, argc, argv, &puzzle);
    if (puzzle.flags.list)
        return b4_answer_each_board(&puzzle, &question, &error) ? STATUS_OK : cli_fail(&error);
    if (!b4_solve_puzzle(&puzzle, &answer, &error))
        return cli_fail(&error);
    if (!puzzle.flags.json) {
        b4_solve_print_text(&puzzle, &answer);
        return STATUS_OK;
    }
    struct json json = {0};
    b4_puzzle_json(&json, &puzzle, &puzzle.board);
    b4_solve_print_json(&json, &answer);
    json_end(&json);
    return STATUS_OK;
}

const struct command b4_solve_command = {
    .name = "b4 solve",
    .summary = "find a shortest solution of a B4 board",
    .run = run,
};
