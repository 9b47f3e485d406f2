/* Re-checking one stored member. */
#ifndef ENGINE_VERIFY_ROW_H
#define ENGINE_VERIFY_ROW_H

#include "model/game.h"

/* Checks that the row is `member`, and that its note bears out its value; with `play_again`, also
 * that the measure still gives that value. Fails with the fault. */
bool verify_row(const struct task *task, const struct member *member, const struct row *row,
                bool play_again, struct error *error);

#endif
