#include "study/report_stamps.h"

#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>

#include "base/hash.h"
#include "report/publish/folder.h"
#include "store/catalogue/reports.h"

static uint64_t hash_string(uint64_t hash, const char *string) {
    return hash_bytes(hash, string, strlen(string) + 1);
}

/* Results are facts, so it is enough to count them. */
static bool stamp_results(const struct study *study, uint64_t *stamp, struct error *error) {
    struct work_plan plan;
    bool ok = plan_missing_work(&plan, study, WHOLE, error);
    *stamp = HASH_START;
    for (const struct job *job = plan.jobs; ok && job < plan.jobs + plan.job_count; job++) {
        uint64_t stored = job->pieces - job->selected + job->retries;
        if (stored > 0)
            *stamp = hash_string(hash_string(*stamp, DIGITS(job->source.id)), DIGITS(stored));
    }
    work_plan_free(&plan);
    return ok;
}

static uint64_t stamp_wording(const struct study *study) {
    const struct config *config = &study->config;
    const char *const parts[] = {PUZZLESTAT_VERSION, config->path, config->reports, config->text};
    uint64_t stamp = HASH_START;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        stamp = hash_string(stamp, parts[i]);
    for (size_t i = 0; i < config->experiment_count; i++) {
        const struct experiment *experiment = &config->experiments[i];
        const struct member_list *list = experiment->population.list;
        stamp = hash_string(stamp, experiment->population.key);
        for (size_t k = 0; list && k < list->count; k++)
            stamp = hash_string(stamp, list->entries[k].label);
        stamp = hash_string(stamp, DIGITS(study->progress[i].wanted.replicates));
    }
    return stamp;
}

/* A sum, as entries come in any order. */
static bool stamp_file(void *context, int folder, const char *name) {
    struct stat status;
    if (fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW) != 0)
        return false;
    const int64_t facts[] = {status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec};
    if (S_ISREG(status.st_mode))
        *(uint64_t *)context +=
            hash_bytes(hash_string(HASH_START, name), (const char *)facts, sizeof facts);
    return true;
}

/* 0 if the folder cannot be read. */
static uint64_t stamp_files(const struct config *config) {
    char path[PATH_MAX];
    string_format(path, sizeof path, "%s/%s/.", config->reports, config->name);
    uint64_t stamp = 0;
    int folder = folder_open(AT_FDCWD, path);
    bool ok = folder >= 0 && folder_each(folder, stamp_file, &stamp);
    folder_close(folder);
    return ok ? stamp : 0;
}

bool report_state_read(const struct study *study, enum report_state *state, struct text *summary,
                       struct error *error) {
    struct report_record record = {0};
    uint64_t results = 0;
    bool ok = store_read_report(study->store, study->id, &record, error) &&
              (!record.found || stamp_results(study, &results, error));
    if (!record.found)
        *state = REPORT_UNKNOWN;
    else if (record.results != results)
        *state = REPORT_BEHIND;
    else if (record.wording != stamp_wording(study) || record.files == 0 ||
             record.files != stamp_files(&study->config))
        *state = REPORT_ALTERED;
    else
        *state = REPORT_CURRENT;
    if (*state == REPORT_CURRENT && summary)
        text_puts(summary, text_string(&record.summary));
    text_free(&record.summary);
    return ok;
}

int64_t report_date(const struct config *config) {
    char path[PATH_MAX];
    struct stat status;
    string_format(path, sizeof path, "%s/%s/index.html", config->reports, config->name);
    /* The file system's clock may trail ours by a tick. */
    return stat(path, &status) == 0 ? status.st_mtime + 1 : 0;
}

bool report_state_note(const struct study *study, const struct text *summary, struct error *error) {
    struct report_record record = {
        .wording = stamp_wording(study), .files = stamp_files(&study->config), .summary = *summary};
    return stamp_results(study, &record.results, error) &&
           store_put_report(study->store, study->id, &record, error);
}
