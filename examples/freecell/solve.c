/* Puts Freecell Solver behind puzzlestat's protocol: it reads Microsoft's deal numbers, one a line,
 * and prints one line for each.
 *
 *     solve CELLS LIMIT
 *
 * A quick search moves whole sequences. It solves most deals, but can miss a solution. So a deal
 * that it leaves gets a full search of one card at a time, and only that can prove it unsolvable.
 * The full search gives up after LIMIT positions. */
#include <freecell-solver/fcs_cl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { CARDS = 52, COLUMNS = 8, BOARD_TEXT = 256, QUICK_LIMIT = 100000 };

/* Microsoft's game shuffles with its rand(), and deals the cards row by row. */
static void deal(uint32_t number, char board[BOARD_TEXT]) {
    int deck[CARDS];
    int dealt[CARDS];
    for (int i = 0; i < CARDS; i++)
        deck[i] = i;
    for (int left = CARDS; left > 0; left--) {
        number = number * 214013U + 2531011U;
        uint32_t place = (number >> 16 & 0x7fff) % (uint32_t)left;
        dealt[CARDS - left] = deck[place];
        deck[place] = deck[left - 1];
    }
    for (int column = 0; column < COLUMNS; column++)
        for (int i = column; i < CARDS; i += COLUMNS) {
            *board++ = "A23456789TJQK"[dealt[i] / 4];
            *board++ = "CDHS"[dealt[i] % 4];
            *board++ = i + COLUMNS < CARDS ? ' ' : '\n';
        }
    *board = '\0';
}

/* `options` are those of fc-solve, and end with NULL. */
static void *new_solver(const char **options, int cells, long limit) {
    int count = 0;
    while (options[count])
        count++;
    void *solver = freecell_solver_user_alloc();
    char *complaint = NULL;
    int last;
    if (freecell_solver_user_cmd_line_parse_args(solver, count, options, 0, NULL, NULL, NULL,
                                                 &complaint, &last) != FCS_CMD_LINE_OK ||
        freecell_solver_user_set_num_freecells(solver, cells) != 0) {
        fprintf(stderr, "solve: the solver refuses its options or %d cells\n", cells);
        exit(2);
    }
    freecell_solver_user_limit_iterations_long(solver, limit);
    return solver;
}

/* Adds the positions that it tried to *states. */
static int search(void *solver, const char *board, long *states) {
    int verdict = freecell_solver_user_solve_board(solver, board);
    *states += freecell_solver_user_get_num_times_long(solver);
    freecell_solver_user_recycle(solver);
    return verdict;
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("usage: solve CELLS LIMIT < DEALS\n", stderr);
        return 2;
    }
    int cells = (int)strtol(argv[1], NULL, 10);
    void *quick = new_solver((const char *[]){"-l", "amateur-star", NULL}, cells, QUICK_LIMIT);
    void *full =
        new_solver((const char *[]){"--method", "soft-dfs", "-to", "01ABCDE", "-sp", "r:tf", NULL},
                   cells, strtol(argv[2], NULL, 10));
    char line[32];
    while (fgets(line, sizeof line, stdin)) {
        uintmax_t number = strtoumax(line, NULL, 10);
        if (number < 1 || number > INT32_MAX) {
            fputs("solve: Microsoft's deals run from 1 to 2147483647\n", stderr);
            return 2;
        }
        char board[BOARD_TEXT];
        deal((uint32_t)number, board);
        long states = 0;
        int verdict = search(quick, board, &states);
        if (verdict != FCS_STATE_WAS_SOLVED)
            verdict = search(full, board, &states);
        if (verdict == FCS_STATE_WAS_SOLVED)
            printf("%ju solved states=%ld\n", number, states);
        else if (verdict == FCS_STATE_IS_NOT_SOLVEABLE)
            printf("%ju unsolvable states=%ld\n", number, states);
        else
            printf("%ju unknown\n", number);
    }
    freecell_solver_user_free(quick);
    freecell_solver_user_free(full);
    return 0;
}
