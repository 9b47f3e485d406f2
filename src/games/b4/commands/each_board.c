#include "games/b4/commands/each_board.h"

#include <stdlib.h>
#include <string.h>

#include "games/b4/commands/board_list.h"

/* Boards that are answered before any is printed. It bounds the memory. */
enum { BOARDS_AT_ONCE = 16384 };

struct board_jobs {
    const struct b4_puzzle *request;
    const struct b4_question *question;
    struct b4_board_list list;
    size_t first;  /* the board that the first answer is for */
    char *answers; /* BOARDS_AT_ONCE of them at most */
    struct b4_rating_tables *tables;
    struct b4_tools *tools; /* for each thread */
    struct json json;
    int label_width, board_width;
};

static struct b4_puzzle puzzle_at(const struct board_jobs *all, size_t index) {
    const struct b4_listed_board *listed = &all->list.boards[index];
    struct b4_puzzle puzzle = *all->request;
    puzzle.deal = listed->deal;
    puzzle.board = listed->board;
    return puzzle;
}

static bool answer_one(void *context, size_t index, unsigned thread, struct error *error) {
    const struct board_jobs *all = context;
    const struct b4_puzzle puzzle = puzzle_at(all, all->first + index);
    void *answer = all->answers + index * all->question->answer_size;
    memset(answer, 0, all->question->answer_size);
    struct b4_tools *tools = &all->tools[thread];
    b4_tools_prepare(tools, &puzzle.flags.options, all->tables);
    return all->question->answer(&puzzle, tools, answer, error);
}

static int characters_in(const char *utf8) {
    int count = 0;
    for (; *utf8; utf8++)
        count += (*utf8 & 0xC0) != 0x80;
    return count;
}

static void start_row(const struct board_jobs *all, const char *label, const char *board) {
    printf("%s%*s  %-*s  ", label, all->label_width - characters_in(label), "", all->board_width,
           board);
}

static void print_start(struct board_jobs *all) {
    if (all->request->flags.json) {
        json_object(&all->json, NULL);
        json_list(&all->json, "boards");
        return;
    }
    all->label_width = characters_in("Name");
    for (size_t i = 0; i < all->list.count; i++) {
        int size = all->list.boards[i].board.size;
        all->label_width = MAX(all->label_width, characters_in(B4_LABEL(&all->list, i)));
        all->board_width = MAX(all->board_width, size * (size + 1) - 1);
    }
    start_row(all, "Name", "Board");
    puts(all->question->headings);
}

static void print_answer(struct board_jobs *all, size_t index) {
    const struct b4_listed_board *listed = &all->list.boards[all->first + index];
    const void *answer = all->answers + index * all->question->answer_size;
    if (!all->request->flags.json) {
        start_row(all, B4_LABEL(&all->list, all->first + index),
                  ps_b4_board_format(&listed->board, (char[PS_B4_BOARD_TEXT]){0}));
        all->question->print_row(answer);
        putchar('\n');
        return;
    }
    const struct b4_puzzle puzzle = puzzle_at(all, all->first + index);
    b4_puzzle_json(&all->json, &puzzle, &puzzle.board);
    json_string(&all->json, "name", *listed->name ? listed->name : NULL);
    all->question->print_json(&all->json, answer);
    json_end(&all->json);
}

static bool answer_all(struct board_jobs *all, const struct worker_options *workers,
                       struct error *error) {
    for (; all->first < all->list.count; all->first += BOARDS_AT_ONCE) {
        const struct parallel_jobs jobs = {MIN(all->list.count - all->first, BOARDS_AT_ONCE),
                                           answer_one, all, NULL};
        if (!parallel_run(&jobs, workers, error))
            return false;
        if (all->first == 0)
            print_start(all);
        for (size_t i = 0; i < jobs.count; i++)
            print_answer(all, i);
    }
    while (all->json.depth > 0)
        json_end(&all->json);
    return true;
}

bool b4_answer_each_board(const struct b4_puzzle *request, const struct b4_question *question,
                          struct error *error) {
    const struct b4_flags *flags = &request->flags;
    struct board_jobs all = {.request = request, .question = question};
    bool ok = b4_board_list_read(&all.list, flags->list, flags->size, flags->colours, error);
    if (ok) {
        struct b4_workers workers;
        b4_workers_init(&workers, flags, all.list.largest_size, question->rates);
        all.answers = allocate(MIN(all.list.count, BOARDS_AT_ONCE), question->answer_size);
        all.tools = allocate(workers.options.threads, sizeof *all.tools);
        all.tables = question->rates ? b4_rating_tables_new(all.list.count) : NULL;
        ok = answer_all(&all, &workers.options, error);
        for (unsigned thread = 0; thread < workers.options.threads; thread++)
            b4_tools_free(&all.tools[thread]);
        b4_rating_tables_free(all.tables);
        free(all.tools);
        free(all.answers);
    }
    b4_board_list_free(&all.list);
    return ok;
}
