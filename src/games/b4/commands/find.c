/* puzzlestat b4 find: searches for a hard board, one of a given length, or an unsolvable one. */
#include <unistd.h>

#include "base/numbers.h"
#include "base/text.h"
#include "games/b4/commands/commands.h"
#include "games/b4/commands/flags.h"
#include "games/b4/commands/solve.h"
#include "games/b4/search/search.h"

/* The hardest boards leave few choices, so a low cap loses little and spares the costly searches.
 */
enum { DEFAULT_CAP = 100000, HARDEST_CAP = 3000 };
enum { DEFAULT_SEED = 2003, LINE_WIDTH = 70 };
static const uint64_t MOST_SOLVES = UINT64_C(1000000000000000);

/* Some seconds' worth. */
static const uint64_t default_solves[][PS_B4_MAX_SIZE + 1] = {
    [PS_B4_SLIDE] = {[2] = 10000, 500000, 5000000, 3000000, 1000000, 500000, 300000},
    [PS_B4_STEP] = {[2] = 10000, 500000, 500000, 10000, 2000, 1000, 1000},
};

enum {
    KEY_HARDEST = 256,
    KEY_LENGTH,
    KEY_UNSOLVABLE,
    KEY_SIZE,
    KEY_CHIPS,
    KEY_FREEDOM,
    KEY_MOTION,
    KEY_SEED,
    KEY_SOLVES,
    KEY_TIME_LIMIT,
    KEY_MAX_STATES,
    KEY_JOBS,
    KEY_JSON
};

static const struct argp_option flags[] = {
    {"hardest", KEY_HARDEST, NULL, 0, "Look for as long a shortest solution as can be found", 0},
    {"length", KEY_LENGTH, "N", 0, "Look for a board whose shortest solution has N moves", 0},
    {"unsolvable", KEY_UNSOLVABLE, NULL, 0, "Look for a board with no solution", 0},
    {"size", KEY_SIZE, "N", 0, "Of N by N cells, from 2 to 8 (default 5)", 0},
    {"chips", KEY_CHIPS, "N", 0, "With N chips (default: full)", 0},
    {"freedom", KEY_FREEDOM, "NAME", 0, "none, horizontal, vertical, both, or any (the default)",
     0},
    {"motion", KEY_MOTION, "NAME", 0, "slide (the default), or step for one cell a swipe", 0},
    {"seed", KEY_SEED, "N", 0, "Another seed makes another search (default 2003)", 0},
    {"solves", KEY_SOLVES, "N", 0,
     "Try at most N boards (default: some seconds' worth, or any number with --time-limit)", 0},
    {"time-limit", KEY_TIME_LIMIT, "TIME", 0, "Stop after 90s, 30m or 2h with the best so far", 0},
    {"max-states", KEY_MAX_STATES, "N", 0,
     "Pass over a board that needs more than N positions (default 100000; for --hardest "
     "under slide, 3000)",
     0},
    {"jobs", KEY_JOBS, "N", 0, "Use N threads (default: one for each CPU)", 0},
    {"json", KEY_JSON, NULL, 0, "Print one JSON object", 0},
    {0},
};

struct b4_find_request {
    struct b4_search search;
    int goals; /* how many were given */
    int size, freedom;
    const char *chips; /* as typed, since its range depends on the size */
    double time_limit; /* 0 for none */
    unsigned jobs;
    bool json;
};

static void set_goal(struct b4_find_request *request, enum b4_goal goal) {
    request->search.goal = goal;
    request->goals++;
}

