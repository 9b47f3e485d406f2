/* puzzlestat b4 find: searches for a hard board, one of a given length, or an unsolvable one. */
#include <unistd.h>

#include "base/format.h"
#include "base/numbers.h"
#include "base/text.h"
#include "games/b4/commands/commands.h"
#include "games/b4/commands/flags.h"
#include "games/b4/design/pack.h"
#include "games/b4/design/search.h"
#include "games/b4/measures/measures.h"

/* The hardest boards leave few choices, so a low cap loses little and spares costly searches. */
enum { DEFAULT_CAP = 100000, HARDEST_CAP = 3000 };
enum { DEFAULT_SEED = 2003, LINE_WIDTH = 70, MOST_BOARDS = 10000 };
/* After so many repeats in a row, a search for several boards widens its aim, and then gives up. */
enum { FEW_REPEATS = 10, MOST_REPEATS = 200 };
static const uint64_t MOST_SOLVES = UINT64_C(1000000000000000);

/* Some seconds' worth. */
static const uint64_t default_solves[][PS_B4_MAX_SIZE + 1] = {
    [PS_B4_SLIDE] = {[2] = 10000, 500000, 5000000, 3000000, 1000000, 500000, 300000},
    [PS_B4_STEP] = {[2] = 10000, 500000, 500000, 10000, 2000, 1000, 1000},
};

struct b4_find_request {
    struct b4_flags flags;
    struct b4_search search;
    uint64_t count; /* 0 unless given */
    int freedom;
    const char *chips; /* as typed, since its range depends on the size */
    double time_limit; /* 0 for none */
};

static const char help[] =
    "Searches for a B4 board. Say what you want with one of --length, --hardest and --unsolvable. "
    "The same --seed and --solves always give the same board. Ctrl-C stops the search and prints "
    "the best board so far.\v"
    "Examples:\n  puzzlestat b4 find --hardest --time-limit 1m\n"
    "  puzzlestat b4 find --length 20 --size 4\n"
    "  puzzlestat b4 find --length 15-20 --count 10 > boards.txt\n"
    "  puzzlestat b4 find --unsolvable --freedom both";

