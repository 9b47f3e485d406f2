/* puzzlestat b4 rate: how hard a board is, beyond its length. */
#include <math.h>

#include "games/b4/commands/board_list.h"
#include "games/b4/commands/commands.h"
#include "games/b4/commands/each_board.h"
#include "games/b4/measures/measures.h"

static const struct b4_usage usage = {
    .arguments = "N|BOARD",
    .help =
        "Says how hard a B4 board is.\n\n"
        "  Length      the fewest moves that clear the room\n"
        "  Solutions   how many solutions are that short\n"
        "  Luck        the chance that random moves clear the room\n"
        "  First trap  the fewest moves that make the room impossible to clear\n"
        "  Circling    the fewest moves that clear it by swiping round and round\n"
        "  Score       10 * sqrt(length + 2 * log2(1 / luck)); higher is harder\n\n"
        "A first trap of 'none' means that the board cannot be lost. Circling of 'none' means "
        "that swiping round and round from the very first move never clears the room. It may still "
        "do so after some other opening. A score marked '~' is an estimate, because the luck is "
        "unknown." B4_BOARD_HELP B4_LIST_HELP
        "\n\nExamples:\n  puzzlestat b4 rate 2015\n  puzzlestat b4 rate .../.RY/B.. --json\n"
        "  puzzlestat b4 rate --boards levels.csv",
    .searches = true,
    .takes_lists = true,
};

const char *b4_rating_text(const struct b4_ratings *ratings, enum b4_rating rating,
                           const char *none, char text[B4_RATING_TEXT]) {
    int64_t value = ratings->value[rating];
    if (value < 0)
        return value == VALUE_NONE ? none : "unknown";
    return rating == B4_LUCK ? b4_luck_format(value, text)
                             : string_format(text, B4_RATING_TEXT, "%s", DIGITS(value));
}

/* Rounding must not make a board look lost, or safe. */
static const char *luck_text(const struct b4_ratings *ratings, char text[B4_RATING_TEXT]) {
    int64_t luck = ratings->value[B4_LUCK];
    if (luck == 0 && ratings->value[B4_FIRST_TRAP] != 0)
        return "<0.000001";
    if (luck == B4_CERTAIN && ratings->value[B4_FIRST_TRAP] != VALUE_NONE)
        return ">0.999999";
    return b4_rating_text(ratings, B4_LUCK, "", text);
}
#define LUCK(ratings) luck_text(ratings, (char[B4_RATING_TEXT]){0})

void b4_rate_print_json(struct json *json, const struct b4_ratings *ratings) {
    const struct ps_b4_solution *best = &ratings->best;
    b4_solution_json(json, best);
    for (enum b4_rating rating = 0; rating < B4_RATING_COUNT; rating++) {
        const char *name = b4_rating_measures[rating].name;
        int64_t value = ratings->value[rating];
        if (value < 0)
            json_null(json, name);
        else if (rating == B4_LUCK)
            json_number(json, name, (double)value / B4_CERTAIN);
        else
            json_count(json, name, (ps_count)value);
    }
    json_number(json, "score", best->outcome == PS_B4_SOLVED ? b4_score(ratings) / 10.0 : NAN);
    json_list(json, "unknown");
    for (enum b4_rating rating = 0; rating < B4_RATING_COUNT; rating++)
        if (ratings->value[rating] == VALUE_UNKNOWN)
            json_string(json, NULL, b4_rating_measures[rating].name);
    json_end(json);
}

static void print_line(const char *label, const char *value, const char *meaning) {
    printf("%-11s %-10s  %s\n", label, value, meaning);
}

static const char *length_text(const struct ps_b4_solution *best, char text[B4_RATING_TEXT]) {
    return best->outcome == PS_B4_SOLVED ? string_format(text, B4_RATING_TEXT, "%d", best->length)
                                         : ps_b4_outcome_name(best->outcome);
}
#define LENGTH(ratings) length_text(&(ratings)->best, (char[B4_RATING_TEXT]){0})

