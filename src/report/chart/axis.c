/* Choosing ticks: the finest round step at which the labels stay apart. */
#include "report/chart/axis.h"

#include <math.h>
#include <string.h>

#include "base/text.h"

enum { UPRIGHT_PITCH = 30, LEVEL_PITCH = 30, LABEL_GAP = 10 };

static const double ROUND_STEPS[] = {1, 2, 5};
static const double SLACK = 1e-9;

/* DejaVu Sans is the widest of the fonts that systems fall back on. */
double label_width(const char *label) {
    double width = 0;
    for (const char *c = label; *c; c++) {
        if ((*c & 0xc0) == 0x80)
            continue;
        if (strchr(" ,.:()-fijlrt", *c))
            width += 4.8;
        else if (strchr("%mwMW", *c))
            width += 12.5;
        else if (*c & 0x80 || strchr("+<>=", *c) || (*c >= 'A' && *c <= 'Z'))
            width += 10.5;
        else
            width += 8;
    }
    return width;
}

bool axis_shows(const struct axis *axis, double value) {
    return isfinite(value) && (axis->kind != AXIS_LOG || value > 0);
}

double scale_place(const struct scale *scale, double value) {
    if (scale->log)
        value = value > 0 ? log10(value) : scale->low;
    return (value - scale->low) / (scale->high - scale->low);
}

static void label_plainly(struct tick *tick, const struct axis *axis, int exponent) {
    double value = axis->percent ? 100 * tick->value : tick->value;
    int decimals = MAX(0, -exponent - (axis->percent ? 2 : 0));
    const char *unit = axis->percent ? "%" : "";
    if (value == 0 || (decimals == 0 && value > 0 && value < 0x1p64))
        string_format(tick->label, NUMBER_TEXT, "%s%s", GROUPED((uint64_t)round(value)), unit);
    else
        string_format(tick->label, NUMBER_TEXT, "%.*f%s", decimals, value, unit);
}

static bool has_room(const struct scale *scale, double length, bool upright) {
    for (size_t i = 1; i < scale->tick_count; i++) {
        const struct tick *left = &scale->tick[i - 1];
        const struct tick *right = &scale->tick[i];
        double pitch =
            length * (scale_place(scale, right->value) - scale_place(scale, left->value));
        double labels = (label_width(left->label) + label_width(right->label)) / 2 + LABEL_GAP;
        if (pitch < (upright ? UPRIGHT_PITCH : fmax(LEVEL_PITCH, labels)))
            return false;
    }
    return true;
}

/* False when there would be too many. */
static bool tick_linearly(struct scale *scale, const struct axis *axis, double step, int exponent) {
    double first = ceil(scale->low / step - SLACK);
    double count = floor(scale->high / step + SLACK) - first + 1;
    if (count > TICK_LIMIT)
        return false;
    scale->tick_count = (size_t)count;
    for (size_t i = 0; i < scale->tick_count; i++) {
        scale->tick[i].value = (first + (double)i) * step;
        label_plainly(&scale->tick[i], axis, exponent);
    }
    return true;
}

static void fit_linear(struct scale *scale, const struct axis *axis, double least, double most,
                       double length, bool upright) {
    bool whole = axis->kind == AXIS_WHOLE;
    if (whole) {
        double margin = fmax(0.7, 0.03 * (most - least));
        least -= margin;
        most += margin;
    } else if (most - least < 1e-12 * fmax(1, most)) {
        least = fmax(0, least - 0.01);
        most = axis->percent || axis->up_to_one ? fmin(1, most + 0.01) : most + 0.01;
    }
    int start = (int)floor(log10((most - least) / TICK_LIMIT));
    for (int exponent = whole ? MAX(0, start) : start; exponent <= start + 3; exponent++) {
        for (size_t i = 0; i < COUNT_OF(ROUND_STEPS); i++) {
            double step = ROUND_STEPS[i] * pow(10, exponent);
            scale->low = whole ? least : floor(least / step + SLACK) * step;
            scale->high = whole ? most : ceil(most / step - SLACK) * step;
            if (tick_linearly(scale, axis, step, exponent) && has_room(scale, length, upright))
                return;
        }
    }
}

/* Ticks at the first `steps` round steps of every `stride`th power of ten. */
static bool tick_powers(struct scale *scale, const struct axis *axis, size_t steps, int stride,
                        bool raised) {
    scale->tick_count = 0;
    for (int exponent = (int)floor(scale->low); exponent <= (int)scale->high; exponent++) {
        for (size_t i = 0; i < steps && exponent % stride == 0; i++) {
            double position = exponent + log10(ROUND_STEPS[i]);
            if (position < scale->low || position > scale->high)
                continue;
            if (scale->tick_count == TICK_LIMIT)
                return false;
            struct tick *tick = &scale->tick[scale->tick_count++];
            tick->value = ROUND_STEPS[i] * pow(10, exponent);
            if (raised)
                format_power(SETTING(ROUND_STEPS[i]), exponent, tick->label);
            else
                label_plainly(tick, axis, exponent);
        }
    }
    return true;
}

static void fit_log(struct scale *scale, const struct axis *axis, double least, double most,
                    double length, bool upright) {
    double span = log10(most / least);
    double margin = fmax(0.04 * span, (1 - span) / 2);
    scale->log = true;
    scale->high = log10(most) + margin;
    if (axis->up_to_one)
        scale->high = fmin(scale->high, 0);
    scale->low = fmin(log10(least) - margin, scale->high - 1);
    bool plain = scale->low > -5 && scale->high < 7;
    for (int attempt = 0;; attempt++) {
        /* 1, 2, 5; then powers of ten written out; then raised, and ever fewer of them. */
        size_t steps = attempt == 0 ? COUNT_OF(ROUND_STEPS) : 1;
        if (tick_powers(scale, axis, steps, MAX(1, attempt - 1), attempt > 1 || !plain) &&
            has_room(scale, length, upright))
            return;
    }
}

void scale_fit(struct scale *scale, const struct axis *axis, double least, double most,
               double length, bool upright) {
    *scale = (struct scale){0};
    if (axis->floor > 0)
        least = fmax(least, axis->floor);
    if (!(least <= most))
        least = most = 1;
    if (most - least < axis->least_span)
        least = most - axis->least_span;
    if (axis->kind == AXIS_NAMES) {
        scale->low = (double)axis->name_count - 0.5;
        scale->high = -0.5;
    } else if (axis->kind == AXIS_LOG) {
        fit_log(scale, axis, least, most, length, upright);
    } else {
        fit_linear(scale, axis, axis->from_zero ? 0 : least, most, length, upright);
    }
}
