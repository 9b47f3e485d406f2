/* A report upgrades a file of an older format, as it has estimates to store there. */
#ifndef STUDY_UPGRADE_H
#define STUDY_UPGRADE_H

#include "study/study.h"

/* Opens the database for study_report, in place of any store that the study has. */
bool study_open_to_report(struct study *study, const atomic_bool *stop, struct error *error);

#endif
