/* A sample that grows until it is enough: each bin's interval now, and as it narrowed. */
#ifndef REPORT_SECTIONS_UNTIL_H
#define REPORT_SECTIONS_UNTIL_H

#include "report/sections/sections.h"

void topic_until(struct fragment *fragment, const struct scheme_findings *found);

#endif
