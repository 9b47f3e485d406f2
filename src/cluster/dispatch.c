/* The scripts come first, and then the sending. Paths appear only in the scripts' shell
 * assignments, since an #SBATCH line has quoting rules of its own. */
#include "cluster/dispatch.h"

#include <fnmatch.h>
#include <unistd.h>

#include "base/escape.h"
#include "cluster/shards.h"
#include "cluster/slurm.h"
#include "model/run.h"
#include "study/progress.h"

static void put_directive(struct text *script, const char *option, const char *value) {
    if (value)
        text_printf(script, "#SBATCH --%s=%s\n", option, value);
}

static void assign(struct text *script, const char *variable, const char *value) {
    text_printf(script, "%s=", variable);
    escape_shell(script, value);
    text_puts(script, "\n");
}

static void put_resources(struct text *script, const struct submission *submission, unsigned cpus) {
    text_puts(script, "#!/bin/sh\n");
    put_directive(script, "job-name", submission->job_name);
    put_directive(script, "partition", submission->resources.partition);
    put_directive(script, "account", submission->resources.account);
    put_directive(script, "time", submission->resources.time);
    put_directive(script, "mem", submission->resources.memory);
    put_directive(script, "ntasks", "1");
    put_directive(script, "cpus-per-task", DIGITS(cpus));
    /* Either job can start afresh after a node fails, and should then keep its log. */
    text_puts(script, "#SBATCH --requeue\n");
    put_directive(script, "open-mode", "append");
}

/* The name of a job's log, for Slurm and for the shell. */
struct log_name {
    const char *pattern, *expansion;
};

/* Ends the #SBATCH lines. Slurm reads % and \ as a pattern anywhere in the path of a log, even in
 * the working directory, and then fails the job. In such a folder the script opens its own log,
 * which lacks only Slurm's remarks. */
static void put_preamble(struct text *script, const struct submission *submission,
                         struct log_name log) {
    bool own_log = strpbrk(submission->folder, "%\\");
    put_directive(script, "output", own_log ? "/dev/null" : log.pattern);
    text_puts(script, "set -eu\n");
    assign(script, "puzzlestat", submission->program);
    assign(script, "folder", submission->folder);
    assign(script, "config", submission->origin);
    assign(script, "snapshot", submission->snapshot);
    text_puts(script, "cd \"$folder\"\n");
    if (own_log)
        text_printf(script, "exec >>\"%s\" 2>&1\n", log.expansion);
}

/* A job array. Task i does shard offset + i, and exists if wanted[offset + i - 1]. */
static void script_for_array(struct text *script, const struct submission *submission,
                             const bool *wanted, uint64_t offset, uint64_t count) {
    put_resources(script, submission, submission->resources.cpus);
    text_puts(script, "#SBATCH --array=");
    shard_set_ranges(script, wanted + offset, count, ",");
    text_puts(script, "\n");
    put_preamble(script, submission,
                 (struct log_name){LOG_FOLDER "/%A_%a.log",
                                   LOG_FOLDER "/${SLURM_ARRAY_JOB_ID}_$SLURM_ARRAY_TASK_ID.log"});
    text_printf(script,
                "shard=$((%s + SLURM_ARRAY_TASK_ID))\n"
                "shards=%s\n"
                "echo \"Shard $shard of $shards, on $(uname -n)\"\n"
                "# With exec, Slurm's SIGTERM at the time limit is a clean stop.\n"
                "exec \"$puzzlestat\" run \"$snapshot\" --snapshot-of \"$config\" --wait \\\n"
                "    --shard \"$shard/$shards\" --db \"" SHARD_FILE "\"\n",
                DIGITS(offset), DIGITS(submission->shards), "$shard", "$shards");
}

static void pass_on(struct text *script, const char *flag, const char *value) {
    if (value)
        text_printf(script, " --%s=%s", flag, value);
}

/* Under SBATCH_EXPORT=NONE a job inherits no variables, so the script itself carries those that the
 * next round's sbatch must see. */
static void keep_slurm_variables(struct text *script) {
    static const char kept[] = "@(SBATCH_+([A-Z0-9_])|SLURM_@(CLUSTERS|CONF|CONF_SERVER)|PATH)=*";
    for (char **entry = environ; *entry; entry++)
        if (fnmatch(kept, *entry, FNM_EXTMATCH) == 0) {
            text_puts(script, "export ");
            escape_shell(script, *entry);
            text_puts(script, "\n");
        }
}

/* `submit` reports at once if nothing is left. */
static void submit_next_round(struct text *script, const struct submission *submission,
                              uint64_t highest_index) {
    const struct resources *resources = &submission->resources;
    keep_slurm_variables(script);
    text_puts(script, "exec \"$puzzlestat\" submit \"$@\" --reports \"$reports\" \\\n   ");
    pass_on(script, "after-looks", DIGITS(looks_taken(submission->study)));
    pass_on(script, "shards", DIGITS(submission->shards));
    pass_on(script, "max-array", DIGITS(highest_index));
    pass_on(script, "cpus", DIGITS(resources->cpus));
    pass_on(script, "partition", resources->partition);
    pass_on(script, "account", resources->account);
    pass_on(script, "time", resources->time);
    pass_on(script, "mem", resources->memory);
    text_puts(script, "\n");
}

/* Merges the shards, and then reports or submits the next round. */
static void script_for_merge(struct text *script, const struct submission *submission,
                             uint64_t highest_index) {
    put_resources(script, submission, 1);
    put_preamble(
        script, submission,
        (struct log_name){LOG_FOLDER "/%j-merge.log", LOG_FOLDER "/$SLURM_JOB_ID-merge.log"});
    assign(script, "database", submission->database);
    assign(script, "reports", submission->reports);
    text_printf(script, "\"$puzzlestat\" merge --wait --db \"$database\" " SHARD_FILE "\n", "*",
                "*");
    text_puts(script, "set -- \"$snapshot\" --snapshot-of \"$config\" --db \"$database\"\n");
    if (is_still_drawing(submission->study)) {
        submit_next_round(script, submission, highest_index);
        return;
    }
    text_puts(script,
              "# An unfinished study leaves the last report alone, and shows as a failed job.\n"
              "\"$puzzlestat\" run \"$@\" --dry-run --exit-code || {\n"
              "    code=$?\n"
              "    [ $code != 75 ] || echo 'Submit again to do the rest.'\n"
              "    exit $code\n"
              "}\n"
              "exec \"$puzzlestat\" report \"$@\" --reports \"$reports\"\n");
}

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
