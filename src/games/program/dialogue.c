/* Deals go to the program in exchanges: we send some, and read until each has its answer.
 *
 * Most programs are prompt: they answer a deal without waiting for more input. One process then
 * serves many exchanges, and silence means that the next deal is slow. Others read all their input
 * first, or hold their output back. Such a program gets a new process for each exchange, whose
 * input ends after its deals. To tell the two kinds apart we send one deal, and wait a little.
 *
 * 1. Ending a program's input is always safe. It costs only a new start, and it forces out any
 *    answer that was held back or shows that one was left out. So it comes before every timeout.
 * 2. A deal is called unknown only if the silence was surely its own: the program is prompt, or no
 *    other deal was waiting. Otherwise the waiting deals are sent again, fewer at a time.
 * 3. A program's start does not count against its first deal. The clock starts when it reads. */
#include "games/program/dialogue.h"

#include <errno.h>
#include <limits.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/format.h"
#include "base/stop.h"
#include "games/program/answer.h"
#include "games/program/child.h"
#include "games/program/files.h"
#include "games/program/memo.h"
#include "games/program/program.h"

/* The time for a program to start reading, if the timeout is less, and to exit after its input. */
static const double GRACE_SECONDS = 10;

/* An exchange with a prompt program aims at the first time. With any other it aims at STARTS times
 * what a start takes, up to the second. */
static const double EXCHANGE_SECONDS = 0.2;
static const double LONGEST_EXCHANGE_SECONDS = 60;
enum { STARTS = 20, GROWTH = 16, EXCHANGE_LIMIT = 16384 };

/* A program that twice keeps one deal waiting is not prompt. */
enum { TRIALS = 2 };
static const double FIRST_PATIENCE = 0.25;
static const double PROMPT_PATIENCE = 2;

/* A terminal's buffer holds at least this much. */
enum { TERMINAL_BYTES = 4096, POLL_MS = 20, ERRORS_KEPT = 400 };

struct dialogue {
    const struct population *population;
    struct program program;
    char **words;
    struct answer_memo *memo;
    struct text *transcript; /* may be NULL */

    /* What has been learnt of the program. */
    bool prompt;
    int trials;          /* that it has failed to be prompt in */
    double first_answer; /* the least time from a start to an answer; INFINITY before any */
    double deal_seconds; /* in the last exchange */
    size_t wanted;       /* deals for the next */
    size_t suspects;     /* of the next deals, so many may include a slow one */

    /* The process. */
    struct child child;
    double started;
    bool reading; /* it has taken some input */
    size_t bytes_sent;
    uint64_t last_deal; /* that it answered, if `answers` is above 0 */
    size_t answers;
    size_t last_length; /* of a line */
    size_t line_length, errors_length;
    char errors[ERRORS_KEPT]; /* the end of its stderr */
    char line[ANSWER_LINE_LIMIT + 1];
};

/* One with no deals waits for the program to exit. */
struct exchange {
    const struct task *task; /* NULL without deals */
    const struct member_queue *queue;
    const atomic_bool *stop;
    size_t answered, sent, end; /* places in the queue */
    bool timed_out;
    double began, quiet_since;
};

void *dialogue_new(const struct population *population, void *tables) {
    struct dialogue *dialogue = NEW(struct dialogue);
    dialogue->population = population;
    dialogue->program = program_of(population);
    dialogue->words = program_words(&dialogue->program);
    dialogue->first_answer = INFINITY;
    dialogue->memo = tables;
    dialogue->wanted = 1;
    return dialogue;
}

void dialogue_free(void *scratch) {
    struct dialogue *dialogue = scratch;
    child_end(&dialogue->child);
    free((void *)dialogue->words);
    free(dialogue);
}

size_t dialogue_deals_wanted(const void *scratch) {
    return ((const struct dialogue *)scratch)->wanted;
}

static void transcribe(const struct dialogue *dialogue, const char *what, const char *bytes,
                       size_t length) {
    char shown[NOTE_TEXT];
    if (dialogue->transcript)
        text_printf(dialogue->transcript, "  %-9s%s\n", what,
                    printable_copy(bytes, length, shown, sizeof shown));
}

