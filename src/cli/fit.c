/* puzzlestat fit: whether other people's samples could have come from a census. */
#include <math.h>
#include <unistd.h>

#include "base/escape.h"
#include "base/format.h"
#include "cli/commands.h"
#include "command/count_list.h"
#include "command/flags.h"
#include "command/json.h"
#include "marking/class.h"
#include "marking/gradebook.h"
#include "stats/methods.h"

struct fit_request {
    struct shares census;
    const char *path;       /* or NULL for a list */
    struct share_list list; /* one sample */
    uint64_t size;          /* 0 if not given */
    const char *columns;    /* or NULL */
    double confidence;
    bool json;
};

static void read_census(struct shares *census, const char *text) {
    struct count_list list;
    if (!census_list_read(&list, (struct words){&text, 1}))
        cli_usage_error("--exact: these shares are rounded, which would count against large "
                        "samples; give the counts");
    shares_init(census, list.count, list.bins);
}

static void read_subject(struct fit_request *request, struct words words) {
    const char *word = words.word[0];
    bool numeric = *word && word[strspn(word, "0123456789.,;%eE_+- \t\r\n()[]{}")] == '\0';
    bool listed = strchr(word, ',') && strchr("0123456789", *word) && !strstr(word, ".csv");
    if (words.count == 1 &&
        (strcmp(word, "-") == 0 || access(word, F_OK) == 0 || !(numeric || listed))) {
        request->path = word;
        return;
    }
    if (!numeric && access(word, F_OK) == 0)
        cli_usage_error("unexpected argument '%s'; give one file", words.word[1]);
    if (!share_list_split(&request->list, words))
        count_list_read(&(struct count_list){0}, words); /* for its refusals */
}

static void json_columns(struct json *json, const char *key, const size_t *columns, size_t count) {
    json_list(json, key);
    for (size_t i = 0; i < count; i++)
        json_string(json, NULL, COLUMN_LETTERS(columns[i]));
    json_end(json);
}

static void print_json(const struct fit_request *request, const struct gradebook *book,
                       double level) {
    struct json json = {0};
    json_object(&json, NULL);
    json_number(&json, "confidence", request->confidence);
    json_number(&json, "level", level);
    if (request->path) {
        json_object(&json, "columns");
        json_columns(&json, "name", book->name_column, book->names);
        json_columns(&json, "size", &book->size_column, book->size_column != NOT_IN_TABLE);
        json_columns(&json, "bins", book->bin_column, book->bins);
        json_end(&json);
    }
    json_list(&json, "samples");
    for (const struct sample *sample = book->samples; sample < book->samples + book->count;
         sample++) {
        json_object(&json, NULL);
        json_string(&json, "name", sample->name);
        json_number(&json, "line", request->path ? (double)sample->line : NAN);
        json_number(&json, "size", sample->cause ? NAN : (double)sample->size);
        json_number(&json, "max_error", sample->cause ? NAN : sample->max_error);
        json_number(&json, "p_value", sample->cause ? NAN : sample->judgement.p_far);
        json_number(&json, "p_close", sample->cause ? NAN : sample->judgement.p_close);
        json_string(&json, "verdict", sample_verdict_name(sample));
        json_string(&json, "same_as", sample->same_as ? sample->same_as->name : NULL);
        json_string(&json, "cause", sample->cause);
        json_end(&json);
    }
    json_end(&json);
    json_end(&json);
}

static void print_columns(const struct gradebook *book, const char *what, const size_t *columns,
                          size_t count) {
    struct text line = {0};
    for (size_t i = 0; i < count; i++) {
        const char *heading = table_cell(&book->table, book->table.header, columns[i]);
        text_printf(&line, "%s %s%s", i == 0 ? what : ",", COLUMN_LETTERS(columns[i]),
                    *heading ? " '" : "");
        escape_terminal(&line, heading);
        text_puts(&line, *heading ? "'" : "");
    }
    if (count > 0)
        puts(line.data);
    text_free(&line);
}

#define P_TEXT(p) ((p) > 0 && (p) < 1e-12 ? "<1e-12" : FORMATTED("%.2g", (p)))

/* The name comes last, since its width on a terminal is anyone's guess. */
static void print_text(const struct fit_request *request, const struct gradebook *book,
                       double level) {
    static const char layout[] = "%-10s  %13s  %13s  %9s  %9s  %5s  %s";
    size_t given[VERDICT_TOO_CLOSE + 1] = {0};
    size_t unreadable = 0;
    if (book->table.rows) {
        if (book->table.header != NOT_IN_TABLE)
            printf("Header: line %d\n", book->table.rows[book->table.header].line);
        print_columns(book, "Name:", book->name_column, book->names);
        print_columns(book, "Size:", &book->size_column, book->size_column != NOT_IN_TABLE);
        print_columns(book, "Bins:", book->bin_column, book->bins);
        puts("");
    }
    printf(layout, "verdict", "size", "largest error", "p-value", "p-close", "line", "name\n");
    for (const struct sample *sample = book->samples; sample < book->samples + book->count;
         sample++) {
        const char *line = request->path ? DIGITS(sample->line) : "";
        if (sample->cause) {
            unreadable++;
            printf(layout, "unreadable", "", "", "", "", line, sample->name);
            printf(": %s", sample->cause);
        } else {
            given[sample->verdict]++;
            printf(layout, sample_verdict_name(sample), GROUPED(sample->size),
                   SHARE(sample->max_error), P_TEXT(sample->judgement.p_far),
                   P_TEXT(sample->judgement.p_close), line, sample->name);
        }
        if (sample->same_as)
            printf(": the same as %s, by a copy or a shared seed", sample->same_as->name);
        puts("");
    }
    if (book->count > 1)
        printf("\nFit: %s. Too far from the truth: %s. Too close to it: %s.%s",
               GROUPED(given[VERDICT_FITS]), GROUPED(given[VERDICT_TOO_FAR]),
               GROUPED(given[VERDICT_TOO_CLOSE]),
               unreadable > 0 ? FORMATTED(" Unreadable: %s.", GROUPED(unreadable)) : "");
    printf("\nA sample fails at a p of %.2g or less, so %s at least %s of the time.\n", level,
           book->count > 1 ? "honest ones all pass" : "an honest one passes",
           CONFIDENCE(request->confidence));
}

