/* What the database keeps for an outside program beside its pieces. The caller holds a
 * transaction. */
#ifndef STORE_RESULTS_PROGRAMS_H
#define STORE_RESULTS_PROGRAMS_H

#include "model/result_set.h"
#include "store/store.h"

/* Early rows are answers whose piece was cut short, kept so that no slow deal is played twice.
 * Their members are named by one number. Reading them adds those that playing under `cap` would
 * give again. */
bool store_keep_early_rows(struct store *store, const struct result_set *set, uint64_t cap,
                           const struct rows *rows, struct error *error);
bool store_read_early_rows(struct store *store, const struct result_set *set, uint64_t cap,
                           struct rows *rows, struct error *error);
bool store_drop_early_rows(struct store *store, const struct result_set *set, struct error *error);

/* A file that a program's command names. */
struct program_file {
    const char *program; /* the reuse key of its populations */
    const char *name;
    uint64_t hash; /* of its content */
};

/* Whether the program has results, and this file had only other contents when it gave them. */
bool store_file_is_changed(struct store *store, const struct program_file *file, bool *changed,
                           struct error *error);

/* Notes that the file with this content gives the program's results. */
bool store_accept_file(struct store *store, const struct program_file *file, struct error *error);

/* Notes that the program writes the file, so that its content no longer counts. */
bool store_ignore_file(struct store *store, const struct program_file *file, struct error *error);

/* Adds the files of `from` to `to`. Call it before the results go over. Unless `same_program`, it
 * refuses results of one program that came from different files. */
bool store_merge_files(struct store *to, struct store *from, bool same_program,
                       struct error *error);

#endif
