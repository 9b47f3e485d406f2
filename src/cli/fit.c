/* puzzlestat fit: whether other people's samples could have come from a census. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/format.h"
#include "cli/commands.h"
#include "command/json.h"
#include "command/share_list.h"
#include "stats/judge.h"
#include "stats/methods.h"
#include "table/sample_file.h"

enum { KEY_EXACT = 256, KEY_SIZE, KEY_CONFIDENCE, KEY_JSON };

static const char *const verdict_names[] = {"fits", "too_far", "too_close"};

struct fit_request {
    struct shares census;
    const char *path;       /* or NULL for a list */
    struct share_list list; /* one sample */
    uint64_t size;          /* 0 if not given */
    double confidence;
    bool json;
};

struct fit_answer {
    const struct reported_sample *samples;
    size_t count;
    struct judgement *judgements;
    double level;
};

static const struct argp_option options[] = {
    {"exact", KEY_EXACT, "E1,E2,...", 0, "The population's count in each bin, or its exact shares",
     0},
    {"size", KEY_SIZE, "N", 0, "The size of each sample that states none", 0},
    {"confidence", KEY_CONFIDENCE, "SHARE", 0,
     "How often honest samples must all pass, from 0.5 to 0.999999999 (default 0.95)", 0},
    {"json", KEY_JSON, NULL, 0, "Print one JSON object", 0},
    {0},
};

static void read_census(struct shares *census, char *text) {
    struct count_list list;
    if (!census_list_read(&list, &text, 1))
        cli_usage_error("--exact: these shares are rounded, which would count against large "
                        "samples; give the counts");
    shares_init(census, list.count, list.bins);
}

static void read_subject(struct fit_request *request, char *const *words, int word_count) {
    const char *word = words[0];
    bool numeric = *word && word[strspn(word, "0123456789.,;%eE_+- \t\r\n()[]{}")] == '\0';
    bool listed = strchr(word, ',') && strchr("0123456789", *word) && !strstr(word, ".csv");
    if (word_count == 1 &&
        (strcmp(word, "-") == 0 || access(word, F_OK) == 0 || !(numeric || listed))) {
        request->path = word;
        return;
    }
    if (!numeric && access(word, F_OK) == 0)
        cli_usage_error("unexpected argument '%s'; give one file", words[1]);
    if (!share_list_split(&request->list, words, word_count))
        count_list_read(&(struct count_list){0}, words, word_count); /* for its refusals */
}

