#include "cluster/slurm.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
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

/* Reads the "123" or "123;cluster" that ends the output; a site's wrapper may talk before it. */
static bool read_id(const char *program, const struct printout *output, uint64_t *id,
                    struct error *error) {
    const char *line = strrchr(output->text, '\n');
    line = line ? line + 1 : output->text;
    char digits[32];
    string_format(digits, sizeof digits, "%.*s", (int)strcspn(line, ";"), line);
    return parse_whole(digits, 1, UINT64_MAX, id, error) ||
           FAIL(error, STATUS_FAILED, "%s printed '%.200s', not a job id", program, line);
}

bool slurm_find_job(const struct submission *submission, uint64_t *id, struct error *error) {
    char name[sizeof "--name=" + sizeof submission->job_name];
    string_format(name, sizeof name, "--name=%s", submission->job_name);
    const char *const words[] = {"squeue", "--all", "--noheader", "--format=%F", name, NULL};
    const char *const filters[] = {"SQUEUE_", NULL};
    struct printout output;
    *id = 0;
    return process_run(words, filters, &output, error) &&
           (!*output.text || read_id(words[0], &output, id, error));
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

static bool call_sbatch(const struct submission *submission, const char *script,
                        const char *dependency, uint64_t *id, struct error *error) {
    const char *hidden[HIDDEN_LIMIT];
    list_overrides(&submission->resources, hidden);
    char *folder = string_printf("--chdir=%s", submission->folder);
    char *path = string_printf("%s/%s", submission->folder, script);
    const char *const words[] = {
        "sbatch", "--parsable", folder, dependency ? dependency : path, dependency ? path : NULL,
        NULL};
    struct printout output;
    bool ok =
        (folder && path ? process_run(words, hidden, &output, error) : FAIL_NO_MEMORY(error)) &&
        read_id(words[0], &output, id, error);
    free(path);
    free(folder);
    return ok;
}

bool slurm_submit(const struct submission *submission, const char *script, bool last,
                  struct job_ids *jobs, struct error *error) {
    struct text dependency = {0};
    for (size_t i = 0; last && i < jobs->count; i++)
        text_printf(&dependency, "%s:%s", i == 0 ? DEPENDENCY : "", DIGITS(jobs->id[i]));
    bool ok = (!dependency.failed || FAIL_NO_MEMORY(error)) &&
              call_sbatch(submission, script, dependency.data, &jobs->id[jobs->count], error);
    jobs->count += ok;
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

bool slurm_cancel(uint64_t id, struct error *error) {
    const char *const words[] = {"scancel", DIGITS(id), NULL};
    const char *const filters[] = {"SCANCEL_", NULL};
    struct printout output;
    return process_run(words, filters, &output, error);
}
