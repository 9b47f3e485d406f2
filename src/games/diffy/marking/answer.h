/* One student's answer to the Diffy assignment, and which of its tables are which step.
 * docs/marking.md states the rules. */
#ifndef GAMES_DIFFY_MARKING_ANSWER_H
#define GAMES_DIFFY_MARKING_ANSWER_H

#include "games/diffy/marking/slips.h"
#include "marking/class.h"

/* What the answers of a class share. */
struct marking {
    struct laws laws;
    double confidence;
    uint64_t size;          /* of the samples; 0 if they are not to be marked */
    struct sample *samples; /* with room for CLASS_LIMIT, to be judged together */
    size_t sample_count;
    double level; /* the p-value that accuses, once they are judged */
};

void marking_init(struct marking *marking, uint64_t min, uint64_t max, uint64_t size,
                  double confidence);
void marking_free(struct marking *marking);

/* One printed table. */
struct step {
    int number; /* 2 for the original bins, 3 for revised ones, and 4 for a sample */
    const struct printed_table *table;
    struct rounded_share *shares; /* for each bin */
    ps_count *census;             /* as law_in_bins() gives it */
    bool exact;                   /* it has the exact shares, and leaves no Diffy out */
    bool in_doubt;                /* it could be a wrong step 2 or 3, or else an honest sample */
    struct sample *sample;        /* in a step 4 that is marked */
    bool *off;                    /* for each bin */
    enum slip likely;
};

/* Starts as {0}, but for its name and path, which it owns. */
struct answer {
    char *name, *path;
    struct printout printout;
    struct step *steps; /* one for each table */
    char *cause;        /* why it is unreadable, or NULL */

    /* Set by answer_mark(). */
    const char *verdict;       /* NULL if it has only samples, and no size was given */
    const char *exact_verdict; /* of steps 2 and 3: right, wrong, or NULL if none is found */
    enum slip likely;
    const char *same_as;
    char **notes; /* sentences for the teacher */
    size_t note_count, note_room;
};

/* Takes the steps from what the student's program printed, and adds its samples to the marking. */
void answer_read(struct answer *answer, struct marking *marking, const char *bytes, size_t length);

/* Makes the answer unreadable. */
void answer_refuse(struct answer *answer, const char *cause);

void answer_free(struct answer *answer);

#endif
