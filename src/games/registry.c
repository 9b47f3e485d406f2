/* A new game is one folder and one entry here. */
#include "model/game.h"

extern const struct game diffy_game;
extern const struct game b4_game;

const struct game *const game_registry[] = {&diffy_game, &b4_game, NULL};
