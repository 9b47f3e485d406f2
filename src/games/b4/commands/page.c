/* puzzlestat b4 page: writes the browser game. */
#include <stdio.h>
#include <string.h>

#include "command/json.h"
#include "command/output_file.h"
#include "games/b4/commands/commands.h"
#include "games/b4/page/page.h"

enum { KEY_JSON = 256 };

struct page_request {
    const char *path;
    bool json;
};

static error_t parse_flag(int key, char *value, struct argp_state *state) {
    struct page_request *request = state->input;
    if (key == KEY_JSON)
        request->json = true;
    else if (key != ARGP_KEY_ARG)
        return ARGP_ERR_UNKNOWN;
    else if (request->path)
        cli_usage_error("unexpected argument '%s'; give one file", value);
    else
        request->path = cli_path("FILE", value);
    return 0;
}

static const struct argp argp = {
    .options =
        (const struct argp_option[]){{"json", KEY_JSON, NULL, 0, "Print one JSON object", 0}, {0}},
    .parser = parse_flag,
    .args_doc = "FILE",
    .doc = "Writes one HTML file that plays B4 offline. It replaces an earlier page, but no other "
           "file. A FILE of - is the standard output.\v"
           "Add #2015 to the page's address to open deal 2015.\n\n"
           "Example:\n  puzzlestat b4 page b4.html",
};

static bool publish(const struct page_request *request, const struct text *html,
                    struct error *error) {
    static const struct output_kind page_file = {"a B4 page", "b4.html", B4_PAGE_MARK};
    if (!output_file_write(request->path, &page_file, html, error))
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
    struct page_request request = {0};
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
    struct text html = {0};
    struct error error;
    b4_page(&html);
    bool ok = publish(&request, &html, &error);
    text_free(&html);
    return ok ? STATUS_OK : cli_fail(&error);
}

const struct command b4_page_command = {
    .name = "b4 page",
    .summary = "write B4 as a game for the browser",
    .run = run,
};
