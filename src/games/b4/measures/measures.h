/* B4's measures, and what they cost. */
#ifndef GAMES_B4_MEASURES_MEASURES_H
#define GAMES_B4_MEASURES_MEASURES_H

#include "games/b4/ratings/ratings.h"
#include "model/game.h"

/* The fewest moves that clear the room. Its note is those moves. */
extern const struct measure b4_length;

/* With `length: false`, this stands in for it. Its note is any solution. */
const struct measure *b4_outcome(const struct population *population);

/* Their kinds of example. They are stored, so they never change. */
#define B4_HARDEST "hardest"
#define B4_UNSOLVABLE "unsolvable"
#define B4_COUNTER_EXAMPLE "counter-example" /* both freedoms, and no solution */

/* What those two have in common. The functions are described in struct measure. */
#define B4_SOLVING                                                                                 \
    .none = "unsolvable", .capped = true, .sentence_subject = "board",                             \
    .sentence_none = "no solution", .check_note = b4_check_moves, .count = b4_count
#define B4_FAILURES                                                                                \
    {B4_COUNTER_EXAMPLE, b4_refutes_lemma}, {                                                      \
        B4_UNSOLVABLE, b4_is_unsolvable                                                            \
    }

bool b4_count(const struct task *task, struct results *const *results, struct error *error);
bool b4_check_moves(const struct task *task, const struct member *member, int64_t value,
                    const char *moves, struct error *error);
bool b4_refutes_lemma(int freedom, int64_t value);
bool b4_is_unsolvable(int freedom, int64_t value);

/* A board that is solved gets `value`, and its moves as a note. */
void b4_read_outcome(enum ps_b4_outcome outcome, int64_t value, const char *moves,
                     struct reading *reading);

/* A plain search holds more positions than a fast one, so its cap is generous. */
struct ps_b4_options b4_plain_options(const struct task *task);

/* The four ratings. Luck's value is in whole percent, rounded down, and its note is the chance
 * itself, to six places. */
extern const struct measure b4_rating_measures[B4_RATING_COUNT];

/* These two are described in struct game. */
struct workload b4_workload(const struct population *population, const struct measure *measure,
                            enum work work);
uint64_t b4_thread_bytes(const struct population *population, const struct measure *measure,
                         bool plain);

/* The most memory that solving a board may take, or that rating it may. */
uint64_t b4_solving_bytes(int size, uint64_t max_states);
uint64_t b4_rating_bytes(int size, uint64_t max_states);

#endif
