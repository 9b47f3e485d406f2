/* puzzlestat diffy mark: marks what the programs of a class printed. */
#include <dirent.h>
#include <errno.h>
#include <sys/stat.h>

#include "base/encoding.h"
#include "base/escape.h"
#include "base/file.h"
#include "command/flags.h"
#include "games/diffy/commands/commands.h"
#include "games/diffy/marking/sheet.h"
#include "stats/methods.h"

struct mark_request {
    const char **paths; /* ends in NULL */
    uint64_t size, min, max;
    double confidence;
    const char *csv;
    bool json;
};

static const char help[] =
    "Marks what each student's program printed for the Diffy assignment, and names the likely "
    "mistake.\v"
    "Save each student's output in a file of its own. The lines that count look like 'The "
    "probability of a number with between 0 and 5 transformations is 0.8192'. Students may choose "
    "their own bins and wording, and other lines are ignored. No program is run. A FILE of - is "
    "the standard input.\n\n"
    "The exact shares (steps 2 and 3 of the assignment) are 'right' or 'wrong'. The random sample "
    "(step 4) is marked only if you give --size. It 'fits' if it is about as near to the exact "
    "shares as a random sample should be. Otherwise it is 'too far' from them, or 'too close', as "
    "when they were copied. A file that cannot be marked is 'unreadable', and the exit code is "
    "then 2.\n\n"
    "Examples:\n"
    "  puzzlestat diffy mark answers\n"
    "  puzzlestat diffy mark answers --size 1000 --csv marks.csv\n"
    "  puzzlestat diffy mark answers --max 19";

/* A file's name may be any bytes, but a student's is one line of text. */
static char *name_from(const char *path, bool with_ending) {
    struct text name = {0};
    escape_terminal(&name, path);
    char *dot = strrchr(name.data, '.');
    if (!with_ending && dot && dot > name.data && dot[-1] != '/' && !strchr(dot, '/'))
        *dot = '\0';
    return drop_broken_characters(name.data);
}

static void add_file(struct mark_sheet *sheet, const char *path, const char *name) {
    sheet->answers = array_grow(sheet->answers, &sheet->room, sheet->count, sizeof *sheet->answers);
    sheet->answers[sheet->count++] =
        (struct answer){.name = name_from(name, false), .path = must_have(strdup(path))};
}

/* An archive made on macOS has a folder of its own data. */
static int is_handed_in(const struct dirent *entry) {
    return *entry->d_name != '.' && strcmp(entry->d_name, "__MACOSX") != 0;
}

/* Leaves out pipes, links to folders, and the file of our own marks. A name is the part of a path
 * from `name_start` on. What cannot be opened is added, so that it is named as unreadable. */
static void add_folder(struct mark_sheet *sheet, const char *folder, size_t name_start,
                       const struct stat *marks) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_handed_in, versionsort);
    if (count < 0 && errno == ENOMEM)
        out_of_memory();
    if (count < 0)
        add_file(sheet, folder, folder);
    for (int i = 0; i < count; i++) {
        char *path = string_printf("%s/%s", folder, entries[i]->d_name);
        struct stat file;
        if (lstat(path, &file) == 0 && S_ISDIR(file.st_mode) && sheet->count <= CLASS_LIMIT)
            add_folder(sheet, path, name_start, marks);
        else if (stat(path, &file) != 0 ||
                 (S_ISREG(file.st_mode) &&
                  (file.st_ino != marks->st_ino || file.st_dev != marks->st_dev)))
            add_file(sheet, path, path + name_start);
        free(path);
        free(entries[i]);
    }
    free(entries);
}

