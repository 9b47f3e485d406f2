/* The config is noted by its way from the report, so that both can move together, and so that a
 * published report says little of the machine. */
#include "report/publish/maker.h"

#include <stdlib.h>
#include <sys/stat.h>

#include "base/path.h"
#include "report/publish/folder.h"

static bool note_maker(struct staging *staging, const char *config) {
    char *folder = path_absolute(staging->path);
    char *list = folder ? string_printf("%s/" MANIFEST_NAME, folder) : NULL;
    char *target = list ? path_absolute(config) : NULL;
    char *way = target ? path_relative(list, target) : NULL;
    bool noted = way != NULL;
    if (noted)
        string_format(staging->manifest.maker, sizeof staging->manifest.maker, "%s", way);
    free(way);
    free(target);
    free(list);
    free(folder);
    return noted;
}

static bool is_another(int folder, const char *maker, const char *config) {
    struct stat theirs;
    struct stat ours;
    if (fstatat(folder, maker, &theirs, 0) != 0 || !S_ISREG(theirs.st_mode))
        return false;
    return stat(config, &ours) != 0 || ours.st_dev != theirs.st_dev || ours.st_ino != theirs.st_ino;
}

bool staging_name_maker(struct staging *staging, const char *config, struct error *error) {
    struct manifest old = {0};
    int folder = folder_open(staging->parent, staging->target);
    bool ok = ((folder < 0 || manifest_read(&old, folder)) && note_maker(staging, config)) ||
              staging_fail(staging, error);
    if (ok && folder >= 0 && is_another(folder, old.maker, config)) {
        char other[2 * PATH_MAX];
        path_tidy(string_format(other, sizeof other, "%s/%s", staging->path, old.maker));
        ok = FAIL(error, STATUS_FAILED,
                  "will not replace %s, which is the report of %s: rename one of the two configs, "
                  "choose another folder with --reports, or delete that report",
                  staging->path, other);
    }
    manifest_free(&old);
    folder_close(folder);
    return ok;
}
