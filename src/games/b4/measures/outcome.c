/* Whether a board can be solved, without its length.
 *
 * A board is solved if the search or a blind walk clears it, and unsolvable if the search runs out
 * of positions. The order of the two does not matter, so one board tries the search first and a
 * sample tries the walks first. */
#include "base/stop.h"
#include "games/b4/measures/measures.h"
#include "games/b4/measures/scratch.h"
#include "games/b4/populations/members.h"
#include "games/b4/rules/rules.h"

_Static_assert((int)B4_MOST_MOVES < (int)NOTE_TEXT, "every solution must fit a note");

/* The cap counts the positions of the fast search, so even for the plain twin that search decides
 * what is unknown. */
static bool settle(const struct task *task, const struct member *member, struct reading *reading,
                   struct error *error) {
    struct b4_scratch *scratch = task->scratch;
    const struct ps_b4_board board = b4_member_of(member).board;
    struct b4_answer answer;
    b4_solver_watch(scratch->solver, task->stop);
    if (!b4_status_check(b4_settle(scratch->solver, &board, &answer), error))
        return false;
    if (answer.outcome == PS_B4_UNKNOWN && scratch->tables->rules.motion == PS_B4_SLIDE)
        b4_walk_plainly(&board, &answer);
    if (task->plain && answer.outcome != PS_B4_UNKNOWN) {
        const struct ps_b4_options options = b4_plain_options(task);
        enum ps_b4_outcome plain;
        if (!b4_status_check(b4_settle_plainly(&options, &board, &plain), error))
            return false;
        answer.outcome = plain == PS_B4_UNKNOWN ? answer.outcome : plain;
    }
    b4_read_outcome(answer.outcome, 0, answer.moves, reading);
    return true;
}

/* Draws the task's boards from step `first` on, and counts them by freedom. */
static void draw_crowd(const struct task *task, uint64_t first, size_t count,
                       struct b4_crowd *crowd, uint64_t drawn[FACET_LIMIT]) {
    const struct b4_kind kind = b4_rules_of(task->population).kind;
    crowd->size = kind.size;
    crowd->count = 0;
    if (kind.freedom == PS_B4_BOTH && b4_kind_is_full(&kind) && b4_kind_is_even(&kind)) {
        b4_crowd_draw(crowd, &task->stream, first, count);
        drawn[PS_B4_BOTH] += count;
        return;
    }
    struct member members[MEMBER_BATCH];
    for (size_t i = 0; i < count; i++) {
        if (i % MEMBER_BATCH == 0)
            b4_draw(task->population, &task->stream, first + i, MIN(count - i, MEMBER_BATCH),
                    members);
        const struct b4_member own = b4_member_of(&members[i % MEMBER_BATCH]);
        b4_crowd_add(crowd, &own.board, (uint16_t)i);
        drawn[ps_b4_freedom_of(&own.board)]++;
    }
}

/* Plays one draw as the engine would, and takes it off `drawn`. */
static bool settle_draw(const struct task *task, uint64_t step, uint64_t drawn[FACET_LIMIT],
                        struct results *const *results, struct error *error) {
    struct member member;
    struct reading reading;
    b4_draw(task->population, &task->stream, step, 1, &member);
    drawn[b4_freedom_of(&member)]--;
    if (!may_go_on(task->stop, error) || !settle(task, &member, &reading, error))
        return false;
    task_keep_rare(task, step, &member, &reading, results);
    return task_record(task, &member, &reading, 1, results, error);
}

static bool sample(const struct task *task, struct results *const *results, struct error *error) {
    struct b4_scratch *scratch = task->scratch;
    if (!scratch->crowd)
        scratch->crowd = NEW(struct b4_crowd);
    struct b4_crowd *crowd = scratch->crowd;
    uint64_t cleared[FACET_LIMIT] = {0};
    const uint64_t end = task->first + task->count;
    for (uint64_t first = task->first; first < end; first += CROWD_LIMIT) {
        draw_crowd(task, first, MIN(end - first, CROWD_LIMIT), crowd, cleared);
        if (!may_go_on(task->stop, error) || !b4_status_check(b4_crowd_thin(crowd), error))
            return false;
        for (size_t i = 0; i < crowd->count; i++)
            if (!settle_draw(task, first + crowd->place[i], cleared, results, error))
                return false;
    }
    for (int freedom = 0; freedom < FACET_LIMIT; freedom++)
        if (cleared[freedom] && !tally_add(&results[0]->tally, freedom, 0, cleared[freedom], error))
            return false;
    return true;
}

#define OUTCOME                                                                                    \
    .name = OUTCOME_MEASURE, .only_outcome = true, .unit = OUTCOME_MEASURE, .evaluate = settle,    \
    .examples = {B4_FAILURES}

static const struct measure searched = {OUTCOME, B4_SOLVING};
static const struct measure walked = {OUTCOME, B4_SOLVING, .sample = sample};

/* A crowd slides, and all its boards have one size. */
const struct measure *b4_outcome(const struct population *population) {
    struct b4_rules rules = b4_rules_of(population);
    return rules.motion == PS_B4_SLIDE && rules.listed != LISTED_BOARDS ? &walked : &searched;
}
