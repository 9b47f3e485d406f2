/* puzzlestat diffy sample: draw Diffys, and set the estimates beside the exact shares. */
#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <sys/random.h>
#include <unistd.h>

#include "base/format.h"
#include "base/numbers.h"
#include "base/ratio.h"
#include "games/diffy/commands/breakdown.h"
#include "games/diffy/commands/commands.h"
#include "stats/methods.h"

struct sample_request {
    struct breakdown_options shared;
    struct stream stream; /* its size is 0 until one is given */
    bool has_seed;
    const struct ps_method *method;
    double confidence;
    unsigned jobs;
};

static const char help[] =
    "Draws SIZE Diffys at random, and estimates the probability of each bin. The same Diffy may be "
    "drawn more than once. If you give no SIZE, it asks for one.\v" BREAKDOWN_HELP
    "The default is 'revised'.\n\n"
    "Examples:\n"
    "  puzzlestat diffy sample 1000\n"
    "  puzzlestat diffy sample 1e6 --max 9999 --seed 2003 --rng msvc";

/* False at the end of the input. Of a line too long for `answer`, the rest is dropped. */
static bool read_answer(char *answer, size_t size) {
    size_t length = 0;
    int letter;
    while ((letter = getchar()) != EOF && letter != '\n') {
        if (length + 1 < size)
            answer[length++] = letter == '\0' ? '?' : (char)letter;
        else if (!isatty(STDIN_FILENO)) /* it may never end */
            break;
    }
    if (length + 1 == size)
        answer[length - 1] = '?'; /* so that what was kept cannot pass for a number */
    while (length > 0 && strchr(" \t\r", answer[length - 1]))
        length--;
    answer[length] = '\0';
    return letter != EOF || length > 0;
}

static bool ask_size(uint64_t *size, struct error *error) {
    bool terminal = isatty(STDIN_FILENO);
    for (;;) {
        char answer[64];
        fputs("What sample size? ", stderr);
        bool answered = read_answer(answer, sizeof answer);
        if (!terminal || !answered)
            fputc('\n', stderr);
        if (!answered)
            return FAIL(error, STATUS_BAD_INPUT,
                        "no sample size was given; try 'puzzlestat diffy sample 1000'");
        struct error slip;
        if (parse_whole(skip_blanks(cli_skip_mark(answer)), 1, PS_MAX_SAMPLE, size, &slip))
            return true;
        if (!terminal)
            return FAIL(error, STATUS_BAD_INPUT, "the sample size: %s", slip.text);
        fprintf(stderr, "%s\n", slip.text);
    }
}

/* Checks the options against each other, and finds the seed and size if they were left out. */
static bool complete_options(struct sample_request *options, uint64_t top, struct error *error) {
    struct stream *stream = &options->stream;
    const struct ps_method *method = options->method;
    if (!rng_reaches(stream->rng, top, error))
        return false;
    if (stream->rng != RNG_PHILOX && stream->seed > UINT32_MAX)
        return FAIL(error, STATUS_BAD_INPUT,
                    "--seed: with libc or msvc, the seed goes to srand, which takes at most %s",
                    DIGITS(UINT32_MAX));
    if (options->confidence > method->max_confidence)
        return FAIL(error, STATUS_BAD_INPUT, "--confidence: the %s method allows at most %.10g",
                    method->name, method->max_confidence);
    /* Philox draws a config's first replicate, and the others start from exactly srand(seed). */
    stream->replicate = stream->rng == RNG_PHILOX;
    if (!options->has_seed) {
        uint32_t seed;
        if (getrandom(&seed, sizeof seed, 0) != (ssize_t)sizeof seed)
            return FAIL(error, STATUS_FAILED, "cannot pick a seed (%s); give one with --seed",
                        strerror(errno));
        stream->seed = seed;
    }
    if (stream->size == 0 && !ask_size(&stream->size, error))
        return false;
    return stream->size <= method->max_sample ||
           FAIL(error, STATUS_BAD_INPUT,
                "--method: the %s method allows a sample size of at most %s", method->name,
                GROUPED(method->max_sample));
}

