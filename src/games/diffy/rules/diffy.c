#include "games/diffy/rules/diffy.h"

#include "base/text.h"

ps_diffy ps_diffy_next(ps_diffy diffy) {
    const uint64_t *at = diffy.entry;
    return (ps_diffy){{diffy_distance(at[0], at[1]), diffy_distance(at[1], at[2]),
                       diffy_distance(at[2], at[3]), diffy_distance(at[3], at[0])}};
}

bool ps_diffy_is_zero(ps_diffy diffy) {
    return (diffy.entry[0] | diffy.entry[1] | diffy.entry[2] | diffy.entry[3]) == 0;
}

/* In plain variables, which compilers keep in registers. */
int ps_diffy_length(ps_diffy diffy) {
    uint64_t a = diffy.entry[0];
    uint64_t b = diffy.entry[1];
    uint64_t c = diffy.entry[2];
    uint64_t d = diffy.entry[3];
    int turns = 0;
    for (; (a | b | c | d) != 0; turns++) {
        uint64_t first = a;
        a = diffy_distance(a, b);
        b = diffy_distance(b, c);
        c = diffy_distance(c, d);
        d = diffy_distance(d, first);
    }
    return turns;
}

ps_count diffy_members(struct diffy_range range) {
    ps_count values = (ps_count)range.span + 1;
    return range.span > PS_DIFFY_SPAN_MAX ? 0 : values * values * values * values;
}

ps_diffy diffy_at(struct diffy_range range, uint64_t index) {
    ps_diffy diffy;
    for (int i = 3; i >= 0; i--) {
        diffy.entry[i] = range.min + index % (range.span + 1);
        index /= range.span + 1;
    }
    return diffy;
}

uint64_t diffy_largest(ps_diffy diffy) {
    uint64_t largest = 0;
    for (int i = 0; i < 4; i++)
        largest = MAX(largest, diffy.entry[i]);
    return largest;
}

ps_diffy diffy_sum(ps_diffy a, ps_diffy b) {
    for (int i = 0; i < 4; i++)
        a.entry[i] += b.entry[i];
    return a;
}

ps_diffy diffy_shifted(ps_diffy diffy, uint64_t amount) {
    return diffy_sum(diffy, (ps_diffy){{amount, amount, amount, amount}});
}

int diffy_compare(ps_diffy a, ps_diffy b) {
    for (int i = 0; i < 4; i++)
        if (a.entry[i] != b.entry[i])
            return a.entry[i] < b.entry[i] ? -1 : 1;
    return 0;
}

ps_diffy diffy_canonical(ps_diffy diffy) {
    uint64_t largest = diffy_largest(diffy);
    ps_diffy first = diffy;
    for (int symmetry = 1; symmetry < DIFFY_SYMMETRIES; symmetry++) {
        int stride = symmetry & 4 ? 3 : 1;
        ps_diffy image;
        for (int i = 0; i < 4; i++) {
            uint64_t entry = diffy.entry[(symmetry + i * stride) % 4];
            image.entry[i] = symmetry & 8 ? largest - entry : entry;
        }
        if (diffy_compare(image, first) < 0)
            first = image;
    }
    return first;
}

char *diffy_name(ps_diffy diffy, char name[DIFFY_NAME]) {
    return string_format(name, DIFFY_NAME, "(%s, %s, %s, %s)", DIGITS(diffy.entry[0]),
                         DIGITS(diffy.entry[1]), DIGITS(diffy.entry[2]), DIGITS(diffy.entry[3]));
}
