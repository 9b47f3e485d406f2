/* The game interface. A game supplies populations, their members and their measures; the engine
 * owns the loop over members, the threads and the reuse of results. Nothing outside a game's folder
 * knows more of it than this.
 *
 * Its commands apart, a game has no SQL, no YAML, no printing and no mutable globals. */
#ifndef MODEL_GAME_H
#define MODEL_GAME_H

#include <stdint.h>

#include "base/text.h"
#include "model/measure.h"

/* What a game has to say and show in a report, as plain data that the report lays out. */

enum { FINDING_LIMIT = 6, PICTURE_TILES = 64 };

/* A short section about one population. */
struct finding {
    char title[80];       /* "The hardest deals" */
    char text[640];       /* whole sentences, plain text */
    const char *examples; /* the kind to draw under it, or NULL */
};

struct tile {
    char label[24];  /* empty for an empty tile */
    uint32_t colour; /* 0xRRGGBB, light enough for a dark label; 0 for none */
};

/* An example, drawn as a grid. */
struct picture {
    int rows, columns;
    struct tile tile[PICTURE_TILES]; /* row by row */
    struct tile wall[4];             /* left, right, top, bottom; all empty for no walls */
    char caption[384];               /* "Deal 66: 11 moves" */
    /* A URL relative to the report, or empty. The report may add "&name=" and the user's name. */
    char link[192];
    /* Room for a second picture that explains this one, or NULL where the report has none. The game
     * may leave it as zero, or give it only a caption. */
    struct picture *explanation;
};

enum { GAME_KEY_LIMIT = 12, POPULATION_KEY = 192, REUSE_KEY = 64 };

/* A set of members under fixed rules. A plain value: copy it freely. */
struct population {
    const struct game *game;
    char key[POPULATION_KEY]; /* all that determines its results; its form never changes */
    char title[128];          /* "Numbers from 1 to 1,000" */
    const char *noun;         /* one member: "deal"; an "s" makes it plural */
    ps_count members;         /* 0 when there are too many for a ps_count */
    uint64_t draw_top;        /* the largest number that a sample asks of its generator */
    uint64_t cap;             /* on the search of one member; a higher cap only settles unknowns */
    double scale;             /* its place on an axis of growing populations; 0 for none */
    /* Populations with one reuse key give a member of the same text the same readings, so its
     * stored row serves them all. Stored; empty for none. */
    char reuse_key[REUSE_KEY];
    struct member_list *list; /* borrowed; NULL unless the user listed its members */
    /* Where its game may start a program. It is NULL, and nothing starts, unless the user has asked
     * for that with this very config. */
    const char *folder;
    /* Every experiment takes the first, which heads its report. Unused ones are NULL. */
    const struct measure *measures[MEASURE_LIMIT];
    _Alignas(max_align_t) unsigned char rules[128]; /* the game's own struct */
};

/* How work is cut up. Pieces are stored by step, so the meaning of a step never changes. */
struct workload {
    uint64_t steps;       /* in the whole census; not set for WORK_SAMPLE */
    uint64_t grain;       /* steps in a piece, the unit that is committed; at least 1 */
    double seconds;       /* a rough time for a step, to size batches and show progress */
    double plain_seconds; /* likewise for the plain twin; INFINITY where it has none */
};

/* A bin scheme that a config may use without defining it. */
struct named_bins {
    const char *name;
    const char *labels; /* "0-3, 4, 5+" */
};

/* The value of each of a game's keys, as text. */
struct setting_texts {
    char value[GAME_KEY_LIMIT][96];
    char implied[GAME_KEY_LIMIT][16]; /* what a key that is left out stands for, if anything */
};
#define SET_TEXT(texts, key, ...)                                                                  \
    string_format((texts)->value[key], sizeof(texts)->value[0], __VA_ARGS__)

