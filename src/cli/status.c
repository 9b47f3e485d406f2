/* puzzlestat status: how far a config has got, for a person or for a monitor. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/escape.h"
#include "base/numbers.h"
#include "cli/commands.h"
#include "cli/study_flags.h"
#include "command/json.h"
#include "report/words/verdict.h"
#include "study/status.h"

struct status_request {
    struct study_files files;
    struct study study;
    bool json, check;
    double max_age; /* in seconds; 0 until it is given */
};

/* A nightly run, with room for a change of the clocks. */
enum { USUAL_MAX_AGE = 26 * 3600 };

static const char help[] =
    "Say what is done, what is missing, whether a run is under way, and how the last one "
    "ended. This command writes nothing.\vExamples:\n  puzzlestat status study.yaml --json\n"
    "  puzzlestat status study.yaml --check --max-age 170h";

static void json_pieces(struct json *json, const struct piece_counts *pieces) {
    json_bool(json, "complete", pieces->missing == 0);
    json_count(json, "done", pieces->done);
    json_count(json, "missing", pieces->missing);
}

static const char *null_if_empty(const char *text) {
    return *text ? text : NULL;
}

static void json_lines(struct json *json, const char *key, struct text *lines) {
    json_list(json, key);
    for (char *rest = lines->data; rest && *rest;)
        json_string(json, NULL, strsep(&rest, "\n"));
    json_end(json);
}

static void json_until(struct json *json, const struct stopping_history *stopping) {
    static const char *const states[] = {
        [UNTIL_DRAWING] = "drawing",   [UNTIL_REACHED] = "reached", [UNTIL_MAX_DRAWS] = "max_draws",
        [UNTIL_UNKNOWNS] = "unknowns", [UNTIL_GAP] = "gap",         [UNTIL_NEVER] = "never"};
    if (!stopping) {
        json_null(json, "until");
        return;
    }
    json_object(json, "until");
    json_string(json, "state", states[stopping->progress.state]);
    json_count(json, "draws", until_draws(stopping));
    if (until_expected_draws(stopping) > 0)
        json_count(json, "expected_draws", until_expected_draws(stopping));
    else
        json_null(json, "expected_draws");
    if (until_needed_draws(stopping) > 0)
        json_count(json, "needed_draws", until_needed_draws(stopping));
    else
        json_null(json, "needed_draws");
    json_end(json);
}

/* `problems` has one a line, and is changed in the process. */
static void print_json(const struct study *study, const struct study_status *status,
                       struct text *problems) {
    const struct config *config = &study->config;
    const struct run_record *last = &study->last_run;
    struct json json = {0};
    json_object(&json, NULL);
    json_string(&json, "database", config->database);
    json_pieces(&json, &status->pieces);
    json_bool(&json, "running", status->running);
    json_bool(&json, "interrupted", status->interrupted);
    if (last->id == 0) {
        json_null(&json, "last_run");
    } else {
        json_object(&json, "last_run");
        json_count(&json, "id", (ps_count)last->id);
        json_string(&json, "status", last->status);
        json_string(&json, "started_at", last->started_at);
        json_string(&json, "finished_at", null_if_empty(last->finished_at));
        json_string(&json, "version", last->version);
        json_string(&json, "message", null_if_empty(last->message));
        json_end(&json);
    }
    json_lines(&json, "worries", problems);
    json_list(&json, "experiments");
    for (size_t i = 0; i < config->experiment_count; i++) {
        const struct experiment *experiment = &config->experiments[i];
        json_object(&json, NULL);
        json_string(&json, "name", experiment->name);
        const struct progress *own = &study->progress[i];
        json_pieces(&json, &own->pieces);
        int large_enough = verdict_large_enough(own->verdict);
        if (large_enough == NO_VERDICT || own->pieces.missing > 0 ||
            !experiment_is_sampled(experiment))
            json_null(&json, "large_enough");
        else
            json_bool(&json, "large_enough", large_enough);
        json_bool(&json, "flagged", verdict_blames_generator(own->verdict));
        json_count(&json, "replicates",
                   experiment_is_sampled(experiment) ? study->progress[i].wanted.replicates : 0);
        json_count(&json, "seconds_left", (ps_count)ceil(forecast_experiment(own).seconds));
        json_until(&json, own->stopping);
        json_end(&json);
    }
    json_end(&json);
    json_end(&json);
}