static void complete_search(struct b4_find_request *request) {
    struct b4_search *search = &request->search;
    struct b4_kind *kind = &search->kind;
    struct error error;
    if (request->count && search->goal == FIND_HARDEST)
        cli_usage_error("--count goes with --length or --unsolvable; for several hard boards, give "
                        "a range such as --length 50-99");
    search->length = request->flags.length;
    search->options = request->flags.options;
    search->seed = request->flags.seed;
    *kind = b4_kind_of_size(request->flags.size);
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

static bool solve_found(const struct b4_search *search, const struct ps_b4_board *board,
                        struct b4_puzzle *puzzle, struct solve_answer *answer,
                        struct error *error) {
    *puzzle = (struct b4_puzzle){
        .board = *board,
        .flags.options = {.motion = search->options.motion,
                          .max_states = MAX(search->options.max_states, PS_B4_DEFAULT_STATES)},
        .found = true};
    return b4_solve_puzzle(puzzle, answer, error);
}

static bool print_board(const struct b4_find_request *request,
                        const struct b4_search_result *result, struct error *error) {
    const struct b4_search *search = &request->search;
    struct b4_puzzle puzzle;
    struct solve_answer answer;
    if (!solve_found(search, &result->best.board, &puzzle, &answer, error))
        return false;
    if (request->flags.json) {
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

/* `found` boards met the goal. `advice` follows what was wanted. */
static bool fall_short(const struct b4_search *search, size_t found, bool stopped,
                       const char *advice, struct error *error) {
    const struct b4_band band = search->length;
    const char *plural = found > 1 ? "s" : "";
    const char *wanted =
        search->goal != FIND_LENGTH
            ? FORMATTED("%ssolvable board%s", search->goal == FIND_HARDEST ? "" : "un", plural)
        : band.low == band.high
            ? FORMATTED("board%s of length %d", plural, band.low)
            : FORMATTED("board%s of length %d to %d", plural, band.low, band.high);
    fflush(stdout);
    return FAIL(error, stopped ? STATUS_TRY_AGAIN : STATUS_FAILED, "found %s %s%s",
                found ? FORMATTED("only %s", GROUPED(found)) : "no", wanted, advice);
}

#define TRY_LONGER "; search for longer with --solves or --time-limit"

/* Falling short of a length still gives the nearest board. */
static bool find_one(const struct b4_find_request *request, const struct worker_options *workers,
                     struct error *error) {
    const struct b4_search *search = &request->search;
    struct b4_search_result result;
    if (!b4_search_run(search, workers, workers->progress_context, &result, error))
        return false;
    int score = result.best.score;
    bool has_board = score == SCORE_GOAL || (score > SCORE_NONE && search->goal != FIND_UNSOLVABLE);
    if (has_board && !print_board(request, &result, error))
        return false;
    if (score == SCORE_GOAL || (has_board && search->goal == FIND_HARDEST))
        return true;
    return fall_short(search, 0, result.stopped,
                      has_board             ? ", so the nearest is shown" TRY_LONGER
                      : score == SCORE_NONE ? TRY_LONGER ", or raise --max-states"
                                            : TRY_LONGER,
                      error);
}

/* A line of a list that --boards can read, or an item of the JSON list. */
static bool list_board(const struct b4_find_request *request, const struct b4_candidate *found,
                       struct json *json, struct error *error) {
    if (!request->flags.json) {
        printf("%s  # %s\n", ps_b4_board_format(&found->board, (char[PS_B4_BOARD_TEXT]){0}),
               found->length ? FORMATTED("%d move%s", found->length, PLURAL(found->length))
                             : "unsolvable");
        fflush(stdout);
        return true;
    }
    struct b4_puzzle puzzle;
    struct solve_answer answer;
    if (!solve_found(&request->search, &found->board, &puzzle, &answer, error))
        return false;
    b4_puzzle_json(json, &puzzle, &puzzle.board);
    b4_solve_print_json(json, &answer);
    json_end(json);
    return true;
}

/* The boards of a list so far, each as its least image. */
struct found_boards {
    struct ps_b4_board *images;
    size_t count;
    int repeats; /* rounds in a row that found one of them again */
    bool stopped;
};

static bool add_if_new(struct found_boards *found, const struct ps_b4_board *board) {
    const struct ps_b4_board image = b4_least_image(board);
    for (size_t i = 0; i < found->count; i++)
        if (memcmp(&found->images[i], &image, sizeof image) == 0) {
            found->repeats++;
            return false;
        }
    found->images[found->count++] = image;
    found->repeats = 0;
    return true;
}

/* Each board has a search of its own. A walk ends where it first enters a band, so to spread the
 * lengths, each search aims higher than the last. Once that fails, any length in the band will do.
 */
static bool search_rounds(const struct b4_find_request *request,
                          const struct worker_options *workers, struct found_boards *found,
                          struct json *json, struct error *error) {
    struct b4_search search = request->search;
    const struct b4_band band = search.length;
    bool spreads = true;
    for (; found->count < request->count && found->repeats < MOST_REPEATS && !found->stopped;
         search.round++) {
        spreads = spreads && found->repeats < FEW_REPEATS;
        int rise = (int)(found->count * (band.high - band.low + 1) / request->count);
        search.length.low = band.low + (spreads ? rise : 0);
        struct b4_search_result result;
        if (!b4_search_run(&search, workers, workers->progress_context, &result, error))
            return false;
        found->stopped = result.stopped;
        if (result.best.score != SCORE_GOAL && search.length.low == band.low)
            break;
        if (result.best.score != SCORE_GOAL)
            spreads = false;
        else if (add_if_new(found, &result.best.board) &&
                 !list_board(request, &result.best, json, error))
            return false;
    }
    return true;
}

static bool find_several(const struct b4_find_request *request,
                         const struct worker_options *workers, struct error *error) {
    struct found_boards found = {.images = allocate(request->count, sizeof *found.images)};
    struct json json = {0};
    if (request->flags.json) {
        json_object(&json, NULL);
        json_list(&json, "boards");
    }
    bool ok = search_rounds(request, workers, &found, &json, error);
    free(found.images);
    if (request->flags.json) {
        json_end(&json);
        json_count(&json, "seed", request->search.seed);
        json_bool(&json, "stopped", found.stopped);
        json_end(&json);
    }
    return ok && (found.count == request->count ||
                  fall_short(&request->search, found.count, found.stopped,
                             found.repeats == MOST_REPEATS
                                 ? ", and after that only repeats; try a larger --size"
                                 : TRY_LONGER,
                             error));
}

static void read_request(int argc, char **argv, struct b4_find_request *request) {
    struct b4_flags *shared = &request->flags;
    shared->seed = DEFAULT_SEED;
    shared->options.max_states = 0; /* its default depends on the goal */
    bool hardest = false;
    bool unsolvable = false;
    const char *freedom = "any";
    const struct flag flags[] = {
        FLAG_SWITCH("hardest", &hardest, "Look for the board that takes the most moves"),
        B4_FLAG_LENGTH(shared, "Look for a board whose shortest solution has A to B moves"),
        FLAG_SWITCH("unsolvable", &unsolvable, "Look for a board with no solution"),
        FLAG_WHOLE("count", &request->count, 1, MOST_BOARDS,
                   "Find N different boards, and print them as a list that --boards can read"),
        B4_FLAG_SIZE(shared, "Make the board N by N, from 2 to 8 (default 5)"),
        FLAG_TEXT("chips", "N", &request->chips,
                  "Put N chips on the board (default: one in every cell)"),
        FLAG_TEXT("freedom", "NAME", &freedom,
                  "Which first moves the board must have: none, horizontal, vertical, both, or any "
                  "(the default)"),
        B4_FLAG_MOTION(shared),
        FLAG_WHOLE("seed", &shared->seed, 0, UINT64_MAX,
                   "Change N to get different boards (default 2003)"),
        FLAG_WHOLE("solves", &request->search.solves, 1, MOST_SOLVES,
                   "Try at most N boards for each one wanted (default: a few seconds of work, or "
                   "no limit with --time-limit)"),
        FLAG_TIME("time-limit", &request->time_limit,
                  "Stop after a time such as 90s, 30m or 2h, and print the best board so far"),
        B4_FLAG_MAX_STATES(shared, "Skip a board if solving it takes more than N positions "
                                   "(default 100000, or 3000 for --hardest with the slide motion)"),
        FLAG_JOBS(&shared->jobs),
        FLAG_JSON(&shared->json),
        {0},
    };
    struct words arguments = cli_read(argc, argv, flags, NULL, help);
    if (arguments.count > 0)
        cli_usage_error("unexpected argument '%s'; write a length as --length 20",
                        arguments.word[0]);
    struct error error;
    if (!b4_freedom_parse(freedom, &request->freedom, &error))
        cli_usage_error("--freedom: %s", error.text);
    if (hardest + shared->has_length + unsolvable != 1)
        cli_usage_error("give one of --hardest, --length N and --unsolvable");
    request->search.goal = hardest              ? FIND_HARDEST
                           : shared->has_length ? FIND_LENGTH
                                                : FIND_UNSOLVABLE;
}

static int run(int argc, char **argv) {
    struct b4_find_request request = {.flags = b4_default_flags()};
    read_request(argc, argv, &request);
    complete_search(&request);
    struct b4_search_news news = {0};
    uint64_t bytes = b4_solving_bytes(request.flags.size, request.search.options.max_states);
    const struct worker_options workers = {cli_jobs(request.flags.jobs, bytes), cli_catch_signals(),
                                           isatty(STDERR_FILENO) ? show_progress : NULL, &news};
    request.search.options.stop = workers.stop;
    if (request.time_limit > 0)
        cli_stop_after(request.time_limit);
    struct error error;
    bool ok = (request.count ? find_several : find_one)(&request, &workers, &error);
    return ok ? STATUS_OK : cli_fail(&error);
}

const struct command b4_find_command = {
    .name = "b4 find",
    .summary = "search for B4 boards of the difficulty you want",
    .run = run,
};
