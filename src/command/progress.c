#include "command/progress.h"

#include <stdio.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/format.h"

enum { BAR_WIDTH = 30, LINE_WIDTH = 60 };

static void draw(void *context, double share) {
    struct progress_bar *progress = context;
    if (share == WORK_IS_OVER) {
        if (progress->start > 0)
            fprintf(stderr, "\r%*s\r", LINE_WIDTH, "");
        progress->start = 0;
        return;
    }
    if (progress->start == 0)
        progress->start = clock_seconds();
    char bar[BAR_WIDTH + 1] = {0};
    for (int i = 0; i < BAR_WIDTH; i++)
        bar[i] = i < (int)(share * BAR_WIDTH) ? '#' : '.';
    double elapsed = clock_seconds() - progress->start;
    char left[NUMBER_TEXT + 8] = "";
    if (share > 0 && elapsed > 1)
        string_format(left, sizeof left, "%s left", SECONDS(elapsed * MAX(1 - share, 0) / share));
    double percent = share > 0 && share < 1 ? MAX(1, MIN(100 * share, 99)) : 100 * share;
    char line[128];
    string_format(line, sizeof line, "[%s] %3.0f%%  %s", bar, percent, left);
    fprintf(stderr, "\r%-*s", LINE_WIDTH, line);
}

void progress_attach(struct progress_bar *progress, struct worker_options *options) {
    *progress = (struct progress_bar){0};
    if (isatty(STDERR_FILENO)) {
        options->progress = draw;
        options->progress_context = progress;
    }
}