/* False if there was nothing to read. */
static bool read_errors(struct dialogue *dialogue) {
    char bytes[65536];
    ssize_t length = read(dialogue->child.errors, bytes, sizeof bytes);
    if (length <= 0)
        return false;
    size_t fresh = MIN((size_t)length, ERRORS_KEPT);
    size_t old = MIN(dialogue->errors_length, ERRORS_KEPT - fresh);
    memmove(dialogue->errors, dialogue->errors + dialogue->errors_length - old, old);
    memcpy(dialogue->errors + old, bytes + length - fresh, fresh);
    dialogue->errors_length = old + fresh;
    return true;
}

static void end_process(struct dialogue *dialogue) {
    if (!dialogue->child.keeper)
        return;
    read_errors(dialogue);
    child_end(&dialogue->child);
}

/* Shows the end of the program's stderr in the transcript, and appends it to any `joined` with a
 * bar between its lines. A line that only underlines part of the one above is left out. */
static void quote_errors(const struct dialogue *dialogue, struct text *joined) {
    const char *end = dialogue->errors + dialogue->errors_length;
    for (const char *line = dialogue->errors; line < end;) {
        const char *next = memchr(line, '\n', (size_t)(end - line));
        size_t length = (size_t)((next ? next + 1 : end) - line);
        char shown[ERRORS_KEPT * 3 + 1];
        printable_copy(line, length, shown, sizeof shown);
        if (shown[strspn(shown, "^~ ")]) {
            transcribe(dialogue, "stderr:", line, length);
            if (joined)
                text_printf(joined, "%s%s", joined->length > 0 ? " | " : "", shown);
        }
        line += length;
    }
}

/* Puts the program's name before the cause that `error` holds, and its stderr after. Returns false.
 */
static bool blame_program(struct dialogue *dialogue, struct error *error) {
    end_process(dialogue);
    char name[64];
    printable_copy(dialogue->words[0], strlen(dialogue->words[0]), name, sizeof name);
    struct text tail = {0};
    quote_errors(dialogue, &tail);
    error_set(error, STATUS_FAILED, "%s %s%s%s", name, error->text,
              tail.length > 0 ? "; its stderr ends: " : "", text_string(&tail));
    text_free(&tail);
    return false;
}

#define PROGRAM_FAULT(dialogue, error, ...)                                                        \
    (error_set(error, STATUS_FAILED, __VA_ARGS__), blame_program(dialogue, error))

static bool start_process(struct dialogue *dialogue, struct error *error) {
    const char *folder = dialogue->population->folder;
    const char *name = dialogue->words[0];
    if (!folder)
        return FAIL(error, STATUS_FAILED, "only run, verify and check --try start a program");
    char *path = program_find(name, folder);
    if (!path && strchr(name, ' '))
        return FAIL(error, STATUS_FAILED,
                    "cannot start '%s': put commas between the words, as in [python3, solve.py]",
                    name);
    if (!path)
        return FAIL(
            error, STATUS_FAILED,
            "cannot start %s: it is not on the PATH; for a file in the config's folder, write ./%s",
            name, name);
    bool ok = child_start(&dialogue->child, path, dialogue->words, folder, error);
    free(path);
    dialogue->started = clock_seconds();
    dialogue->reading = false;
    dialogue->bytes_sent = dialogue->answers = dialogue->line_length = dialogue->errors_length = 0;
    return ok;
}

static uint64_t deal_at(const struct exchange *exchange, size_t place) {
    return deal_of(&exchange->queue->members[place]);
}

static void end_input(struct dialogue *dialogue, struct exchange *exchange) {
    child_close_input(&dialogue->child);
    transcribe(dialogue, "sent:", "(the end of the input)", strlen("(the end of the input)"));
    if (!dialogue->prompt) /* it may only now begin its work */
        exchange->quiet_since = clock_seconds();
}

