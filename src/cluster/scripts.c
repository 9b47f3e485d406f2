/* Paths appear in shell assignments only, since an #SBATCH line has quoting rules of its own. */
#include "cluster/scripts.h"

#include <fnmatch.h>
#include <string.h>
#include <unistd.h>

#include "base/escape.h"
#include "cluster/shards.h"
#include "model/shard_set.h"
#include "study/progress.h"

static void direct(struct text *script, const char *option, const char *value) {
    if (value)
        text_printf(script, "#SBATCH --%s=%s\n", option, value);
}

static void assign(struct text *script, const char *variable, const char *value) {
    text_printf(script, "%s=", variable);
    escape_shell(script, value);
    text_puts(script, "\n");
}

static void begin(struct text *script, const struct submission *submission, unsigned cpus) {
    text_puts(script, "#!/bin/sh\n");
    direct(script, "job-name", submission->job_name);
    direct(script, "partition", submission->resources.partition);
    direct(script, "account", submission->resources.account);
    direct(script, "time", submission->resources.time);
    direct(script, "mem", submission->resources.memory);
    direct(script, "ntasks", "1");
    direct(script, "cpus-per-task", DIGITS(cpus));
    /* Either job can start afresh after a node fails, and should then keep its log. */
    text_puts(script, "#SBATCH --requeue\n");
    direct(script, "open-mode", "append");
}

/* The name of a job's log, for Slurm and for the shell. */
struct log_name {
    const char *pattern, *expansion;
};

/* Ends the #SBATCH lines. Slurm reads % and \ as a pattern anywhere in the path of a log, even in
 * the working directory, and then fails the job. In such a folder the script opens its own log,
 * which lacks only Slurm's remarks. */
static void write_preamble(struct text *script, const struct submission *submission,
                           struct log_name log) {
    bool own_log = strpbrk(submission->folder, "%\\");
    direct(script, "output", own_log ? "/dev/null" : log.pattern);
    text_puts(script, "set -eu\n");
    assign(script, "puzzlestat", submission->program);
    assign(script, "folder", submission->folder);
    assign(script, "config", submission->origin);
    assign(script, "snapshot", submission->snapshot);
    text_puts(script, "cd \"$folder\"\n");
    if (own_log)
        text_printf(script, "exec >>\"%s\" 2>&1\n", log.expansion);
}

void script_for_array(struct text *script, const struct submission *submission, const bool *wanted,
                      uint64_t offset, uint64_t count) {
    begin(script, submission, submission->resources.cpus);
    text_puts(script, "#SBATCH --array=");
    shard_set_ranges(script, wanted + offset, count, ",");
    text_puts(script, "\n");
    write_preamble(script, submission,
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

void script_for_merge(struct text *script, const struct submission *submission,
                      uint64_t highest_index) {
    begin(script, submission, 1);
    write_preamble(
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
