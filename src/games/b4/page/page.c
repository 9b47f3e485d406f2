/* Joins the markup, the styles and the scripts into one file.
 *
 * Browsers load no modules from file://, so the modules become one: each follows those that it
 * imports, and loses its import lines. An import must therefore fit on one line, and top-level
 * names must differ between modules. */
#include "games/b4/page/page.h"

#include <assert.h>
#include <string.h>

#include "base/escape.h"
#include "base/text.h"

extern const char embedded_b4_page_html[], embedded_b4_page_css[], embedded_b4_room_css[],
    embedded_b4_rules_js[], embedded_b4_solver_js[], embedded_b4_link_js[],
    embedded_b4_attempt_js[], embedded_b4_dom_js[], embedded_b4_room_js[], embedded_b4_memory_js[],
    embedded_b4_series_js[], embedded_b4_chooser_js[], embedded_b4_input_js[],
    embedded_b4_wording_js[], embedded_b4_game_js[];

static const char *const modules[] = {
    embedded_b4_rules_js,   embedded_b4_solver_js, embedded_b4_link_js,    embedded_b4_attempt_js,
    embedded_b4_dom_js,     embedded_b4_room_js,   embedded_b4_memory_js,  embedded_b4_series_js,
    embedded_b4_chooser_js, embedded_b4_input_js,  embedded_b4_wording_js, embedded_b4_game_js,
};

/* Appends the markup that comes before `tag`, and returns the rest. */
static const char *append_until(struct text *html, const char *markup, const char *tag) {
    const char *rest = strstr(markup, tag);
    assert(rest);
    text_append(html, markup, (size_t)(rest - markup));
    return rest;
}

static void append_module(struct text *html, const char *source) {
    text_puts(html, "\n");
    while (*source) {
        size_t length = strcspn(source, "\n");
        length += source[length] == '\n';
        if (!starts_with(source, "import "))
            text_append(html, source, length);
        source += length;
    }
}

void b4_page_add_level(struct text *levels, const struct ps_b4_board *board,
                       enum ps_b4_motion motion, const char *name) {
    char text[PS_B4_BOARD_TEXT];
    text_printf(levels, "\n<data value=\"%s%s\">", ps_b4_board_format(board, text),
                motion == PS_B4_STEP ? "&amp;motion=step" : "");
    escape_markup(levels, name);
    text_puts(levels, "</data>");
}

void b4_page_of_levels(struct text *html, const char *levels) {
    const char *markup = append_until(html, embedded_b4_page_html, "</style>");
    text_printf(html, "\n%s\n%s", embedded_b4_page_css, embedded_b4_room_css);
    markup = append_until(html, markup, "</template>");
    text_puts(html, levels);
    markup = append_until(html, markup, "</script>");
    for (size_t i = 0; i < COUNT_OF(modules); i++)
        append_module(html, modules[i]);
    text_puts(html, markup);
}

void b4_page(struct text *html) {
    b4_page_of_levels(html, "");
}