/* Pieces are not counted aloud, as a sample with `until` plans only its next few. */
static void describe_pieces(struct text *out, const char *indent, const char *name,
                            const struct piece_counts *pieces) {
    const char *unfinished = pieces->done > 0 ? "not finished" : "no results yet";
    text_printf(out, "%s%s: %s\n", indent, name, pieces->missing == 0 ? "done" : unfinished);
}

static void describe_verdict(struct text *out, const struct study *study,
                             const struct progress *progress) {
    enum verdict_kind kind = progress->verdict.kind;
    struct text words = {0};
    if (progress->stopping || (kind != VERDICT_UNFINISHED && kind != VERDICT_COUNTED))
        word_verdict(&words, progress, &study->config.statistics, progress->verdict);
    word_time_left(&words, progress);
    if (words.length > 0) {
        text_puts(out, "    ");
        escape_terminal(out, words.data);
        text_puts(out, "\n");
    }
    text_free(&words);
}

static void describe_status(struct text *out, const struct study *study,
                            const struct study_status *status) {
    const struct config *config = &study->config;
    const struct run_record *last = &study->last_run;
    describe_pieces(out, "", config->database, &status->pieces);
    for (size_t i = 0; i < config->experiment_count; i++) {
        const struct progress *own = &study->progress[i];
        describe_pieces(out, "  ", config->experiments[i].name, &own->pieces);
        describe_verdict(out, study, own);
    }
    const struct study_verdict verdict =
        judge_study(study->progress, config->experiment_count, last);
    if (verdict.going_on > 0) {
        word_study(out, &verdict);
        text_puts(out, " ");
        word_outlook(out, &verdict);
        text_puts(out, "\n");
    }
    if (last->id == 0)
        text_puts(out, "Last run: none\n");
    else
        text_printf(out, "Last run: %s; started %s%s%s\n", last->status, last->started_at,
                    *last->finished_at ? ", ended " : "", last->finished_at);
    if (*last->message)
        text_printf(out, "  %s\n", last->message);
    if (status->running && strcmp(last->status, "running") != 0)
        text_puts(out, "Another puzzlestat is running on this database.\n");
}

static int execute(int argc, char **argv) {
    struct status_request request = {0};
    const struct flag flags[] = {
        FLAG_DB(&request.files),
        FLAG_JSON(&request.json),
        FLAG_SWITCH("check", &request.check,
                    "Print only the problems, and exit with code 1 if there are any"),
        FLAG_TIME("max-age", &request.max_age,
                  "With --check or --json, count it as a problem if the last run is older than "
                  "this (default 26h)"),
        {0},
    };
    study_read_flags(argc, argv, flags, "CONFIG", help, &request.files);
    if (request.max_age > 0 && !request.check && !request.json)
        cli_usage_error("--max-age needs --check or --json");
    struct study *study = &request.study;
    const struct store_options opening = {.mode = STORE_READ, .optional = true};
    struct study_status status = {0};
    struct text out = {0};
    struct error error;
    bool ok = study_open(study, &request.files, &opening, &error) &&
              study_read_status(study, &status, &error);
    if (ok && (request.check || request.json))
        list_health_problems(&out, study, &status,
                             request.max_age > 0 ? request.max_age : USUAL_MAX_AGE);
    else if (ok)
        describe_status(&out, study, &status);
    bool alarm = ok && request.check && out.length > 0;
    if (ok && request.json)
        print_json(study, &status, &out);
    else if (ok)
        fputs(text_string(&out), stdout);
    text_free(&out);

    int code = study_exit(study, ok, &error);
    return alarm ? STATUS_FAILED : code;
}

const struct command status_command = {
    .name = "status", .summary = "say what is done, missing or running", .run = execute};
