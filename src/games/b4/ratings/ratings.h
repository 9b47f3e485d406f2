/* How hard a board is, beyond its length. docs/b4.md defines the four ratings.
 *
 * A rating depends on the board, the motion and the cap alone: never on what was rated before. */
#ifndef GAMES_B4_RATINGS_RATINGS_H
#define GAMES_B4_RATINGS_RATINGS_H

#include "model/histogram.h"
#include "puzzlestat/b4.h"

enum b4_rating { B4_SOLUTIONS, B4_LUCK, B4_FIRST_TRAP, B4_CIRCLING, B4_RATING_COUNT };

/* Luck is given in millionths. */
enum { B4_CERTAIN = 1000000, B4_PERCENT = B4_CERTAIN / 100, B4_LUCK_TEXT = 9 };

/* To the nearest. Small boards have exact halves, such as 1/128; these go down, by a margin that is
 * wider than any search's error. */
static inline int64_t b4_millionths(double luck) {
    return (int64_t)(luck * B4_CERTAIN + (0.5 - 1e-6));
}

/* "0.328418". Returns `text`. */
char *b4_luck_format(int64_t luck, char text[B4_LUCK_TEXT]);

/* What raters with the same options share, on any threads. Its memory is taken on first use. */
struct b4_rating_tables;

/* `boards` is roughly how many will be rated, or 0 for very many. */
struct b4_rating_tables *b4_rating_tables_new(ps_count boards);
void b4_rating_tables_free(struct b4_rating_tables *tables);

/* Serves one thread at a time. */
struct b4_rater;

/* Takes no default for options->max_states. */
struct b4_rater *b4_rater_new(const struct ps_b4_options *options, struct b4_rating_tables *tables);
void b4_rater_free(struct b4_rater *rater);

/* Replaces the stop flag of the rater's options. */
void b4_rater_watch(struct b4_rater *rater, const atomic_bool *stop);

/* The value may be VALUE_NONE or VALUE_UNKNOWN. */
enum ps_b4_status b4_rate(struct b4_rater *rater, const struct ps_b4_board *board,
                          enum b4_rating rating, int64_t *value);

struct b4_ratings {
    struct ps_b4_solution best;
    int64_t value[B4_RATING_COUNT];
};

/* For a solved board: its length, plus two moves for each halving of luck. */
double b4_effort(const struct b4_ratings *ratings);

/* Ten times the square root of that, in tenths. Packs are sorted by it. */
int b4_score(const struct b4_ratings *ratings);

/* Solves the board too. */
enum ps_b4_status b4_rate_fully(struct b4_rater *rater, const struct ps_b4_board *board,
                                struct b4_ratings *ratings);

/* The plain twin: every position, by the plain rules, with nothing kept. It needs a higher cap. */
enum ps_b4_status b4_rate_plainly(const struct ps_b4_options *options,
                                  const struct ps_b4_board *board, enum b4_rating rating,
                                  int64_t *value);

#endif
