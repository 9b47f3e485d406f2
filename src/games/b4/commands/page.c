/* puzzlestat b4 page: writes the browser game. */
#include <stdio.h>
#include <string.h>

#include "base/file.h"
#include "base/format.h"
#include "command/json.h"
#include "command/progress.h"
#include "games/b4/commands/board_list.h"
#include "games/b4/commands/commands.h"
#include "games/b4/commands/flags.h"
#include "games/b4/page/page.h"

#define KIND "a B4 page"

/* Unsolvable boards reach few positions, so a low cap finds them and spares long searches. */
enum { USUAL_CAP = 1000000 };
enum {
    KEY_LIST = 256,
    KEY_KEEP_BAD,
    KEY_SIZE,
    KEY_MOTION,
    KEY_COLOURS,
    KEY_MAX_STATES,
    KEY_JOBS,
    KEY_JSON
};

struct page_request {
    const char *path;
    const char *list; /* the file of --boards, or NULL */
    int size;         /* from here to `has_settings` is for the list */
    struct ps_b4_options options;
    char colours[PS_B4_COLOURS_TEXT];
    unsigned jobs;
    bool keep_bad;
    bool has_settings;
    bool json;
};

static error_t parse_flag(int key, char *value, struct argp_state *state) {
    struct page_request *request = state->input;
    request->has_settings |= key == KEY_SIZE || key == KEY_MOTION || key == KEY_COLOURS;
    switch (key) {
    case KEY_LIST:
        request->list = cli_path("--boards", value);
        return 0;
    case KEY_SIZE:
        request->size = b4_flag_size(value);
        return 0;
    case KEY_MOTION:
        request->options.motion = b4_flag_motion(value);
        return 0;
    case KEY_COLOURS:
        b4_flag_colours(value, request->colours);
        return 0;
    case KEY_MAX_STATES:
        request->options.max_states = b4_flag_max_states(value);
        return 0;
    case KEY_JOBS:
        request->jobs = (unsigned)cli_whole("--jobs", value, 1, THREAD_LIMIT);
        return 0;
    case KEY_KEEP_BAD:
        request->keep_bad = true;
        return 0;
    case KEY_JSON:
        request->json = true;
        return 0;
    case ARGP_KEY_ARG:
        if (request->path)
            cli_usage_error("unexpected argument '%s'; give one file to write, and a list of "
                            "levels with --boards",
                            value);
        request->path = cli_path("FILE", value);
        return 0;
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

static const struct argp_option options[] = {
    {"boards", KEY_LIST, "LIST", 0, "Play this list of up to 10000 boards, in order, as levels", 0},
    {"keep-bad", KEY_KEEP_BAD, NULL, 0, "Write the page even if a level is unsolvable or empty", 0},
    {"size", KEY_SIZE, "N", 0, "Deal the list's deals N by N, from 2 to 8 (default 5)", 0},
    {"motion", KEY_MOTION, "NAME", 0, "Play the list under slide (the default) or step", 0},
    {"colours", KEY_COLOURS, "ORDER", 0, "The order in which its deals pick chips (default YRBC)",
     0},
    {"max-states", KEY_MAX_STATES, "N", 0,
     "Call a level unknown rather than hold more than N positions (default 1000000)", 0},
    {"jobs", KEY_JOBS, "N", 0, "Check the list on N threads (default: one for each CPU)", 0},
    {"json", KEY_JSON, NULL, 0, "Print one JSON object", 0},
    {0},
};

static const struct argp argp = {
    .options = options,
    .parser = parse_flag,
    .args_doc = "FILE",
    .doc = "Writes one HTML file that plays B4 offline. It solves a list's levels first, and names "
           "those that are unsolvable, empty or repeated. It replaces no file that you wrote or "
           "edited. A FILE of - is the standard output.\v"
           "Add #2015 to the page's address to open deal 2015, or #3 for level 3 of a "
           "list. " B4_LIST_HELP "\n\n"
           "Examples:\n  puzzlestat b4 page b4.html\n  puzzlestat b4 page pack.html --boards "
           "levels.csv",
};

/* Names the boards that a designer would not want to ship. The pool is left with their fates. */
static bool check_levels(const struct page_request *request, const struct b4_board_list *list,
                         struct b4_pool *pool, struct error *error) {
    if (list->count > B4_PAGE_LEVEL_LIMIT)
        return FAIL_AT(error, list->table.name, list->boards[B4_PAGE_LEVEL_LIMIT].line,
                       "too many boards for a page; the limit is %s, and 'b4 pack' can thin them",
                       GROUPED(B4_PAGE_LEVEL_LIMIT));
    atomic_bool stop = false;
    struct worker_options workers = {.threads = request->jobs, .stop = &stop};
    struct progress_bar progress;
    progress_attach(&progress, &workers);
    b4_board_list_pool(list, pool);
    if (!b4_pool_rate(pool, request->options, false, &workers, error))
        return false;
    b4_pool_drop_unfit(pool, B4_ANY_LENGTH);
    b4_board_list_name_dropped(list, pool, "Check");
    size_t bad = 0;
    for (size_t i = 0; i < list->count; i++)
        bad +=
            pool->candidates[i].fate == FATE_UNSOLVABLE || pool->candidates[i].fate == FATE_EMPTY;
    return bad == 0 || request->keep_bad ||
           FAIL(error, STATUS_BAD_INPUT,
                "%s has %s unsolvable or empty board%s; take %s out, or add --keep-bad",
                list->table.name, GROUPED(bad), PLURAL(bad), bad == 1 ? "it" : "them");
}

static void write_html(const struct page_request *request, const struct b4_board_list *list,
                       struct text *html) {
    struct text levels = {0};
    for (size_t i = 0; i < list->count; i++) {
        const struct b4_listed_board *level = &list->boards[i];
        b4_page_add_level(&levels, &level->board, request->options.motion,
                          *level->name || !level->deal ? level->name
                                                       : FORMATTED("Deal %s", DIGITS(level->deal)));
    }
    b4_page_of_levels(html, text_string(&levels));
    text_free(&levels);
}

static bool write_page(const struct page_request *request, struct error *error) {
    struct b4_board_list list = {0};
    struct b4_pool pool = {0};
    struct text html = {0};
    bool ok = file_check(request->path, KIND, FILE_REPLACE_OURS, error);
    ok = ok && (!request->list ||
                (b4_board_list_read(&list, request->list, request->size, request->colours, error) &&
                 check_levels(request, &list, &pool, error)));
    if (ok) {
        write_html(request, &list, &html);
        ok = file_write(request->path, &html, KIND, FILE_REPLACE_OURS, error);
    }
    if (ok && request->json) {
        struct json json = {0};
        json_object(&json, NULL);
        json_string(&json, "file", request->path);
        json_count(&json, "bytes", html.length);
        if (request->list)
            b4_board_list_dropped_json(&list, &pool, &json, "faults");
        json_end(&json);
    } else if (ok && strcmp(request->path, "-") != 0) {
        fprintf(stderr, "Wrote %s; open it in a browser.\n", request->path);
    }
    text_free(&html);
    b4_pool_free(&pool);
    b4_board_list_free(&list);
    return ok;
}

static int run(int argc, char **argv) {
    struct page_request request = {.size = PS_B4_DEFAULT_SIZE,
                                   .options.max_states = USUAL_CAP,
                                   .colours = PS_B4_CHIPS,
                                   .jobs = cli_cpu_count()};
    cli_parse(&argp, argc, argv, &request);
    if (!request.path || !*request.path)
        cli_usage_error("name the file to write, such as b4.html");
    if (request.path[strspn(request.path, "0123456789")] == '\0')
        cli_usage_error("name the file to write, such as b4.html; then b4.html#%s opens that deal",
                        request.path);
    if (strstr(request.path, ".html#"))
        cli_usage_error("leave '%s' out of the file's name, and add it to the address in a browser",
                        strrchr(request.path, '#'));
    if (request.json && strcmp(request.path, "-") == 0)
        cli_usage_error("the page and --json cannot share the standard output; name a file");
    if (request.has_settings && !request.list)
        cli_usage_error("--size, --motion and --colours go with --boards; without it, the address "
                        "sets them, as in b4.html#66&size=6");
    struct error error;
    return write_page(&request, &error) ? STATUS_OK : cli_fail(&error);
}

const struct command b4_page_command = {
    .name = "b4 page",
    .summary = "write B4 as a game for the browser",
    .run = run,
};
