/* puzzlestat b4 pack: writes a list of levels that get harder. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/escape.h"
#include "base/file.h"
#include "command/progress.h"
#include "games/b4/commands/board_list.h"
#include "games/b4/commands/commands.h"
#include "games/b4/commands/flags.h"
#include "games/b4/commands/puzzle.h"
#include "games/b4/commands/rate.h"
#include "games/b4/pack/pack.h"

#define HEADINGS "level,name,board,score,length,solutions,luck,first_trap,circling,moves"

enum { USUAL_COUNT = 100, MOST_MADE = 2000 };
enum { KEY_COUNT = 256, KEY_SIZE, KEY_LIST, KEY_SEED, KEY_MAX_STATES, KEY_JOBS, KEY_JSON };

struct pack_request {
    const char *path, *list;
    size_t count; /* 0 unless given */
    int size;
    uint64_t seed, max_states;
    unsigned jobs;
    bool json;
};

static error_t parse_flag(int key, char *value, struct argp_state *state) {
    struct pack_request *request = state->input;
    if (key == KEY_COUNT)
        request->count = cli_whole("--count", value, 1, BOARD_LIST_LIMIT);
    else if (key == KEY_SIZE)
        request->size = b4_flag_size(value);
    else if (key == KEY_LIST)
        request->list = cli_path("--boards", value);
    else if (key == KEY_SEED)
        request->seed = cli_whole("--seed", value, 0, UINT64_MAX);
    else if (key == KEY_MAX_STATES)
        request->max_states = b4_flag_max_states(value);
    else if (key == KEY_JOBS)
        request->jobs = (unsigned)cli_whole("--jobs", value, 1, THREAD_LIMIT);
    else if (key == KEY_JSON)
        request->json = true;
    else if (key != ARGP_KEY_ARG)
        return ARGP_ERR_UNKNOWN;
    else if (request->path)
        cli_usage_error("unexpected argument '%s'; give one file to write, and your own boards "
                        "with --boards",
                        value);
    else
        request->path = cli_path("FILE", value);
    return 0;
}

static const struct argp argp = {
    .options =
        (const struct argp_option[]){
            {"count", KEY_COUNT, "N", 0, "Write N levels (default 100, or all of --boards)", 0},
            {"size", KEY_SIZE, "N", 0, "Make or deal N by N boards, from 2 to 8 (default 5)", 0},
            {"boards", KEY_LIST, "FILE", 0, "Sort and thin this list, and make no boards", 0},
            {"seed", KEY_SEED, "N", 0, "Another seed makes other boards (default 1)", 0},
            {"max-states", KEY_MAX_STATES, "N", 0,
             "Rate 'unknown' rather than hold more than N positions (default 10000000)", 0},
            {"jobs", KEY_JOBS, "N", 0, "Use N threads (default: one for each CPU)", 0},
            {"json", KEY_JSON, NULL, 0, "Print one JSON object", 0},
            {0}},
    .parser = parse_flag,
    .args_doc = "FILE",
    .doc = "Writes a CSV file of B4 levels and their ratings: all solvable, no two mirror images, "
           "and rising evenly by a score, 10 * sqrt(length + 2 * log2(1 / luck)). The motion is "
           "always slide, and rooms above 6x6 get 5x5 boards with a "
           "margin. It replaces no file that you wrote or edited. A FILE of - is the standard "
           "output.\v" B4_LIST_HELP "\n\nExamples:\n  puzzlestat b4 pack levels.csv --count 100\n"
           "  puzzlestat b4 pack best.csv --count 20 --boards mine.txt",
};

static bool take_list(const struct pack_request *request, struct b4_board_list *list,
                      struct b4_pool *pool, struct error *error) {
    if (!b4_board_list_read(list, request->list, request->size, PS_B4_CHIPS, error))
        return false;
    pool->levels = calloc(list->count, sizeof *pool->levels);
    if (!pool->levels)
        return FAIL_NO_MEMORY(error);
    for (const struct b4_listed_board *own = list->boards; pool->count < list->count; own++)
        pool->levels[pool->count++] =
            (struct b4_level){.board = own->board, .deal = own->deal, .name = own->name};
    return true;
}