static error_t parse_option(int key, char *text, struct argp_state *state) {
    struct fit_request *request = state->input;
    switch (key) {
    case KEY_EXACT:
        read_census(&request->census, text);
        return 0;
    case KEY_SIZE:
        request->size = cli_whole("--size", text, 1, PS_MAX_SAMPLE);
        return 0;
    case KEY_CONFIDENCE:
        request->confidence = cli_confidence(text);
        return 0;
    case KEY_JSON:
        request->json = true;
        return 0;
    case ARGP_KEY_ARGS:
        read_subject(request, state->argv + state->next, state->argc - state->next);
        return 0;
    case ARGP_KEY_NO_ARGS:
        cli_usage_error(
            "give a sample's counts or a CSV file, as in 'fit 83,17 --exact 8192,1808'");
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

static enum fit_verdict verdict_of(const struct fit_answer *answer, size_t index) {
    return judge_verdict(answer->judgements[index], answer->level);
}

/* The text lives until the end of the enclosing block. */
#define NAME_OF(answer, i)                                                                         \
    (*(answer)->samples[i].name ? (answer)->samples[i].name : FORMATTED("sample %zu", (i) + 1))
#define P_TEXT(p) ((p) > 0 && (p) < 1e-12 ? "<1e-12" : FORMATTED("%.2g", (p)))

static void print_json(const struct fit_request *request, const struct fit_answer *answer) {
    struct json json = {0};
    json_object(&json, NULL);
    json_number(&json, "confidence", request->confidence);
    json_number(&json, "level", answer->level);
    json_list(&json, "samples");
    for (size_t i = 0; i < answer->count; i++) {
        const struct reported_sample *sample = &answer->samples[i];
        json_object(&json, NULL);
        json_string(&json, "name", NAME_OF(answer, i));
        json_count(&json, "size", sample->size);
        json_number(&json, "max_error", sample->max_error);
        json_number(&json, "p_value", answer->judgements[i].p_far);
        json_number(&json, "p_close", answer->judgements[i].p_close);
        json_string(&json, "verdict", verdict_names[verdict_of(answer, i)]);
        json_end(&json);
    }
    json_end(&json);
    json_end(&json);
}

/* The name comes last, since its width on a terminal is anyone's guess. */
static void print_text(const struct fit_request *request, const struct fit_answer *answer) {
    static const char layout[] = "%-9s  %13s  %13s  %9s  %9s  %s\n";
    size_t given[COUNT_OF(verdict_names)] = {0};
    printf(layout, "verdict", "size", "largest error", "p-value", "p-close", "name");
    for (size_t i = 0; i < answer->count; i++) {
        const struct reported_sample *sample = &answer->samples[i];
        struct judgement judgement = answer->judgements[i];
        given[verdict_of(answer, i)]++;
        printf(layout, verdict_names[verdict_of(answer, i)], GROUPED(sample->size),
               SHARE(sample->max_error), P_TEXT(judgement.p_far), P_TEXT(judgement.p_close),
               NAME_OF(answer, i));
    }
    if (answer->count > 1)
        printf("\nFit: %s. Too far from the truth: %s. Too close to it: %s.",
               GROUPED(given[VERDICT_FITS]), GROUPED(given[VERDICT_TOO_FAR]),
               GROUPED(given[VERDICT_TOO_CLOSE]));
    printf("\nA sample fails at a p of %.2g or less, so %s at least %s of the time.\n",
           answer->level, answer->count > 1 ? "honest ones all pass" : "an honest one passes",
           CONFIDENCE(request->confidence));
}

/* Samples of one size are judged together, since they share the costly part. */
static bool judge_all(const struct shares *census, struct fit_answer *answer) {
    bool ok = true;
    for (uint64_t size = 0; ok;) {
        uint64_t next = UINT64_MAX;
        for (size_t i = 0; i < answer->count; i++)
            if (answer->samples[i].size > size)
                next = MIN(next, answer->samples[i].size);
        if (next == UINT64_MAX)
            break;
        size = next;
        struct judge judge;
        judge_init(&judge, census, size);
        for (size_t i = 0; i < answer->count && ok; i++) {
            const struct reported_sample *sample = &answer->samples[i];
            if (sample->size == size && sample->copied)
                answer->judgements[i] = (struct judgement){.p_far = 1, .p_close = 0};
            else if (sample->size == size)
                ok = judge_sample(&judge, sample->counts, &answer->judgements[i]);
        }
        judge_free(&judge);
    }
    return ok;
}

static bool answer_for(const struct fit_request *request, const struct reported_sample *samples,
                       size_t count, struct error *error) {
    struct fit_answer answer = {.samples = samples,
                                .count = count,
                                .judgements = calloc(count, sizeof *answer.judgements),
                                .level = judge_level(request->confidence, count)};
    bool judged = answer.judgements && judge_all(&request->census, &answer);
    if (judged)
        (request->json ? print_json : print_text)(request, &answer);
    free(answer.judgements);
    return judged || FAIL_NO_MEMORY(error);
}

static bool fit_list(const struct fit_request *request, struct error *error) {
    size_t bins = request->census.bins;
    if (request->list.bins != bins)
        return FAIL(error, STATUS_BAD_INPUT, "the sample has %zu bin%s, but --exact has %zu",
                    request->list.bins, PLURAL(request->list.bins), bins);
    struct sample_cells cells = {.size = request->size};
    for (size_t bin = 0; bin < bins; bin++)
        cells.cell[bin] = request->list.item[bin];
    struct window counts[PS_MAX_BINS];
    struct reported_sample sample = {.name = "", .counts = counts};
    return sample_numbers_read(&cells, &request->census, &sample, error) &&
           answer_for(request, &sample, 1, error);
}

static bool fit_file(const struct fit_request *request, struct error *error) {
    struct table table;
    struct sample_file file = {0};
    bool ok = table_read(&table, request->path, TABLE_NO_COMMENTS, error) &&
              sample_file_read(&file, &table, &request->census, request->size, error);
    if (ok)
        fputs(text_string(&file.skipped), stderr);
    ok = ok && answer_for(request, file.samples, file.count, error);
    sample_file_free(&file);
    table_free(&table);
    return ok;
}

static int run(int argc, char **argv) {
    static const struct argp argp = {
        .options = options,
        .parser = parse_option,
        .args_doc = "C1,C2,... --exact E1,E2,...\nFILE --exact E1,E2,...",
        .doc = "Test samples, such as those of a class, against the exact counts.\v"
               "FILE is CSV, or - for the standard input. Each row has a name and a count for each "
               "bin, in the order of --exact. With a column called size, or --size, it may have "
               "rounded shares or percentages instead.\n\n"
               "The p-value is the chance that an honest sample is as far from the truth, and "
               "p-close that it is as close. A sample is too_far or too_close, as when the answer "
               "was copied, only by a margin that allows for the number of samples.\n\n"
               "Examples:\n"
               "  puzzlestat fit 15,52,13,16,4 --exact 1320,5720,1152,1440,368\n"
               "  puzzlestat fit class.csv --exact 1320,5720,1152,1440,368 --size 1000",
    };
    struct fit_request request = {.confidence = DEFAULT_CONFIDENCE};
    cli_parse(&argp, argc, argv, &request);
    if (request.census.bins == 0)
        cli_usage_error("give the population's count in each bin, as in '--exact 8192,1808'");
    struct error error;
    return (request.path ? fit_file : fit_list)(&request, &error) ? STATUS_OK : cli_fail(&error);
}

const struct command fit_command = {
    .name = "fit",
    .summary = "test outside samples against exact counts",
    .run = run,
};
