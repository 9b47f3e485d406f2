#include "games/b4/commands/flags.h"

#include "base/numbers.h"
#include "games/b4/measures/measures.h"

struct b4_flags b4_default_flags(void) {
    return (struct b4_flags){.size = PS_B4_DEFAULT_SIZE,
                             .options.max_states = PS_B4_DEFAULT_STATES,
                             .colours = PS_B4_CHIPS,
                             .length = {1, PS_B4_MAX_LENGTH}};
}

static struct b4_band parse_band(const char *text) {
    uint64_t low;
    uint64_t high;
    struct error error;
    if (!parse_range(text, 1, PS_B4_MAX_LENGTH, &low, &high, &error))
        cli_usage_error("--length: %s", error.text);
    return (struct b4_band){(int)low, (int)high};
}

error_t b4_parse_flag(int key, const char *value, struct b4_flags *flags) {
    char fault[PS_B4_FAULT_TEXT];
    switch (key) {
    case FLAG_LIST:
        flags->list = cli_path("--boards", value);
        break;
    case FLAG_SIZE:
        flags->size = (int)cli_whole("--size", value, PS_B4_MIN_SIZE, PS_B4_MAX_SIZE);
        break;
    case FLAG_MOTION:
        if (!ps_b4_motion_parse(value, &flags->options.motion, fault))
            cli_usage_error("--motion: %s", fault);
        break;
    case FLAG_COLOURS:
        if (!ps_b4_colours_parse(value, flags->colours, fault))
            cli_usage_error("--colours: %s", fault);
        break;
    case FLAG_MAX_STATES:
        flags->options.max_states = cli_whole("--max-states", value, 1, PS_B4_MAX_STATES);
        break;
    case FLAG_LENGTH:
        flags->length = parse_band(value);
        break;
    case FLAG_SEED:
        flags->seed = cli_whole("--seed", value, 0, UINT64_MAX);
        break;
    case FLAG_JOBS:
        flags->jobs = (unsigned)cli_whole("--jobs", value, 1, THREAD_LIMIT);
        break;
    case FLAG_JSON:
        flags->json = true;
        break;
    default:
        return ARGP_ERR_UNKNOWN;
    }
    B4_GIVEN(flags, key) = true;
    return 0;
}

void b4_take_output(const char *word, const char **path) {
    if (*path)
        cli_usage_error("unexpected argument '%s'; give one file to write, and your own boards "
                        "with --boards",
                        word);
    *path = cli_path("FILE", word);
}

void b4_workers_init(struct b4_workers *workers, const struct b4_flags *flags, int size,
                     bool rating) {
    uint64_t bytes = (rating ? b4_rating_bytes : b4_solving_bytes)(size, flags->options.max_states);
    *workers = (struct b4_workers){
        .options = {.threads = cli_jobs(flags->jobs, bytes), .stop = &workers->stop}};
    progress_attach(&workers->bar, &workers->options);
}