/* A write of up to PIPE_BUF bytes goes through whole or not at all. */
static void send_deals(struct dialogue *dialogue, struct exchange *exchange) {
    while (exchange->sent < exchange->end) {
        char lines[PIPE_BUF];
        size_t length = 0;
        size_t next = exchange->sent;
        for (; next < exchange->end && length + PS_COUNT_TEXT <= sizeof lines; next++) {
            length += strlen(ps_count_format(deal_at(exchange, next), lines + length));
            lines[length++] = '\n';
        }
        if (write(dialogue->child.input, lines, length) < 0)
            return;
        transcribe(dialogue, "sent:", lines, length);
        dialogue->bytes_sent += length;
        exchange->sent = next;
    }
}

static bool check_order(const struct dialogue *dialogue, const struct exchange *exchange,
                        uint64_t deal, struct error *error) {
    if (exchange->answered < exchange->sent && deal == deal_at(exchange, exchange->answered))
        return true;
    if (dialogue->answers > 0 && deal == dialogue->last_deal)
        return FAIL(error, STATUS_FAILED, "the program has answered deal %s already", DIGITS(deal));
    for (size_t place = exchange->answered; place < exchange->sent; place++)
        if (deal == deal_at(exchange, place))
            return FAIL(error, STATUS_FAILED,
                        "the line is for a later deal; print one line for each deal, in the order "
                        "of the input");
    return FAIL(
        error, STATUS_FAILED,
        "deal %s was not waiting for an answer; start the line with the number that was read",
        DIGITS(deal));
}

/* `task` may be NULL, to read only the deal and its outcome. */
static bool parse_line(const struct task *task, const char *line, size_t length,
                       struct answer *answer, struct error *error) {
    const char *names[MEASURE_LIMIT];
    size_t count = 0;
    for (; task && count < task->measure_count; count++)
        names[count] = task->measures[count]->only_outcome ? "" : task->measures[count]->name;
    return answer_parse(line, length, names, count, answer, error);
}

/* The first measure is the outcome. Without lengths, a solved deal has the value 0 for it. */
static bool read_measures(const struct task *task, const struct answer *answer,
                          struct reading *readings, struct error *error) {
    for (size_t m = 0; m < task->measure_count; m++) {
        const struct measure *measure = task->measures[m];
        bool is_outcome = strcmp(measure->name, task->population->measures[0]->name) == 0;
        int64_t value = answer->value[m];
        if (measure->only_outcome && answer->outcome != OUTCOME_UNKNOWN)
            value = answer->outcome == OUTCOME_SOLVED ? 0 : VALUE_NONE;
        if (is_outcome && answer->outcome == OUTCOME_SOLVED && value == VALUE_NONE)
            return FAIL(error, STATUS_FAILED,
                        "a solved deal needs length=N, unless the config has 'length: false'");
        int64_t bound = measure_bound(task->population, measure);
        if (bound != NO_BOUND && value > bound)
            return FAIL(error, STATUS_FAILED,
                        "its %s is above %s, the largest value that 'bounds' allows", measure->name,
                        GROUPED(bound));
        readings[m].value = value;
        const char *note = is_outcome ? answer->note : "";
        memcpy(readings[m].note, note, strlen(note) + 1);
    }
    return true;
}

static void pass_on(struct exchange *exchange, const struct reading *readings) {
    const struct member_queue *queue = exchange->queue;
    queue->answer(queue->context, &queue->members[exchange->answered++], readings);
}

/* Quotes the line, and says which deal it came in the place of. Returns false. */
static bool blame_line(struct dialogue *dialogue, const struct exchange *exchange, const char *line,
                       size_t length, struct error *error) {
    char shown[160];
    printable_copy(line, length, shown, sizeof shown);
    if (exchange->answered < exchange->end)
        return PROGRAM_FAULT(dialogue, error, "printed \"%s\" for deal %s: %s", shown,
                             DIGITS(deal_at(exchange, exchange->answered)), error->text);
    return PROGRAM_FAULT(dialogue, error, "printed \"%s\" after its answer for deal %s: %s", shown,
                         DIGITS(dialogue->last_deal), error->text);
}

