/* puzzlestat b4 pack: writes a list of levels that get harder. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/escape.h"
#include "base/file.h"
#include "base/format.h"
#include "games/b4/commands/board_list.h"
#include "games/b4/commands/commands.h"
#include "games/b4/commands/flags.h"
#include "games/b4/commands/puzzle.h"
#include "games/b4/design/pack.h"

#define KIND "a pack"

static const char *const headings[] = {"level",     "name", "board",      "score",    "length",
                                       "solutions", "luck", "first_trap", "circling", "moves"};

enum { USUAL_COUNT = 100, MOST_MADE = 2000 };
struct pack_request {
    const char *path;
    struct b4_flags flags;
    uint64_t levels; /* 0 for all of a list */
};

struct pack {
    struct b4_pool pool;
    struct b4_board_list list; /* of the designer's own boards; else empty */
};

static const char help[] =
    "Writes a pack, which is a CSV file of B4 levels that get steadily harder. It makes the levels "
    "itself, or picks them from your own --boards, but never both. They are sorted by the score "
    "that 'b4 rate' "
    "gives. Every level can be solved with the slide motion, and none is a rotation or mirror "
    "image of another.\n\nIt never replaces a file that you wrote or edited. Give - as the FILE to "
    "print the pack.\v" B4_LIST_HELP
    "\n\nExamples:\n  puzzlestat b4 pack levels.csv --count 100 --length 8-25\n"
    "  puzzlestat b4 pack best.csv --count 20 --boards mine.txt";

static bool pick_own_levels(const struct pack_request *request, struct pack *pack,
                            struct error *error) {
    const struct b4_flags *flags = &request->flags;
    struct b4_pool *pool = &pack->pool;
    if (!b4_board_list_read(&pack->list, flags->list, flags->size, flags->colours, error))
        return false;
    b4_board_list_pool(&pack->list, pool);
    struct b4_workers workers;
    b4_workers_init(&workers, flags, pack->list.largest_size, true);
    if (!b4_pool_rate(pool, flags->options, true, &workers.options, error))
        return false;
    b4_pool_drop_unfit(pool, flags->length);
    b4_pool_pick(pool, request->levels ? request->levels : pool->count, INT_MAX);
    b4_board_list_name_dropped(&pack->list, pool, "Left out");
    return pool->count > 0 ||
           FAIL(error, STATUS_BAD_INPUT, "%s has no board that is known to be solvable%s",
                pack->list.table.name, flags->has_length ? " within --length" : "");
}

static bool make_levels(const struct pack_request *request, struct b4_pool *pool,
                        struct error *error) {
    const struct b4_flags *flags = &request->flags;
    const struct b4_pack_order order = {flags->size, request->levels, flags->length, flags->seed,
                                        flags->options.max_states};
    struct b4_workers workers;
    b4_workers_init(&workers, flags, b4_made_size(order.size), true);
    return b4_pack_make(pool, &order, &workers.options, error) &&
           (pool->count == order.levels ||
            FAIL(error, STATUS_BAD_INPUT,
                 "found only %s different levels of %dx%d; ask for fewer%s, or a larger --size%s",
                 GROUPED(pool->count), order.size, order.size,
                 flags->has_length ? ", a wider --length" : "",
                 order.max_states < PS_B4_DEFAULT_STATES ? " or --max-states" : ""));
}

/* Where a level came from. One that was made has no name, deal or row. */
static const struct b4_listed_board *origin_of(const struct pack *pack, size_t index) {
    static const struct b4_listed_board made = {.name = "", .row = NOT_IN_TABLE};
    return pack->list.count ? &pack->list.boards[pack->pool.kept[index] - pack->pool.candidates]
                            : &made;
}

/* A number stays bare, or a spreadsheet would take -5 for text. */
static void put_own_cell(struct text *csv, const char *cell) {
    text_puts(csv, ",");
    if (*cell == '-' && cell[1] && cell[1 + strspn(cell + 1, "0123456789.")] == '\0')
        text_puts(csv, cell);
    else
        escape_csv(csv, cell);
}

/* Appends the headings of the designer's own columns, and returns how many those are. A pack's own
 * columns are worked out afresh. In any other list, a heading such as `score` may mean something
 * else, so that column is kept as `old_score`. */
static size_t choose_own_columns(const struct table *table, size_t columns[TABLE_COLUMN_LIMIT],
                                 struct text *csv) {
    bool is_pack = true;
    for (size_t i = 0; i < COUNT_OF(headings); i++)
        is_pack = is_pack && table_find(table, table->header, headings[i]) != NOT_IN_TABLE;
    size_t width = 0;
    for (size_t row = table->header; row < table->count; row++)
        width = MAX(width, table->rows[row].count);
    size_t count = 0;
    for (size_t column = 0; column < width; column++) {
        bool clashes = false;
        for (size_t i = 0; i < COUNT_OF(headings); i++)
            clashes = clashes || column == table_find(table, table->header, headings[i]);
        if ((clashes && is_pack) || column == table_find(table, table->header, "name") ||
            column == table_find(table, table->header, "board"))
            continue;
        char *heading =
            string_printf("%s%s", clashes ? "old_" : "", table_cell(table, table->header, column));
        put_own_cell(csv, heading);
        free(heading);
        columns[count++] = column;
    }
    return count;
}

