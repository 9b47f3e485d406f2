/* Opening a study: from its config's file, or from the text that a database keeps of it. */
#ifndef STUDY_OPEN_H
#define STUDY_OPEN_H

#include "store/catalogue/configs.h"
#include "study/study.h"

/* Where a study lies. All but `config` may be NULL. */
struct study_files {
    const char *config;
    const char *database, *reports; /* in place of the config's own */
    const char *origin;             /* `config` is a snapshot of the config that stands here */
    bool plays_nothing_new;         /* if set, the database may supply a list whose file is gone */
    bool starts_programs;           /* without it, no outside program can be started */
    bool config_only;               /* neither the database nor the reports will be touched */
};

/* Reads the config, with nothing done yet. Call study_close afterwards, whatever happens. */
bool study_load(struct study *study, const struct study_files *files, struct error *error);

/* Opens the database, in place of any that the study has. study_begin comes next. */
bool study_connect(struct study *study, const struct store_options *options, struct error *error);

/* Does study_load and then study_connect. */
bool study_open(struct study *study, const struct study_files *files,
                const struct store_options *options, struct error *error);

/* `study` is NULL if this build cannot read the config, such as for a game that it lacks. Returning
 * false stops the walk, with the error set. */
typedef bool study_visitor(void *context, const struct config_record *record, struct study *study,
                           struct error *error);

/* Visits the study of each config that the database remembers. The caller holds a transaction. */
bool each_stored_study(struct store *store, study_visitor *visit, void *context,
                       struct error *error);

/* The same for the configs that lack an analysis. The others are not even parsed. */
bool each_unanalysed_study(struct store *store, study_visitor *visit, void *context,
                           struct error *error);

#endif
