#include "cluster/dispatch.h"

#include <stdlib.h>

#include "cluster/scripts.h"
#include "cluster/slurm.h"
#include "model/shard_set.h"

struct sender {
    const struct dispatch *dispatch;
    struct slurm_jobs jobs;
    struct text script;
    struct text *out;
};

static bool send_script(struct sender *sender, const char *name, bool last, struct error *error) {
    const struct dispatch *dispatch = sender->dispatch;
    const struct submission *submission = dispatch->submission;
    if (*dispatch->stop)
        return FAIL(error, STATUS_TRY_AGAIN, "stopped by a signal");
    if (!dispatch->dry_run)
        return submission_write(submission, name, sender->script.data, error) &&
               slurm_submit(submission, name, last, &sender->jobs, error);
    bool has_arrays = shard_set_count(dispatch->wanted, submission->shards) > 0;
    slurm_show(name, last && has_arrays, sender->out);
    text_printf(sender->out, "%s%s", sender->script.data, last ? "" : "\n");
    return true;
}

static bool send_array(struct sender *sender, uint64_t offset, uint64_t count,
                       struct error *error) {
    const struct dispatch *dispatch = sender->dispatch;
    char name[64];
    string_format(name, sizeof name, "shards-from-%s.sh", DIGITS(offset + 1));
    text_clear(&sender->script);
    script_for_array(&sender->script, dispatch->submission, dispatch->wanted, offset, count);
    return send_script(sender, name, false, error);
}

static bool send_all(struct sender *sender, struct error *error) {
    const struct dispatch *dispatch = sender->dispatch;
    uint64_t shards = dispatch->submission->shards;
    for (uint64_t offset = 0; offset < shards; offset += dispatch->highest_index) {
        uint64_t count = MIN(dispatch->highest_index, shards - offset);
        if (shard_set_count(dispatch->wanted + offset, count) > 0 &&
            !send_array(sender, offset, count, error))
            return false;
    }
    text_clear(&sender->script);
    script_for_merge(&sender->script, dispatch->submission, dispatch->highest_index);
    return send_script(sender, "merge.sh", true, error);
}

static void announce(const struct sender *sender) {
    const struct submission *submission = sender->dispatch->submission;
    struct text *out = sender->out;
    size_t arrays = sender->jobs.count - 1;
    for (size_t i = 0; i < arrays; i++) {
        if (i == 0)
            text_printf(out, "Submitted job array%s", PLURAL(arrays));
        text_printf(out, "%s %s", i > 0 ? "," : "", DIGITS(sender->jobs.job[i].id));
    }
    if (arrays > 0) {
        text_puts(out, ": ");
        shard_set_name(out, sender->dispatch->wanted, submission->shards);
        text_puts(out, ".\n");
    }
    text_printf(out, "Submitted job %s: merge and report.\nLogs: %s/" LOG_FOLDER "\n",
                DIGITS(sender->jobs.job[arrays].id), submission->folder);
    const char *cluster = sender->jobs.job[0].cluster;
    if (*cluster)
        text_printf(out, "Queue: squeue %s --name=%s\n", cluster, submission->job_name);
}

/* Adds to the error what became of the jobs. */
static void withdraw(const struct slurm_jobs *jobs, struct error *error) {
    for (size_t i = 0; i < jobs->count; i++) {
        bool cancelled = slurm_cancel(&jobs->job[i], &(struct error){0});
        error_set(error, error->status, "%s; job %s %s", error->text, DIGITS(jobs->job[i].id),
                  cancelled ? "was cancelled" : "could not be cancelled");
    }
}

static void withdraw_silently(void *jobs) {
    withdraw(jobs, &(struct error){0});
}

bool dispatch_jobs(const struct dispatch *dispatch, struct text *out, struct text *warnings,
                   struct error *error) {
    size_t most_jobs = dispatch->submission->shards / dispatch->highest_index + 2;
    struct sender sender = {
        .dispatch = dispatch, .jobs.job = allocate(most_jobs, sizeof *sender.jobs.job), .out = out};
    on_out_of_memory(withdraw_silently, &sender.jobs);
    bool ok = send_all(&sender, error);
    if (ok && !dispatch->dry_run)
        announce(&sender);
    on_out_of_memory(NULL, NULL);
    if (!ok)
        withdraw(&sender.jobs, error);
    text_free(&sender.script);
    free(sender.jobs.job);
    *warnings = sender.jobs.warnings;
    return ok;
}
