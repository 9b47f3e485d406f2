#include "games/b4/player.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "games/b4/solver/memo.h"
#include "games/b4/solver/plain.h"
#include "games/b4/solver/solver.h"
#include "games/b4/solver/symmetry.h"

_Static_assert((int)PS_B4_MAX_LENGTH < (int)LENGTH_LIMIT, "every length must be an outcome");

struct shared {
    const struct population *population;
    struct b4_rules rules;
    struct b4_memo *memo; /* one for each distinct deal; NULL for all boards */
};

struct player {
    const struct shared *shared;
    struct ps_b4_solver *solver;
    struct b4_symmetries *symmetries; /* NULL until boards are counted */
};

void *b4_open(const struct population *population) {
    struct shared *shared = malloc(sizeof *shared);
    if (!shared)
        return NULL;
    *shared = (struct shared){population, b4_rules_of(population), NULL};
    if (!shared->rules.first_deal)
        return shared;
    shared->memo = calloc(b4_distinct_deals(population), sizeof *shared->memo);
    if (shared->memo)
        return shared;
    free(shared);
    return NULL;
}

void b4_close(void *shared) {
    if (shared)
        free(((struct shared *)shared)->memo);
    free(shared);
}

static struct ps_b4_options options_of(const struct shared *shared) {
    return (struct ps_b4_options){.motion = shared->rules.motion,
                                  .max_states = shared->population->cap};
}

void *b4_player_new(void *shared) {
    struct player *player = malloc(sizeof *player);
    if (!player)
        return NULL;
    struct ps_b4_options options = options_of(shared);
    *player = (struct player){.shared = shared, .solver = ps_b4_solver_new(&options)};
    if (player->solver)
        return player;
    free(player);
    return NULL;
}

void b4_player_free(void *player) {
    struct player *self = player;
    if (!self)
        return;
    ps_b4_solver_free(self->solver);
    free(self->symmetries);
    free(self);
}

/* Replaces `solution` with that of plain search, unless even a generous cap is too low for it. */
static enum ps_b4_status search_again(const struct shared *shared, const atomic_bool *stop,
                                      const struct ps_b4_board *board,
                                      struct ps_b4_solution *solution) {
    struct ps_b4_options options = options_of(shared);
    options.max_states = MAX(options.max_states, PS_B4_DEFAULT_STATES);
    options.stop = stop;
    struct ps_b4_solution plain;
    enum ps_b4_status status = b4_solve_plainly(&options, board, &plain);
    if (plain.outcome != PS_B4_UNKNOWN)
        *solution = plain;
    return status;
}

static enum ps_b4_status solve_quickly(struct player *player, const struct b4_member *member,
                                       struct ps_b4_solution *solution) {
    const struct shared *shared = player->shared;
    if (!shared->memo)
        return ps_b4_solve(player->solver, &member->board, solution);
    struct b4_memo *memo =
        &shared->memo[(member->deal - shared->rules.first_deal) % PS_B4_DEAL_PERIOD];
    if (b4_memo_recall(memo, solution))
        return PS_B4_OK;
    enum ps_b4_status status = ps_b4_solve(player->solver, &member->board, solution);
    if (status == PS_B4_OK)
        b4_memo_note(memo, solution);
    return status;
}

static bool succeeded(enum ps_b4_status status, struct error *error) {
    return status == PS_B4_OK ||
           FAIL(error, status == PS_B4_STOPPED ? STATUS_TRY_AGAIN : STATUS_FAILED, "%s",
                ps_b4_status_text(status));
}

/* The cap counts the positions of the fast search, so even for the plain twin that search decides
 * what is unknown. */
static bool solve(struct player *player, const struct task *task, const struct b4_member *member,
                  struct ps_b4_solution *solution, struct error *error) {
    if (b4_told_to_stop(task->stop))
        return succeeded(PS_B4_STOPPED, error);
    b4_solver_watch(player->solver, task->stop);
    enum ps_b4_status status = solve_quickly(player, member, solution);
    if (status == PS_B4_OK && task->plain && solution->outcome != PS_B4_UNKNOWN)
        status = search_again(player->shared, task->stop, &member->board, solution);
    return succeeded(status, error);
}

static int outcome_of(const struct ps_b4_solution *solution) {
    if (solution->outcome == PS_B4_SOLVED)
        return solution->length;
    return solution->outcome == PS_B4_UNSOLVABLE ? OUTCOME_UNSOLVABLE : OUTCOME_UNKNOWN;
}

