/* A goal that is read has every figure within its limits, and so none that is not a number. */
#include "fuzz.h"
#include "study/recipe.h"

static bool is_width(double width, double most) {
    return width == 0 || (width >= PS_MIN_TOLERANCE && width <= most);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = input_string(data, size);
    uint64_t number;
    struct kept_draws kept;
    if (earlier_goal_parse(text, &number, &kept)) {
        REQUIRE(number >= 1 && kept.draws <= PS_MAX_SAMPLE && kept.odd_look <= PS_MAX_SAMPLE);
        REQUIRE(is_width(kept.aim.tolerance, PS_MAX_TOLERANCE) && is_width(kept.aim.relative, 1));
    }
    free(text);
    return 0;
}
