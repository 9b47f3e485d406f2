/* Where things are in a table of samples: the header, the names, the sizes and the bins. */
#ifndef TABLE_SAMPLE_LAYOUT_H
#define TABLE_SAMPLE_LAYOUT_H

#include "puzzlestat/stats.h"
#include "table/table.h"

struct sample_layout {
    size_t header;    /* a row */
    size_t first_row; /* below the titles and the header */
    size_t width;     /* no number may stand beyond it */
    size_t name, size;
    size_t bin[PS_MAX_BINS];
    bool header_in_doubt; /* it could be a sample */
    bool percent;         /* the bins' headings have percent signs */
};

bool sample_layout_find(const struct table *table, size_t bins, struct sample_layout *layout,
                        struct error *error);

/* Whether the text is one of `words`, which ends in NULL, in any case and with any punctuation. */
bool is_one_of(const char *text, const char *const *words);

#endif
