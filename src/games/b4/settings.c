#include "games/b4/settings.h"

#include "base/format.h"
#include "games/b4/population.h"

void b4_spell(const struct population *population, struct spelling *spelling) {
    struct b4_rules rules = b4_rules_of(population);
    uint64_t last_deal = rules.first_deal + (uint64_t)population->members - 1;
    SPELL(spelling, KEY_SIZE, "%d", rules.size);
    SPELL(spelling, KEY_MOTION, "%s", ps_b4_motion_name(rules.motion));
    SPELL(spelling, KEY_COLOURS, "%s", rules.colours);
    SPELL(spelling, KEY_MAX_STATES, "%s", DIGITS(population->cap));
    if (!rules.first_deal)
        SPELL(spelling, KEY_BOARDS, "all");
    else if (last_deal == rules.first_deal)
        SPELL(spelling, KEY_DEALS, "%s", DIGITS(last_deal));
    else
        SPELL(spelling, KEY_DEALS, "%s-%s", DIGITS(rules.first_deal), DIGITS(last_deal));
}
