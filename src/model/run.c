#include "model/run.h"

void shard_set_ranges(struct text *text, const bool *flags, uint64_t count, const char *separator) {
    const char *before = "";
    for (uint64_t i = 0; i < count; i++) {
        if (!flags[i])
            continue;
        if (i == 0 || !flags[i - 1])
            text_printf(text, "%s%s", before, DIGITS(i + 1));
        else if (i + 1 == count || !flags[i + 1])
            text_printf(text, "-%s", DIGITS(i + 1));
        before = separator;
    }
}

void shard_set_name(struct text *text, const bool *flags, uint64_t count) {
    text_printf(text, "shard%s ", PLURAL(shard_set_count(flags, count)));
    shard_set_ranges(text, flags, count, ", ");
    text_printf(text, " of %s", DIGITS(count));
}

uint64_t shard_set_count(const bool *flags, uint64_t count) {
    uint64_t set = 0;
    for (uint64_t i = 0; i < count; i++)
        set += flags[i];
    return set;
}