static error_t parse_flag(int key, char *value, struct argp_state *state) {
    struct b4_find_request *request = state->input;
    struct b4_search *search = &request->search;
    struct error error;
    switch (key) {
    case KEY_HARDEST:
        set_goal(request, FIND_HARDEST);
        return 0;
    case KEY_LENGTH:
        search->length = (int)cli_whole("--length", value, 1, PS_B4_MAX_LENGTH);
        set_goal(request, FIND_LENGTH);
        return 0;
    case KEY_UNSOLVABLE:
        set_goal(request, FIND_UNSOLVABLE);
        return 0;
    case KEY_SIZE:
        request->size = b4_flag_size(value);
        return 0;
    case KEY_CHIPS:
        request->chips = value;
        return 0;
    case KEY_FREEDOM:
        if (!b4_freedom_parse(value, &request->freedom, &error))
            cli_usage_error("--freedom: %s", error.text);
        return 0;
    case KEY_MOTION:
        search->options.motion = b4_flag_motion(value);
        return 0;
    case KEY_SEED:
        search->seed = cli_whole("--seed", value, 0, UINT64_MAX);
        return 0;
    case KEY_SOLVES:
        search->solves = cli_whole("--solves", value, 1, MOST_SOLVES);
        return 0;
    case KEY_TIME_LIMIT:
        if (!parse_duration(value, &request->time_limit, &error))
            cli_usage_error("--time-limit: %s", error.text);
        return 0;
    case KEY_MAX_STATES:
        search->options.max_states = b4_flag_max_states(value);
        return 0;
    case KEY_JOBS:
        request->jobs = (unsigned)cli_whole("--jobs", value, 1, THREAD_LIMIT);
        return 0;
    case KEY_JSON:
        request->json = true;
        return 0;
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

static const struct argp parser = {
    .options = flags,
    .parser = parse_flag,
    .doc = "Searches for a B4 board. The same --seed and --solves give the same board, on any "
           "number of threads. Ctrl-C gives the best so far.\v"
           "Examples:\n  puzzlestat b4 find --hardest --time-limit 1m\n"
           "  puzzlestat b4 find --length 20 --size 4\n"
           "  puzzlestat b4 find --unsolvable --freedom both",
};

static void complete_search(struct b4_find_request *request) {
    struct b4_search *search = &request->search;
    struct b4_kind *kind = &search->kind;
    struct error error;
    if (request->goals != 1)
        cli_usage_error("give one of --hardest, --length N and --unsolvable");
    *kind = b4_kind_of_size(request->size);
    kind->freedom = request->freedom;
    if (request->chips)
        kind->chips = (int)cli_whole("--chips", request->chips, 1, (uint64_t)kind->chips);
    if (!b4_kind_check(kind, &error))
        cli_usage_error("--freedom: %s", error.text);
    if (kind->freedom == PS_B4_NONE && search->goal != FIND_UNSOLVABLE)
        cli_usage_error("--freedom: a board with no first move has no solution");
    if (search->options.max_states == 0)
        search->options.max_states =
            search->goal == FIND_HARDEST && search->options.motion == PS_B4_SLIDE ? HARDEST_CAP
                                                                                  : DEFAULT_CAP;
    if (search->solves == 0)
        search->solves = request->time_limit > 0
                             ? MOST_SOLVES
                             : default_solves[search->options.motion][kind->size];
}

static void show_progress(void *context, double share) {
    const struct b4_search_news *news = context;
    char line[2 * LINE_WIDTH] = "";
    if (share != WORK_IS_OVER)
        string_format(line, sizeof line, "Tried %s boards; the longest so far takes %s moves",
                      GROUPED(news->tried), DIGITS(news->longest));
    fprintf(stderr, "\r%-*s%s", LINE_WIDTH, line, *line ? "" : "\r");
}

static bool print_board(const struct b4_find_request *request,
                        const struct b4_search_result *result, struct error *error) {
    const struct b4_search *search = &request->search;
    const struct b4_puzzle puzzle = {
        .board = result->best.board,
        .options = {.motion = search->options.motion,
                    .max_states = MAX(search->options.max_states, PS_B4_DEFAULT_STATES)},
        .found = true};
    struct solve_answer answer;
    if (!b4_solve_puzzle(&puzzle, &answer, error))
        return false;
    if (request->json) {
        struct json json = {0};
        b4_puzzle_json(&json, &puzzle, &puzzle.board);
        b4_solve_print_json(&json, &answer);
        json_count(&json, "seed", search->seed);
        json_count(&json, "solves", result->best.solves);
        json_bool(&json, "stopped", result->stopped);
        json_end(&json);
        return true;
    }
    b4_solve_print_text(&puzzle, &answer);
    printf("\n%sFound with --seed %s --solves %s.%s\n", result->stopped ? "Stopped. " : "",
           DIGITS(search->seed), DIGITS(result->best.solves),
           search->goal == FIND_HARDEST ? " There may be harder boards." : "");
    return true;
}

/* Falling short of a length still gives the nearest board. */
static bool report(const struct b4_find_request *request, const struct b4_search_result *result,
                   struct error *error) {
    const struct b4_search *search = &request->search;
    int score = result->best.score;
    bool has_board = score == SCORE_GOAL || (score > SCORE_NONE && search->goal != FIND_UNSOLVABLE);
    if (has_board && !print_board(request, result, error))
        return false;
    if (score == SCORE_GOAL || (has_board && search->goal == FIND_HARDEST))
        return true;
    char wanted[64] = "solvable board";
    if (search->goal == FIND_LENGTH)
        string_format(wanted, sizeof wanted, "board of length %d", search->length);
    fflush(stdout);
    return FAIL(error, result->stopped ? STATUS_TRY_AGAIN : STATUS_FAILED,
                "found no %s%s; try more --solves or time%s",
                search->goal == FIND_UNSOLVABLE ? "unsolvable board" : wanted,
                has_board ? ", and gave the nearest" : "",
                score == SCORE_NONE ? ", or a higher --max-states" : "");
}

static int run(int argc, char **argv) {
    struct b4_find_request request = {
        .search = {.seed = DEFAULT_SEED},
        .size = PS_B4_DEFAULT_SIZE,
        .freedom = ANY_FREEDOM,
        .jobs = cli_cpu_count(),
    };
    cli_parse(&parser, argc, argv, &request);
    complete_search(&request);
    struct b4_search_news news = {0};
    const struct worker_options workers = {request.jobs, cli_catch_signals(),
                                           isatty(STDERR_FILENO) ? show_progress : NULL, &news};
    request.search.options.stop = workers.stop;
    if (request.time_limit > 0)
        cli_stop_after(request.time_limit);
    struct b4_search_result result;
    struct error error;
    bool ok = b4_search_run(&request.search, &workers, &news, &result, &error) &&
              report(&request, &result, &error);
    return ok ? STATUS_OK : cli_fail(&error);
}

const struct command b4_find_command = {
    .name = "b4 find",
    .summary = "search for a hard or an unsolvable B4 board",
    .run = run,
};