static void offer(struct shelf *shelf, const struct b4_member *member,
                  const struct ps_b4_solution *solution) {
    if (!shelf_wants(shelf, solution->length))
        return;
    struct specimen specimen = {.score = solution->length, .number = member->deal};
    ps_b4_board_format(&member->board, specimen.name);
    memcpy(specimen.note, solution->moves, solution->length);
    shelf_offer(shelf, &specimen);
}

static void add_row(struct rows *rows, const struct b4_member *member, enum ps_b4_freedom freedom,
                    const struct ps_b4_solution *solution) {
    char board[PS_B4_BOARD_TEXT];
    struct row row = {.facet = (int)freedom, .outcome = outcome_of(solution)};
    if (member->deal)
        row.cell[COLUMN_DEAL] = (struct cell){CELL_INTEGER, .integer = member->deal};
    row.cell[COLUMN_BOARD] =
        (struct cell){CELL_TEXT, .text = ps_b4_board_format(&member->board, board)};
    if (solution->outcome == PS_B4_SOLVED)
        row.cell[COLUMN_MOVES] = (struct cell){CELL_TEXT, .text = solution->moves};
    rows_add(rows, &row);
}

static void shelve(struct harvest *harvest, const struct b4_member *member,
                   enum ps_b4_freedom freedom, const struct ps_b4_solution *solution) {
    if (solution->outcome == PS_B4_SOLVED)
        offer(&harvest->shelf[SHELF_HARDEST], member, solution);
    else if (solution->outcome == PS_B4_UNSOLVABLE && freedom == PS_B4_BOTH)
        offer(&harvest->shelf[SHELF_COUNTER_EXAMPLES], member, solution);
}

/* How many members the one at `step` stands for: in a count, a deal stands for its repeats. */
static uint64_t weight_of(const struct population *population, const struct task *task,
                          uint64_t step) {
    if (task->work != WORK_COUNT)
        return 1;
    return ((uint64_t)population->members - step - 1) / PS_B4_DEAL_PERIOD + 1;
}

static bool play_members(struct player *player, const struct task *task, struct harvest *harvest,
                         struct error *error) {
    const struct population *population = player->shared->population;
    struct b4_member batch[MEMBER_BATCH];
    for (uint64_t done = 0; done < task->count; done++) {
        uint64_t step = task->first + done;
        if (done % MEMBER_BATCH == 0)
            b4_members(population, task, step, MIN(task->count - done, MEMBER_BATCH), batch);
        const struct b4_member *member = &batch[done % MEMBER_BATCH];
        struct ps_b4_solution solution;
        if (!solve(player, task, member, &solution, error))
            return false;
        enum ps_b4_freedom freedom = ps_b4_freedom_of(&member->board);
        harvest->tally.facet[freedom].count[outcome_of(&solution)] +=
            weight_of(population, task, step);
        shelve(harvest, member, freedom, &solution);
        if (task->listed)
            add_row(&harvest->rows, member, freedom, &solution);
    }
    return !harvest->rows.packed.failed || FAIL_NO_MEMORY(error);
}

/* Half of the symmetries swap rows and columns, and so the two single freedoms. */
static void tally_orbit(struct tally *tally, enum ps_b4_freedom freedom, int outcome, int boards) {
    if (freedom == PS_B4_HORIZONTAL || freedom == PS_B4_VERTICAL) {
        tally->facet[PS_B4_HORIZONTAL].count[outcome] += boards / 2;
        tally->facet[PS_B4_VERTICAL].count[outcome] += boards / 2;
    } else {
        tally->facet[freedom].count[outcome] += boards;
    }
}

/* The first board is solved for all, and if it is unknown so are they. The plain twin takes no
 * answer on trust, and solves each. */
static bool count_orbit(struct player *player, const struct task *task,
                        const struct b4_orbit *orbit, struct harvest *harvest,
                        struct error *error) {
    struct b4_member member;
    struct ps_b4_solution solution;
    b4_member_at(&player->shared->rules, orbit->index[0], &member);
    if (!solve(player, task, &member, &solution, error))
        return false;
    enum ps_b4_freedom freedom = ps_b4_freedom_of(&member.board);
    shelve(harvest, &member, freedom, &solution);
    if (!task->plain || solution.outcome == PS_B4_UNKNOWN) {
        tally_orbit(&harvest->tally, freedom, outcome_of(&solution), orbit->count);
        return true;
    }
    for (int i = 0; i < orbit->count; i++) {
        b4_member_at(&player->shared->rules, orbit->index[i], &member);
        if (i > 0 &&
            !succeeded(search_again(player->shared, task->stop, &member.board, &solution), error))
            return false;
        harvest->tally.facet[ps_b4_freedom_of(&member.board)].count[outcome_of(&solution)]++;
    }
    return true;
}

