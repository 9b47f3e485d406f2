/* What `b4 pack` shares with `b4 rate`. */
#ifndef GAMES_B4_COMMANDS_RATE_H
#define GAMES_B4_COMMANDS_RATE_H

#include "command/json.h"
#include "games/b4/ratings/ratings.h"

/* Writes the fields that follow those of b4_puzzle_json. */
void b4_rate_print_json(struct json *json, const struct b4_ratings *ratings);

enum { B4_RATING_TEXT = 24 };

/* "2", "0.328418" or "unknown"; or `none`. */
const char *b4_rating_text(const struct b4_ratings *ratings, enum b4_rating rating,
                           const char *none, char text[B4_RATING_TEXT]);
#define B4_RATING(ratings, rating, none)                                                           \
    b4_rating_text(ratings, rating, none, (char[B4_RATING_TEXT]){0})

#endif