static bool find_files(struct mark_sheet *sheet, const struct mark_request *request,
                       struct error *error) {
    struct stat marks = {0};
    if (request->csv)
        stat(request->csv, &marks);
    for (const char **path = request->paths; *path; path++) {
        struct stat file = {0};
        size_t before = sheet->count;
        if (strcmp(*path, "-") != 0 && stat(*path, &file) != 0 && !request->paths[1])
            return FAIL(error, STATUS_BAD_INPUT, "cannot read %s: %s", *path, strerror(errno));
        if (S_ISDIR(file.st_mode))
            add_folder(sheet, *path, strlen(*path) + 1, &marks);
        else
            add_file(sheet, *path, basename(*path));
        if (sheet->count == before)
            return FAIL(error, STATUS_BAD_INPUT, "%s has no files in it", *path);
        if (sheet->count > CLASS_LIMIT)
            return FAIL(error, STATUS_BAD_INPUT, "too many files; the limit is %s",
                        GROUPED(CLASS_LIMIT));
    }
    /* Files that would share a name go by their paths. */
    bool *shared = allocate(sheet->count, sizeof *shared);
    for (size_t i = 0; i < sheet->count; i++) {
        for (size_t other = i + 1; other < sheet->count; other++)
            if (strcmp(sheet->answers[i].name, sheet->answers[other].name) == 0)
                shared[i] = shared[other] = true;
        if (shared[i]) {
            free(sheet->answers[i].name);
            sheet->answers[i].name = name_from(sheet->answers[i].path, true);
        }
    }
    free(shared);
    return true;
}

static void read_file(struct answer *answer, struct marking *marking) {
    struct text bytes = {0};
    struct error error;
    if (read_input(answer->path, PRINTOUT_FILE_LIMIT, &bytes, &error))
        answer_read(answer, marking, text_string(&bytes), bytes.length);
    else
        answer_refuse(answer, error.text);
    text_free(&bytes);
}

static bool mark_class(const struct mark_request *request, struct mark_sheet *sheet,
                       struct error *error) {
    if ((request->csv && !file_check(request->csv, SHEET_KIND, FILE_REPLACE_OURS, error)) ||
        !find_files(sheet, request, error))
        return false;
    marking_init(&sheet->marking, request->min, request->max, request->size, request->confidence);
    for (size_t i = 0; i < sheet->count; i++)
        read_file(&sheet->answers[i], &sheet->marking);
    sheet_mark(sheet);
    if (!request->csv || strcmp(request->csv, "-") != 0)
        (request->json ? sheet_print_json : sheet_print_text)(sheet);
    if (request->csv && !sheet_write_csv(sheet, request->csv, error))
        return false;
    for (size_t i = 0; i < sheet->count; i++)
        if (sheet->answers[i].cause)
            return FAIL(error, STATUS_BAD_INPUT, "could not mark %.200s: %s",
                        sheet->answers[i].name, sheet->answers[i].cause);
    return true;
}

static int run(int argc, char **argv) {
    struct mark_request request = {.max = 9, .confidence = DEFAULT_CONFIDENCE};
    const struct flag flags[] = {
        FLAG_WHOLE("size", &request.size, 1, PS_MAX_SAMPLE,
                   "The sample size that you asked the class for"),
        FLAG_WHOLE("min", &request.min, 0, PS_DIFFY_ENTRY_MAX, "The smallest entry (default: 0)"),
        FLAG_WHOLE("max", &request.max, 0, PS_DIFFY_ENTRY_MAX, "The largest entry (default: 9)"),
        FLAG_CONFIDENCE(&request.confidence,
                        "How often an honest class must pass with nobody under suspicion, from 0.5 "
                        "to 0.999999999 (default: 0.95)"),
        FLAG_PATH("csv", "FILE", &request.csv, "Also write the marks to FILE, for a spreadsheet"),
        FLAG_JSON(&request.json),
        {0},
    };
    struct words arguments = cli_read(argc, argv, flags, "FILE|FOLDER...", help);
    if (arguments.count == 0)
        cli_usage_error("name a folder with each student's output, as in 'diffy mark answers'");
    request.paths = arguments.word;
    if (request.min > request.max)
        cli_usage_error("--min: %s is above --max, which is %s", DIGITS(request.min),
                        DIGITS(request.max));
    if (request.max - request.min > PS_DIFFY_SPAN_MAX)
        cli_usage_error("--max: the range from --min to --max may have at most %s values",
                        GROUPED(PS_DIFFY_SPAN_MAX + 1));
    if (request.json && request.csv && strcmp(request.csv, "-") == 0)
        cli_usage_error(
            "--json and '--csv -' would both print to the standard output; give --csv a file name");
    struct error error;
    struct mark_sheet sheet = {0};
    bool ok = mark_class(&request, &sheet, &error);
    sheet_free(&sheet);
    return ok ? STATUS_OK : cli_fail(&error);
}

const struct command diffy_mark_command = {
    .name = "diffy mark",
    .summary = "mark what a class's programs printed",
    .run = run,
};
