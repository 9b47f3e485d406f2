/* B4 as an entry in the registry of games. */
#include "games/b4/commands/commands.h"
#include "games/b4/findings.h"
#include "games/b4/measures/measures.h"
#include "games/b4/measures/scratch.h"
#include "games/b4/page/page.h"
#include "games/b4/populations/entry.h"
#include "games/b4/populations/members.h"

extern const char embedded_b4_starter_yaml[];

static bool configure(struct population *population, const char *const *values, bool exact,
                      int *blame, struct error *error) {
    if (!b4_configure(population, values, exact, blame, error))
        return false;
    bool has_length = !values[KEY_LENGTH] || strcmp(values[KEY_LENGTH], "true") == 0;
    population->measures[0] = has_length ? &b4_length : b4_outcome(population);
    for (int rating = 0; rating < B4_RATING_COUNT; rating++)
        population->measures[1 + rating] = &b4_rating_measures[rating];
    return true;
}

static void canonical_settings(const struct population *population, struct setting_texts *texts) {
    b4_canonical_settings(population, texts);
    if (population->measures[0]->only_outcome)
        SET_TEXT(texts, KEY_LENGTH, "false");
}

static const struct command *const commands[] = {
    &b4_deal_command, &b4_solve_command, &b4_rate_command,
    &b4_find_command, &b4_pack_command,  &b4_replay_command,
    &b4_play_command, &b4_page_command,  NULL};

const struct game b4_game = {
    .name = "b4",
    .about = "B4 is a puzzle in which you slide coloured chips off a board. A deal is a numbered "
             "board. A board's length is the fewest moves that clear it.",
    .keys = {[KEY_SIZE] = "size",
             [KEY_DEALS] = "deals",
             [KEY_BOARDS] = "boards",
             [KEY_MOTION] = "motion",
             [KEY_COLOURS] = "colours",
             [KEY_MAX_STATES] = "max_states",
             [KEY_FREEDOM] = "freedom",
             [KEY_CHIPS] = "chips",
             [KEY_MIX] = "mix",
             [KEY_BOARDS_FILE] = "boards_file",
             [KEY_LENGTH] = "length"},
    .configure = configure,
    .canonical_settings = canonical_settings,
    .key_forms = {[KEY_DEALS] = FORM_LIST,
                  [KEY_BOARDS] = FORM_LIST,
                  [KEY_MIX] = FORM_PAIRS,
                  [KEY_BOARDS_FILE] = FORM_FILE,
                  [KEY_LENGTH] = FORM_FLAG},
    .list_headings = b4_list_headings,
    .workload = b4_workload,
    .member_at = b4_member_at,
    .name_member = b4_name_member,
    .draw = b4_draw,
    .facet_title = "freedom",
    .facets = {[PS_B4_NONE] = "none",
               [PS_B4_HORIZONTAL] = "horizontal",
               [PS_B4_VERTICAL] = "vertical",
               [PS_B4_BOTH] = "both"},
    .facet_of = b4_freedom_of,
    .tables_new = b4_tables_new,
    .tables_free = b4_tables_free,
    .scratch_new = b4_scratch_new,
    .scratch_free = b4_scratch_free,
    .thread_bytes = b4_thread_bytes,
    .list_limit = 10000000,
    .lists_samples = true,
    .row_bytes = 73,
    .commands = commands,
    .starter = embedded_b4_starter_yaml,
    .scale_key = "size",
    .scale_name = "Board size",
    .cap_key = "max_states",
    .findings = b4_findings,
    .picture = b4_picture,
    .page_name = B4_PAGE_NAME,
    .page = b4_page,
};
