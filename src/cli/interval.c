/* puzzlestat interval: confidence intervals for one proportion, or for all bins at once. */
#include <stdio.h>
#include <string.h>

#include "base/format.h"
#include "cli/commands.h"
#include "command/count_list.h"
#include "command/flags.h"
#include "command/json.h"
#include "stats/methods.h"

struct interval_request {
    const struct ps_method *method;
    double confidence;
    bool json;
    bool is_list;                 /* otherwise X and N, and only the first count is asked about */
    uint64_t counts[PS_MAX_BINS]; /* of the sample */
    size_t bins;
    uint64_t size;
};

static void read_proportion(struct interval_request *request, struct words words) {
    uint64_t x = cli_whole("X", words.word[0], 0, PS_MAX_SAMPLE);
    request->size = cli_whole("N", words.word[1], 1, PS_MAX_SAMPLE);
    if (x > request->size)
        cli_usage_error("X (%s) is more than N (%s); give the successes, then the trials",
                        GROUPED(x), GROUPED(request->size));
    request->counts[0] = x;
    request->counts[1] = request->size - x;
    request->bins = 2;
}

static void read_list(struct interval_request *request, struct words words) {
    struct count_list list;
    count_list_read(&list, words);
    if (list.bins < 2)
        cli_usage_error("give X and N, as in '81 263', or two or more counts, as in '91,49,37'");
    if (list.total > PS_MAX_SAMPLE)
        cli_usage_error("the counts total %s; the most is %s", GROUPED(list.total),
                        GROUPED(PS_MAX_SAMPLE));
    for (size_t i = 0; i < list.bins; i++)
        request->counts[i] = (uint64_t)list.count[i];
    request->bins = list.bins;
    request->size = (uint64_t)list.total;
}

static void read_sample(struct interval_request *request, struct words words) {
    const char *last_comma = strrchr(words.word[0], ',');
    request->is_list = words.count != 2 || (last_comma && last_comma[1] == '\0');
    if (request->is_list)
        read_list(request, words);
    else
        read_proportion(request, words);
}

static void settle_method(struct interval_request *request) {
    if (!request->method)
        request->method = request->is_list ? ps_method_find("bonferroni") : default_method;
    if (request->method->simultaneous && !request->is_list)
        cli_usage_error("%s is for all bins at once; give every bin's count, as in %s,%s",
                        request->method->name, DIGITS(request->counts[0]),
                        DIGITS(request->counts[1]));
}

static double estimate_of(const struct interval_request *request, size_t bin) {
    return (double)request->counts[bin] / (double)request->size;
}

static void print_json_bin(struct json *json, const struct interval_request *request, size_t bin,
                           struct ps_interval interval) {
    json_count(json, "count", request->counts[bin]);
    json_number(json, "estimate", estimate_of(request, bin));
    json_number(json, "low", interval.low);
    json_number(json, "high", interval.high);
}

static void print_json(const struct interval_request *request,
                       const struct ps_interval *intervals) {
    struct json json = {0};
    json_object(&json, NULL);
    json_string(&json, "method", request->method->name);
    json_bool(&json, "simultaneous", request->method->simultaneous);
    json_number(&json, "confidence", request->confidence);
    json_count(&json, "total", request->size);
    if (request->is_list) {
        json_list(&json, "intervals");
        for (size_t i = 0; i < request->bins; i++) {
            json_object(&json, NULL);
            print_json_bin(&json, request, i, intervals[i]);
            json_end(&json);
        }
        json_end(&json);
    } else {
        print_json_bin(&json, request, 0, intervals[0]);
    }
    json_end(&json);
}

static void print_text(const struct interval_request *request,
                       const struct ps_interval *intervals) {
    const struct ps_method *method = request->method;
    if (!request->is_list) {
        printf("%s of %s is %s\n%.13g%% %s interval: %s to %s\n", GROUPED(request->counts[0]),
               GROUPED(request->size), FIGURE(estimate_of(request, 0), 10),
               100 * request->confidence, method->title, FIGURE(intervals[0].low, 10),
               FIGURE(intervals[0].high, 10));
        return;
    }
    printf("%.13g%% %s intervals for a sample of %s, %s\n", 100 * request->confidence,
           method->title, GROUPED(request->size),
           method->simultaneous ? "for all bins at once" : "for each bin alone");
    int width = MAX((int)strlen(GROUPED(request->size)), (int)strlen("count"));
    printf("bin  %*s  %-15s  %-15s  high\n", width, "count", "share", "low");
    for (size_t i = 0; i < request->bins; i++)
        printf("%3zu  %*s  %-15s  %-15s  %s\n", i + 1, width, GROUPED(request->counts[i]),
               FIGURE(estimate_of(request, i), 10), FIGURE(intervals[i].low, 10),
               FIGURE(intervals[i].high, 10));
}

static const char help[] =
    "Give a confidence interval for X successes in N trials, or for every bin of a "
    "sample with counts C1,C2,...\v"
    "Samples go up to 10^12. Sison-Glaz takes samples up to 10^9 and a confidence up "
    "to 0.9999. If you give a list of counts and a method for one proportion, each bin is treated "
    "alone.\n\n"
    "Examples:\n"
    "  puzzlestat interval 81 263\n"
    "  puzzlestat interval 2 260 --method wilson --confidence 99%\n"
    "  puzzlestat interval 91,49,37,43 --json";

static int run(int argc, char **argv) {
    struct interval_request request = {.confidence = DEFAULT_CONFIDENCE};
    const struct flag flags[] = {
        FLAG_METHOD(
            &request.method,
            "For one proportion: clopper-pearson (the default), or anytime, which holds however "
            "often you "
            "look as a sample grows. For all bins at once: bonferroni (the default for a list). "
            "These three contain the truth at least as often as the confidence says. The "
            "approximations are wilson, jeffreys, "
            "agresti-coull and wald, and for all bins goodman, quesenberry-hurst and sison-glaz"),
        FLAG_CONFIDENCE(&request.confidence, "How often the interval must contain the truth, from "
                                             "0.5 to 0.999999999 (default 0.95)"),
        FLAG_JSON(&request.json),
        {0},
    };
    struct words arguments = cli_read(argc, argv, flags, "X N\nC1,C2,...", help);
    if (arguments.count == 0)
        cli_usage_error("give X and N, as in '81 263', or a list of counts, as in '91,49,37'");
    read_sample(&request, arguments);
    settle_method(&request);

    struct error error;
    struct ps_interval intervals[PS_MAX_BINS];
    if (!method_check(request.method, request.size, request.confidence, &error) ||
        !stats_succeeded(ps_intervals(request.method, request.counts, request.bins,
                                      request.confidence, intervals),
                         &error))
        return cli_fail(&error);
    (request.json ? print_json : print_text)(&request, intervals);
    return STATUS_OK;
}

const struct command interval_command = {
    .name = "interval",
    .summary = "give confidence intervals for a proportion or for all bins",
    .run = run,
};
