#include "games/b4/listed.h"

#include <inttypes.h>

#include "games/b4/entry.h"

/* What a walk along the list has met. */
struct list_survey {
    uint64_t boards, deals;
    int size, chips; /* the most */
    ps_count hash;   /* FNV-1a in 128 bits */
};

static void hash_byte(ps_count *hash, unsigned byte) {
    *hash = (*hash ^ (byte & 0xff)) * ((ps_count)1 << 88 | 0x13b);
}

static void note_board(struct list_survey *survey, uint32_t deal, const struct ps_b4_board *board) {
    for (int shift = 0; shift < 32; shift += 8)
        hash_byte(&survey->hash, deal >> shift);
    hash_byte(&survey->hash, (unsigned)board->size);
    int chips = 0;
    for (int i = 0; i < board->size * board->size; i++) {
        hash_byte(&survey->hash, (unsigned char)board->cell[i]);
        chips += board->cell[i] != PS_B4_EMPTY;
    }
    survey->boards++;
    survey->deals += deal != 0;
    survey->size = MAX(survey->size, board->size);
    survey->chips = MAX(survey->chips, chips);
}

static bool note_entry(struct list_survey *survey, const struct b4_rules *rules, const char *text,
                       bool only_deals, struct error *error) {
    struct b4_entry entry;
    if (only_deals && !b4_names_a_deal(text))
        return FAIL(error, STATUS_BAD_INPUT,
                    "'%.40s' is not a deal's number; boards go under 'boards'", text);
    if (!b4_entry_parse(text, survey->boards, &entry, error))
        return false;
    for (uint32_t i = 0; i < entry.count; i++) {
        struct ps_b4_board board;
        uint32_t deal = b4_entry_board(&entry, i, rules->size, rules->colours, &board);
        note_board(survey, deal, &board);
    }
    return true;
}

bool b4_configure_listed(struct population *population, struct b4_rules *rules, bool only_deals,
                         struct error *error) {
    struct member_list *list = population->list;
    struct list_survey survey = {.hash = (ps_count)0x6c62272e07bb0142 << 64 | 0x62b821756295c58d};
    for (struct list_entry *entry = list->entries; entry < list->entries + list->count; entry++) {
        entry->first = survey.boards;
        if (!note_entry(&survey, rules, entry->text, only_deals, error)) {
            list->fault = entry;
            return false;
        }
    }
    rules->listed = survey.deals == survey.boards ? LISTED_DEALS : LISTED_BOARDS;
    rules->kind.size = survey.size;
    rules->kind.chips = survey.chips;
    if (survey.deals == 0)
        rules->size = survey.size;
    population->noun = rules->listed == LISTED_DEALS ? "deal" : "board";
    population->members = survey.boards;
    population->draw_top = survey.boards - 1;
    string_format(population->key, sizeof population->key,
                  "b4 motion=%s list=%" PRIu64 ":%016" PRIx64 "%016" PRIx64,
                  ps_b4_motion_name(rules->motion), survey.boards, (uint64_t)(survey.hash >> 64),
                  (uint64_t)survey.hash);
    return true;
}

uint32_t b4_board_in_list(const struct member_list *list, const struct b4_rules *rules,
                          uint64_t index, struct ps_b4_board *board) {
    const struct list_entry *written = member_list_find(list, index);
    struct b4_entry entry;
    struct error error;
    b4_entry_parse(written->text, 0, &entry, &error); /* it passed when it was configured */
    return b4_entry_board(&entry, (uint32_t)(index - written->first), rules->size, rules->colours,
                          board);
}