static bool take_line(struct dialogue *dialogue, struct exchange *exchange, const char *line,
                      size_t length, struct error *error) {
    transcribe(dialogue, "got:", line, length);
    const struct task *task = exchange->task;
    struct answer answer;
    struct reading readings[MEASURE_LIMIT];
    if (!parse_line(task, line, length, &answer, error) ||
        !check_order(dialogue, exchange, answer.deal, error) || !task ||
        !read_measures(task, &answer, readings, error))
        return blame_line(dialogue, exchange, line, length, error);
    answer_memo_keep(dialogue->memo, answer.deal, line, length);
    pass_on(exchange, readings);
    dialogue->last_deal = answer.deal;
    dialogue->last_length = length;
    exchange->quiet_since = clock_seconds();
    if (dialogue->answers++ == 0)
        dialogue->first_answer =
            MIN(dialogue->first_answer, exchange->quiet_since - dialogue->started);
    return true;
}

/* Takes every whole line that is there. It ends, as each line either answers a deal or fails. */
static bool read_output(struct dialogue *dialogue, struct exchange *exchange, struct error *error) {
    char *line = dialogue->line;
    for (ssize_t got; (got = read(dialogue->child.output, line + dialogue->line_length,
                                  sizeof dialogue->line - dialogue->line_length)) > 0;) {
        char *start = line;
        char *fresh = line + dialogue->line_length;
        char *end = fresh + got;
        for (char *stop; (stop = memchr(fresh, '\n', end - fresh)); start = fresh = stop + 1)
            if (!take_line(dialogue, exchange, start, stop - start, error))
                return false;
        dialogue->line_length = end - start;
        memmove(line, start, dialogue->line_length);
        if (dialogue->line_length > ANSWER_LINE_LIMIT) {
            error_set(error, STATUS_FAILED, "a line may have at most %s bytes",
                      GROUPED(ANSWER_LINE_LIMIT));
            return blame_line(dialogue, exchange, line, dialogue->line_length, error);
        }
    }
    return true;
}

static const char *start_advice(int cause) {
    return cause == ENOEXEC  ? "; a script needs a first line such as #!/bin/sh"
           : cause == EACCES ? "; it may need 'chmod +x'"
           : cause == ENOENT ? "; check its path, and the interpreter on its first line"
                             : "";
}

/* The process has ended. A line that it left unfinished counts only if it exited 0. */
static bool judge_exit(struct dialogue *dialogue, struct exchange *exchange, struct error *error) {
    const struct child_fate fate = child_fate(&dialogue->child);
    if (fate.start_error != 0)
        return PROGRAM_FAULT(dialogue, error, "could not be started: %s%s",
                             strerror(fate.start_error), start_advice(fate.start_error));
    if (!read_output(dialogue, exchange, error) ||
        (fate.status == 0 && dialogue->line_length > 0 &&
         !take_line(dialogue, exchange, dialogue->line, dialogue->line_length, error)))
        return false;
    bool answered_all = exchange->answered == exchange->end;
    if (fate.status == 0 && answered_all) {
        end_process(dialogue);
        return true;
    }
    /* Slurm and a shutdown signal every process, and ours may come a moment later. */
    for (int naps = 0; naps < 5 && WIFSIGNALED(fate.status); naps++)
        clock_nap();
    if (!may_go_on(exchange->stop, error))
        return false;
    const char *how =
        WIFSIGNALED(fate.status)
            ? FORMATTED("was ended by signal %d (%s)", WTERMSIG(fate.status),
                        sigdescr_np(WTERMSIG(fate.status)) ? sigdescr_np(WTERMSIG(fate.status))
                                                           : "unnamed")
            : FORMATTED("exited with code %d", WEXITSTATUS(fate.status));
    if (answered_all)
        return PROGRAM_FAULT(dialogue, error, "%s after its answer for deal %s", how,
                             DIGITS(dialogue->last_deal));
    return PROGRAM_FAULT(dialogue, error, "%s and gave no answer for deal %s", how,
                         DIGITS(deal_at(exchange, exchange->answered)));
}

static bool holds_back(const struct dialogue *dialogue) {
    return !dialogue->prompt && dialogue->trials >= TRIALS;
}

/* The silence after which its input is ended. */
static double patience(const struct dialogue *dialogue) {
    double start = isfinite(dialogue->first_answer) ? dialogue->first_answer : 0;
    return MIN(dialogue->program.timeout / 4, dialogue->prompt
                                                  ? MAX(PROMPT_PATIENCE, STARTS * start)
                                                  : FIRST_PATIENCE + 2 * start);
}

