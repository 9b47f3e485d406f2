/* puzzlestat plan: how large a sample must be to reflect a census. */
#include <math.h>
#include <stdio.h>

#include "base/format.h"
#include "cli/commands.h"
#include "command/count_list.h"
#include "command/flags.h"
#include "command/json.h"
#include "stats/chance.h"
#include "stats/methods.h"

struct plan_request {
    struct count_list census;
    double tolerance, confidence;
    uint64_t size; /* whose chance is asked for; 0 for none */
    bool json;
};

struct plan_answer {
    struct ps_plan plan;
    struct ps_chance chance;
};

static void print_json(const struct plan_request *request, const struct plan_answer *answer) {
    struct json json = {0};
    json_object(&json, NULL);
    json_number(&json, "tolerance", request->tolerance);
    json_number(&json, "confidence", request->confidence);
    json_count(&json, "first", answer->plan.first);
    json_count(&json, "safe", answer->plan.safe);
    json_bool(&json, "exact", answer->plan.exact);
    json_count(&json, "thompson", answer->plan.thompson);
    if (request->size > 0) {
        json_count(&json, "n", request->size);
        json_number(&json, "chance", answer->chance.value);
        json_bool(&json, "chance_exact", answer->chance.exact);
    }
    json_end(&json);
}

static const char *mark_of(bool exact) {
    return exact ? "" : " (approximate)";
}

static void print_size(const char *name, uint64_t size, const char *meaning, const char *mark) {
    printf("%-8s  %18s  %s%s\n", name, GROUPED(size), meaning, mark);
}

static char *format_chance(const struct plan_request *request, struct ps_chance chance,
                           char text[NUMBER_TEXT]) {
    struct shares shares;
    int decimals = chance.exact ? 10 : 4;
    double last = pow(10, -decimals);
    double value = shares_init(&shares, request->census.count, request->census.bins)
                       ? chance_hedged(&shares, request->size, request->tolerance, chance.value)
                       : chance.value;
    double shown = value == 0 || value == 1 ? value : fmax(last, fmin(value, 1 - last));
    return string_format(text, NUMBER_TEXT, "%s%s",
                         value < shown   ? "<"
                         : value > shown ? ">"
                                         : "",
                         FIXED(shown, decimals));
}

static void print_text(const struct plan_request *request, const struct plan_answer *answer) {
    const struct ps_plan *plan = &answer->plan;
    printf("Draw %s%s or more, and every bin is within %.15g of the truth at least %.13g%% of the "
           "time.\n\n",
           plan->exact ? "" : "about ", GROUPED(plan->safe), request->tolerance,
           100 * request->confidence);
    print_size("safe", plan->safe, "every size from here on is enough", mark_of(plan->exact));
    print_size("first", plan->first, "the least size that is enough", mark_of(plan->exact));
    print_size("thompson", plan->thompson, "a textbook estimate, for when the shares are not known",
               "");
    if (request->size > 0)
        printf("%-8s  %18s  that a sample of %s is within the tolerance%s\n", "chance",
               format_chance(request, answer->chance, NUMBER_BUFFER), GROUPED(request->size),
               mark_of(answer->chance.exact));
}

static const char help[] =
    "Find how large a sample must be for its share in every bin to be near the true share. A bin "
    "is one group of outcomes. C1,C2,... are the true counts, shares or percentages of the bins.\v"
    "The chance that a sample is near enough does not rise steadily with its size, so there are "
    "two answers. 'first' is the least size that "
    "reaches the confidence, and 'safe' the least from which every larger size does. "
    "Both are exact, unless they are marked as approximate. That happens only at tolerances below "
    "0.001.\n\n"
    "Examples:\n"
    "  puzzlestat plan 1320,5720,1152,1440,368\n"
    "  puzzlestat plan 81.92%,18.08% --tolerance 0.05 --n 1000 --json";

static int run(int argc, char **argv) {
    struct plan_request request = {.tolerance = DEFAULT_TOLERANCE,
                                   .confidence = DEFAULT_CONFIDENCE};
    const struct flag flags[] = {
        FLAG_SHARE(
            "tolerance", &request.tolerance, PS_MIN_TOLERANCE, PS_MAX_TOLERANCE,
            "How far each bin's share may be from the truth, from 0.000001 to 0.5 (default 0.01)"),
        FLAG_CONFIDENCE(
            &request.confidence,
            "How often all bins must be that near, from 0.5 to 0.999999999 (default 0.95)"),
        FLAG_WHOLE("n", &request.size, 1, PS_MAX_SAMPLE, "Also give the chance for a sample of N"),
        FLAG_JSON(&request.json),
        {0},
    };
    struct words arguments = cli_read(argc, argv, flags, "C1,C2,...", help);
    if (arguments.count == 0)
        cli_usage_error("give the population's count in each bin, as in 'plan 8192,1808'");
    census_list_read(&request.census, arguments);

    const struct count_list *census = &request.census;
    struct plan_answer answer = {0};
    enum ps_stats_status status = ps_plan(census->count, census->bins, request.tolerance,
                                          request.confidence, NULL, &answer.plan);
    if (status == PS_STATS_OK && request.size > 0)
        status = ps_chance_within(census->count, census->bins, request.size, request.tolerance,
                                  &answer.chance);
    struct error error;
    if (!stats_succeeded(status, &error))
        return cli_fail(&error);
    (request.json ? print_json : print_text)(&request, &answer);
    return STATUS_OK;
}

const struct command plan_command = {
    .name = "plan",
    .summary = "find how large a sample must be",
    .run = run,
};
