#include "study/freshness.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "analysis/analysis.h"
#include "base/path.h"
#include "report/publish/manifest.h"
#include "study/define.h"

uint64_t analysis_stamp(const struct study *study, const struct progress *progress) {
    uint64_t stamp = hash_number(STAMP_START, progress->results_stamp);
    stamp = hash_number(stamp, progress->wanted.replicates);
    const struct experiment *experiment = progress->wanted.experiment;
    for (size_t i = 0; i < experiment->percentile_count; i++)
        stamp = hash_number(stamp, experiment->percentile[i]);
    /* A game that lets the user name measures takes their bounds from the config. */
    const struct population *population = &experiment->population;
    for (size_t i = 0; population->game->new_measure && i < experiment->measurement_count; i++)
        stamp = hash_number(stamp, measure_bound(population, experiment->measurement[i].measure));
    /* Whether a sample is flagged depends on how many checks the whole study makes. */
    bool checked = progress->wanted.census && progress->wanted.size_count > 0;
    return hash_number(stamp, checked ? study->checks : 0);
}

bool read_last_analysis(const struct study *study, const struct progress *progress,
                        struct definition_state *definition, struct analysis_record *record,
                        struct error *error) {
    return find_definition(study, progress, definition, error) &&
           store_read_analysis(study->store, definition->id, record, error);
}

bool analyses_are_fresh(const struct study *study, bool *fresh, struct error *error) {
    *fresh = true;
    for (const struct progress *each = study->progress; *fresh && each < progress_end(study);
         each++) {
        struct definition_state definition;
        struct analysis_record record;
        if (!read_last_analysis(study, each, &definition, &record, error))
            return false;
        *fresh = record.found && record.stamp == analysis_stamp(study, each);
    }
    return true;
}

static uint64_t stamp_figures(const struct study *study) {
    uint64_t stamp = STAMP_START;
    bool finished = true;
    for (const struct progress *each = study->progress; each < progress_end(study); each++) {
        const struct experiment *experiment = each->wanted.experiment;
        const struct member_list *list = experiment->population.list;
        stamp = hash_string(stamp, experiment->name);
        stamp = hash_number(stamp, definition_hash(study, each));
        stamp = hash_number(stamp, analysis_stamp(study, each));
        for (size_t i = 0; list && i < list->count; i++)
            stamp = hash_string(stamp, list->entries[i].label);
        finished = finished && each->pieces.missing == 0;
    }
    /* The report of an unfinished study tells of its last run. */
    return hash_number(stamp, finished ? 0 : (uint64_t)study->last_run.id);
}

/* Adds the sizes and times of the files that a report wrote. False if any is gone, or has
 * another length than was written. */
static bool stamp_files(const char *path, uint64_t *stamp) {
    struct manifest manifest = {0};
    int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    bool whole = folder >= 0 && manifest_read(&manifest, folder) && manifest.count > 0;
    for (size_t i = 0; whole && i < manifest.count; i++) {
        struct stat file = {0};
        whole = fstatat(folder, manifest.entries[i].name, &file, 0) == 0 &&
                (uint64_t)file.st_size == manifest.entries[i].length;
        *stamp = hash_number(hash_number(*stamp, file.st_size), file.st_mtim.tv_sec);
        *stamp = hash_number(*stamp, file.st_mtim.tv_nsec);
    }
    manifest_free(&manifest);
    if (folder >= 0)
        close(folder);
    return whole;
}

/* The record of the report that lies in the config's folder now. False if that is not whole. */
static bool stamp_report(const struct study *study, struct report_record *record) {
    const struct config *config = &study->config;
    text_printf(&record->folder, "%s/%s", config->reports, config->name);
    record->figures = stamp_figures(study);
    record->whole = hash_string(hash_string(record->figures, config->path), config->text);
    record->whole = hash_string(record->whole, record->folder.data);
    return stamp_files(record->folder.data, &record->whole);
}

static void report_record_free(struct report_record *record) {
    text_free(&record->folder);
    text_free(&record->summary);
}

/* A report is not damaged if it is whole in the config's folder or in the folder on record. These
 * differ after a run with --reports, which `status` does not take, or if the study was moved. */
bool report_state_read(const struct study *study, enum report_state *state, struct text *summary,
                       struct error *error) {
    struct report_record then = {0};
    struct report_record now = {0};
    bool analysed = false;
    bool ok = store_read_report(study->store, study->id, &then, error) &&
              analyses_are_fresh(study, &analysed, error);
    bool is_here = stamp_report(study, &now);
    if (!analysed || then.figures != now.figures)
        *state = REPORT_OUTDATED;
    else if (!is_here && !stamp_files(text_string(&then.folder), &(uint64_t){0}))
        *state = REPORT_DAMAGED;
    else
        *state = is_here && then.whole == now.whole ? REPORT_FRESH : REPORT_REWORDED;
    if (*state == REPORT_FRESH && summary)
        text_puts(summary, text_string(&then.summary));
    report_record_free(&then);
    report_record_free(&now);
    return ok;
}

bool report_state_note(const struct study *study, const struct text *summary, struct error *error) {
    struct report_record record = {0};
    stamp_report(study, &record);
    char *folder = path_absolute(record.folder.data);
    text_clear(&record.folder);
    text_puts(&record.folder, folder ? folder : "");
    free(folder);
    text_puts(&record.summary, text_string(summary));
    bool ok = store_put_report(study->store, study->id, &record, error);
    report_record_free(&record);
    return ok;
}