static bool count_boards(struct player *player, const struct task *task, struct harvest *harvest,
                         struct error *error) {
    if (!player->symmetries) {
        player->symmetries = malloc(sizeof *player->symmetries);
        if (!player->symmetries)
            return FAIL_NO_MEMORY(error);
        b4_symmetries_init(player->symmetries, player->shared->rules.size);
    }
    uint64_t end = (task->first + task->count) * BOARDS_PER_STEP;
    for (uint64_t index = task->first * BOARDS_PER_STEP; index < end; index++) {
        struct b4_orbit orbit;
        if (b4_leads_orbit(player->symmetries, (uint32_t)index, &orbit) &&
            !count_orbit(player, task, &orbit, harvest, error))
            return false;
    }
    return true;
}

bool b4_play(void *player, const struct task *task, struct harvest *harvest, struct error *error) {
    struct player *self = player;
    if (task->work == WORK_COUNT && !self->shared->rules.first_deal)
        return count_boards(self, task, harvest, error);
    return play_members(self, task, harvest, error);
}

static bool check_member(const struct b4_member *member, const struct row *row,
                         struct error *error) {
    const struct cell *deal = &row->cell[COLUMN_DEAL];
    const struct cell *board = &row->cell[COLUMN_BOARD];
    if (!member->deal && deal->type != CELL_NULL)
        return FAIL(error, STATUS_FAILED, "it has a deal number, but is no deal");
    if (member->deal && (deal->type != CELL_INTEGER || deal->integer != member->deal))
        return FAIL(error, STATUS_FAILED, "it stands in the place of deal %s",
                    DIGITS(member->deal));
    char expected[PS_B4_BOARD_TEXT];
    ps_b4_board_format(&member->board, expected);
    if (board->type != CELL_TEXT || strcmp(board->text, expected) != 0)
        return FAIL(error, STATUS_FAILED, "its board should be %s", expected);
    enum ps_b4_freedom freedom = ps_b4_freedom_of(&member->board);
    if (row->facet != (int)freedom)
        return FAIL(error, STATUS_FAILED, "its freedom should be %s", ps_b4_freedom_name(freedom));
    return true;
}

static bool check_moves(struct ps_b4_board board, enum ps_b4_motion motion, const struct row *row,
                        struct error *error) {
    const struct cell *moves = &row->cell[COLUMN_MOVES];
    if (row->outcome == OUTCOME_UNSOLVABLE || row->outcome == OUTCOME_UNKNOWN)
        return moves->type == CELL_NULL ||
               FAIL(error, STATUS_FAILED, "it is %s, but has moves", outcome_name(row->outcome));
    if (moves->type != CELL_TEXT)
        return FAIL(error, STATUS_FAILED, "it is solved, but has no moves");
    size_t played = ps_b4_replay(&board, motion, moves->text);
    if (moves->text[played])
        return FAIL(error, STATUS_FAILED, "move %zu of its solution is not a move", played + 1);
    if (!ps_b4_is_cleared(&board))
        return FAIL(error, STATUS_FAILED, "its moves do not clear the room");
    if ((int)played != row->outcome)
        return FAIL(error, STATUS_FAILED, "its length is %d, but it has %zu moves", row->outcome,
                    played);
    return true;
}

static bool check_outcome(struct player *player, struct task task, const struct b4_member *member,
                          int stored, struct error *error) {
    struct ps_b4_solution solution;
    task.plain = isfinite(b4_workload(player->shared->population, WORK_SAMPLE).plain_seconds);
    if (!solve(player, &task, member, &solution, error))
        return false;
    if (solution.outcome == PS_B4_UNKNOWN || outcome_of(&solution) == stored)
        return true;
    if (solution.outcome == PS_B4_UNSOLVABLE)
        return FAIL(error, STATUS_FAILED, "a fresh search finds it unsolvable");
    return FAIL(error, STATUS_FAILED, "a fresh search solves it in %d moves: %s", solution.length,
                solution.moves);
}

bool b4_check_row(void *player, const struct task *task, uint64_t step, const struct row *row,
                  bool resolve, struct error *error) {
    struct player *self = player;
    struct b4_member member;
    b4_members(self->shared->population, task, step, 1, &member);
    if (!check_member(&member, row, error) ||
        !check_moves(member.board, self->shared->rules.motion, row, error))
        return false;
    /* An unknown claims nothing, and may have been stored under another cap. */
    return !resolve || row->outcome == OUTCOME_UNKNOWN ||
           check_outcome(self, *task, &member, row->outcome, error);
}
