#include "lesson/content.h"

#include "lesson/figures.h"
#include "lesson/template.h"

PageContent *content_new(const Page *page, const Puzzle *puzzle)
{
    PageContent *content = memory_alloc(NULL, 1, sizeof *content);
    if (content)
        content->results = (PageResults){.page = page, .puzzle = *puzzle};
    return content;
}

static void clear(PageContent *content)
{
    buffer_free(&content->text);
    for (; content->bar_count > 0; content->bar_count--) {
        buffer_free(&content->bars[content->bar_count - 1].label);
        buffer_free(&content->bars[content->bar_count - 1].figure);
    }
}

void content_free(PageContent *content)
{
    if (!content)
        return;
    clear(content);
    results_free(&content->results);
    memory_free(NULL, content);
}

static void add_bar(PageContent *content, Span directive)
{
    Span name;
    Span label;
    Span figure;
    if (!span_next_word(&directive, &name) || !span_is(name, "bar") ||
        !bar_split(directive, &label, &figure))
        return;
    Bar *bar = &content->bars[content->bar_count++];
    template_fill(&content->results, label, &bar->label);
    bar->size = figure_write(&content->results, figure, &bar->figure);
}

static void fill_body(PageContent *content)
{
    PageResults *results = &content->results;
    Span rest = results->page->body;
    unsigned long number = results->page->line;
    const bool has_room = results->page->visual.kind == VISUAL_NONE && !results->on_paper;
    const char *joint = "";
    for (Span line; results->error.status == HW_OK && span_next_line(&rest, &line);) {
        Span text;
        const LineKind kind = line_classify(line, &text);
        number++;
        if (kind == LINE_EMPTY && content->text.length > 0)
            joint = has_room ? "\n\n" : "\n";
        if (kind == LINE_DIRECTIVE)
            add_bar(content, text);
        if (kind == LINE_TEXT) {
            buffer_put(&content->text, joint);
            template_fill(results, text, &content->text);
            joint = " ";
        }
    }
    if (results->error.status != HW_OK)
        results->error.line = number;
}

/* Only the search can tell the order of steps of different kinds. */
static void check_step_order(PageResults *results)
{
    const Page *page = results->page;
    const bool from_outset = page->from.kind == NAMED_STEP && page->from.number == 0;
    if (from_outset || page->to.kind == NAMED_END || page->from.kind == page->to.kind)
        return;
    const Trace *trace = results_trace(results);
    if (trace && named_step_find(page->from, trace) > named_step_find(page->to, trace))
        results_fail(results, "from= comes after to= on this puzzle");
}

static void prepare_visual(PageContent *content)
{
    PageResults *results = &content->results;
    const Page *page = results->page;
    check_step_order(results);
    content->question = (Question){0};
    if (page->question)
        page->question->make(results, &content->question);
    if (page->visual.needs & NEEDS_TRIAL)
        results_trial(results);
    if (page->visual.needs & NEEDS_SOLUTION)
        results_answer(results);
}

/* Everything is asked for in one pass, and the pass is made again once that is ready. */
bool content_step(PageContent *content, size_t budget)
{
    PageResults *results = &content->results;
    if (content->ready)
        return true;
    if (results->waiting) {
        results_work(results, budget);
        return false;
    }
    clear(content);
    fill_body(content);
    prepare_visual(content);
    if (content->text.failed)
        results_fail(results, "out of memory");
    if (results->error.status != HW_OK && results->error.line == 0)
        results->error.line = results->page->line;
    content->ready = !results->waiting || results->error.status != HW_OK;
    return content->ready;
}

hw_status content_finish(PageContent *content, hw_error *error)
{
    enum { BUDGET = 100000 };
    if (!content)
        return error_no_memory(error);
    while (!content_step(content, BUDGET))
        continue;
    if (error)
        *error = content->results.error;
    return content->results.error.status;
}

hw_status lesson_check_pages(const Lesson *lesson, hw_error *error)
{
    hw_status status = HW_OK;
    for (size_t i = 0; i < lesson->page_count && status == HW_OK; i++) {
        PageContent *content = content_new(&lesson->pages[i], &lesson->pages[i].puzzle);
        status = content_finish(content, error);
        content_free(content);
    }
    return status;
}
