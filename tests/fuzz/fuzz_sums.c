/* Saved sums come from a file that anyone may have edited. Any text is read or refused, what is
 * read can be analysed further, and it reads the same once it is written again. The first byte says
 * which sums they are. */
#include "analysis/replicates.h"
#include "config/config.h"
#include "fuzz.h"

enum { SIZE = 5 };

static const char STUDY[] =
    "experiments: {a: {game: diffy, bins: [0-3, 4, 5+], sample: {sizes: 5}}}";

struct pool {
    struct tally tally;
    struct examples examples;
};

static bool serialize_pool(struct serializer serializer, struct pool *pool) {
    struct error error;
    serialize_tally(&serializer, &pool->tally);
    serialize_examples(&serializer, &pool->examples);
    bool ok = serializer_end(&serializer, &error);
    REQUIRE(ok || is_one_line(error.text));
    return ok;
}

static void read_pool(const char *text) {
    struct pool pool[2] = {0};
    struct text written[2] = {0};
    if (serialize_pool((struct serializer){.in = text}, &pool[0])) {
        REQUIRE(serialize_pool((struct serializer){.out = &written[0]}, &pool[0]));
        REQUIRE(serialize_pool((struct serializer){.in = written[0].data}, &pool[1]));
        REQUIRE(serialize_pool((struct serializer){.out = &written[1]}, &pool[1]));
        REQUIRE(strcmp(written[0].data, written[1].data) == 0);
    }
    for (int i = 0; i < 2; i++) {
        tally_free(&pool[i].tally);
        text_free(&written[i]);
    }
}

static void read_size(const char *text, const struct config *config, bool exact) {
    const struct experiment *experiment = config->experiments;
    struct analysis analysis = {.experiment = experiment,
                                .measurement = experiment->measurement,
                                .statistics = &config->statistics,
                                .checks = 1,
                                .exact = exact};
    struct error error;
    for (int value = 1; value <= SIZE; value++)
        REQUIRE(tally_add(&analysis.tally, 0, value, 1, &error));
    REQUIRE(analysis_prepare(&analysis, &error));
    struct scheme_analysis *scheme =
        scheme_analysis_new(&analysis, experiment->measurement->schemes[0], &error);
    REQUIRE(scheme);
    struct size_sums *sums = size_sums_new(&analysis, scheme, SIZE, &error);
    REQUIRE(sums);
    struct serializer serializer = {.in = text};
    size_sums_serialize(sums, &serializer);
    struct sample_analysis sample;
    bool ok = serializer_end(&serializer, &error) &&
              size_sums_add(sums, 1, 1, &analysis.tally, &sample, &error) &&
              size_sums_conclude(sums, &error);
    REQUIRE(ok || is_one_line(error.text));
    size_sums_free(sums);
    scheme_analysis_free(scheme);
    analysis_free(&analysis);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static struct config config;
    if (!config.experiments)
        REQUIRE(config_parse(&config, "a.yaml", STUDY, strlen(STUDY), &(struct error){0}));
    char *text = input_string(data, size);
    if (text[0] == 'p')
        read_pool(text + 1);
    else if (text[0])
        read_size(text + 1, &config, text[0] == 'e');
    free(text);
    return 0;
}
