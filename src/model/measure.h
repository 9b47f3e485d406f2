/* A measure gives each member of a population a whole number, or none, or unknown. */
#ifndef MODEL_MEASURE_H
#define MODEL_MEASURE_H

#include <stdatomic.h>

#include "model/results.h"
#include "random/stream.h"

struct population;

/* A game need have neither of these, but the database knows them by name. Where one has no value,
 * the views say "unsolvable", and the views of lengths show both. */
#define LENGTH_MEASURE "length"
#define OUTCOME_MEASURE "outcome"

enum { MEASURE_NAME = 32 };

/* No largest value is known. */
enum { NO_BOUND = -1 };

enum work {
    WORK_COUNT, /* a census without rows; a step is a member, or what the measure's `count` likes */
    WORK_LIST,  /* a census with rows; a step is a member */
    WORK_SAMPLE, /* a step is a draw */
};

/* A range of steps to play, each of them once for all the measures. */
struct task {
    const struct population *population;
    const struct measure *measures[MEASURE_LIMIT]; /* they share a play */
    size_t measure_count;
    enum work work;
    struct stream stream;    /* for WORK_SAMPLE */
    uint64_t first, count;   /* steps, from 0 */
    bool listed;             /* each step gets a row; always set with WORK_LIST */
    bool plain;              /* use the plain twins, which give the same results */
    const atomic_bool *stop; /* to be polled several times a second; may be NULL */
    void *scratch;           /* this thread's, from the game's scratch_new */
};

/* What a measure says of one member. */
struct reading {
    int64_t value;
    char note[NOTE_TEXT]; /* what backs it up, such as a solution; starts empty */
};

/* Members that a game is handed all at once. It calls `answer` for each in turn. */
struct member_queue {
    const struct member *members;
    size_t count;
    void (*answer)(void *context, const struct member *member, const struct reading *readings);
    void *context;
    struct text *transcript; /* if not NULL, it gets lines that show how they were played */
};

struct example_kind {
    const char *name; /* as the view `examples` has it: "hardest" */
    bool (*admits)(int facet, int64_t value);
};

/* How a report speaks of the members that have a length, where some have none. */
struct success_words {
    const char *share, *rest; /* "solvable share", "share not solved" */
    const char *question;     /* "How many can be solved?" */
    const char *one;          /* a member "is solvable" */
    const char *some;         /* so many "can be solved" */
    const char *none;         /* "None was solved" */
    const char *lengths;      /* "The solved ones' lengths" */
};

/* What its functions give depends on the task and the member alone, never on what was played
 * before. They fail with STATUS_TRY_AGAIN when told to stop.
 *
 * Measures that have the same functions to play with share a play: a task may hold any of them, and
 * `readings` and `results` have an item for each that it holds. */
struct measure {
    const char *name; /* as in a config */
    const char *unit; /* "moves" */
    const char
        *none;   /* the bin of members that have no value: "unsolvable"; NULL if all have one */
    int role;    /* the game's own number for it, to tell it from those that share its play */
    bool capped; /* it may be unknown */
    bool only_outcome;   /* its one value, 0, says that a member is solved, and is never shown */
    bool note_is_unique; /* so the plain twin must give the same note too */

    /* The probability of a <board> with between 0 and 5 <moves>, or with <no solution>, is ...
     * The last is NULL for a measure that an outside program may leave out of its answer. */
    const char *sentence_subject, *sentence_unit, *sentence_none;

    /* It has one of these two. The second is for a game that is slow to ask and to answer. */
    bool (*evaluate)(const struct task *task, const struct member *member, struct reading *readings,
                     struct error *error);
    bool (*evaluate_many)(const struct task *task, const struct member_queue *queue,
                          struct error *error);

    /* The rest is optional. */

    const char *meaning; /* whole sentences that explain it to a report's reader */

    /* A value that no member of the population exceeds under any cap, or NO_BOUND. A mean's
     * interval rests on it, so it must be proved, never guessed. Call it through measure_bound. */
    int64_t (*bound)(const struct population *population, const struct measure *measure);

    /* Checks that a stored note bears out its value, as by replaying it. Fails with the fault. */
    bool (*check_note)(const struct task *task, const struct member *member, int64_t value,
                       const char *note, struct error *error);

    /* Set where the value is a percentage that is rounded down, and the note has it in full. Gives
     * what the rounding cut off, in FRACTION_PARTS. A mean takes that in, and so does a table. */
    uint64_t (*fraction)(const char *note);

    /* Of each kind, the members with the highest values are kept. */
    struct example_kind examples[EXAMPLE_KINDS];
    const char *examples_title; /* their heading, where no finding gives one */

    /* Turns an example into the one that stands for all its symmetric copies. */
    void (*first_copy)(const struct population *population, struct member *member);

    /* NULL where to have a length is to be solved. */
    const struct success_words *success;

    /* Examples of a whole census that follow from the rules, without playing. */
    void (*known_examples)(const struct population *population, struct examples *examples);

    /* Shortcuts that play a whole task without rows. `count` has its own plain twin; that of
     * `sample` is the engine's loop over `evaluate`. Where a step is one member, they pass those
     * without a value to task_keep_rare. */
    bool (*count)(const struct task *task, struct results *const *results, struct error *error);
    bool (*sample)(const struct task *task, struct results *const *results, struct error *error);
};

static inline bool measure_is_length(const struct measure *measure) {
    return strcmp(measure->name, LENGTH_MEASURE) == 0;
}

/* Whether a member that has a value of it is solved. */
static inline bool measure_tells_outcome(const struct measure *measure) {
    return measure->only_outcome || measure_is_length(measure);
}

static inline bool measures_share_a_play(const struct measure *a, const struct measure *b) {
    return a->evaluate == b->evaluate && a->evaluate_many == b->evaluate_many &&
           a->count == b->count && a->sample == b->sample;
}

static inline int64_t measure_bound(const struct population *population,
                                    const struct measure *measure) {
    return measure->bound ? measure->bound(population, measure) : NO_BOUND;
}

/* So many members with this value and note, as a histogram counts them. */
static inline struct value_count measure_entry(const struct measure *measure, int64_t value,
                                               const char *note, ps_count copies) {
    uint64_t fraction = measure->fraction && value >= 0 ? measure->fraction(note) : 0;
    return (struct value_count){value, copies, (uint64_t)copies * fraction, 0};
}

static inline const struct success_words *measure_success(const struct measure *measure) {
    static const struct success_words solving = {
        .share = "solvable share",
        .rest = "share not solved",
        .question = "How many can be solved?",
        .one = "is solvable",
        .some = "can be solved",
        .none = "None was solved",
        .lengths = "The solved ones’ lengths",
    };
    return measure->success ? measure->success : &solving;
}

/* For a measure that keeps its highest values as examples. */
static inline bool has_value(int facet, int64_t value) {
    (void)facet;
    return value >= 0;
}

#endif
