/* puzzlestat b4 page: writes the browser game. */
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "command/json.h"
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

static bool check_is_ours(const char *path, struct error *error) {
    char start[B4_PAGE_MARK_WITHIN];
    FILE *file = fopen(path, "r");
    size_t length = file ? fread(start, 1, sizeof start, file) : 0;
    int cause = !file || ferror(file) ? errno : 0;
    if (file)
        fclose(file);
    if (cause)
        return FAIL(error, STATUS_FAILED, "cannot read %s: %s", path, strerror(cause));
    if (!memmem(start, length, B4_PAGE_MARK, strlen(B4_PAGE_MARK)))
        return FAIL(error, STATUS_BAD_INPUT,
                    "%s exists and is not a B4 page; remove it or choose another name", path);
    return true;
}

/* Passes what holds nothing to lose: no file, an empty one, a pipe, or an earlier page. */
static bool check_replaceable(const char *path, struct error *error) {
    struct stat status;
    if (stat(path, &status) != 0 || S_ISFIFO(status.st_mode) || S_ISCHR(status.st_mode))
        return true;
    if (S_ISDIR(status.st_mode))
        return FAIL(error, STATUS_BAD_INPUT, "%s is a folder; name a file, such as b4.html", path);
    return (S_ISREG(status.st_mode) && status.st_size == 0) || check_is_ours(path, error);
}

static bool save(const char *path, const struct text *html, struct error *error) {
    if (!check_replaceable(path, error))
        return false;
    FILE *file = fopen(path, "w");
    int cause = !file || fputs(text_string(html), file) == EOF ? errno : 0;
    if (file && fclose(file) != 0 && !cause)
        cause = errno;
    return !cause || FAIL(error, STATUS_FAILED, "cannot write %s: %s", path, strerror(cause));
}

static bool publish(const struct page_request *request, const struct text *html,
                    struct error *error) {
    if (html->failed)
        return FAIL_NO_MEMORY(error);
    if (strcmp(request->path, "-") == 0) {
        fputs(text_string(html), stdout); /* main reports a failure */
        return true;
    }
    if (!save(request->path, html, error))
        return false;
    if (request->json) {
        struct json json = {0};
        json_object(&json, NULL);
        json_string(&json, "file", request->path);
        json_count(&json, "bytes", html->length);
        json_end(&json);
    } else {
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
