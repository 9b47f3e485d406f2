/* Putting sections on pages, and writing the opening that sums them up. */
#include "report/page/pages.h"

extern const char embedded_chart_css[];
extern const char embedded_report_css[];

/* In bytes. With the room that the last section allows itself, these come to under 2 MB. */
enum {
    WARNINGS_ROOM = 32 * 1024,
    OVERVIEW_ROOM = 200 * 1024,
    FRONT_ROOM = 200 * 1024,
    SECTIONS_ROOM = 1024 * 1024,
};

#define NO_ANSWER "There are no results yet."
#define PAGE_NAME(further) FORMATTED("page-%zu.html", (size_t)(further) + 1)

/* Moves `part` to the end of `out`, failure and all. */
static void move_text(struct text *out, struct text *part) {
    text_puts(out, text_string(part));
    out->failed |= part->failed;
    text_clear(part);
}

static void open_page(struct text *out, const struct pages *pages) {
    html(out,
         "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
         "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
         "<meta name=\"generator\" content=\"puzzlestat " PUZZLESTAT_VERSION "\">\n"
         "<link rel=\"icon\" href=\"data:,\">\n<title>%s · puzzlestat</title>\n",
         pages->config->name);
    text_printf(out, "<style>\n%s%s</style>\n</head>\n<body>\n<main>\n", embedded_chart_css,
                embedded_report_css);
}

static bool close_page(struct pages *pages, const char *name, struct text *page,
                       struct error *error) {
    html(page, "</main>\n</body>\n</html>\n");
    bool ok = staging_put(pages->staging, name, page, NULL, error);
    text_clear(page);
    return ok;
}

static bool close_spill(struct pages *pages, bool last, struct error *error) {
    if (pages->further_pages == 0)
        return true;
    if (!last)
        html(&pages->spill, "<p><a href=\"%s\">Next page</a></p>\n",
             PAGE_NAME(pages->further_pages + 1));
    return close_page(pages, PAGE_NAME(pages->further_pages), &pages->spill, error);
}

bool pages_add_section(struct pages *pages, struct fragment *fragment) {
    if (!fragment_check(fragment))
        return false;
    struct text *page = pages->further_pages ? &pages->spill : &pages->sections;
    if (page->length + fragment->html.length > SECTIONS_ROOM) {
        if (!close_spill(pages, false, fragment->error))
            return false;
        pages->further_pages++;
        page = &pages->spill;
        open_page(page, pages);
        html(page, "<p><a href=\"index.html\">%s</a>, page %s</p>\n", pages->config->name,
             GROUPED(pages->further_pages + 1));
    }
    move_text(page, &fragment->html);
    return true;
}

/* Opens a row that links to the fragment just placed, unless the overview is full. */
static bool open_row(struct pages *pages, const struct fragment *fragment, const char *class,
                     unsigned span, const char *name) {
    if (pages->overview.length > OVERVIEW_ROOM) {
        pages->rows_left_out++;
        return false;
    }
    html(&pages->overview, "<tr class=\"named %s\"><td colspan=\"%s\"><a href=\"%s#%s\">%s</a>",
         class, DIGITS(span), pages->further_pages ? PAGE_NAME(pages->further_pages) : "",
         fragment->stem, name);
    return true;
}

bool pages_add_experiment(struct pages *pages, struct fragment *fragment,
                          const struct analysis *analysis) {
    if (!pages_add_section(pages, fragment))
        return false;
    if (open_row(pages, fragment, "group", 4, analysis->experiment->name)) {
        struct text basis = {0};
        prose_basis(&basis, analysis);
        html(&pages->overview, " %s: ", analysis->experiment->population.title);
        html_wrap(&pages->overview, "%s</td></tr>\n", &basis);
    }
    return true;
}

/* The first experiment with a census and samples answers, or else the first with results. With
 * samples it gives the safe size of its most demanding scheme; a census alone sums itself up. */
static void offer_answer(struct pages *pages, const struct scheme_findings *found) {
    const struct analysis *analysis = found->analysis;
    const struct experiment *experiment = analysis->experiment;
    bool sampled = found->scheme->size_count > 0 || analysis->trail;
    int rank = 1 + (analysis->exact && sampled);
    uint64_t safe = found->scheme->plan.safe;
    uint64_t size = !sampled ? 0 : safe ? safe : UINT64_MAX;
    if (rank <= pages->answer_rank && (experiment != pages->answered || size <= pages->answer_size))
        return;
    pages->answered = experiment;
    pages->answer_rank = rank;
    pages->answer_size = size;
    text_clear(&pages->answer);
    text_clear(&pages->detail);
    text_printf(&pages->detail, "That is for “%s” (%s)", experiment->name,
                experiment->population.title);
    if (sampled) {
        prose_answer(&pages->answer, found);
        text_printf(&pages->detail, " in the bins “%s”.", found->scheme->fixed.name);
        prose_sizes(&pages->detail, found);
    } else {
        prose_census(&pages->answer, analysis);
        text_printf(&pages->detail, ", with every %s counted.", noun_of(analysis));
    }
}

