/* puzzlestat b4 page: writes the browser game. */
#include <stdio.h>
#include <string.h>

#include "base/file.h"
#include "command/json.h"
#include "games/b4/commands/board_list.h"
#include "games/b4/commands/commands.h"
#include "games/b4/commands/flags.h"
#include "games/b4/page/page.h"

#define KIND "a B4 page"

/* Unsolvable boards reach few positions, so a low cap finds them and spares long searches. */
enum { USUAL_CAP = 1000000 };
struct page_request {
    const char *path;
    struct b4_flags flags;
    bool keep_bad;
};

static const char help[] =
    "Writes B4 as one HTML file, which plays in a browser with no network. The page offers the "
    "numbered deals, which are ready-made full boards, or your own levels if you give --boards. "
    "Your levels are solved first, and you are told of any that are unsolvable, empty or "
    "repeated.\n\nIt never replaces a file that you wrote or edited. Give - as the FILE to print "
    "the page.\v"
    "Add #2015 to the page's address to open deal 2015, or #3 to open level 3 of your "
    "list.\n\n" B4_LIST_HELP "\n\n"
    "Examples:\n  puzzlestat b4 page b4.html\n  puzzlestat b4 page pack.html --boards "
    "levels.csv";

/* Names the boards that a designer would not want to ship. The pool is left with their fates. */
static bool check_levels(const struct page_request *request, const struct b4_board_list *list,
                         struct b4_pool *pool, struct error *error) {
    if (list->count > B4_PAGE_LEVEL_LIMIT)
        return FAIL_AT(
            error, list->table.name, list->boards[B4_PAGE_LEVEL_LIMIT].line,
            "too many boards for a page; the limit is %s, and 'b4 pack --count' can pick that many",
            GROUPED(B4_PAGE_LEVEL_LIMIT));
    struct b4_workers workers;
    b4_workers_init(&workers, &request->flags, list->largest_size, false);
    b4_board_list_pool(list, pool);
    if (!b4_pool_rate(pool, request->flags.options, false, &workers.options, error))
        return false;
    b4_pool_drop_unfit(pool, request->flags.length);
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
        b4_page_add_level(&levels, &level->board, request->flags.options.motion,
                          B4_LEVEL_NAME(level));
    }
    b4_page_of_levels(html, text_string(&levels));
    text_free(&levels);
}

static bool write_page(const struct page_request *request, struct error *error) {
    struct b4_board_list list = {0};
    struct b4_pool pool = {0};
    struct text html = {0};
    bool ok = file_check(request->path, KIND, FILE_REPLACE_OURS, error);
    ok = ok && (!request->flags.list ||
                (b4_board_list_read(&list, request->flags.list, request->flags.size,
                                    request->flags.colours, error) &&
                 check_levels(request, &list, &pool, error)));
    if (ok) {
        write_html(request, &list, &html);
        ok = file_write(request->path, &html, KIND, FILE_REPLACE_OURS, error);
    }
    if (ok && request->flags.json) {
        struct json json = {0};
        json_object(&json, NULL);
        json_string(&json, "file", request->path);
        json_count(&json, "bytes", html.length);
        if (request->flags.list)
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
    struct page_request request = {.flags = b4_default_flags()};
    struct b4_flags *shared = &request.flags;
    shared->options.max_states = USUAL_CAP;
    bool has_settings = false;
    const struct flag flags[] = {
        FLAG_PATH("boards", "LIST", &shared->list,
                  "Use the boards in LIST as the levels, in order (at most 10000)"),
        FLAG_SWITCH("keep-bad", &request.keep_bad,
                    "Write the page even if a level is unsolvable or empty"),
        flag_noted(
            &has_settings,
            B4_FLAG_SIZE(shared, "Make the list's numbered deals N by N, from 2 to 8 (default 5)")),
        flag_noted(&has_settings, B4_FLAG_MOTION(shared)),
        flag_noted(&has_settings, B4_FLAG_COLOURS(shared)),
        B4_FLAG_MAX_STATES(shared, "Give up checking a level after N positions (default 1000000)"),
        FLAG_JOBS(&shared->jobs),
        FLAG_JSON(&shared->json),
        {0},
    };
    struct words arguments = cli_read(argc, argv, flags, "FILE", help);
    request.path = b4_output_path(arguments);
    if (!request.path)
        cli_usage_error("name the file to write, such as b4.html");
    if (request.path[strspn(request.path, "0123456789")] == '\0')
        cli_usage_error("name the file to write, such as b4.html; then b4.html#%s opens that deal",
                        request.path);
    if (strstr(request.path, ".html#"))
        cli_usage_error("leave '%s' out of the file's name, and add it to the address in a browser",
                        strrchr(request.path, '#'));
    if (shared->json && strcmp(request.path, "-") == 0)
        cli_usage_error("the page and --json cannot share the standard output; name a file");
    if (!shared->list && has_settings)
        cli_usage_error("--size, --motion and --colours need --boards; for numbered deals, put "
                        "them in the page's address, as in b4.html#66&size=6");
    struct error error;
    return write_page(&request, &error) ? STATUS_OK : cli_fail(&error);
}

const struct command b4_page_command = {
    .name = "b4 page",
    .summary = "write B4 as a game for the browser",
    .run = run,
};
