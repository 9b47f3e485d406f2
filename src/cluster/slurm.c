#include "cluster/slurm.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/numbers.h"

/* With afterok, one failed task would leave the merge in the queue for ever, and the rest of the
 * work unmerged. */
#define DEPENDENCY "--dependency=afterany"

/* The end of what a command printed, without the final line break. Reading it allocates nothing,
 * so the id of a job is never lost for want of memory. */
enum { PRINTOUT_BYTES = 600 };
struct printout {
    char out[PRINTOUT_BYTES], err[PRINTOUT_BYTES];
};

/* Leaves out the variables that start with one of `hidden`, which ends with NULL. */
static char **environment_without(const char *const *hidden) {
    size_t count = 0;
    while (environ[count])
        count++;
    char **kept = allocate(count + 1, sizeof *kept);
    for (size_t from = 0, to = 0; from < count; from++) {
        const char *const *prefix = hidden;
        while (*prefix && !starts_with(environ[from], *prefix))
            prefix++;
        if (!*prefix)
            kept[to++] = environ[from];
    }
    return kept;
}

/* Returns 0 or an errno value. */
static int spawn(pid_t *child, const char *const *words, char **environment, int out, int err) {
    posix_spawn_file_actions_t actions;
    if (posix_spawn_file_actions_init(&actions) != 0 ||
        posix_spawn_file_actions_adddup2(&actions, out, STDOUT_FILENO) != 0 ||
        posix_spawn_file_actions_adddup2(&actions, err, STDERR_FILENO) != 0 ||
        posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0) != 0)
        out_of_memory();
    int cause = posix_spawnp(child, words[0], &actions, NULL, (char *const *)words, environment);
    posix_spawn_file_actions_destroy(&actions);
    return cause;
}

static void read_end_and_close(int file, char text[PRINTOUT_BYTES]) {
    off_t start = lseek(file, 0, SEEK_END) - (PRINTOUT_BYTES - 1);
    ssize_t length = pread(file, text, PRINTOUT_BYTES - 1, MAX(start, 0));
    length -= length > 0 && text[length - 1] == '\n';
    text[MAX(length, 0)] = '\0';
    close(file);
}

/* Runs words[0] from PATH, with no shell. It writes into files in memory, not pipes, so neither
 * side can block the other. If it fails, the error quotes its stderr. */
static bool run_command(const char *const *words, const char *const *hidden,
                        struct printout *printed, struct error *error) {
    int out = memfd_create("stdout", MFD_CLOEXEC);
    int err = out < 0 ? -1 : memfd_create("stderr", MFD_CLOEXEC);
    int cause = err < 0 ? errno : 0;
    int status = 0;
    if (cause == 0) {
        char **environment = environment_without(hidden);
        pid_t child;
        cause = spawn(&child, words, environment, out, err);
        if (cause == 0 && waitpid(child, &status, 0) < 0)
            cause = errno;
        free(environment);
    }
    read_end_and_close(out, printed->out);
    read_end_and_close(err, printed->err);
    if (cause != 0)
        return FAIL(error, STATUS_FAILED, "cannot run %s: %s", words[0], strerror(cause));
    return status == 0 || FAIL(error, STATUS_FAILED, "%s failed: %s", words[0],
                               *printed->err ? printed->err : "it gave no reason");
}

bool slurm_check(struct error *error) {
    const char *folder = getenv("PATH");
    if (!folder)
        folder = "/bin:/usr/bin"; /* as posix_spawnp assumes */
    do {
        int length = (int)strcspn(folder, ":");
        char path[PATH_MAX];
        string_format(path, sizeof path, "%.*s%ssbatch", length, folder, length > 0 ? "/" : "");
        if (access(path, X_OK) == 0)
            return true;
        folder += length;
    } while (*folder++);
    return FAIL(error, STATUS_FAILED,
                "Slurm was not found: there is no sbatch on PATH; --dry-run prints the scripts, "
                "and 'puzzlestat run --shard' needs no Slurm");
}

static void name_cluster(struct slurm_job *job, const char *name, size_t length) {
    string_format(job->cluster, sizeof job->cluster, "%s%.*s", length > 0 ? "--clusters=" : "",
                  (int)length, name);
}

/* The flag that names the job's cluster, or NULL for the local one, which ends a list of words. */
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
    struct printout output;
    if (!run_command(words, filters, &output, error))
        return false;
    const char *last = NULL; /* the first line may be cut */
    for (char *rest = output.out; rest;) {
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
static bool read_answer(const struct printout *output, struct slurm_jobs *jobs,
                        struct error *error) {
    const char *line = strrchr(output->out, '\n');
    struct slurm_job job = jobs->job[0];
    if (!read_job("sbatch", line ? line + 1 : output->out, &job, error))
        return false;
    jobs->job[jobs->count++] = job;
    if (!strstr(text_string(&jobs->warnings), output->err))
        text_printf(&jobs->warnings, "%s\n", output->err);
    return true;
}

/* Given several clusters, sbatch would choose anew for each job. A job can wait only for jobs on
 * the same cluster, so all follow the first. */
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
    struct printout output;
    bool ok = run_command(words, hidden, &output, error) && read_answer(&output, jobs, error);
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
    struct printout output;
    return run_command(words, filters, &output, error);
}