/* A list on the command line is a class of one. */
static bool read_list(const struct fit_request *request, struct gradebook *book,
                      struct error *error) {
    struct sample_cells cells = {.bins = request->list.bins};
    if (cells.bins != request->census.bins)
        return FAIL(error, STATUS_BAD_INPUT, "the sample has %zu bin%s, but --exact has %zu",
                    cells.bins, PLURAL(cells.bins), request->census.bins);
    if (request->columns)
        return FAIL(error, STATUS_BAD_INPUT, "--columns goes only with a file");
    for (size_t bin = 0; bin < cells.bins; bin++)
        cells.cell[bin] = request->list.item[bin];
    book->count = 1;
    book->samples = NEW(struct sample);
    *book->samples = (struct sample){.name = string_printf("sample 1"),
                                     .bins = cells.bins,
                                     .census = request->census.count,
                                     .size = request->size};
    sample_read(book->samples, &cells);
    return true;
}

static bool fit(const struct fit_request *request, struct gradebook *book, struct error *error) {
    bool read = request->path ? table_read(&book->table, request->path, TABLE_NO_COMMENTS, error) &&
                                    gradebook_read(book, &request->census, request->size,
                                                   request->columns, error)
                              : read_list(request, book, error);
    fputs(text_string(&book->left_out), stderr);
    if (!read)
        return false;
    double level = class_judge(book->samples, book->count, request->confidence);
    if (!request->path && book->samples->cause)
        return FAIL(error, STATUS_BAD_INPUT, "%s", book->samples->cause);
    (request->json ? print_json : print_text)(request, book, level);
    for (const struct sample *sample = book->samples; sample < book->samples + book->count;
         sample++)
        if (sample->cause)
            return FAIL_AT(error, book->table.name, sample->line, "%.80s: %s", sample->name,
                           sample->cause);
    return true;
}

static const char help[] =
    "Test samples, such as those of a class, against the exact counts.\v"
    "FILE is CSV, or - for the standard input. Each row has a name and a count for each "
    "bin. With a column headed size, or --size, it may have "
    "rounded shares or percentages instead. Columns whose headings name bins, such as "
    "0-3, 4 and 5+, "
    "are taken in rising order. A row that cannot be read is named with its cause, and "
    "the exit code is then 2.\n\n"
    "The p-value is the chance that an honest sample is as far from the truth, and "
    "p-close that it is as close. A sample is too_far or too_close, as when the answer "
    "was copied, only by a margin that allows for the number of samples. Identical "
    "samples are pointed out if chance would hardly give them.\n\n"
    "Examples:\n"
    "  puzzlestat fit 15,52,13,16,4 --exact 1320,5720,1152,1440,368\n"
    "  puzzlestat fit class.csv --exact 1320,5720,1152,1440,368 --size 1000\n"
    "  puzzlestat fit moodle.csv --exact 8192,1808 --columns I-J";

static int run(int argc, char **argv) {
    struct fit_request request = {.confidence = DEFAULT_CONFIDENCE};
    const char *exact = NULL;
    const struct flag flags[] = {
        FLAG_TEXT("exact", "E1,E2,...", &exact,
                  "The population's count in each bin, or its exact shares"),
        FLAG_WHOLE("size", &request.size, 1, PS_MAX_SAMPLE,
                   "The size of each sample that states none"),
        FLAG_TEXT("columns", "LIST", &request.columns,
                  "The bins' columns, by their letters (C-G) or their headings (low,high)"),
        FLAG_CONFIDENCE(
            &request.confidence,
            "How often honest samples must all pass, from 0.5 to 0.999999999 (default 0.95)"),
        FLAG_JSON(&request.json),
        {0},
    };
    struct words arguments =
        cli_read(argc, argv, flags, "C1,C2,... --exact E1,E2,...\nFILE --exact E1,E2,...", help);
    if (exact)
        read_census(&request.census, exact);
    if (arguments.count == 0)
        cli_usage_error(
            "give a sample's counts or a CSV file, as in 'fit 83,17 --exact 8192,1808'");
    read_subject(&request, arguments);
    if (!exact)
        cli_usage_error("give the population's count in each bin, as in '--exact 8192,1808'");
    struct error error;
    struct gradebook book = {0};
    bool ok = fit(&request, &book, &error);
    gradebook_free(&book);
    return ok ? STATUS_OK : cli_fail(&error);
}

const struct command fit_command = {
    .name = "fit",
    .summary = "test outside samples against exact counts",
    .run = run,
};