/* How a config may write the value of a game's key. */
enum key_form {
    FORM_VALUE,
    FORM_PAIRS, /* also {a: 1, b: 2}, which the game gets as "a:1 b:2" */
    FORM_LIST,  /* members; the game gets "" for a list in brackets, and a matrix splits no range */
    FORM_FILE,  /* the name of a file of members */
    FORM_FLAG,  /* the game gets "true" or "false" */
    FORM_WORDS, /* a list, or words with spaces between; the game gets a line for each */
    /* For these two it gets a line NAME=VALUE for each key of a section, in the order of names. */
    FORM_SETTINGS,   /* the user's own keys; each is a setting, and a matrix may vary it */
    FORM_BY_MEASURE, /* the keys are measures of the experiment */
};

enum { OWN_SETTING_LIMIT = 8 };

/* `name` is the file as the command gives it. Unless it `is_code`, the program may be writing it.
 */
typedef void file_visitor(void *context, const char *name, const char *path, bool is_code);

struct command;

/* The most members that `draw` is asked for at once. */
enum { MEMBER_BATCH = 256 };

struct game {
    const char *name;                 /* as in a config */
    const char *keys[GAME_KEY_LIMIT]; /* its keys in an experiment; unused ones are NULL */

    /* Fills `population`, which is zero but for its game, from the texts of `keys` (NULL where
     * absent). With `exact`, refuses a census that cannot finish, and says what to write instead.
     * On failure *blame, which starts at -1, may be set to the index of the key at fault. The
     * texts outlive the population. */
    bool (*configure)(struct population *population, const char *const *values, bool exact,
                      int *blame, struct error *error);

    /* A function of the population's key, the measure and the work alone. */
    struct workload (*workload)(const struct population *population, const struct measure *measure,
                                enum work work);

    /* Member number `index`, from 0. */
    void (*member_at)(const struct population *population, uint64_t index, struct member *member);

    /* The name's text may lie in `text`. */
    struct member_name (*name_member)(const struct population *population,
                                      const struct member *member, char text[MEMBER_TEXT]);

    /* The rest is optional. */

    /* What the puzzle and a member's length are, in a few sentences for a report's top. */
    const char *about;

    /* One SET_TEXT for each key: its value, default or not, so that equal values have equal texts.
     * A key that it passes over counts as the config typed it, or as absent. */
    void (*canonical_settings)(const struct population *population, struct setting_texts *texts);

    /* For a key of FORM_LIST or FORM_FILE, `configure` finds population->list set. It numbers the
     * entries and makes its key from their content, or else sets the list to NULL. */
    enum key_form key_forms[GAME_KEY_LIMIT];
    const char *const *list_headings; /* for a file's column of members; ends with NULL */

    /* Lets the user name further measures. Fills `measure`, which `name` outlives, or refuses. */
    bool (*new_measure)(const char *name, struct measure *measure, struct error *error);

    /* For a game that starts a program: the files that its answers rest on, as found from `folder`.
     * They are watched under the population's reuse key. It starts nothing. */
    void (*each_file)(const struct population *population, const char *folder, file_visitor *visit,
                      void *context);

    /* Draws `first` to `first + count - 1` of a sample. Without it, a draw is one number from 0 to
     * draw_top, and stands for the member of that index. */
    void (*draw)(const struct population *population, const struct stream *stream, uint64_t first,
                 size_t count, struct member *members);

    const char *facet_title;         /* "freedom" */
    const char *facets[FACET_LIMIT]; /* their names */
    int (*facet_of)(const struct member *member);

    /* Tables that all threads share; the game does its own locking. The population outlives them.
     * NULL when memory ran out. Quick: anything slow is built on first use. */
    void *(*tables_new)(const struct population *population);
    void (*tables_free)(void *tables);

    /* One thread's scratch space. NULL when memory ran out. */
    void *(*scratch_new)(const struct population *population, void *tables);
    void (*scratch_free)(void *scratch);

    /* Called before `scratch_free` unless the work has failed, as a last chance to find fault. */
    bool (*scratch_finish)(void *scratch, const atomic_bool *stop, struct error *error);

    /* How many members `evaluate_many` would like next, where `workload` cannot know their cost. */
    size_t (*members_wanted)(const void *scratch);
    bool may_be_slow; /* a member may take minutes, so a few of them make many small pieces */

