/* puzzlestat b4 page: writes the browser game. */
#include <stdio.h>
#include <string.h>

#include "base/file.h"
#include "base/format.h"
#include "command/json.h"
#include "games/b4/commands/board_list.h"
#include "games/b4/commands/commands.h"
#include "games/b4/commands/flags.h"
#include "games/b4/page/page.h"

enum { KEY_LIST = 256, KEY_SIZE, KEY_MOTION, KEY_COLOURS, KEY_JSON };

struct page_request {
    const char *path;
    const char *list; /* the file of --boards, or NULL */
    int size;         /* these three are for the list */
    enum ps_b4_motion motion;
    char colours[PS_B4_COLOURS_TEXT];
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
        request->motion = b4_flag_motion(value);
        return 0;
    case KEY_COLOURS:
        b4_flag_colours(value, request->colours);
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
    {"size", KEY_SIZE, "N", 0, "Deal the list's deals N by N, from 2 to 8 (default 5)", 0},
    {"motion", KEY_MOTION, "NAME", 0, "Play the list under slide (the default) or step", 0},
    {"colours", KEY_COLOURS, "ORDER", 0, "The order in which its deals pick chips (default YRBC)",
     0},
    {"json", KEY_JSON, NULL, 0, "Print one JSON object", 0},
    {0},
};

static const struct argp argp = {
    .options = options,
    .parser = parse_flag,
    .args_doc = "FILE",
    .doc = "Writes one HTML file that plays B4 offline. It replaces no file that you wrote or "
           "edited. A FILE of - is the standard output.\v"
           "Add #2015 to the page's address to open deal 2015, or #3 for level 3 of a "
           "list. " B4_LIST_HELP "\n\n"
           "Examples:\n  puzzlestat b4 page b4.html\n  puzzlestat b4 page pack.html --boards "
           "levels.csv",
};

static bool list_levels(const struct page_request *request, struct text *levels,
                        struct error *error) {
    struct b4_board_list list;
    bool ok = b4_board_list_read(&list, request->list, request->size, request->colours, error);
    if (ok && list.count > B4_PAGE_LEVEL_LIMIT)
        ok = FAIL_AT(error, list.table.name, list.boards[B4_PAGE_LEVEL_LIMIT].line,
                     "too many boards for a page; the limit is %s, and 'b4 pack' can thin them",
                     GROUPED(B4_PAGE_LEVEL_LIMIT));
    for (size_t i = 0; ok && i < list.count; i++) {
        const struct b4_listed_board *level = &list.boards[i];
        b4_page_add_level(levels, &level->board, request->motion,
                          *level->name || !level->deal ? level->name
                                                       : FORMATTED("Deal %s", DIGITS(level->deal)));
    }
    b4_board_list_free(&list);
    return ok;
}

static bool publish(const struct page_request *request, const struct text *html,
                    struct error *error) {
    if (!file_write(request->path, html, FILE_REPLACE_OURS, error))
        return false;
    if (request->json) {
        struct json json = {0};
        json_object(&json, NULL);
        json_string(&json, "file", request->path);
        json_count(&json, "bytes", html->length);
        json_end(&json);
    } else if (strcmp(request->path, "-") != 0) {
        fprintf(stderr, "Wrote %s; open it in a browser.\n", request->path);
    }
    return true;
}

static int run(int argc, char **argv) {
    struct page_request request = {.size = PS_B4_DEFAULT_SIZE, .colours = PS_B4_CHIPS};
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
    struct text levels = {0};
    struct text html = {0};
    struct error error;
    bool ok = !request.list || list_levels(&request, &levels, &error);
    b4_page_of_levels(&html, text_string(&levels));
    ok = ok && publish(&request, &html, &error);
    text_free(&levels);
    text_free(&html);
    return ok ? STATUS_OK : cli_fail(&error);
}

const struct command b4_page_command = {
    .name = "b4 page",
    .summary = "write B4 as a game for the browser",
    .run = run,
};
