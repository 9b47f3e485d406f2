/* An experiment's `matrix` and `exclude`. Each combination is made into the section that a user
 * would have written by hand, and is then read like any other experiment. */
#ifndef CONFIG_MATRIX_H
#define CONFIG_MATRIX_H

#include "config/values.h"
#include "model/experiment.h"

/* The section in which a key of a matrix belongs. The last holds the user's own keys. */
enum home { HOME_EXPERIMENT, HOME_SAMPLE, HOME_SETTINGS, HOMES };

/* A key of a matrix, and its values. */
struct matrix_axis {
    const char *key; /* in our spelling */
    int line;
    enum home home;
    bool takes_ranges; /* 1-256 is one value */
    const struct node *value[CONFIG_LIST_LIMIT];
    size_t count;
    size_t stride; /* combinations from one value to the next */
};

/* Points into the reader's scratch memory. */
struct matrix {
    struct field home[HOMES]; /* what the combinations share */
    size_t shared_bytes;
    int line;
    struct matrix_axis *axis[SETTING_LIMIT]; /* in the order written; the last changes fastest */
    size_t axis_count;
    size_t combinations; /* with the excluded ones */
    bool excluded[CONFIG_EXPERIMENT_LIMIT];
};

/* `fields` are those of `section`, with the game's keys. Refuses more than `room` combinations. */
bool read_matrix(struct config_reader *reader, const struct field *section,
                 const struct field *fields, const struct game *game, size_t room,
                 struct matrix *matrix);

/* The section of one combination. */
bool matrix_section(struct config_reader *reader, const struct matrix *matrix, size_t combination,
                    const struct node **section);

/* Appends "[size=3,motion=slide]": with the values of the experiment's settings, or as typed if
 * `experiment` is NULL. */
void matrix_label(const struct matrix *matrix, size_t combination,
                  const struct experiment *experiment, struct text *label);

#endif
