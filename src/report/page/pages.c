/* Putting sections on pages, and writing the opening that sums them up. */
#include "report/page/pages.h"

#include "report/words/until.h"

extern const char embedded_chart_css[];
extern const char embedded_report_css[];

/* In bytes. With the room that the last section allows itself, these come to under 2 MB. */
enum {
    WARNINGS_ROOM = 32 * 1024,
    OVERVIEW_ROOM = 200 * 1024,
    FRONT_ROOM = 200 * 1024,
    SECTIONS_ROOM = 1024 * 1024,
};

enum { UNFOLDED_COMPARISONS = 8, LISTED_COMPARISONS = 100, LISTED_STATES = 12, LISTED_LENGTHS = 4 };

#define NO_ANSWER "There are no results yet."
#define PAGE_NAME(further) FORMATTED("page-%zu.html", (size_t)(further) + 1)

/* Moves `part` to the end of `out`, failure and all. */
static void move_text(struct text *out, struct text *part) {
    text_puts(out, text_string(part));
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

bool pages_write_other(struct pages *pages, const char *name, const struct text *body,
                       struct error *error) {
    struct text page = {0};
    open_page(&page, pages);
    text_puts(&page, text_string(body));
    bool ok = close_page(pages, name, &page, error);
    text_free(&page);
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
    /* A lone census has its mean in its answer. */
    size_t count = pages->config->experiment_count;
    if (count <= LISTED_LENGTHS && (count > 1 || experiment_is_sampled(analysis->experiment)))
        explain_length(&pages->lengths, analysis, count > 1);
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
    bool sampled = found->scheme->size_count > 0 || analysis->stopping;
    int rank = 1 + (analysis->exact && sampled);
    uint64_t safe = found->scheme->plan.safe;
    uint64_t size = !sampled ? 0 : safe ? safe : UINT64_MAX;
    if (rank <= pages->answer_rank && (experiment != pages->answered || size <= pages->answer_size))
        return;
    pages->answered = experiment;
    pages->answer_rank = rank;
    pages->answer_size = size;
    text_clear(&pages->answer);
    text_clear(&pages->answer_detail);
    text_printf(&pages->answer_detail, "That is for the experiment “%s” (%s)", experiment->name,
                experiment->population.title);
    if (sampled) {
        prose_answer(&pages->answer, found);
        text_printf(&pages->answer_detail, ", with the bins “%s”.", found->scheme->fixed.name);
        prose_sizes(&pages->answer_detail, found);
        explain_samples(&pages->answer_explained, found);
    } else {
        prose_census(&pages->answer, analysis);
        text_printf(&pages->answer_detail, ", with every %s counted.", noun_of(analysis));
        explain_census(&pages->answer_explained, analysis);
    }
}

bool pages_add_scheme(struct pages *pages, struct fragment *fragment,
                      const struct scheme_findings *found) {
    if (!pages_add_section(pages, fragment))
        return false;
    offer_answer(pages, found);
    if (is_whole_list(found->analysis->experiment))
        return true;
    if (!found->analysis->stopping)
        *(found->analysis->exact ? &pages->has_counted_row : &pages->has_estimated_row) = true;
    const struct scheme_analysis *scheme = found->scheme;
    const struct ps_plan *plan = &found->scheme->plan;
    const char *enough = verdict_label(scheme->verdict, found->analysis->exact);
    const char *class = scheme->verdict.kind == VERDICT_FLAGGED  ? "part miss"
                        : scheme->verdict.kind == VERDICT_ENOUGH ? "part good"
                                                                 : "part";
    bool stopped_there = found->analysis->stopping && scheme->verdict.kind == VERDICT_ENOUGH;
    const char *none = found->analysis->stopping ? "–" : "none";
    if (open_row(pages, fragment, class, 1, scheme->fixed.name))
        html(&pages->overview, "</td><td>%s%s</td><td>%s</td><td>%s</td></tr>\n",
             plan->exact || stopped_there || !plan->safe ? "" : "about ",
             plan->safe ? GROUPED(plan->safe) : none, scheme->drawn ? GROUPED(scheme->drawn) : "–",
             scheme->drawn ? enough : "–");
    return true;
}

static bool holds_first_experiment(const struct pages *pages, const struct comparison *comparison) {
    for (size_t i = 0; i < comparison->count; i++)
        if (comparison->side[i].experiment == pages->config->experiments)
            return true;
    return false;
}

/* Wraps the settings that set it apart from the rest of the study, if any do. */
static void put_own_settings(struct text *out, const struct pages *pages,
                             const struct comparison *comparison, const char *before,
                             const char *after) {
    struct text own = {0};
    prose_own_settings(&own, comparison, pages->config->experiments,
                       pages->config->experiment_count);
    if (own.length > 0)
        text_printf(out, "%s%s%s", before, text_string(&own), after);
    text_free(&own);
}

static void list_comparison(struct pages *pages, const struct fragment *fragment,
                            const struct comparison *comparison, bool in_front) {
    if (++pages->comparison_count > LISTED_COMPARISONS)
        return;
    bool here = in_front || pages->further_pages == 0;
    struct text title = {0};
    text_printf(&title, "Experiments compared by %s", comparison->group->key);
    put_own_settings(&title, pages, comparison, ", with ", "");
    html(&pages->comparisons, "<li><a href=\"%s#%s" COMPARISON_ANCHOR "\">",
         here ? "" : PAGE_NAME(pages->further_pages), fragment->stem);
    html_wrap(&pages->comparisons, "%s</a></li>\n", &title);
}

/* A study that starts with a comparison is about comparisons, so they go in front while they fit.
 */
bool pages_add_comparison(struct pages *pages, struct fragment *fragment,
                          const struct shared_bins *bins) {
    const struct comparison *comparison = bins->comparison;
    bool leads = pages->front.length == 0 && holds_first_experiment(pages, comparison);
    if (leads) {
        prose_comparison(&pages->finding, bins);
        put_own_settings(&pages->finding_detail, pages, comparison, "That is with ", ". ");
        prose_gap(&pages->finding_detail, bins);
        explain_comparison(&pages->finding_explained, comparison);
    }
    bool in_front = leads || (pages->front.length > 0 &&
                              pages->front.length + fragment->html.length <= FRONT_ROOM);
    if (in_front ? !fragment_check(fragment) : !pages_add_section(pages, fragment))
        return false;
    if (in_front)
        move_text(&pages->front, &fragment->html);
    if (compares_first_measure(comparison))
        list_comparison(pages, fragment, comparison, in_front);
    return true;
}

void pages_warn(struct pages *pages, const struct experiment *experiment, const char *warning) {
    if (pages->warnings.length > WARNINGS_ROOM)
        pages->warnings_left_out++;
    else
        html(&pages->warnings, "<p class=\"warning\"><strong>%s:</strong> %s</p>\n",
             experiment->name, warning);
}

/* Beside a comparison, only a study of several sizes has asked how large a sample must be. One
 * sample that has stopped does not speak for several. */
static bool shows_answer(const struct pages *pages) {
    if (!pages->answered || (pages->answered->until && pages->config->experiment_count > 1 &&
                             study_state_leads(&pages->study)))
        return false;
    return pages->finding.length == 0 || pages->answered->size_count > 1;
}

static void put_lines(struct text *out, const struct text *first, const struct text *second) {
    escape_terminal(out, text_string(first));
    text_puts(out, "\n");
    escape_terminal(out, text_string(second));
    text_puts(out, "\n");
}

void pages_answer(const struct pages *pages, struct text *out) {
    if (!pages->answered)
        text_puts(out, NO_ANSWER "\n");
    if (pages->finding.length > 0)
        put_lines(out, &pages->finding, &pages->finding_detail);
    if (shows_answer(pages))
        put_lines(out, &pages->answer, &pages->answer_detail);
    if (!study_state_leads(&pages->study))
        return;
    word_study(out, &pages->study);
    text_puts(out, pages->study.going_on > 0 ? " " : "");
    word_outlook(out, &pages->study);
    text_puts(out, "\n");
}

/* Where there are too many to list, those that are answered give way. */
static void put_states(struct text *page, const struct pages *pages) {
    size_t count = pages->config->experiment_count;
    size_t listed = 0;
    html(page, "<ul class=\"states\">\n");
    for (const struct progress *each = pages->progress; each < pages->progress + count; each++) {
        bool answered = each->pieces.missing == 0 && verdict_is_answer(each->verdict);
        if (listed == LISTED_STATES || (answered && count > LISTED_STATES))
            continue;
        listed++;
        struct text words = {0};
        html(page, "<li class=\"%s\"><strong>%s</strong> ", answered ? "answered" : "open",
             each->wanted.experiment->name);
        word_state(&words, each);
        html_wrap(page, "<em>%s</em>", &words);
        if (each->stopping)
            prose_until_figure(&words, each->stopping);
        html_wrap(page, " <span>%s</span>", &words);
        html(page, "</li>\n");
    }
    if (listed < count)
        html(page, "<li>The table below has the other %s.</li>\n", GROUPED(count - listed));
    html(page, "</ul>\n");
    if (pages->study.with_until > 0)
        html(page,
             "<p class=\"note\">An experiment with a goal draws puzzles at random until its "
             "figures are as precise as the goal asks. “No verdict” means that it ended without an "
             "answer to trust. Under its name is its least precise figure. That is a mean, or the "
             "fraction of the puzzles in the group named before the colon. The range in brackets "
             "holds the truth with %s confidence.</p>\n",
             CONFIDENCE(pages->config->statistics.confidence));
}

/* The first thing that the page says is its heading. */
static void put_claim(struct text *page, bool *headed, const char *claim, const char *detail) {
    if (*headed)
        html(page, "<p>%s %s</p>\n", claim, detail);
    else
        html(page, *detail ? "<h1>%s</h1>\n<p class=\"lead\">%s</p>\n" : "<h1>%s</h1>\n", claim,
             detail);
    *headed = true;
}

static void put_part(struct text *page, const char *heading, const struct text *part) {
    if (part->length > 0)
        html(page, "<dt>%s</dt> <dd>%s</dd>\n", heading, part->data);
}

static void put_explanation(struct text *page, const struct pages *pages,
                            const struct explanation *explanation) {
    html(page, "<dl>\n");
    put_part(page, "What was measured", &explanation->measured);
    put_part(page, "What the answer means", &explanation->meaning);
    put_part(page, "In more detail", &pages->finding_detail);
    put_part(page, "This study’s samples", &explanation->samples);
    put_part(page, "Each sample size", &explanation->chances);
    put_part(page, "Typical length", &pages->lengths);
    html(page, "</dl>\n");
}

/* Only the first claim is explained, so that the opening fits on one screen. */
static void put_findings(struct text *page, const struct pages *pages, bool *headed) {
    if (pages->finding.length > 0) {
        put_claim(page, headed, pages->finding.data, "");
        put_explanation(page, pages, &pages->finding_explained);
    }
    if (!shows_answer(pages))
        return;
    put_claim(page, headed, text_string(&pages->answer),
              pages->finding.length > 0 ? text_string(&pages->answer_detail) : "");
    if (pages->finding.length == 0)
        put_explanation(page, pages, &pages->answer_explained);
}

static void put_answers(struct text *page, const struct pages *pages) {
    const struct study_verdict *study = &pages->study;
    bool headed = false;
    if (study_state_leads(study)) {
        struct text state = {0};
        struct text outlook = {0};
        word_study(&state, study);
        word_outlook(&outlook, study);
        put_claim(page, &headed, text_string(&state), text_string(&outlook));
        text_free(&state);
        text_free(&outlook);
        put_states(page, pages);
    }
    put_findings(page, pages, &headed);
    if (!pages->answered)
        put_claim(page, &headed, NO_ANSWER, "");
    if (!study_state_leads(study) && study->with_until > 1)
        put_states(page, pages);
}

static void put_opening(struct text *page, struct pages *pages) {
    html(page, "<header>\n");
    put_answers(page, pages);
    html(page,
         "<p class=\"note\">This is the report “%s”, made by puzzlestat " PUZZLESTAT_VERSION
         ". It ends with <a href=\"#how.to.cite\">how to cite and reproduce "
         "it</a>.</p>\n</header>\n",
         pages->config->name);
    move_text(page, &pages->warnings);
    if (pages->warnings_left_out)
        html(page, "<p class=\"warning\">The sections below hold %s more warning%s.</p>\n",
             GROUPED(pages->warnings_left_out), PLURAL(pages->warnings_left_out));
}

static void put_comparisons(struct text *page, struct pages *pages) {
    size_t count = pages->comparison_count;
    if (count > (pages->front.length > 0 ? 1 : 0)) {
        fold_open(page, FORMATTED("%s comparison%s", CAPITALISED(IN_WORDS(count)), PLURAL(count)),
                  count <= UNFOLDED_COMPARISONS);
        html(page, "<ul>\n");
        move_text(page, &pages->comparisons);
        if (count > LISTED_COMPARISONS)
            html(page, "<li>The rest follow the experiments.</li>\n");
        html(page, "</ul>");
        fold_close(page);
    }
    move_text(page, &pages->front);
}

/* Explains only the kinds of experiment that the study has. */
static void explain_overview(struct text *page, const struct pages *pages) {
    const struct config *config = pages->config;
    if (pages->has_counted_row || pages->has_estimated_row)
        html(page,
             "From the safe size on, a sample has every bin’s share within %s of the truth at "
             "least %s of the time. ",
             SETTING(config->statistics.tolerance), CONFIDENCE(config->statistics.confidence));
    if (pages->has_counted_row)
        html(page, "“Drawn” is the size of the largest sample. ");
    if (pages->has_estimated_row)
        html(page, "Where an experiment did not count every puzzle, its safe size is an "
                   "approximation for the worst case, and “drawn” is all its samples together. ");
    if (pages->study.with_until > 0)
        html(page, "Where a sample grows until it meets a goal, the safe size is the number of "
                   "draws that met the goal, or that is expected to. ");
    if (pages->rows_left_out)
        html(page, "The table is cut short; <a href=\"answers.csv\">answers.csv</a> is complete.");
}

static void put_overview(struct text *page, struct pages *pages) {
    const struct config *config = pages->config;
    bool only_lists = true;
    for (size_t i = 0; i < config->experiment_count; i++)
        only_lists &= is_whole_list(&config->experiments[i]);
    if (only_lists && config->experiment_count == 1)
        return;
    html(page, "<h2>Each experiment</h2>\n<nav>");
    if (!only_lists)
        html(page, "<p>This table lists each experiment, and its sets of bins (the groups that "
                   "results are sorted into). It says how many random draws are enough to measure "
                   "those bins (the safe size), and whether the study drew that many.</p>\n");
    table_open(page, only_lists
                         ? CELLS("Experiment")
                         : CELLS("Experiment and bins", "Safe size", "Drawn", "Large enough"));
    move_text(page, &pages->overview);
    table_close(page);
    html(page, "<p class=\"note\">");
    explain_overview(page, pages);
    html(page, "</p></nav>\n");
}

bool pages_finish(struct pages *pages, struct text *ending, struct error *error) {
    struct text page = {0};
    open_page(&page, pages);
    put_opening(&page, pages);
    put_comparisons(&page, pages);
    move_text(&page, &pages->members);
    put_overview(&page, pages);
    move_text(&page, &pages->sections);
    if (pages->further_pages)
        html(&page,
             "<p class=\"lead\"><a href=\"%s\">The report goes on</a> for %s more page%s.</p>\n",
             PAGE_NAME(1), GROUPED(pages->further_pages), PLURAL(pages->further_pages));
    if (pages->files.length > 0)
        html(&page, "<h2>The data</h2>\n<p>These files hold the figures of this report, and open "
                    "in a spreadsheet.</p>\n");
    html(&page, "<ul class=\"files\">\n");
    move_text(&page, &pages->files);
    html(&page, "</ul>\n");
    move_text(&page, ending);
    bool ok = close_spill(pages, true, error) && close_page(pages, "index.html", &page, error);
    text_free(&page);
    return ok;
}

void pages_free(struct pages *pages) {
    struct text *texts[] = {&pages->answer,         &pages->answer_detail, &pages->warnings,
                            &pages->overview,       &pages->front,         &pages->sections,
                            &pages->files,          &pages->spill,         &pages->finding,
                            &pages->finding_detail, &pages->comparisons,   &pages->members,
                            &pages->lengths};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        text_free(texts[i]);
    explanation_free(&pages->answer_explained);
    explanation_free(&pages->finding_explained);
}
