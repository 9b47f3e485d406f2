/* puzzlestat diffy limit: the share of each length as the range grows without end. */
#include <stdio.h>
#include <stdlib.h>

#include "base/format.h"
#include "command/flags.h"
#include "command/json.h"
#include "games/diffy/census/limits.h"
#include "games/diffy/commands/commands.h"

/* The longest fraction has under 200 digits. */
enum { FRACTION_TEXT = 256 };

static const char help[] = "Shows what share of all Diffys has each length, in the limit as the "
                           "range of the entries grows without end. The shares are exact "
                           "fractions. It also gives the limit of the mean length.\v"
                           "Examples:\n"
                           "  puzzlestat diffy limit\n"
                           "  puzzlestat diffy limit --turns 100 --json";

/* GMP would abort when memory runs out. */
static void *gmp_allocate(size_t size) {
    return must_have(malloc(size));
}

static void *reallocate(void *memory, size_t old_size, size_t size) {
    (void)old_size;
    return must_have(realloc(memory, size));
}

/* By way of decimals, since mpq_get_d rounds down. */
static double nearest_double(const mpq_t fraction) {
    mpf_t number;
    mpf_init2(number, 192);
    mpf_set_q(number, fraction);
    char digits[64];
    gmp_snprintf(digits, sizeof digits, "%.40Fe", number);
    mpf_clear(number);
    return strtod(digits, NULL);
}

static char *fraction_text(const mpq_t fraction, char text[FRACTION_TEXT]) {
    gmp_snprintf(text, FRACTION_TEXT, "%Qd", fraction);
    return text;
}

static void print_json(const struct limit_fractions *limits, int turns) {
    struct json json = {0};
    json_object(&json, NULL);
    json_list(&json, "lengths");
    for (int length = LIMIT_SHORTEST; length <= turns; length++) {
        char text[FRACTION_TEXT];
        json_object(&json, NULL);
        json_count(&json, "length", (ps_count)length);
        json_string(&json, "fraction", fraction_text(limits->share[length], text));
        json_number(&json, "share", nearest_double(limits->share[length]));
        json_end(&json);
    }
    json_end(&json);
    json_number(&json, "mean", nearest_double(limits->mean));
    json_end(&json);
}

static void print_text(const struct limit_fractions *limits, int turns) {
    printf("Length  %-11s  Fraction\n", "Share");
    for (int length = LIMIT_SHORTEST; length <= turns; length++) {
        char text[FRACTION_TEXT];
        printf("%6d  %-11s  %s\n", length, FIGURE(nearest_double(limits->share[length]), 6),
               fraction_text(limits->share[length], text));
    }
    printf("\nThese are the limits of the shares as the range of the entries grows without "
           "end.\nThe shares of lengths 0 to 3 tend to 0. The mean length tends to %.15f turns.\n",
           nearest_double(limits->mean));
}

static int run(int argc, char **argv) {
    uint64_t turns = 20;
    bool json = false;
    const struct flag flags[] = {
        FLAG_WHOLE("turns", &turns, LIMIT_SHORTEST, LIMIT_LONGEST,
                   "The longest length to show, from 4 to 107 (default: 20)"),
        FLAG_JSON(&json),
        {0},
    };
    struct words arguments = cli_read(argc, argv, flags, NULL, help);
    if (arguments.count > 0)
        cli_usage_error("unexpected argument '%s'; write the longest length as --turns 30",
                        arguments.word[0]);
    mp_set_memory_functions(gmp_allocate, reallocate, NULL);
    struct limit_fractions limits;
    limit_fractions_init(&limits);
    (json ? print_json : print_text)(&limits, (int)turns);
    limit_fractions_clear(&limits);
    return STATUS_OK;
}

const struct command diffy_limit_command = {
    .name = "diffy limit",
    .summary = "give the share of each length as the range grows without end",
    .run = run,
};