static bool draw_sample(struct breakdown *breakdown, struct sample_request *options,
                        struct error *error) {
    struct experiment *experiment = &breakdown->experiment;
    experiment->sizes = &options->stream.size;
    experiment->size_count = 1;
    experiment->seed = options->stream.seed;
    experiment->rng = options->stream.rng;
    breakdown->statistics.interval = options->method->name;
    breakdown->statistics.confidence = options->confidence;
    return breakdown_play(breakdown, options->stream.replicate, options->jobs, error);
}

/* A label may hold a dash or a sign of several bytes. */
static int columns_of(const char *label) {
    int columns = 0;
    for (; *label; label++)
        columns += (*label & 0xc0) != 0x80;
    return columns;
}

enum { ESTIMATE_COLUMN, LOW_COLUMN, HIGH_COLUMN, EXACT_COLUMN, FIGURE_COLUMNS };

static void format_figures(const struct direct_scheme *binned, size_t bin, uint64_t size,
                           char figures[FIGURE_COLUMNS][NUMBER_TEXT]) {
    int places = MAX(4, (int)(log10((double)size) / 2) + 2); /* enough to show the error */
    const struct sample_bin *sampled = &binned->sampled[bin];
    const double values[] = {ratio_of(sampled->count, size), sampled->interval.low,
                             sampled->interval.high, binned->analysis->shares.share[bin]};
    for (int column = 0; column < FIGURE_COLUMNS; column++)
        format_fixed(values[column], places, figures[column]);
}

static void print_estimates(const struct breakdown *breakdown, const struct direct_scheme *binned,
                            const struct sample_request *options) {
    uint64_t size = options->stream.size;
    bool has_exact = breakdown->experiment.exact;
    char figures[FIGURE_COLUMNS][NUMBER_TEXT];
    int width[FIGURE_COLUMNS] = {(int)strlen("Estimate")};
    int count_width = (int)MAX(strlen(GROUPED(size)), strlen("Count"));
    int label_width = (int)strlen("Bin");
    for (size_t i = 0; i < binned->analysis->fixed.count; i++) {
        label_width = MAX(label_width, columns_of(binned->analysis->fixed.bin[i].label));
        format_figures(binned, i, size, figures);
        for (int column = 0; column < FIGURE_COLUMNS; column++)
            width[column] = MAX(width[column], (int)strlen(figures[column]));
    }

    printf("\n%-*s  %*s  %-*s  ", label_width, "Bin", count_width, "Count", width[ESTIMATE_COLUMN],
           "Estimate");
    printf("%-*s%s\n", has_exact ? width[LOW_COLUMN] + width[HIGH_COLUMN] + 4 : 0, "Interval",
           has_exact ? "  Exact" : "");
    for (size_t i = 0; i < binned->analysis->fixed.count; i++) {
        struct ps_interval interval = binned->sampled[i].interval;
        const char *label = binned->analysis->fixed.bin[i].label;
        format_figures(binned, i, size, figures);
        printf("%s%*s  %*s  %-*s  %-*s to %-*s", label, label_width - columns_of(label), "",
               count_width, GROUPED(binned->sampled[i].count), width[ESTIMATE_COLUMN],
               figures[ESTIMATE_COLUMN], width[LOW_COLUMN], figures[LOW_COLUMN],
               has_exact ? width[HIGH_COLUMN] : 0, figures[HIGH_COLUMN]);
        double exact = binned->analysis->shares.share[i];
        if (has_exact)
            printf("  %s%s", figures[EXACT_COLUMN],
                   exact < interval.low || exact > interval.high ? "  outside the interval" : "");
        puts("");
    }
}

static void print_text(const struct breakdown *breakdown, const struct sample_request *options) {
    for (size_t i = 0; i < breakdown->schemes; i++) {
        breakdown_print_sentences(breakdown, i);
        print_estimates(breakdown, &breakdown->study.scheme[i], options);
    }
    breakdown_print_summary(breakdown);
    printf("\n%s: %s drawn by the %s generator with seed %s.\n",
           breakdown->experiment.population.title, GROUPED(options->stream.size),
           rng_names[options->stream.rng], DIGITS(options->stream.seed));
    printf("An interval is meant to contain the exact value in %s of samples (%s method).\n",
           CONFIDENCE(options->confidence), options->method->title);
    const struct direct_scheme *last = &breakdown->study.scheme[breakdown->schemes - 1];
    if (!breakdown->experiment.exact) {
        puts("The range is too large to count, so there are no exact shares.");
        if (breakdown->study.analysis.rng_warning[0])
            printf("Do not rely on these estimates: %s. Use --rng philox.\n",
                   breakdown->study.analysis.rng_warning);
    } else if (last->analysis->fixed.count > 1) {
        fputs("To find how large a sample must be, run: puzzlestat plan", stdout);
        for (size_t i = 0; i < last->analysis->fixed.count; i++)
            printf("%c%s", i == 0 ? ' ' : ',', DIGITS(last->analysis->counts[i]));
        puts("");
    }
}

