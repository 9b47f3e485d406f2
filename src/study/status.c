#include "study/status.h"

#include <string.h>

#include "base/clock.h"
#include "base/escape.h"
#include "report/words/verdict.h"
#include "store/catalogue/runs.h"
#include "study/freshness.h"
#include "study/progress.h"

/* More samples cannot clear a flag unseen, but any other verdict must be that of these results. */
static bool load_verdict(const struct study *study, struct progress *progress,
                         struct error *error) {
    struct definition_state definition;
    struct analysis_record record = {0};
    if (study->store && !read_last_analysis(study, progress, &definition, &record, error))
        return false;
    if (record.verdict.kind != VERDICT_FLAGGED && record.stamp != analysis_stamp(study, progress))
        record.verdict = (struct verdict){0};
    progress->verdict = judge_experiment(progress, &study->config.statistics, record.verdict);
    return true;
}

static bool count_pieces(const struct study *study, struct piece_counts *pieces,
                         struct error *error) {
    struct work_plan plan;
    bool ok = plan_missing_work(&plan, study, WHOLE, error);
    pieces->missing = work_plan_selected(&plan);
    pieces->done = work_plan_pieces(&plan) - pieces->missing;
    work_plan_free(&plan);
    return ok;
}

static bool read_health(const struct study *study, struct study_status *status,
                        struct error *error) {
    const struct run_record *last = &study->last_run;
    bool stored = true;
    bool ok = report_state_read(study, &status->report, NULL, error) &&
              (strcmp(last->status, "stopped") != 0 ||
               store_run_stored_any(study->store, last->id, &stored, error));
    status->stalled = !stored && (status->pieces.missing > 0 || status->report == REPORT_OUTDATED);
    status->running = store_is_in_use(study->store);
    status->interrupted = strcmp(last->status, "interrupted") == 0;
    return ok;
}

bool study_read_status(struct study *study, struct study_status *status, struct error *error) {
    *status = (struct study_status){0};
    if (!study_begin(study, error))
        return false;
    bool ok = count_pieces(study, &status->pieces, error);
    for (struct progress *each = study->progress; ok && each < progress_end(study); each++)
        ok = load_verdict(study, each, error);
    return study_end(study, ok && (!study->store || read_health(study, status, error)), error);
}

static void check_last_run(struct text *lines, const struct run_record *last,
                           const struct study_status *status, double max_age) {
    if (last->id == 0) {
        text_puts(lines, "This config has never been run on its database.\n");
        return;
    }
    if (strcmp(last->status, "failed") == 0)
        text_printf(lines, "The last run failed: %s\n", last->message);
    if (status->interrupted)
        text_printf(
            lines,
            "The last run, which started at %s, was interrupted, as by a crash or a power cut. "
            "Its work is kept, and the next run carries on from there.\n",
            last->started_at);
    if (status->stalled)
        text_puts(lines, "The last run made no headway: it was stopped before it stored anything. "
                         "Allow it more time.\n");
    bool ended = last->finished_at[0] != '\0';
    const char *time = ended ? last->finished_at : last->started_at;
    if ((double)clock_date_ns() / 1e9 - (double)clock_parse_date(time) > max_age)
        text_printf(lines, "A run is overdue: the last one %s at %s.%s\n",
                    ended ? "ended" : "started", time,
                    status->running ? " No other can start, as a process still holds the database."
                                    : "");
}

static void check_verdict(struct text *lines, const struct study *study,
                          const struct progress *progress) {
    bool in_vain = progress_added(progress) > 0 && replicates_cannot_help(progress);
    if (!in_vain && progress->verdict.kind != VERDICT_GAVE_UP &&
        !verdict_blames_generator(progress->verdict))
        return;
    struct text line = {0};
    text_printf(&line, "%s: %s", progress->wanted.experiment->name,
                in_vain ? "Replicates are being added, but they cannot help. " : "");
    word_verdict(&line, progress, &study->config.statistics, progress->verdict);
    escape_terminal(lines, line.data);
    text_puts(lines, "\n");
    text_free(&line);
}

void list_health_problems(struct text *lines, const struct study *study,
                          const struct study_status *status, double max_age) {
    if (study->store) {
        check_last_run(lines, &study->last_run, status, max_age);
    } else {
        text_puts(lines, "The database is missing: ");
        escape_terminal(lines, study->config.database);
        text_puts(lines, "\n");
    }
    bool expects_report = study->last_run.id != 0 && status->pieces.done > 0 && !status->running;
    /* An interrupted run writes no report, and that is no second problem. */
    if (expects_report && status->report == REPORT_OUTDATED && !status->interrupted)
        text_printf(lines,
                    "The report is older than its results, its config or this version of "
                    "puzzlestat. %s\n",
                    status->pieces.missing > 0
                        ? "Some results are still to be computed, so use 'puzzlestat run'."
                        : "Run 'puzzlestat report' to renew it.");
    if (expects_report && status->report == REPORT_DAMAGED)
        text_puts(lines, "The report is missing, or some of its files were deleted or changed.\n");
    for (const struct progress *each = study->progress; each < progress_end(study); each++)
        check_verdict(lines, study, each);
}
