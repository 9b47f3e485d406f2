/* Keeps an outside program's results from going stale in silence. They are stored under its command
 * and version, so the files that the command names must stay as they were. The caller holds a
 * transaction. Nothing here starts a program. */
#ifndef STUDY_PROGRAM_FILES_H
#define STUDY_PROGRAM_FILES_H

#include "study/study.h"

/* The files of all a study's programs. Starts as {0}. */
struct program_files {
    struct named_file *file;
    size_t count, capacity;
};

/* Unless `same_program`, it refuses a file that has changed since it gave results, and says how to
 * go on. */
bool program_files_check(const struct study *study, bool same_program, struct error *error);

/* Likewise, and notes that results may now come from the files as they are. Call program_files_free
 * after a failure too. */
bool program_files_accept(struct program_files *files, const struct study *study, bool same_program,
                          struct error *error);

/* Call it after playing. A file that is not code, and that appeared or changed meanwhile, is taken
 * for one that the program writes, such as a log. */
bool program_files_spot_outputs(const struct program_files *before, const struct study *study,
                                struct error *error);

void program_files_free(struct program_files *files);

#endif
