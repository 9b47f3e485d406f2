/* A population of the boards and deals that a user listed. */
#include <inttypes.h>

#include "games/b4/populations/entry.h"
#include "games/b4/populations/population.h"

/* What a walk along the list has met. */
struct list_summary {
    uint64_t boards, deals;
    int size, chips; /* the most */
    ps_count hash;   /* FNV-1a in 128 bits */
};

static void hash_byte(ps_count *hash, unsigned byte) {
    *hash = (*hash ^ (byte & 0xff)) * ((ps_count)1 << 88 | 0x13b);
}

static void note_board(struct list_summary *summary, uint32_t deal,
                       const struct ps_b4_board *board) {
    for (int shift = 0; shift < 32; shift += 8)
        hash_byte(&summary->hash, deal >> shift);
    hash_byte(&summary->hash, (unsigned)board->size);
    int chips = 0;
    for (int i = 0; i < board->size * board->size; i++) {
        hash_byte(&summary->hash, (unsigned char)board->cell[i]);
        chips += board->cell[i] != PS_B4_EMPTY;
    }
    summary->boards++;
    summary->deals += deal != 0;
    summary->size = MAX(summary->size, board->size);
    summary->chips = MAX(summary->chips, chips);
}

static bool note_entry(struct list_summary *summary, const struct b4_rules *rules, const char *text,
                       bool only_deals, struct error *error) {
    struct b4_entry entry;
    if (only_deals && !b4_names_a_deal(text))
        return FAIL(error, STATUS_BAD_INPUT,
                    "'%.40s' is not a deal's number; boards go under 'boards'", text);
    if (!b4_entry_parse(text, summary->boards, &entry, error))
        return false;
    for (uint32_t i = 0; i < entry.count; i++) {
        struct ps_b4_board board;
        uint32_t deal = b4_entry_board(&entry, i, rules->size, rules->colours, &board);
        note_board(summary, deal, &board);
    }
    return true;
}

bool b4_configure_listed(struct population *population, struct b4_rules *rules, bool only_deals,
                         struct error *error) {
    struct member_list *list = population->list;
    struct list_summary summary = {.hash = (ps_count)0x6c62272e07bb0142 << 64 | 0x62b821756295c58d};
    for (struct list_entry *entry = list->entries; entry < list->entries + list->count; entry++) {
        entry->first = summary.boards;
        if (!note_entry(&summary, rules, entry->text, only_deals, error)) {
            list->fault = entry;
            return false;
        }
    }
    rules->listed = summary.deals == summary.boards ? LISTED_DEALS : LISTED_BOARDS;
    rules->kind.size = summary.size;
    rules->kind.chips = summary.chips;
    if (summary.deals == 0)
        rules->size = summary.size;
    population->noun = rules->listed == LISTED_DEALS ? "deal" : "board";
    population->members = summary.boards;
    population->draw_top = summary.boards - 1;
    string_format(population->key, sizeof population->key,
                  "b4 motion=%s list=%" PRIu64 ":%016" PRIx64 "%016" PRIx64,
                  ps_b4_motion_name(rules->motion), summary.boards, (uint64_t)(summary.hash >> 64),
                  (uint64_t)summary.hash);
    return true;
}