static void print_json(const struct breakdown *breakdown, const struct sample_request *options) {
    struct json json = {0};
    json_object(&json, NULL);
    json_count(&json, "seed", options->stream.seed);
    json_string(&json, "rng", rng_names[options->stream.rng]);
    json_string(&json, "method", options->method->name);
    json_number(&json, "confidence", options->confidence);
    const char *doubt = breakdown->study.analysis.rng_warning;
    json_string(&json, "warning", *doubt ? doubt : NULL);
    breakdown_print_json(breakdown, &json);
    json_end(&json);
}

/* Someone who tries seeds 0 and 1 would take the equal samples for a fault of ours. */
static void note_twin_seed(const struct stream *stream) {
    if (stream->rng == RNG_LIBC && stream->seed == 0)
        fputs("puzzlestat: note: as in glibc, seed 0 gives the same sample as seed 1\n", stderr);
    if (stream->rng == RNG_MSVC && stream->seed > INT32_MAX)
        fprintf(
            stderr,
            "puzzlestat: note: as in Microsoft's rand, seed %s gives the same sample as seed %s\n",
            DIGITS(stream->seed), DIGITS(stream->seed & INT32_MAX));
}

static void read_request(int argc, char **argv, struct sample_request *request) {
    const char *rng = rng_names[RNG_PHILOX];
    const struct flag flags[] = {
        flag_noted(&request->has_seed,
                   FLAG_WHOLE("seed", &request->stream.seed, 0, UINT64_MAX,
                              "The same seed gives the same sample (default: a fresh one)")),
        FLAG_TEXT("rng", "NAME", &rng,
                  "The random number generator: philox (the default), libc or msvc. The last two "
                  "draw as C's rand() % n does, with glibc on Linux or with Microsoft's library"),
        FLAG_METHOD(&request->method,
                    "How the intervals are calculated (default: clopper-pearson)"),
        FLAG_CONFIDENCE(&request->confidence,
                        "How often an interval should contain the exact value (default: 0.95)"),
        FLAG_THREADS("jobs", &request->jobs, "Use N threads (default: one for each CPU)"),
        BREAKDOWN_FLAGS(&request->shared),
        {0},
    };
    struct words arguments = cli_read(argc, argv, flags, "[SIZE]", help);
    request->stream.rng = (enum rng)cli_choice("generator", rng, rng_names, RNG_COUNT);
    if (arguments.count > 0)
        request->stream.size = cli_whole("SIZE", arguments.word[0], 1, PS_MAX_SAMPLE);
    if (arguments.count > 1)
        cli_usage_error("unexpected argument '%s'; give one sample size", arguments.word[1]);
}

static int run(int argc, char **argv) {
    struct sample_request options = {
        .method = default_method, .confidence = DEFAULT_CONFIDENCE, .jobs = cli_cpu_count()};
    read_request(argc, argv, &options);
    struct error error;
    struct breakdown breakdown;
    bool ok = breakdown_open(&breakdown, &options.shared, false, "revised", &error) &&
              complete_options(&options, breakdown.experiment.population.draw_top, &error) &&
              draw_sample(&breakdown, &options, &error);
    if (ok && options.shared.json)
        print_json(&breakdown, &options);
    else if (ok)
        print_text(&breakdown, &options);
    if (ok && options.has_seed)
        note_twin_seed(&options.stream);
    direct_study_free(&breakdown.study);
    return ok ? STATUS_OK : cli_fail(&error);
}

const struct command diffy_sample_command = {
    .name = "diffy sample",
    .summary = "estimate the probabilities from random Diffys",
    .run = run,
};
