#include "command/progress.h"

#include <stdio.h>
#include <unistd.h>

#include "base/clock.h"

enum { BAR_WIDTH = 30, LINE_WIDTH = 60 };

static void draw(void *context, double share) {
    struct progress *progress = context;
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
    char left[AMOUNT_TEXT + 8] = "";
    if (share > 0 && elapsed > 1)
        string_format(left, sizeof left, "%s left", SECONDS(elapsed * MAX(1 - share, 0) / share));
    double percent = share > 0 && share < 1 ? MAX(1, MIN(100 * share, 99)) : 100 * share;
    char line[128];
    string_format(line, sizeof line, "[%s] %3.0f%%  %s", bar, percent, left);
    fprintf(stderr, "\r%-*s", LINE_WIDTH, line);
}

void progress_attach(struct progress *progress, struct worker_options *options) {
    *progress = (struct progress){0};
    if (isatty(STDERR_FILENO)) {
        options->progress = draw;
        options->progress_context = progress;
    }
}

struct unit {
    double size;
    const char *name;
};

/* In the largest of the ascending `units` of which it is at least two. */
static char *format_in_units(double amount, const struct unit *units, size_t count, char *text) {
    const struct unit *unit = &units[count - 1];
    while (unit > units && amount < 2 * unit->size)
        unit--;
    amount /= unit->size;
    if (amount < 0.1)
        return string_format(text, AMOUNT_TEXT, "under 0.1 %s", unit->name);
    return string_format(text, AMOUNT_TEXT, "%.*f %s", amount < 9.95, amount, unit->name);
}

char *format_seconds(double seconds, char text[AMOUNT_TEXT]) {
    static const struct unit units[] = {
        {1, "s"}, {60, "min"}, {3600, "h"}, {86400, "days"}, {31557600, "years"}};
    return format_in_units(seconds, units, COUNT_OF(units), text);
}

char *format_bytes(double bytes, char text[AMOUNT_TEXT]) {
    static const struct unit units[] = {{1e3, "kB"}, {1e6, "MB"}, {1e9, "GB"}, {1e12, "TB"}};
    return format_in_units(bytes, units, COUNT_OF(units), text);
}
