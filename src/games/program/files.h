/* Finds the files that an outside program's command names. Nothing here starts a program. */
#ifndef GAMES_PROGRAM_FILES_H
#define GAMES_PROGRAM_FILES_H

#include "model/game.h"

/* The file that `name` runs, as a shell in `folder` would find it, for the caller to free. NULL if
 * it is not on the PATH. */
char *program_find(const char *name, const char *folder);

/* This is described in struct game. */
void program_each_file(const struct population *population, const char *folder, file_visitor *visit,
                       void *context);

#endif
