/* puzzlestat status: how far a config has got, for a person or for a monitor. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/study_flags.h"
#include "command/json.h"
#include "study/status.h"

struct status_request {
    struct study_flags flags;
    struct study study;
    bool json;
};

enum { KEY_JSON = 256 };

static const struct argp_option options[] = {
    OPTION_DB,
    {"json", KEY_JSON, NULL, 0, "Print one JSON object", 0},
    {0},
};

static error_t parse(int key, char *argument, struct argp_state *state) {
    struct status_request *request = state->input;
    if (key != KEY_JSON)
        return study_parse(&request->flags, key, argument);
    request->json = true;
    return 0;
}

static const struct argp argp = {
    .options = options,
    .parser = parse,
    .args_doc = "CONFIG",
    .doc = "Say what is done, what is missing, whether a run is under way, and how the last one "
           "ended. Writes nothing.\vExample:\n  puzzlestat status study.yaml --json",
};

static void json_pieces(struct json *json, const struct piece_counts *pieces) {
    json_bool(json, "complete", pieces->missing == 0);
    json_count(json, "done", pieces->done);
    json_count(json, "missing", pieces->missing);
}

static const char *null_if_empty(const char *text) {
    return *text ? text : NULL;
}

static void print_json(const struct config *config, const struct study_status *status) {
    const struct run_record *last = &status->last;
    struct json json = {0};
    json_object(&json, NULL);
    json_string(&json, "database", config->database);
    json_pieces(&json, &status->whole);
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
    json_list(&json, "experiments");
    for (size_t i = 0; i < config->experiment_count; i++) {
        const struct experiment *experiment = &config->experiments[i];
        json_object(&json, NULL);
        json_string(&json, "name", experiment->name);
        const struct experiment_status *own = &status->experiments[i];
        json_pieces(&json, &own->pieces);
        if (own->samples.large_enough == NO_VERDICT)
            json_null(&json, "large_enough");
        else
            json_bool(&json, "large_enough", own->samples.large_enough);
        json_count(&json, "replicates",
                   experiment->size_count > 0 ? experiment_replicates(experiment) : 0);
        json_end(&json);
    }
    json_end(&json);
    json_end(&json);
}

static void print_pieces(const char *indent, const char *name, const struct piece_counts *pieces) {
    if (pieces->missing == 0)
        printf("%s%s: done\n", indent, name);
    else
        printf("%s%s: %s of %s pieces missing\n", indent, name, GROUPED(pieces->missing),
               GROUPED(pieces->done + pieces->missing));
}

static void print_sufficiency(const struct experiment *experiment,
                              const struct sufficiency *samples) {
    if (samples->large_enough == NO_VERDICT)
        return;
    printf("    the last report found the samples %slarge enough",
           samples->large_enough ? "" : "not ");
    if (samples->needed > 0 && experiment->exact)
        printf(": add a size of %s or more, as replicates will not help", GROUPED(samples->needed));
    else if (samples->needed > 0)
        printf(": add replicates, up to %s draws in all", GROUPED(samples->needed));
    putchar('\n');
}

static void print_text(const struct config *config, const struct study_status *status) {
    const struct run_record *last = &status->last;
    print_pieces("", config->database, &status->whole);
    for (size_t i = 0; i < config->experiment_count; i++) {
        const struct experiment_status *own = &status->experiments[i];
        print_pieces("  ", config->experiments[i].name, &own->pieces);
        print_sufficiency(&config->experiments[i], &own->samples);
    }
    if (last->id == 0)
        puts("Last run: none");
    else
        printf("Last run: %s; started %s%s%s\n", last->status, last->started_at,
               *last->finished_at ? ", ended " : "", last->finished_at);
    if (*last->message)
        printf("  %s\n", last->message);
    if (status->running && strcmp(last->status, "running") != 0)
        puts("Another puzzlestat is running on this database.");
}

static int execute(int argc, char **argv) {
    struct status_request request = {0};
    cli_parse(&argp, argc, argv, &request);
    const struct store_options opening = {.mode = STORE_READ, .optional = true};
    struct study_status status = {0};
    struct error error;
    bool ok = study_open(&request.study, &request.flags.files, &opening, &error) &&
              study_read_status(&request.study, &status, &error);
    if (ok)
        (request.json ? print_json : print_text)(&request.study.config, &status);
    free(status.experiments);
    return study_exit(&request.study, ok, &error);
}

const struct command status_command = {
    .name = "status", .summary = "what is done, missing or running", .run = execute};
