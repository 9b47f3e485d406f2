/* File names. A string that is returned is for the caller to free. Failure sets errno. */
#ifndef BASE_PATH_H
#define BASE_PATH_H

#include "base/error.h"

/* The folder that holds `path`: "." for a bare name. */
char *path_folder(const char *path);

/* With links resolved as far as the path exists. */
char *path_absolute(const char *path);

/* The way from the folder of `file` to `target`. Both are absolute. */
char *path_relative(const char *file, const char *target);

/* Drops each "./", and each "folder/../" whose folder exists and is no link. */
void path_tidy(char *path);

/* Refuses what a user meant as more than a file's name: a URL, a variable or a Windows path. */
bool path_check(const char *typed, struct error *error);

/* Refuses what other programs take for a database that is no plain file, such as ":memory:". */
bool path_check_database(const char *typed, struct error *error);

/* Whether it names an open file, as /dev/stdin and the shell's <(...) do, and so has no folder. */
bool path_is_stream(const char *path);

/* Like mkdir -p. */
bool path_make_folder(const char *path);

#endif