static void time_out(struct dialogue *dialogue, struct exchange *exchange) {
    end_process(dialogue);
    exchange->timed_out = true;
    size_t waiting = exchange->end - exchange->answered;
    if (!dialogue->prompt && waiting > 1) {
        dialogue->suspects = waiting;
        dialogue->wanted = MAX(waiting / GROWTH, 1);
        return;
    }
    dialogue->suspects = 0;
    transcribe(dialogue, "got:", "(nothing within the timeout)",
               strlen("(nothing within the timeout)"));
    uint64_t deal = deal_at(exchange, exchange->answered);
    const char *line = FORMATTED("%s unknown", DIGITS(deal));
    answer_memo_keep(dialogue->memo, deal, line, strlen(line));
    struct reading readings[MEASURE_LIMIT];
    for (size_t m = 0; m < exchange->task->measure_count; m++)
        readings[m] = (struct reading){.value = VALUE_UNKNOWN};
    pass_on(exchange, readings);
}

static bool judge_silence(struct dialogue *dialogue, struct exchange *exchange,
                          struct error *error) {
    double timeout = dialogue->program.timeout;
    double now = clock_seconds();
    double silence = now - exchange->quiet_since;
    if (exchange->answered == exchange->end) {
        if (silence > GRACE_SECONDS) /* every answer is in, so this costs nothing */
            end_process(dialogue);
    } else if (!dialogue->reading) {
        dialogue->reading = child_unread(&dialogue->child) < dialogue->bytes_sent;
        if (dialogue->reading)
            exchange->began = exchange->quiet_since = now;
        else if (silence > MAX(timeout, GRACE_SECONDS))
            return PROGRAM_FAULT(dialogue, error,
                                 "did not read deal %s from its standard input within %s",
                                 DIGITS(deal_at(exchange, exchange->answered)),
                                 SECONDS(MAX(timeout, GRACE_SECONDS)));
    } else if (dialogue->child.input >= 0 && exchange->sent == exchange->end) {
        if (silence > patience(dialogue))
            end_input(dialogue, exchange);
    } else if (silence > timeout) {
        time_out(dialogue, exchange);
    }
    return true;
}

/* Waking for each line of a quick program would cost a good share of its time. So we sleep while it
 * fills half the terminal's buffer, or does half of what is left. */
static void let_lines_gather(const struct dialogue *dialogue, const struct exchange *exchange) {
    size_t lines =
        MIN(exchange->sent - exchange->answered, TERMINAL_BYTES / (dialogue->last_length + 1));
    double seconds = MIN((double)lines / 2 * dialogue->deal_seconds, POLL_MS / 1e3);
    if (lines > 2 && seconds > 1e-4 && dialogue->answers > 0)
        nanosleep(&(struct timespec){.tv_nsec = (long)(1e9 * seconds)}, NULL);
}

/* A process whose input has ended is of no further use, so its exit is part of the exchange. */
static bool is_over(const struct dialogue *dialogue, const struct exchange *exchange) {
    return !dialogue->child.keeper ||
           (exchange->answered == exchange->end && dialogue->child.input >= 0);
}

static bool converse(struct dialogue *dialogue, struct exchange *exchange, struct error *error) {
    struct child *child = &dialogue->child;
    exchange->began = exchange->quiet_since = clock_seconds();
    while (!is_over(dialogue, exchange)) {
        send_deals(dialogue, exchange);
        bool all_sent = exchange->sent == exchange->end;
        if (all_sent && child->input >= 0 && holds_back(dialogue))
            end_input(dialogue, exchange);
        double before = clock_seconds();
        let_lines_gather(dialogue, exchange);
        struct pollfd events[] = {{child->lifeline, POLLIN, 0},
                                  {child->errors, POLLIN, 0},
                                  {child->output, POLLIN, 0},
                                  {all_sent ? -1 : child->input, POLLOUT, 0}};
        poll(events, COUNT_OF(events), POLL_MS);
        if (clock_seconds() > before + 1) /* we were suspended, and perhaps it was too */
            exchange->quiet_since = clock_seconds();
        if (events[0].revents)
            return judge_exit(dialogue, exchange, error);
        if (events[1].revents)
            read_errors(dialogue);
        if (!read_output(dialogue, exchange, error) || !may_go_on(exchange->stop, error))
            return false;
        dialogue->reading |= dialogue->answers > 0;
        if (!judge_silence(dialogue, exchange, error))
            return false;
    }
    return true;
}

