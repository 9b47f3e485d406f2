#include "cluster/slurm.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "base/text.h"
#include "cluster/process.h"

/* With afterok, one failed task would leave the merge in the queue for ever, and the rest of the
 * work unmerged. */
#define DEPENDENCY "--dependency=afterany"

bool slurm_check(struct error *error) {
    return process_is_on_path("sbatch") ||
           FAIL(error, STATUS_FAILED,
                "Slurm was not found: there is no sbatch on PATH; --dry-run prints the scripts, "
                "and 'puzzlestat run --shard' needs no Slurm");
}

static void name_cluster(struct slurm_job *job, const char *name, size_t length) {
    string_format(job->cluster, sizeof job->cluster, "%s%.*s", length > 0 ? "--clusters=" : "",
                  (int)length, name);
}

/* The last word of a command: the job's cluster, or the end of the list. */
static const char *cluster_word(const struct slurm_job *job) {
    return job->cluster[0] ? job->cluster : NULL;
}

/* Reads a line that says "123" or "123;cluster". */
static bool read_job(const char *program, const char *line, struct slurm_job *job,
                     struct error *error) {
    size_t length = strcspn(line, ";");
    char digits[32];
    string_format(digits, sizeof digits, "%.*s", (int)length, line);
    if (line[length] == ';')
        name_cluster(job, line + length + 1, strcspn(line + length + 1, " \t\r"));
    return parse_whole(digits, 1, UINT64_MAX, &job->id, error) ||
           FAIL(error, STATUS_FAILED, "%s printed '%.200s', not a job id", program, line);
}

static bool ask_queue(const char *name, struct slurm_job *job, struct error *error) {
    static const char heading[] = "CLUSTER: "; /* squeue's, when it is given a cluster */
    const char *const words[] = {"squeue", "--all",           "--noheader", "--format=%F",
                                 name,     cluster_word(job), NULL};
    const char *const filters[] = {"SQUEUE_", NULL};
    struct process_output output;
    if (!process_run(words, filters, &output, error))
        return false;
    const char *last = NULL; /* the first line may be cut */
    for (char *rest = output.out.text; rest;) {
        const char *line = strsep(&rest, "\n");
        if (*line && !starts_with(line, heading))
            last = line;
    }
    return !last || read_job(words[0], last, job, error);
}

bool slurm_find_job(const struct submission *submission, struct slurm_job *job,
                    struct error *error) {
    char name[sizeof "--name=" + sizeof submission->job_name];
    string_format(name, sizeof name, "--name=%s", submission->job_name);
    const char *clusters = getenv("SBATCH_CLUSTERS");
    if (!clusters)
        clusters = getenv("SLURM_CLUSTERS");
    *job = (struct slurm_job){0};
    for (const char *next = clusters ? clusters : "";; next++) {
        size_t length = strcspn(next, ",");
        name_cluster(job, next, length);
        if (!ask_queue(name, job, error))
            return false;
        next += length;
        if (job->id != 0 || *next == '\0')
            return true;
    }
}

enum { HIDDEN_LIMIT = 12 };

/* The environment overrides a script's #SBATCH lines, so sbatch must not see these variables. */
static void list_overrides(const struct resources *resources, const char *hidden[HIDDEN_LIMIT]) {
    const char *const variables[HIDDEN_LIMIT - 1] = {
        "SBATCH_ARRAY_INX=",
        "SBATCH_JOB_NAME=",
        "SBATCH_OUTPUT=",
        "SBATCH_ERROR=",
        "SBATCH_OPEN_MODE=",
        "SBATCH_WAIT=",
        resources->partition ? "SBATCH_PARTITION=" : NULL,
        resources->account ? "SBATCH_ACCOUNT=" : NULL,
        resources->time ? "SBATCH_TIMELIMIT=" : NULL,
        resources->memory ? "SBATCH_MEM_PER_" : NULL,
    };
    for (size_t i = 0; i < COUNT_OF(variables); i++)
        if (variables[i])
            *hidden++ = variables[i];
    *hidden = NULL;
}

/* A site's wrapper may talk before the line with the id. */
static bool read_answer(const struct process_output *output, struct slurm_jobs *jobs,
                        struct error *error) {
    const char *line = strrchr(output->out.text, '\n');
    struct slurm_job job = jobs->job[0];
    if (!read_job("sbatch", line ? line + 1 : output->out.text, &job, error))
        return false;
    jobs->job[jobs->count++] = job;
    if (!strstr(text_string(&jobs->warnings), output->err.text))
        text_printf(&jobs->warnings, "%s\n", output->err.text);
    return true;
}

/* Given several clusters, sbatch would choose anew for each job. But a job can wait only for
 * others on its own. */
static bool call_sbatch(const struct submission *submission, const char *script,
                        const char *dependency, struct slurm_jobs *jobs, struct error *error) {
    const char *hidden[HIDDEN_LIMIT];
    list_overrides(&submission->resources, hidden);
    char *folder = string_printf("--chdir=%s", submission->folder);
    char *path = string_printf("%s/%s", submission->folder, script);
    const char *words[7] = {"sbatch", "--parsable", folder};
    size_t count = 3;
    if (cluster_word(&jobs->job[0]))
        words[count++] = jobs->job[0].cluster;
    if (dependency)
        words[count++] = dependency;
    words[count] = path;
    struct process_output output;
    bool ok = process_run(words, hidden, &output, error) && read_answer(&output, jobs, error);
    free(path);
    free(folder);
    return ok;
}

bool slurm_submit(const struct submission *submission, const char *script, bool last,
                  struct slurm_jobs *jobs, struct error *error) {
    struct text dependency = {0};
    for (size_t i = 0; last && i < jobs->count; i++)
        text_printf(&dependency, "%s:%s", i == 0 ? DEPENDENCY : "", DIGITS(jobs->job[i].id));
    bool ok = call_sbatch(submission, script, dependency.data, jobs, error);
    text_free(&dependency);
    if (!ok && strstr(error->text, "Invalid job array specification"))
        error_set(error, error->status,
                  "%s; give --max-array a number below MaxArraySize in 'scontrol show config'",
                  error->text);
    return ok;
}

void slurm_show(const char *script, bool after_arrays, struct text *text) {
    text_printf(text, "# sbatch --parsable --chdir=\"$folder\"%s \"$folder/%s\"\n",
                after_arrays ? " " DEPENDENCY ":ARRAY_IDS" : "", script);
}

bool slurm_cancel(const struct slurm_job *job, struct error *error) {
    const char *const words[] = {"scancel", DIGITS(job->id), cluster_word(job), NULL};
    const char *const filters[] = {"SCANCEL_", NULL};
    struct process_output output;
    return process_run(words, filters, &output, error);
}