static bool pick_own_levels(const struct pack_request *request,
                            const struct worker_options *workers, struct b4_board_list *list,
                            struct b4_pool *pool, struct b4_dropped *dropped, struct error *error) {
    if (!take_list(request, list, pool, error) ||
        !b4_pool_rate(pool, request->max_states, workers, error))
        return false;
    b4_pool_pick(pool, request->count ? request->count : pool->count, INT_MAX, dropped);
    return pool->count > 0 ||
           FAIL(error, STATUS_BAD_INPUT, "%s has no board that is known to be solvable",
                list->table.name);
}

static bool make_levels(const struct pack_request *request, const struct worker_options *workers,
                        struct b4_pool *pool, struct b4_dropped *dropped, struct error *error) {
    if (!b4_pool_make(pool, request->size, request->count, request->seed, workers, error) ||
        !b4_pool_rate(pool, request->max_states, workers, error))
        return false;
    bool too_small = b4_made_size(request->size) < request->size;
    b4_pool_keep_typical(pool, request->count);
    b4_pool_widen(pool, request->size);
    b4_pool_pick(pool, request->count, b4_top_score(request->size), dropped);
    if (pool->count < request->count)
        return FAIL(error, STATUS_BAD_INPUT,
                    "found only %s different levels of %dx%d; ask for fewer, or a larger --size%s",
                    GROUPED(pool->count), request->size, request->size,
                    request->max_states < PS_B4_DEFAULT_STATES ? " or --max-states" : "");
    /* A margin can turn a swipe that did nothing into a move, which circling counts. */
    return !too_small || b4_pool_rate(pool, request->max_states, workers, error);
}

#define NAME(pool, index) name_of(pool, index, (char[32]){0})

static const char *name_of(const struct b4_pool *pool, size_t index, char text[32]) {
    const struct b4_level *level = &pool->levels[index];
    if (level->name && *level->name)
        return level->name;
    return level->deal ? string_format(text, 32, "Deal %s", DIGITS(level->deal))
                       : string_format(text, 32, "Level %zu", index + 1);
}

static void write_csv(const struct b4_pool *pack, struct text *csv) {
    text_puts(csv, HEADINGS "\n");
    for (size_t i = 0; i < pack->count; i++) {
        const struct b4_level *level = &pack->levels[i];
        text_printf(csv, "%zu,", i + 1);
        escape_csv(csv, NAME(pack, i));
        text_printf(csv, ",%s,%d.%d,%d",
                    ps_b4_board_format(&level->board, (char[PS_B4_BOARD_TEXT]){0}),
                    level->score / 10, level->score % 10, level->ratings.best.length);
        for (enum b4_rating rating = 0; rating < B4_RATING_COUNT; rating++)
            text_printf(csv, ",%s", B4_RATING(&level->ratings, rating, ""));
        text_printf(csv, ",%s\n", level->ratings.best.moves);
    }
}

static void print_json(const struct pack_request *request, const struct b4_pool *pack) {
    struct json json = {0};
    json_object(&json, NULL);
    json_string(&json, "file", request->path);
    json_list(&json, "boards");
    for (size_t i = 0; i < pack->count; i++) {
        const struct b4_level *level = &pack->levels[i];
        b4_puzzle_json(&json, &(struct b4_puzzle){.deal = level->deal}, &level->board);
        json_string(&json, "name", NAME(pack, i));
        json_number(&json, "score", level->score / 10.0);
        b4_rate_print_json(&json, &level->ratings);
        json_end(&json);
    }
    json_end(&json);
    json_end(&json);
}