static void write_csv(const struct pack *pack, struct text *csv) {
    const struct table *table = &pack->list.table;
    for (size_t i = 0; i < COUNT_OF(headings); i++)
        text_printf(csv, "%s%s", i ? "," : "", headings[i]);
    size_t columns[TABLE_COLUMN_LIMIT];
    bool headed = pack->list.count > 0 && table->header != NOT_IN_TABLE;
    size_t own = headed ? choose_own_columns(table, columns, csv) : 0;
    for (size_t i = 0; i < pack->pool.count; i++) {
        const struct b4_level *level = pack->pool.kept[i];
        text_printf(csv, "\n%zu,", i + 1);
        escape_csv(csv, B4_LEVEL_NAME(origin_of(pack, i)));
        text_printf(csv, ",%s,%d.%d,%d",
                    ps_b4_board_format(&level->board, (char[PS_B4_BOARD_TEXT]){0}),
                    level->score / 10, level->score % 10, level->ratings.best.length);
        for (enum b4_rating rating = 0; rating < B4_RATING_COUNT; rating++)
            text_printf(csv, ",%s", B4_RATING(&level->ratings, rating, ""));
        text_printf(csv, ",%s", level->ratings.best.moves);
        for (size_t k = 0; k < own; k++)
            put_own_cell(csv, table_cell(table, origin_of(pack, i)->row, columns[k]));
    }
    text_puts(csv, "\n");
}

static void print_json(const struct pack_request *request, const struct pack *pack) {
    struct json json = {0};
    json_object(&json, NULL);
    json_string(&json, "file", request->path);
    json_list(&json, "boards");
    for (size_t i = 0; i < pack->pool.count; i++) {
        const struct b4_level *level = pack->pool.kept[i];
        b4_puzzle_json(&json, &(struct b4_puzzle){.deal = origin_of(pack, i)->deal}, &level->board);
        const char *name = B4_LEVEL_NAME(origin_of(pack, i));
        json_string(&json, "name", *name ? name : FORMATTED("Level %zu", i + 1));
        b4_rate_print_json(&json, &level->ratings);
        json_end(&json);
    }
    json_end(&json);
    b4_board_list_dropped_json(&pack->list, &pack->pool, &json, "left_out");
    json_end(&json);
}

static void note_made_levels(int size, const struct b4_pool *pool) {
    int made = b4_made_size(size);
    if (made < size)
        fprintf(stderr,
                "The levels are %dx%d with a margin of empty cells, because larger boards are too "
                "slow to rate.\n",
                made, made);
    size_t unplanned = 0;
    for (size_t i = 0; i < pool->count; i++)
        unplanned += !b4_has_planned_trap(pool->kept[i]);
    if (unplanned > 0)
        fprintf(stderr,
                "Too few suitable boards were found, so %s level%s may be lost too early, too late "
                "or never; see the column first_trap.\n",
                GROUPED(unplanned), PLURAL(unplanned));
}

static void note_shortfall(const struct pack_request *request, const struct pack *pack) {
    size_t count = pack->pool.count;
    fprintf(stderr,
            "Warning: --count asks for %s levels, but %s has only %s usable board%s.\n"
            "With --boards, no levels are made. To make the rest, run this, and copy the boards "
            "from more.csv into your list:\n"
            "  puzzlestat b4 pack more.csv --size %d --count %s\n",
            GROUPED(request->levels), pack->list.table.name, GROUPED(count), PLURAL(count),
            pack->list.largest_size, DIGITS(MIN(request->levels - count, (uint64_t)MOST_MADE)));
}

static void note_circled_levels(const struct b4_flags *flags, const struct b4_pool *pool) {
    enum { MOST_NAMED = 10 };
    struct text numbers = {0};
    size_t circled = 0;
    for (size_t i = (pool->count + 1) / 2; i < pool->count; i++)
        if (pool->kept[i]->ratings.value[B4_CIRCLING] != VALUE_NONE && ++circled <= MOST_NAMED)
            text_printf(&numbers, "%s%zu", circled > 1 ? ", " : "", i + 1);
    if (circled > MOST_NAMED)
        text_printf(&numbers, " and %s more", GROUPED(circled - MOST_NAMED));
    if (circled > 0)
        fprintf(stderr,
                "Note: swiping round and round clears level%s %s, in the harder half of the pack.\n"
                "You can use the pack as it is. For harder levels, %s.\n",
                PLURAL(circled), text_string(&numbers),
                flags->list         ? "use boards whose circling is 'none' in 'b4 rate'"
                : flags->has_length ? "try a higher --length"
                                    : "try a larger --size");
    text_free(&numbers);
}