/* Learns from an exchange in which all of its `count` deals were answered. */
static void adjust_pace(struct dialogue *dialogue, const struct exchange *exchange, size_t count) {
    dialogue->prompt |= dialogue->child.keeper != 0;
    dialogue->trials += !dialogue->prompt && dialogue->trials < TRIALS;
    dialogue->deal_seconds = (exchange->quiet_since - exchange->began) / (double)count;
    dialogue->suspects -= MIN(count, dialogue->suspects);
    if (dialogue->suspects > 0 || !(dialogue->prompt || holds_back(dialogue)))
        return;
    double aim = EXCHANGE_SECONDS;
    if (!dialogue->prompt)
        aim = MIN(MAX(aim, STARTS * dialogue->first_answer),
                  MIN(dialogue->program.timeout / 4, LONGEST_EXCHANGE_SECONDS));
    double most = (double)MIN(GROWTH * MAX(dialogue->wanted, count), EXCHANGE_LIMIT);
    dialogue->wanted = (size_t)MAX(1, MIN(aim / dialogue->deal_seconds, most));
}

static bool ask_program(const struct task *task, const struct member_queue *queue,
                        struct error *error) {
    struct dialogue *dialogue = task->scratch;
    dialogue->transcript = queue->transcript;
    for (size_t next = 0; next < queue->count;) {
        if (!may_go_on(task->stop, error) ||
            (!dialogue->child.keeper && !start_process(dialogue, error)))
            return false;
        size_t left = queue->count - next;
        size_t count = dialogue->transcript ? 1
                       : dialogue->prompt   ? left
                                            : MIN(left, dialogue->wanted);
        struct exchange exchange = {task, queue, task->stop, next, next, .end = next + count};
        if (!converse(dialogue, &exchange, error))
            return false;
        if (!exchange.timed_out)
            adjust_pace(dialogue, &exchange, count);
        next = exchange.answered;
    }
    return true;
}

/* A line that does not serve this task's measures is asked for again, and so gets its blame. */
static bool recall(const struct task *task, const struct member *member, struct reading *readings) {
    const struct dialogue *dialogue = task->scratch;
    char line[MEMO_LINE];
    size_t length = answer_memo_recall(dialogue->memo, deal_of(member), line);
    struct answer answer;
    struct error unused;
    return length > 0 && parse_line(task, line, length, &answer, &unused) &&
           read_measures(task, &answer, readings, &unused);
}

/* The plain twin takes nothing from the memo, since its purpose is to ask again. */
bool dialogue_ask(const struct task *task, const struct member_queue *queue, struct error *error) {
    if (task->plain || task->work != WORK_SAMPLE)
        return ask_program(task, queue, error);
    struct member *fresh = allocate(queue->count, sizeof *fresh);
    struct member_queue rest = *queue;
    rest.members = fresh;
    rest.count = 0;
    for (const struct member *member = queue->members; member < queue->members + queue->count;
         member++) {
        struct reading readings[MEASURE_LIMIT];
        if (recall(task, member, readings))
            queue->answer(queue->context, member, readings);
        else
            fresh[rest.count++] = *member;
    }
    bool ok = ask_program(task, &rest, error);
    free(fresh);
    return ok;
}

bool dialogue_finish(void *scratch, const atomic_bool *stop, struct error *error) {
    struct dialogue *dialogue = scratch;
    struct exchange exchange = {.stop = stop};
    if (dialogue->child.keeper && !told_to_stop(stop)) {
        end_input(dialogue, &exchange);
        if (!converse(dialogue, &exchange, error))
            return error->status == STATUS_TRY_AGAIN; /* a stop loses nothing now */
    }
    quote_errors(dialogue, NULL);
    return true;
}
