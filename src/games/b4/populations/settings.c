#include "games/b4/populations/settings.h"

#include "base/format.h"
#include "games/b4/populations/population.h"

/* What narrows nothing is left out, so that full boards of two sizes differ in size alone. */
static void spell_kind(const struct b4_kind *kind, struct spelling *spelling) {
    const uint32_t *weight = kind->weight;
    if (kind->freedom != ANY_FREEDOM)
        SPELL(spelling, KEY_FREEDOM, "%s", ps_b4_freedom_name((enum ps_b4_freedom)kind->freedom));
    if (!b4_kind_is_full(kind))
        SPELL(spelling, KEY_CHIPS, "%d", kind->chips);
    if (!b4_kind_is_even(kind))
        SPELL(spelling, KEY_MIX, "Y:%u R:%u B:%u C:%u", weight[0], weight[1], weight[2], weight[3]);
}

void b4_spell(const struct population *population, struct spelling *spelling) {
    struct b4_rules rules = b4_rules_of(population);
    uint64_t last_deal = rules.first_deal + (uint64_t)population->members - 1;
    SPELL(spelling, KEY_SIZE, "%d", rules.size);
    SPELL(spelling, KEY_MOTION, "%s", ps_b4_motion_name(rules.motion));
    SPELL(spelling, KEY_COLOURS, "%s", rules.colours);
    SPELL(spelling, KEY_MAX_STATES, "%s", DIGITS(population->cap));
    if (rules.listed)
        return;
    spell_kind(&rules.kind, spelling);
    if (!rules.first_deal)
        SPELL(spelling, KEY_BOARDS, "all");
    else if (last_deal == rules.first_deal)
        SPELL(spelling, KEY_DEALS, "%s", DIGITS(last_deal));
    else
        SPELL(spelling, KEY_DEALS, "%s-%s", DIGITS(rules.first_deal), DIGITS(last_deal));
}