static void print_notes(const struct pack_request *request, const struct pack *pack) {
    const struct b4_pool *pool = &pack->pool;
    if (!request->flags.list)
        note_made_levels(request->flags.size, pool);
    note_circled_levels(&request->flags, pool);
    if (pool->count < request->levels)
        note_shortfall(request, pack);
    struct b4_band lengths = {INT_MAX, 0};
    for (size_t i = 0; i < pool->count; i++) {
        lengths.low = MIN(lengths.low, pool->kept[i]->ratings.best.length);
        lengths.high = MAX(lengths.high, pool->kept[i]->ratings.best.length);
    }
    if (!request->flags.json && strcmp(request->path, "-") != 0)
        fprintf(stderr, "Wrote %s level%s to %s, with lengths from %d to %d.\n",
                GROUPED(pool->count), PLURAL(pool->count), request->path, lengths.low,
                lengths.high);
}

static bool write_pack(const struct pack_request *request, struct error *error) {
    struct pack pack = {0};
    struct text csv = {0};
    bool ok = file_check(request->path, KIND, FILE_REPLACE_OURS, error) &&
              (request->flags.list ? pick_own_levels(request, &pack, error)
                                   : make_levels(request, &pack.pool, error));
    if (ok) {
        write_csv(&pack, &csv);
        ok = file_write(request->path, &csv, KIND, FILE_REPLACE_OURS, error);
    }
    if (ok)
        print_notes(request, &pack);
    if (ok && request->flags.json)
        print_json(request, &pack);
    text_free(&csv);
    b4_pool_free(&pack.pool);
    b4_board_list_free(&pack.list);
    return ok;
}

static void check_name(const struct pack_request *request) {
    static const char *const other_formats[] = {".json", ".html", ".htm", ".xlsx", ".xls",
                                                ".ods",  ".yaml", ".yml", ".tsv",  ".db"};
    if (!request->path || !*request->path)
        cli_usage_error("name the file to write, such as levels.csv");
    if (request->path[strspn(request->path, "0123456789")] == '\0')
        cli_usage_error("name the file to write, as in: levels.csv --count %s", request->path);
    if (request->flags.json && strcmp(request->path, "-") == 0)
        cli_usage_error("the pack and --json cannot share the standard output; name a file");
    const char *ending = strrchr(request->path, '.');
    for (size_t i = 0; ending && i < COUNT_OF(other_formats); i++)
        if (strcasecmp(ending, other_formats[i]) == 0)
            cli_usage_error(
                "a pack is CSV, so its name cannot end in %s; use a name such as levels.csv. For "
                "JSON, add --json. For a web page, give the pack to 'b4 page'",
                ending);
}

static int run(int argc, char **argv) {
    struct pack_request request = {.flags = b4_default_flags()};
    struct b4_flags *shared = &request.flags;
    shared->seed = 1;
    const struct flag flags[] = {
        FLAG_WHOLE("count", &request.levels, 1, BOARD_LIST_LIMIT,
                   "Write N levels (default 100, or all of --boards)"),
        B4_FLAG_LENGTH(shared, "Use only levels whose shortest solution has A to B moves"),
        B4_FLAG_SIZE(shared, "Make levels and numbered deals N by N, from 2 to 8 (default 5); at 7 "
                             "and 8, a made level is a 5x5 board with an empty margin"),
        FLAG_PATH("boards", "FILE", &shared->list,
                  "Pick the levels from the list in FILE, and keep its other columns"),
        FLAG_WHOLE("seed", &shared->seed, 0, UINT64_MAX,
                   "Change N to get different levels (default 1)"),
        B4_FLAG_MAX_STATES(
            shared,
            "Give up on a search after N positions, and answer 'unknown' (default 10000000)"),
        FLAG_JOBS(&shared->jobs),
        FLAG_JSON(&shared->json),
        {0},
    };
    struct words arguments = cli_read(argc, argv, flags, "FILE", help);
    request.path = b4_output_path(arguments);
    check_name(&request);
    if (!shared->list && request.levels > MOST_MADE)
        cli_usage_error("--count: at most %s levels can be made at once", GROUPED(MOST_MADE));
    if (!shared->list && shared->length.low > b4_longest_made(shared->size))
        cli_usage_error("--length: the longest %dx%d level that this command makes has %d moves; "
                        "look for longer ones with 'b4 find', and pass them in with --boards",
                        shared->size, shared->size, b4_longest_made(shared->size));
    if (!shared->list && request.levels == 0)
        request.levels = USUAL_COUNT;
    struct error error;
    return write_pack(&request, &error) ? STATUS_OK : cli_fail(&error);
}

const struct command b4_pack_command = {
    .name = "b4 pack",
    .summary = "write a list of B4 levels that get harder",
    .run = run,
};