static void note_dropped(size_t count, const char *cause) {
    if (count > 0)
        fprintf(stderr, "Left out %s board%s: %s.\n", GROUPED(count), PLURAL(count), cause);
}

static void print_notes(const struct pack_request *request, const struct b4_pool *pack,
                        const struct b4_dropped *dropped) {
    if (request->list) {
        note_dropped(dropped->unsolved, "unsolvable, unknown or empty");
        note_dropped(dropped->mirrored, "the same as an earlier one, or its mirror image");
        note_dropped(dropped->circled, "hard by the score, but cleared by circling");
        note_dropped(dropped->thinned, "not needed for an even rise");
    }
    int made = b4_made_size(request->size);
    if (!request->list && made < request->size)
        fprintf(stderr, "The boards are %dx%d with a margin: full ones are too slow to rate.\n",
                made, made);
    if (pack->count < request->count)
        fprintf(stderr, "That leaves fewer than the %s asked for.\n", GROUPED(request->count));
    size_t circled = 0;
    for (size_t i = (pack->count + 1) / 2; i < pack->count; i++)
        circled += pack->levels[i].ratings.value[B4_CIRCLING] != VALUE_NONE;
    if (circled > 0)
        fprintf(stderr, "Circling clears %s level%s of the second half; %s.\n", GROUPED(circled),
                PLURAL(circled),
                request->list ? "add harder boards, or lower --count"
                              : "a larger --size has others");
    if (!request->json && strcmp(request->path, "-") != 0)
        fprintf(stderr, "Wrote %s level%s to %s, from length %d to %d.\n", GROUPED(pack->count),
                PLURAL(pack->count), request->path, pack->levels[0].ratings.best.length,
                pack->levels[pack->count - 1].ratings.best.length);
}

static bool make_pack(const struct pack_request *request, struct error *error) {
    struct b4_board_list list = {0};
    struct b4_pool pack = {0};
    struct b4_dropped dropped;
    struct text csv = {0};
    atomic_bool stop = false;
    struct worker_options workers = {.threads = request->jobs, .stop = &stop};
    struct progress_bar progress;
    progress_attach(&progress, &workers);
    bool ok = file_check(request->path, FILE_REPLACE_OURS, error) &&
              (request->list ? pick_own_levels(request, &workers, &list, &pack, &dropped, error)
                             : make_levels(request, &workers, &pack, &dropped, error));
    if (ok) {
        write_csv(&pack, &csv);
        ok = file_write(request->path, &csv, FILE_REPLACE_OURS, error);
    }
    if (ok)
        print_notes(request, &pack, &dropped);
    if (ok && request->json)
        print_json(request, &pack);
    text_free(&csv);
    free(pack.levels);
    b4_board_list_free(&list);
    return ok;
}

static int run(int argc, char **argv) {
    struct pack_request request = {.size = PS_B4_DEFAULT_SIZE,
                                   .seed = 1,
                                   .max_states = PS_B4_DEFAULT_STATES,
                                   .jobs = cli_cpu_count()};
    cli_parse(&argp, argc, argv, &request);
    if (!request.path || !*request.path)
        cli_usage_error("name the file to write, such as levels.csv");
    if (request.path[strspn(request.path, "0123456789")] == '\0')
        cli_usage_error("name the file to write, as in: levels.csv --count %s", request.path);
    if (request.json && strcmp(request.path, "-") == 0)
        cli_usage_error("the pack and --json cannot share the standard output; name a file");
    if (!request.list && request.count > MOST_MADE)
        cli_usage_error("--count: at most %s levels can be made at once", GROUPED(MOST_MADE));
    if (!request.list && request.count == 0)
        request.count = USUAL_COUNT;
    struct error error;
    return make_pack(&request, &error) ? STATUS_OK : cli_fail(&error);
}

const struct command b4_pack_command = {
    .name = "b4 pack",
    .summary = "write a list of B4 levels that get harder",
    .run = run,
};
