/* A config is either refused with its path and a cause, or keeps the promises of config.h and reads
 * the same from its stored text. */
#include <unistr.h>

#include "config/config.h"
#include "config/limits.h"
#include "fuzz.h"
#include "puzzlestat/stats.h"

#define PATH "folder/study.yaml"

static void describe_scheme(struct text *out, const struct scheme *scheme) {
    REQUIRE(is_one_line(scheme->name) && (scheme->kind == SCHEME_FIXED) == (scheme->count > 0));
    text_printf(out, "%s %d %zu\n", scheme->name, (int)scheme->kind, scheme->wanted);
    for (const struct bin *bin = scheme->bin; bin < scheme->bin + scheme->count; bin++)
        text_printf(out, "%s %s %s\n", bin->label, DIGITS(bin->low), DIGITS(bin->high));
}

static void describe_experiment(struct text *out, const struct experiment *experiment) {
    REQUIRE(is_one_line(experiment->name) && strlen(experiment->name) <= CONFIG_NAME_LIMIT);
    REQUIRE(experiment->measurement_count > 0 &&
            (experiment->exact || experiment->size_count > 0 || experiment->until));
    REQUIRE(experiment->replicates >= 1 && experiment->replicates <= REPLICATE_LIMIT);
    text_printf(out, "%s %d %s %d %d\n", experiment->name, experiment->line,
                experiment->population.key, experiment->exact, (int)experiment->rng);
    text_printf(out, "%s %s %s %s\n", DIGITS(experiment->population.cap),
                DIGITS(experiment->list_limit), DIGITS(experiment->replicates),
                DIGITS(experiment->seed));
    for (size_t i = 0; i < experiment->size_count; i++) {
        uint64_t size = experiment->sizes[i];
        REQUIRE(size > (i > 0 ? experiment->sizes[i - 1] : 0) && size <= PS_MAX_SAMPLE);
        text_printf(out, "%s\n", DIGITS(size));
    }
    for (size_t m = 0; m < experiment->measurement_count; m++) {
        const struct measurement *measurement = &experiment->measurement[m];
        REQUIRE(measurement->scheme_count > 0);
        text_puts(out, measurement->measure->name);
        for (size_t i = 0; i < measurement->scheme_count; i++)
            describe_scheme(out, measurement->schemes[i]);
    }
}

static void describe(struct text *out, const struct config *config) {
    const struct statistics *statistics = &config->statistics;
    REQUIRE(config->experiment_count > 0 && ps_method_find(statistics->interval));
    text_printf(out, "%s\n%s\n%s\n%a %a %s %s\n", config->text, config->database, config->reports,
                statistics->confidence, statistics->tolerance, statistics->interval,
                statistics->test);
    for (size_t i = 0; i < config->experiment_count; i++) {
        describe_experiment(out, &config->experiments[i]);
        for (size_t j = 0; j < i; j++)
            REQUIRE(strcmp(config->experiments[i].name, config->experiments[j].name) != 0);
    }
    REQUIRE(!u8_check((const uint8_t *)out->data, out->length));
}

static void check_round_trip(const struct config *config) {
    struct config again;
    struct error error;
    REQUIRE(config_parse(&again, PATH, config->text, strlen(config->text), &error));
    struct text first = {0};
    struct text second = {0};
    describe(&first, config);
    describe(&second, &again);
    REQUIRE(strcmp(first.data, second.data) == 0);
    text_free(&first);
    text_free(&second);
    config_free(&again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct config config;
    struct error error;
    if (config_parse(&config, PATH, (const char *)data, size, &error)) {
        check_round_trip(&config);
    } else {
        REQUIRE(is_refusal(&error));
        REQUIRE(strncmp(error.text, PATH ":", strlen(PATH ":")) == 0);
        REQUIRE(strtol(error.text + strlen(PATH ":"), NULL, 10) >= 1);
    }
    config_free(&config);
    return 0;
}
