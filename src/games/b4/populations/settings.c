#include "games/b4/populations/settings.h"

#include "base/format.h"
#include "games/b4/populations/population.h"

/* What narrows nothing is left out, so that full boards of two sizes differ in size alone. */
static void write_kind(const struct b4_kind *kind, struct setting_texts *texts) {
    const uint32_t *weight = kind->weight;
    if (kind->freedom != ANY_FREEDOM)
        SET_TEXT(texts, KEY_FREEDOM, "%s", ps_b4_freedom_name((enum ps_b4_freedom)kind->freedom));
    if (!b4_kind_is_full(kind))
        SET_TEXT(texts, KEY_CHIPS, "%d", kind->chips);
    if (!b4_kind_is_even(kind))
        SET_TEXT(texts, KEY_MIX, "Y:%u R:%u B:%u C:%u", weight[0], weight[1], weight[2], weight[3]);
}

void b4_canonical_settings(const struct population *population, struct setting_texts *texts) {
    struct b4_rules rules = b4_rules_of(population);
    uint64_t last_deal = rules.first_deal + (uint64_t)population->members - 1;
    SET_TEXT(texts, KEY_SIZE, "%d", rules.size);
    SET_TEXT(texts, KEY_MOTION, "%s", ps_b4_motion_name(rules.motion));
    SET_TEXT(texts, KEY_COLOURS, "%s", rules.colours);
    SET_TEXT(texts, KEY_MAX_STATES, "%s", DIGITS(population->cap));
    if (rules.listed)
        return;
    write_kind(&rules.kind, texts);
    if (!rules.first_deal)
        SET_TEXT(texts, KEY_BOARDS, "all");
    else if (last_deal == rules.first_deal)
        SET_TEXT(texts, KEY_DEALS, "%s", DIGITS(last_deal));
    else
        SET_TEXT(texts, KEY_DEALS, "%s-%s", DIGITS(rules.first_deal), DIGITS(last_deal));
}
