#include "games/b4/commands/flags.h"

#include "base/numbers.h"
#include "command/command.h"

int b4_flag_size(const char *text) {
    return (int)cli_whole("--size", text, PS_B4_MIN_SIZE, PS_B4_MAX_SIZE);
}

uint64_t b4_flag_max_states(const char *text) {
    return cli_whole("--max-states", text, 1, PS_B4_MAX_STATES);
}

struct b4_band b4_flag_length(const char *text) {
    uint64_t low;
    uint64_t high;
    struct error error;
    if (!parse_range(text, 1, PS_B4_MAX_LENGTH, &low, &high, &error))
        cli_usage_error("--length: %s", error.text);
    return (struct b4_band){(int)low, (int)high};
}

enum ps_b4_motion b4_flag_motion(const char *text) {
    char fault[PS_B4_FAULT_TEXT];
    enum ps_b4_motion motion;
    if (!ps_b4_motion_parse(text, &motion, fault))
        cli_usage_error("--motion: %s", fault);
    return motion;
}

void b4_flag_colours(const char *text, char colours[PS_B4_COLOURS_TEXT]) {
    char fault[PS_B4_FAULT_TEXT];
    if (!ps_b4_colours_parse(text, colours, fault))
        cli_usage_error("--colours: %s", fault);
}
