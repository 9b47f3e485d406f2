#include "study/monitor/worries.h"

#include <string.h>

#include "base/clock.h"
#include "base/escape.h"
#include "base/format.h"
#include "report/words/until.h"
#include "study/monitor/advice.h"

static void worry_over_last_run(struct text *lines, const struct study_status *status,
                                double max_age) {
    const struct run_record *last = &status->last;
    if (last->id == 0) {
        text_puts(lines, "This config has never been run on its database.\n");
        return;
    }
    if (strcmp(last->status, "failed") == 0)
        text_printf(lines, "The last run failed: %s\n", last->message);
    if (status->interrupted)
        text_printf(lines, "The last run, of %s, was interrupted.\n", last->started_at);
    if (status->stalled)
        text_puts(lines, "The last run made no headway: it was stopped before it stored anything. "
                         "Allow it more time.\n");
    bool ended = last->finished_at[0] != '\0';
    const char *time = ended ? last->finished_at : last->started_at;
    if ((double)clock_date_ns() / 1e9 - (double)clock_parse_date(time) > max_age)
        text_printf(lines, "A run is overdue: the last %s at %s.\n", ended ? "ended" : "started",
                    time);
}

static void begin_line(struct text *lines, const struct experiment *experiment) {
    escape_terminal(lines, experiment->name);
    text_puts(lines, ": ");
}

static void worry_over_samples(struct text *lines, const struct progress *progress,
                               const struct experiment_status *status) {
    const struct experiment *experiment = progress->wanted.experiment;
    if (experiment->until && progress->trail->progress.state > UNTIL_REACHED) {
        begin_line(lines, experiment);
        prose_until_state(lines, progress);
        text_puts(lines, "\n");
    } else if (is_flagged(status)) {
        begin_line(lines, experiment);
        advice_on_flag(lines, experiment, status);
        text_puts(lines, "\n");
    } else if (progress_added(progress) > 0 &&
               replicates_cannot_help(&progress->wanted, &status->samples)) {
        begin_line(lines, experiment);
        text_puts(lines, "adding replicates cannot make the samples large enough: ");
        advice_on_size(lines, &progress->wanted, &status->samples);
        text_puts(lines, "\n");
    }
}

void list_worries(struct text *lines, const struct study *study, const struct study_status *status,
                  double max_age) {
    const struct config *config = &study->config;
    if (study->store) {
        worry_over_last_run(lines, status, max_age);
    } else {
        text_puts(lines, "The database is missing: ");
        escape_terminal(lines, config->database);
        text_puts(lines, "\n");
    }
    if (status->report_behind && !status->running)
        text_puts(lines, "The report is older than its results.\n");
    for (size_t i = 0; i < config->experiment_count; i++)
        worry_over_samples(lines, &study->progress[i], &status->experiments[i]);
}
