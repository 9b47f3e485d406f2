#include "games/b4/commands/flags.h"

#include "base/numbers.h"
#include "games/b4/measures/measures.h"

struct b4_flags b4_default_flags(void) {
    return (struct b4_flags){.size = PS_B4_DEFAULT_SIZE,
                             .options.max_states = PS_B4_DEFAULT_STATES,
                             .colours = PS_B4_CHIPS,
                             .length = {1, PS_B4_MAX_LENGTH}};
}

void b4_read_size(const struct flag *flag, const char *dashed, const char *text) {
    *(int *)flag->place = (int)cli_whole(dashed, text, PS_B4_MIN_SIZE, PS_B4_MAX_SIZE);
}

void b4_read_motion(const struct flag *flag, const char *dashed, const char *text) {
    char fault[PS_B4_FAULT_TEXT];
    if (!ps_b4_motion_parse(text, flag->place, fault))
        cli_usage_error("%s: %s", dashed, fault);
}

void b4_read_colours(const struct flag *flag, const char *dashed, const char *text) {
    char fault[PS_B4_FAULT_TEXT];
    if (!ps_b4_colours_parse(text, flag->place, fault))
        cli_usage_error("%s: %s", dashed, fault);
}

void b4_read_band(const struct flag *flag, const char *dashed, const char *text) {
    uint64_t low;
    uint64_t high;
    struct error error;
    if (!parse_range(text, 1, PS_B4_MAX_LENGTH, &low, &high, &error))
        cli_usage_error("%s: %s", dashed, error.text);
    *(struct b4_band *)flag->place = (struct b4_band){(int)low, (int)high};
}

const char *b4_output_path(struct words arguments) {
    if (arguments.count > 1)
        cli_usage_error(
            "unexpected argument '%s'; give one file to write, and your own boards with --boards",
            arguments.word[1]);
    return arguments.count > 0 ? cli_path("FILE", arguments.word[0]) : NULL;
}

void b4_workers_init(struct b4_workers *workers, const struct b4_flags *flags, int size,
                     bool rating) {
    uint64_t bytes = (rating ? b4_rating_bytes : b4_solving_bytes)(size, flags->options.max_states);
    *workers = (struct b4_workers){
        .options = {.threads = cli_jobs(flags->jobs, bytes), .stop = &workers->stop}};
    progress_attach(&workers->bar, &workers->options);
}