/* Where luck is unknown, the score rests on a guess at it. */
static const char *score_text(const struct b4_ratings *ratings, char text[B4_RATING_TEXT]) {
    if (ratings->best.outcome != PS_B4_SOLVED)
        return ratings->best.outcome == PS_B4_UNKNOWN ? "unknown" : "none";
    int score = b4_score(ratings);
    return string_format(text, B4_RATING_TEXT, "%s%d.%d",
                         ratings->value[B4_LUCK] == VALUE_UNKNOWN ? "~" : "", score / 10,
                         score % 10);
}
#define SCORE(ratings) score_text(ratings, (char[B4_RATING_TEXT]){0})

static void print_text(const struct b4_puzzle *puzzle, const struct b4_ratings *ratings) {
    b4_puzzle_print(puzzle);
    putchar('\n');
    print_line("Length:", LENGTH(ratings), "the fewest moves that clear the room");
    print_line("Solutions:", B4_RATING(ratings, B4_SOLUTIONS, ""),
               "how many solutions are that short");
    print_line("Luck:", LUCK(ratings), "the chance that random moves clear the room");
    print_line("First trap:", B4_RATING(ratings, B4_FIRST_TRAP, "none"),
               "the fewest moves that make the room impossible to clear");
    print_line("Circling:", B4_RATING(ratings, B4_CIRCLING, "none"),
               "the fewest moves that clear it by swiping round and round");
    print_line("Score:", SCORE(ratings), "the difficulty, from length and luck; higher is harder");
    bool capped = ratings->best.outcome == PS_B4_UNKNOWN;
    for (int rating = 0; rating < B4_RATING_COUNT; rating++)
        capped = capped || ratings->value[rating] == VALUE_UNKNOWN;
    if (capped)
        printf("\nA search gave up after %s position%s; try a higher --max-states.\n",
               GROUPED(puzzle->flags.options.max_states), PLURAL(puzzle->flags.options.max_states));
}

static void print_row(const void *answer) {
    const struct b4_ratings *ratings = answer;
    printf("%10s  %9s  %9s  %10s  %8s  %7s", LENGTH(ratings), B4_RATING(ratings, B4_SOLUTIONS, ""),
           LUCK(ratings), B4_RATING(ratings, B4_FIRST_TRAP, "none"),
           B4_RATING(ratings, B4_CIRCLING, "none"), SCORE(ratings));
}

static void print_listed_json(struct json *json, const void *answer) {
    b4_rate_print_json(json, answer);
}

static bool rate(const struct b4_puzzle *puzzle, const struct b4_tools *tools, void *answer,
                 struct error *error) {
    return b4_search_succeeded(b4_rate_fully(tools->rater, &puzzle->board, answer), error);
}

static const struct b4_question question = {
    .answer_size = sizeof(struct b4_ratings),
    .answer = rate,
    .rates = true,
    .print_json = print_listed_json,
    .headings = "    Length  Solutions       Luck  First trap  Circling    Score",
    .print_row = print_row,
};

static bool rate_one(const struct b4_puzzle *puzzle, struct error *error) {
    struct b4_ratings ratings;
    struct b4_rating_tables *tables = b4_rating_tables_new(1);
    struct b4_tools tools = {0};
    b4_tools_prepare(&tools, &puzzle->flags.options, tables);
    bool ok = rate(puzzle, &tools, &ratings, error);
    b4_tools_free(&tools);
    b4_rating_tables_free(tables);
    if (ok && puzzle->flags.json) {
        struct json json = {0};
        b4_puzzle_json(&json, puzzle, &puzzle->board);
        b4_rate_print_json(&json, &ratings);
        json_end(&json);
    } else if (ok) {
        print_text(puzzle, &ratings);
    }
    return ok;
}

static int run(int argc, char **argv) {
    struct b4_puzzle puzzle;
    struct error error;
    b4_puzzle_parse(&usage, argc, argv, &puzzle);
    bool ok = puzzle.flags.list ? b4_answer_each_board(&puzzle, &question, &error)
                                : rate_one(&puzzle, &error);
    return ok ? STATUS_OK : cli_fail(&error);
}

const struct command b4_rate_command = {
    .name = "b4 rate",
    .summary = "say how hard a B4 board is",
    .run = run,
};
