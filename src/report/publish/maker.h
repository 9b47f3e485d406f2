/* Two configs of one name may point at one folder of reports. The first to report keeps it. */
#ifndef REPORT_PUBLISH_MAKER_H
#define REPORT_PUBLISH_MAKER_H

#include "report/publish/staging.h"

/* Notes that the staged report is of `config`. Refuses if the report that it would replace is of
 * another config that is still there. */
bool staging_name_maker(struct staging *staging, const char *config, struct error *error);

#endif
