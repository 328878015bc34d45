#include "lesson/sheet.h"

#include "lesson/figures.h"
#include "lesson/template.h"

Sheet *sheet_new(const Page *page, const Puzzle *puzzle)
{
    Sheet *sheet = memory_alloc(NULL, 1, sizeof *sheet);
    if (sheet)
        sheet->facts = (Facts){.page = page, .puzzle = *puzzle};
    return sheet;
}

static void clear(Sheet *sheet)
{
    buffer_free(&sheet->text);
    for (; sheet->bar_count > 0; sheet->bar_count--) {
        buffer_free(&sheet->bars[sheet->bar_count - 1].label);
        buffer_free(&sheet->bars[sheet->bar_count - 1].figure);
    }
}

void sheet_free(Sheet *sheet)
{
    if (!sheet)
        return;
    clear(sheet);
    facts_free(&sheet->facts);
    memory_free(NULL, sheet);
}

static void add_bar(Sheet *sheet, Span directive)
{
    Span name;
    Span label;
    Span figure;
    if (!span_next_word(&directive, &name) || !span_is(name, "bar") ||
        !bar_split(directive, &label, &figure))
        return;
    Bar *bar = &sheet->bars[sheet->bar_count++];
    template_fill(&sheet->facts, label, &bar->label);
    bar->size = figure_write(&sheet->facts, figure, &bar->figure);
}

static void fill_body(Sheet *sheet)
{
    Facts *facts = &sheet->facts;
    Span rest = facts->page->body;
    unsigned long number = facts->page->line;
    const char *joint = "";
    for (Span line; facts->error.status == HW_OK && span_next_line(&rest, &line);) {
        Span text;
        const LineKind kind = line_classify(line, &text);
        number++;
        if (kind == LINE_EMPTY && sheet->text.length > 0)
            joint = "\n";
        if (kind == LINE_DIRECTIVE)
            add_bar(sheet, text);
        if (kind == LINE_TEXT) {
            buffer_put(&sheet->text, joint);
            template_fill(facts, text, &sheet->text);
            joint = " ";
        }
    }
    if (facts->error.status != HW_OK)
        facts->error.line = number;
}

/* Only the search can tell the order of moments of different kinds. */
static void check_moments(Facts *facts)
{
    const Page *page = facts->page;
    const bool from_outset = page->from.kind == MARK_STEP && page->from.number == 0;
    if (from_outset || page->to.kind == MARK_END || page->from.kind == page->to.kind)
        return;
    const Search *search = facts_shown(facts);
    const Record *record = search ? search_record(search) : NULL;
    if (record && mark_step(page->from, record) > mark_step(page->to, record))
        facts_fail(facts, "from= comes after to= on this puzzle");
}

static void prepare_live_thing(Sheet *sheet)
{
    Facts *facts = &sheet->facts;
    const Page *page = facts->page;
    check_moments(facts);
    question_make(facts, &sheet->question);
    if (page->live == LIVE_TRIAL)
        facts_trial(facts);
    if (page->live == LIVE_BOARD || page->live == LIVE_REPLAY)
        facts_answer(facts);
}

/* Everything is asked for in one pass, and the pass is made again once that is ready. */
bool sheet_step(Sheet *sheet, size_t budget)
{
    Facts *facts = &sheet->facts;
    if (sheet->ready)
        return true;
    if (facts->waiting) {
        facts_work(facts, budget);
        return false;
    }
    clear(sheet);
    fill_body(sheet);
    prepare_live_thing(sheet);
    if (sheet->text.failed)
        facts_fail(facts, "out of memory");
    if (facts->error.status != HW_OK && facts->error.line == 0)
        facts->error.line = facts->page->line;
    sheet->ready = !facts->waiting || facts->error.status != HW_OK;
    return sheet->ready;
}

hw_status sheet_finish(Sheet *sheet, hw_error *error)
{
    enum { BUDGET = 100000 };
    if (!sheet)
        return error_no_memory(error);
    while (!sheet_step(sheet, BUDGET))
        continue;
    if (error)
        *error = sheet->facts.error;
    return sheet->facts.error.status;
}

hw_status lesson_rehearse(const Lesson *lesson, hw_error *error)
{
    hw_status status = HW_OK;
    for (size_t i = 0; i < lesson->page_count && status == HW_OK; i++) {
        Sheet *sheet = sheet_new(&lesson->pages[i], &lesson->pages[i].puzzle);
        status = sheet_finish(sheet, error);
        sheet_free(sheet);
    }
    return status;
}
