/* puzzlestat fit: whether other people's samples could have come from a census. */
#include <math.h>
#include <unistd.h>

#include "base/escape.h"
#include "base/file.h"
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
    const char *csv;        /* or NULL */
    double confidence;
    bool json;
};

static void read_census(struct shares *census, const char *text) {
    struct count_list list;
    if (!census_list_read(&list, (struct words){&text, 1}))
        cli_usage_error("--exact: these shares look rounded, which could make a good sample fail; "
                        "give the exact count in each bin instead");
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

static bool write_csv(const char *path, const struct gradebook *book, struct error *error) {
    struct text csv = {0};
    text_puts(&csv, "name,verdict,size,max_error,p_value,p_close,same_as,cause\n");
    for (const struct sample *sample = book->samples; sample < book->samples + book->count;
         sample++) {
        const char *cells[] = {sample->name,
                               sample_verdict_name(sample),
                               sample->cause ? NULL : DIGITS(sample->size),
                               sample->cause ? NULL : FORMATTED("%.6g", sample->max_error),
                               sample->cause ? NULL : FORMATTED("%.6g", sample->judgement.p_far),
                               sample->cause ? NULL : FORMATTED("%.6g", sample->judgement.p_close),
                               sample->same_as ? sample->same_as->name : NULL,
                               sample->cause};
        sheet_add_row(&csv, cells, COUNT_OF(cells));
    }
    bool written = file_write(path, &csv, SHEET_KIND, FILE_REPLACE_OURS, error);
    text_free(&csv);
    return written;
}

static void print_columns(const struct gradebook *book, const char *what, const size_t *columns,
                          size_t count) {
    if (count == 0)
        return;
    struct text line = {0};
    text_printf(&line, "The %s are in column%s", what, PLURAL(count));
    for (size_t i = 0; i < count; i++) {
        const char *heading = table_cell(&book->table, book->table.header, columns[i]);
        text_printf(&line, "%s %s%s", i == 0 ? "" : ",", COLUMN_LETTERS(columns[i]),
                    *heading ? " '" : "");
        escape_terminal(&line, heading);
        text_puts(&line, *heading ? "'" : "");
    }
    printf("%s.\n", line.data);
    text_free(&line);
}

static const char *one_in(double chance, char text[NUMBER_TEXT]) {
    double step = pow(10, floor(log10(1 / chance)) - 1);
    return string_format(text, NUMBER_TEXT, "1 in %s",
                         GROUPED((uint64_t)(round(1 / chance / step) * step)));
}

/* A p-value as a part of all random samples, to two significant digits. */
static const char *how_many(double chance, char text[NUMBER_TEXT]) {
    if (chance > 0.99)
        return "over 99%";
    if (chance >= 0.01)
        return string_format(text, NUMBER_TEXT, "%.0f%%", 100 * chance);
    return chance < 1e-7 ? "almost none" : one_in(chance, text);
}

/* The name comes last, since its width on a terminal is anyone's guess. */
static void print_text(const struct fit_request *request, const struct gradebook *book,
                       double level) {
    static const char layout[] = "%-10s  %13s  %13s  %14s  %14s  %5s  %s\n";
    size_t given[VERDICT_TOO_CLOSE + 1] = {0};
    size_t unreadable = 0;
    if (book->table.rows) {
        if (book->table.header != NOT_IN_TABLE)
            printf("The headings are on line %d.\n", book->table.rows[book->table.header].line);
        print_columns(book, "names", book->name_column, book->names);
        print_columns(book, "sample sizes", &book->size_column, book->size_column != NOT_IN_TABLE);
        print_columns(book, "bins", book->bin_column, book->bins);
        puts("");
    }
    printf(layout, "Verdict", "Sample size", "Largest error", "As far off", "As close",
           request->path ? "Line" : "", "Name");
    for (const struct sample *sample = book->samples; sample < book->samples + book->count;
         sample++) {
        const char *line = request->path ? DIGITS(sample->line) : "";
        if (sample->cause) {
            unreadable++;
            printf(layout, "unreadable", "", "", "", "", line, sample->name);
            printf("    Could not be marked: %s.\n", sample->cause);
        } else {
            given[sample->verdict]++;
            printf(layout, verdict_in_words(sample_verdict_name(sample)), GROUPED(sample->size),
                   SHARE(sample->max_error), how_many(sample->judgement.p_far, NUMBER_BUFFER),
                   how_many(sample->judgement.p_close, NUMBER_BUFFER), line, sample->name);
        }
        if (sample->same_as)
            printf("    The sample is identical to that of %s (a copy, or the same seed).\n",
                   sample->same_as->name);
    }
    if (book->count > 1)
        printf("\nTotals: %s fit%s, %s too far, %s too close%s.\n", GROUPED(given[VERDICT_FITS]),
               given[VERDICT_FITS] == 1 ? "s" : "", GROUPED(given[VERDICT_TOO_FAR]),
               GROUPED(given[VERDICT_TOO_CLOSE]),
               unreadable > 0 ? FORMATTED(", %s unreadable", GROUPED(unreadable)) : "");
    puts("\nWhat the columns mean:\n"
         "  Largest error  The largest difference between a bin's share and its exact share.\n"
         "  As far off     The chance that a random sample is at least this far from the exact "
         "shares.\n"
         "  As close       The chance that a random sample is at least this close to them.");
    printf("A sample fails if either chance is %s or less. Any larger chance is fine.\n",
           level >= 0.01 ? FORMATTED("%.2g%%", 100 * level) : one_in(level, NUMBER_BUFFER));
    class_explain_verdicts(book->count, request->confidence);
}

/* A list on the command line is a class of one. */
static bool read_list(const struct fit_request *request, struct gradebook *book,
                      struct error *error) {
    struct sample_cells cells = {.bins = request->list.bins};
    if (cells.bins != request->census.bins)
        return FAIL(error, STATUS_BAD_INPUT, "the sample has %zu bin%s, but --exact has %zu",
                    cells.bins, PLURAL(cells.bins), request->census.bins);
    if (request->columns)
        return FAIL(error, STATUS_BAD_INPUT,
                    "--columns chooses the columns of a file, but no file was given");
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
    if (request->csv && !file_check(request->csv, SHEET_KIND, FILE_REPLACE_OURS, error))
        return false;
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
    if (!request->csv || strcmp(request->csv, "-") != 0)
        (request->json ? print_json : print_text)(request, book, level);
    if (request->csv && !write_csv(request->csv, book, error))
        return false;
    for (const struct sample *sample = book->samples; sample < book->samples + book->count;
         sample++)
        if (sample->cause)
            return FAIL_AT(error, book->table.name, sample->line, "%.80s: %s", sample->name,
                           sample->cause);
    return true;
}

static const char help[] =
    "Checks whether samples, such as those of a class, could have been drawn at random from a "
    "population whose exact counts you know.\v"
    "Give one sample as its count in each bin, C1,C2,..., or give a spreadsheet saved as CSV. A "
    "FILE of - is the standard input. Each row has a name and a count for each bin. A row may have "
    "shares or percentages instead, if a column headed 'size' or --size gives the sample size. "
    "Head the bins' columns with their ranges, such as 0-3, 4 and 5+, and list --exact from the "
    "lowest bin to the highest.\n\n"
    "A sample 'fits' if it is about as near to the exact shares as a random sample should be. "
    "Otherwise it is 'too far' from them, or 'too close', as when they were copied. Two identical "
    "samples are pointed out if chance can hardly explain them. A row that cannot be read is "
    "listed with the reason, and the exit code is then 2.\n\n"
    "Examples:\n"
    "  puzzlestat fit 15,52,13,16,4 --exact 1320,5720,1152,1440,368\n"
    "  puzzlestat fit class.csv --exact 1320,5720,1152,1440,368 --size 1000\n"
    "  puzzlestat fit moodle.csv --exact 8192,1808 --columns I-J";

static int run(int argc, char **argv) {
    struct fit_request request = {.confidence = DEFAULT_CONFIDENCE};
    const char *exact = NULL;
    const struct flag flags[] = {
        FLAG_TEXT("exact", "E1,E2,...", &exact,
                  "The exact count in each bin, such as 8192,1808. Shares will do if they are not "
                  "rounded"),
        FLAG_WHOLE("size", &request.size, 1, PS_MAX_SAMPLE,
                   "The sample size, for rows that do not give their own"),
        FLAG_TEXT("columns", "LIST", &request.columns,
                  "Which columns hold the bins, as letters (C-G) or as headings (low,high)"),
        FLAG_CONFIDENCE(&request.confidence,
                        "How often a class of honest samples must pass with nobody under "
                        "suspicion, from 0.5 to 0.999999999 (default: 0.95)"),
        FLAG_PATH("csv", "FILE", &request.csv, "Also write the marks to FILE, for a spreadsheet"),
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
        cli_usage_error("give the exact count in each bin, as in '--exact 8192,1808'");
    if (request.json && request.csv && strcmp(request.csv, "-") == 0)
        cli_usage_error(
            "--json and '--csv -' would both print to the standard output; give --csv a file name");
    struct error error;
    struct gradebook book = {0};
    bool ok = fit(&request, &book, &error);
    gradebook_free(&book);
    return ok ? STATUS_OK : cli_fail(&error);
}

const struct command fit_command = {
    .name = "fit",
    .summary = "check a spreadsheet of samples against the exact counts",
    .run = run,
};
