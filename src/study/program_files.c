#include "study/program_files.h"

#include <fcntl.h>
#include <unistd.h>

#include "base/hash.h"
#include "store/results/programs.h"

struct named_file {
    const struct experiment *experiment;
    char *name, *path;
    uint64_t hash;
};

/* A file that cannot be read counts as an empty one. */
static uint64_t hash_file(const char *path) {
    uint64_t hash = HASH_START;
    char bytes[65536];
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return hash;
    for (ssize_t length; (length = read(file, bytes, sizeof bytes)) > 0;)
        hash = hash_bytes(hash, bytes, (size_t)length);
    close(file);
    return hash;
}

/* NULL if there is none. */
static const struct named_file *find_path(const struct program_files *files, const char *path) {
    for (size_t i = 0; i < files->count; i++)
        if (strcmp(files->file[i].path, path) == 0)
            return &files->file[i];
    return NULL;
}

struct file_walk {
    struct program_files *files;
    const struct experiment *experiment;
    bool code_too;
};

static void add_file(void *context, const char *name, const char *path, bool is_code) {
    const struct file_walk *walk = context;
    struct program_files *files = walk->files;
    if (is_code && !walk->code_too)
        return;
    const struct named_file *same = find_path(files, path);
    uint64_t hash = same ? same->hash : hash_file(path);
    files->file = array_grow(files->file, &files->capacity, files->count, sizeof *files->file);
    files->file[files->count++] = (struct named_file){walk->experiment, must_have(strdup(name)),
                                                      must_have(strdup(path)), hash};
}

static void read_files(struct program_files *files, const struct study *study, bool code_too) {
    for (size_t i = 0; i < study->config.experiment_count; i++) {
        const struct experiment *experiment = &study->config.experiments[i];
        const struct population *population = &experiment->population;
        if (population->game->each_file)
            population->game->each_file(population, study->folder, add_file,
                                        &(struct file_walk){files, experiment, code_too});
    }
}

static struct program_file as_stored(const struct named_file *file) {
    return (struct program_file){file->experiment->population.reuse_key, file->name, file->hash};
}

static bool read_and_check(struct program_files *files, const struct study *study,
                           bool same_program, struct error *error) {
    read_files(files, study, true);
    for (size_t i = 0; study->store && !same_program && i < files->count; i++) {
        const struct named_file *file = &files->file[i];
        const struct program_file stored = as_stored(file);
        bool changed;
        if (!store_file_is_changed(study->store, &stored, &changed, error))
            return false;
        if (changed)
            return FAIL_AT(error, study->config.path, file->experiment->line,
                           "experiment '%s': %s has changed since it gave the stored results, but "
                           "the version has not. If its answers may differ, write a new version, "
                           "which plays every deal again. If they cannot, give 'run' the flag "
                           "--same-program once",
                           file->experiment->name, file->name);
    }
    return true;
}

bool program_files_check(const struct study *study, bool same_program, struct error *error) {
    struct program_files files = {0};
    bool ok = read_and_check(&files, study, same_program, error);
    program_files_free(&files);
    return ok;
}

bool program_files_accept(struct program_files *files, const struct study *study, bool same_program,
                          struct error *error) {
    bool ok = read_and_check(files, study, same_program, error);
    for (size_t i = 0; ok && i < files->count; i++) {
        const struct program_file stored = as_stored(&files->file[i]);
        ok = store_accept_file(study->store, &stored, error);
    }
    return ok;
}

bool program_files_spot_outputs(const struct program_files *before, const struct study *study,
                                struct error *error) {
    struct program_files after = {0};
    read_files(&after, study, false);
    bool ok = true;
    for (size_t i = 0; ok && i < after.count; i++) {
        const struct named_file *earlier = find_path(before, after.file[i].path);
        const struct program_file stored = as_stored(&after.file[i]);
        if (!earlier || earlier->hash != stored.hash)
            ok = store_ignore_file(study->store, &stored, error);
    }
    program_files_free(&after);
    return ok;
}

void program_files_free(struct program_files *files) {
    for (size_t i = 0; i < files->count; i++) {
        free(files->file[i].name);
        free(files->file[i].path);
    }
    free(files->file);
}