    /* The most bytes that one thread may need for a measure, with its plain twin if `plain`.
     * Without it, too few to matter. */
    uint64_t (*thread_bytes)(const struct population *population, const struct measure *measure,
                             bool plain);

    uint64_t list_limit; /* the default of that key: the most members to store one by one */
    bool lists_samples;  /* drawn members get rows when the census has none; so do rare outcomes */
    unsigned row_bytes;  /* a row's rough size on disk */

    const struct named_bins *bins;         /* ends with {0} */
    const struct command *const *commands; /* ends with NULL; each name starts with the game's */
    const char *starter;                   /* experiments for `init` to write, as YAML */

    /* Some of its keys mean more to a comparison. */
    const char *scale_key;  /* it sets population.scale, */
    const char *scale_name; /* which has this title on an axis */
    const char *shift_key;  /* it matters only through that scale, as a range's low end does */
    const char *cap_key;    /* it sets population.cap, */
    const char *time_key;   /* and so does this one, */
    void (*describe_cap)(uint64_t cap, struct text *out); /* which then takes words to tell */

    /* The share with a length from `low` to `high`, which may be BIN_OPEN, that populations like
     * this one tend to as their scale grows. NAN if it is not known. */
    double (*limit_share)(const struct population *population, int64_t low, int64_t high);

    /* Returns how many findings it wrote. `tally` is the first measure's census if `exact`, else
     * all its samples. */
    size_t (*findings)(const struct population *population, const struct tally *tally, bool exact,
                       struct finding findings[FINDING_LIMIT]);

    /* Fills `picture`, which starts as zero. Survives any example, however wrong. The `kind` is ""
     * for a row of the table of members, whose caption is the game's name for it, if any. */
    void (*picture)(const struct population *population, const char *kind,
                    const struct example *example, struct picture *picture);

    /* A report has a table of all members of a list. With this, it has one for any other population
     * too, of the stored members whose first measure is none or unknown. */
    bool tabulates_failures;

    const char *page_name;           /* a file beside the report, for pictures to link to */
    void (*page)(struct text *html); /* appends its content */
};

/* Every game, then NULL. */
extern const struct game *const game_registry[];

static inline bool key_sets_cap(const struct game *game, const char *key) {
    return (game->cap_key && strcmp(key, game->cap_key) == 0) ||
           (game->time_key && strcmp(key, game->time_key) == 0);
}

/* The index of its first key of that form, or -1. */
int key_of_form(const struct game *game, enum key_form form);

static inline int member_facet(const struct population *population, const struct member *member) {
    return population->game->facet_of ? population->game->facet_of(member) : 0;
}

/* For each of the task's measures, counts a member `copies` times, offers it as an example, and
 * adds its row if the task is listed. Fails if a measure says that it never gives such a reading.
 */
MUST_CHECK bool task_record(const struct task *task, const struct member *member,
                            const struct reading *readings, ps_count copies,
                            struct results *const *results, struct error *error);

/* A task without rows still keeps one for each member that has no value of the first measure,
 * where few in the task have that outcome and facet. Pass it all such members, in any order. It
 * passes over any other. The engine calls task_drop_common after the last. */
void task_keep_rare(const struct task *task, uint64_t step, const struct member *member,
                    const struct reading *readings, struct results *const *results);
void task_drop_common(const struct task *task, struct results *results);

/* Only offers it as an example of one of them, for a shortcut that does its own counting. */
void task_offer(const struct task *task, size_t measure, const struct member *member,
                const struct reading *reading, struct results *const *results);

/* Finds the first member from index `from` on that has a label. */
bool next_labelled_member(const struct population *population, uint64_t from,
                          struct labelled_member *labelled);

/* The first label of the member with this text, or "". */
const char *member_label(const struct population *population, const char *text);

/* What follows "because" in a sentence about unknown outcomes. */
const char *cause_of_unknowns(const struct game *game);

/* "Raise max_states and run again.", after a sentence about searches that gave up. */
void advise_on_limit(struct text *out, const struct game *game);

#endif
