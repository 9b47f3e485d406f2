#include "model/game.h"

/* A new game is one folder that defines NAME_game, and one line here. */
/* clang-format off */
#define FOR_EACH_GAME(DO) \
    DO(diffy)             \
    DO(b4)                \
    DO(program)
/* clang-format on */

#define DECLARE(name) extern const struct game name##_game;
#define LIST(name) &name##_game,

FOR_EACH_GAME(DECLARE)

const struct game *const game_registry[] = {FOR_EACH_GAME(LIST) NULL};