bool pages_add_scheme(struct pages *pages, struct fragment *fragment,
                      const struct scheme_findings *found) {
    if (!pages_add_section(pages, fragment))
        return false;
    offer_answer(pages, found);
    const struct scheme_analysis *scheme = found->scheme;
    const struct ps_plan *plan = &found->scheme->plan;
    const char *enough = found->analysis->exact ? "no" : "not yet";
    if (found->analysis->trail)
        enough = scheme->large_enough == NO_VERDICT ? "no verdict" : "not yet";
    else if (too_many_unknowns(found->analysis))
        enough = "unknown";
    const char *class = "part";
    if (scheme->large_enough == 1 || scheme->flagged) {
        enough = scheme->flagged ? "flagged" : "yes";
        class = scheme->flagged ? "part miss" : "part good";
    }
    if (open_row(pages, fragment, class, 1, scheme->fixed.name))
        html(&pages->overview, "</td><td>%s%s</td><td>%s</td><td>%s</td></tr>\n",
             plan->exact || !plan->safe ? "" : "about ", plan->safe ? GROUPED(plan->safe) : "none",
             scheme->drawn ? GROUPED(scheme->drawn) : "–", scheme->drawn ? enough : "–");
    return true;
}

bool pages_add_family(struct pages *pages, struct fragment *fragment) {
    if (pages->front.length + fragment->html.length > FRONT_ROOM)
        return pages_add_section(pages, fragment);
    if (!fragment_check(fragment))
        return false;
    move_text(&pages->front, &fragment->html);
    return true;
}

void pages_warn(struct pages *pages, const struct experiment *experiment, const char *warning) {
    if (pages->warnings.length > WARNINGS_ROOM)
        pages->warnings_left_out++;
    else
        html(&pages->warnings, "<p class=\"warning\"><strong>%s:</strong> %s</p>\n",
             experiment->name, warning);
}

void pages_answer(const struct pages *pages, struct text *out) {
    if (!pages->answered) {
        text_puts(out, NO_ANSWER "\n");
        return;
    }
    text_printf(out, "%s\n", text_string(&pages->answer));
    escape_terminal(out, text_string(&pages->detail));
    text_puts(out, "\n");
}

static void put_opening(struct text *page, struct pages *pages) {
    html(page, "<header>\n<h1>%s</h1>\n",
         pages->answered ? text_string(&pages->answer) : NO_ANSWER);
    if (pages->answered)
        html(page, "<p class=\"lead\">%s</p>\n", text_string(&pages->detail));
    page->failed |= pages->answer.failed || pages->detail.failed;
    html(page,
         "<p class=\"note\">The report “%s”, by puzzlestat " PUZZLESTAT_VERSION
         ". It ends with <a href=\"#how.to.reproduce\">how to reproduce it</a>.</p>\n</header>\n",
         pages->config->name);
    move_text(page, &pages->warnings);
    if (pages->warnings_left_out)
        html(page, "<p class=\"warning\">The sections below hold %s more warning%s.</p>\n",
             GROUPED(pages->warnings_left_out), PLURAL(pages->warnings_left_out));
}

static void put_overview(struct text *page, struct pages *pages) {
    const struct statistics *statistics = &pages->config->statistics;
    html(page, "<nav>");
    table_open(page, CELLS("Experiment and bins", "Safe size", "Drawn", "Large enough"));
    move_text(page, &pages->overview);
    table_close(page);
    html(page,
         "<p class=\"note\">From the safe size on, a sample drawn with replacement has every bin’s "
         "share within %s of the truth at least %s of the time. “About” marks an approximation; "
         "without a census, that for the worst possible shares. “Drawn” is the largest size; "
         "without a census, all samples together. Throughout, ± is one standard error.",
         SETTING(statistics->tolerance), CONFIDENCE(statistics->confidence));
    if (pages->rows_left_out)
        html(page, " The table is cut short; <a href=\"answers.csv\">answers.csv</a> is complete.");
    html(page, "</p></nav>\n");
}

bool pages_finish(struct pages *pages, struct text *ending, struct error *error) {
    struct text page = {0};
    open_page(&page, pages);
    put_opening(&page, pages);
    put_overview(&page, pages);
    move_text(&page, &pages->front);
    move_text(&page, &pages->sections);
    if (pages->further_pages)
        html(&page,
             "<p class=\"lead\"><a href=\"%s\">The report goes on</a> for %s more page%s.</p>\n",
             PAGE_NAME(1), GROUPED(pages->further_pages), PLURAL(pages->further_pages));
    if (pages->files.length > 0)
        html(&page, "<h2>The data</h2>\n");
    html(&page, "<ul class=\"files\">\n");
    move_text(&page, &pages->files);
    html(&page, "</ul>\n");
    move_text(&page, ending);
    bool ok = close_spill(pages, true, error) && close_page(pages, "index.html", &page, error);
    text_free(&page);
    return ok;
}

void pages_free(struct pages *pages) {
    struct text *texts[] = {&pages->answer, &pages->detail,   &pages->warnings, &pages->overview,
                            &pages->front,  &pages->sections, &pages->files,    &pages->spill};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        text_free(texts[i]);
}
