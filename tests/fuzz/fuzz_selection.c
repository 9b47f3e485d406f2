/* A list that is read has ascending ranges that lie apart, and reads the same once it is written.
 */
#include "engine/selection.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = input_string(data, size);
    struct selection_list list = {0};
    struct selection_list again = {0};
    struct text written = {0};
    struct error error;
    if (selection_parse(&list, text, &error)) {
        for (size_t i = 1; i < list.count; i++)
            REQUIRE(list.range[i - 1].first + list.range[i - 1].count < list.range[i].first);
        selection_write(&written, &list);
        REQUIRE(selection_parse(&again, written.data, &error));
        REQUIRE(memcmp(&list, &again, sizeof list) == 0);
    } else {
        REQUIRE(is_refusal(&error));
    }
    text_free(&written);
    free(text);
    return 0;
}
