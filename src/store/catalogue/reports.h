/* The report that was last written for each config, so that a run with nothing new can leave it be,
 * and `status` can tell when it is behind. The caller holds a transaction. */
#ifndef STORE_CATALOGUE_REPORTS_H
#define STORE_CATALOGUE_REPORTS_H

#include <stdint.h>

#include "base/text.h"
#include "store/store.h"

/* Starts as {0}. All stamps are hashes. */
struct report_record {
    bool found;
    uint64_t results; /* of what it rests on; the store spoils it when one of them is replaced */
    uint64_t wording; /* of all else that goes into it */
    uint64_t files;   /* of its folder, just after it was written */
    struct text summary;
};

bool store_read_report(struct store *store, int64_t config, struct report_record *record,
                       struct error *error);
bool store_put_report(struct store *store, int64_t config, const struct report_record *record,
                      struct error *error);

#endif
