/* A population of the boards and deals that a user listed. */
#ifndef GAMES_B4_POPULATIONS_LISTED_H
#define GAMES_B4_POPULATIONS_LISTED_H

#include "games/b4/populations/population.h"

/* Checks and numbers the entries of population->list, and fills in the rest but for the title. The
 * key is made from the boards, so an edit makes a new population and a new name does not. */
bool b4_configure_listed(struct population *population, struct b4_rules *rules, bool only_deals,
                         struct error *error);

/* Board number `index`. Returns its deal's number, or 0. */
uint32_t b4_board_in_list(const struct member_list *list, const struct b4_rules *rules,
                          uint64_t index, struct ps_b4_board *board);

#endif
