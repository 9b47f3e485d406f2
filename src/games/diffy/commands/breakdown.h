/* What `diffy exact` and `diffy sample` share: the range, the bins, and the way both print. */
#ifndef GAMES_DIFFY_COMMANDS_BREAKDOWN_H
#define GAMES_DIFFY_COMMANDS_BREAKDOWN_H

#include "command/flags.h"
#include "command/json.h"
#include "games/diffy/rings/measures.h"
#include "study/direct.h"

struct breakdown_options {
    const char *range[GAME_KEY_LIMIT]; /* as typed, for the game to read */
    struct words bins;                 /* as typed */
    bool json;
};

/* The rows of a table of flags that fill in the struct above. */
#define BREAKDOWN_FLAGS(options)                                                                   \
    FLAG_TEXT("min", "N", &(options)->range[DIFFY_KEY_MIN], "The smallest entry (default: 0)"),    \
        FLAG_TEXT("max", "N", &(options)->range[DIFFY_KEY_MAX], "The largest entry (default: 9)"), \
        FLAG_TEXT("ring", "N", &(options)->range[DIFFY_KEY_RING],                                  \
                  "Play rings of N entries, from 2 to 32 (default: 4). Unless N is 4, the "        \
                  "default bins are auto:5"),                                                      \
        FLAG_TEXT("max-turns", "N", &(options)->range[DIFFY_KEY_MAX_TURNS],                        \
                  "Give up on a ring after N turns, and count it as unknown (default: "            \
                  "10,000,000). Rings of 4 are always played to the end"),                         \
        FLAG_REPEATED("bins", "BINS", &(options)->bins, DIRECT_SCHEME_LIMIT,                       \
                      "How to group the lengths: a list such as 0-3,4,5+, 'original' or "          \
                      "'revised' (see below), 'lengths' for one bin each, or auto:K for K bins "   \
                      "that are not empty and are as even as the lengths allow. Repeat the flag "  \
                      "to see several groupings"),                                                 \
        FLAG_JSON(&(options)->json)

/* For the help of both commands. */
#define BREAKDOWN_HELP                                                                             \
    "A Diffy's length is the number of turns that it takes to reach (0, 0, 0, 0). A bin is a "     \
    "group of lengths. The 'original' bins are 0-5, 6-10, 11-15, 16-20 and more than 20. The "     \
    "'revised' bins are 0-3, 4, 5, 6 and 7 or more. "

/* The lengths of a census or a sample, under each scheme. */
struct breakdown {
    struct experiment experiment;
    struct statistics statistics;
    bool ring_given;
    size_t schemes;
    struct scheme given[DIRECT_SCHEME_LIMIT]; /* each named by what was typed */
    const struct scheme *given_list[DIRECT_SCHEME_LIMIT];
    struct direct_study study;
};

/* Reads the range and the schemes, with `usual` for rings of four if none was given. With `exact`,
 * refuses a range that is too large to count. Call direct_study_free afterwards, whatever happens.
 */
bool breakdown_open(struct breakdown *breakdown, const struct breakdown_options *options,
                    bool exact, const char *usual, struct error *error);

/* Counts the range unless that is slow, and draws the sample if the experiment has one. */
bool breakdown_play(struct breakdown *breakdown, uint64_t replicate, unsigned threads,
                    struct error *error);

/* Those of the sample if there is one, else those of the census. */
const struct histogram *breakdown_lengths(const struct breakdown *breakdown);
ps_count breakdown_count(const struct breakdown *breakdown, size_t scheme, size_t bin);

/* Prints the sentences of scheme number `index`, under a heading if there are several. */
void breakdown_print_sentences(const struct breakdown *breakdown, size_t index);

/* Prints the mean length, and a table of periods where rings can cycle. */
void breakdown_print_summary(const struct breakdown *breakdown);

/* Adds min, max, total, the mean, lengths, cycles, bins and schemes to an open object. */
void breakdown_print_json(const struct breakdown *breakdown, struct json *json);

#endif
