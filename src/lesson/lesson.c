#include "lesson/lesson.h"

#include "lesson/directives.h"
#include "lesson/template.h"
#include "puzzles/solitaire/solitaire.h"

static bool take_marker(Span *line, const char *marker)
{
    const Span wanted = span_of(marker);
    if (line->length < wanted.length || !span_is((Span){line->bytes, wanted.length}, marker))
        return false;
    *line = span_trim((Span){line->bytes + wanted.length, line->length - wanted.length});
    return true;
}

LineKind line_classify(Span line, Span *rest)
{
    *rest = span_trim(line);
    if (rest->length == 0)
        return LINE_EMPTY;
    if (take_marker(rest, "//"))
        return LINE_COMMENT;
    if (take_marker(rest, "##"))
        return LINE_PAGE_TITLE;
    if (take_marker(rest, "#"))
        return LINE_LESSON_TITLE;
    return take_marker(rest, "@") ? LINE_DIRECTIVE : LINE_TEXT;
}

size_t mark_step(Mark mark, const Record *record)
{
    size_t step = record->step_count;
    if (mark.kind == MARK_STEP)
        step = mark.number;
    else if (mark.kind == MARK_LAYER && mark.number < record->phase_count)
        step = record->phases[mark.number].begins_at;
    else if (mark.kind == MARK_TOUCH)
        step = record->touched_at;
    return step < record->step_count ? step : record->step_count;
}

unsigned page_move_limit(const Page *page)
{
    return page->search.max_moves == ANY_LENGTH ? SOLITAIRE_JUDGE_LIMIT : page->search.max_moves;
}

static const char *kind_needed(const Page *page)
{
    if (page->live == LIVE_HEAT ||
        (page->live == LIVE_TRIAL && !approach_applies(page->approach, KIND_SLIDING)))
        return "Solitaire";
    const bool sliding_trial =
        page->live == LIVE_TRIAL && !approach_applies(page->approach, KIND_SOLITAIRE);
    const bool sliding_question =
        page->ask == ASK_SOLVABLE || page->ask == ASK_RANK || page->ask == ASK_LOWER_BOUND;
    return page->live == LIVE_INVERSIONS || page->live == LIVE_RENAMED || sliding_question ||
                   sliding_trial
               ? "a sliding board"
               : NULL;
}

hw_status page_accepts(const Page *page, const Puzzle *puzzle, hw_error *error)
{
    const Rules *own = &page->puzzle.rules;
    const Rules *rules = &puzzle->rules;
    const char *kind = rules->type->kind == KIND_SOLITAIRE ? "Solitaire" : "a sliding board";
    const char *needed = kind_needed(page);
    const bool solvable = puzzle_solvable(puzzle);
    const bool other_kind = own->type->kind != rules->type->kind;
    if (needed && !span_is(span_of(needed), kind))
        return error_set(error, HW_BAD_INPUT, "this page needs %s", needed);
    if (!rules_equal(own, rules) && !(page->freedoms & (other_kind ? ANY_KIND : ANY_SIZE)))
        return error_set(error, HW_BAD_INPUT, "this page is about %s, and that is %s",
                         rules_title(own).text, rules_title(rules).text);
    if (rules->rank_count == 0 && (page->live == LIVE_RANK || page->live == LIVE_TRIAL))
        return error_set(error, HW_BAD_INPUT, "this page needs a board of at most ten cells");
    if (page->has_earlier_case && !rules_equal(&page->earlier_case.rules, rules))
        return error_set(error, HW_BAD_INPUT, "the case before must be the same kind of puzzle");
    const bool needs_solution =
        page->live == LIVE_BOARD || page->live == LIVE_REPLAY || page->ask == ASK_CANONICAL;
    const bool parity_is_free = (page->freedoms & ANY_PARITY) || page->ask == ASK_SOLVABLE;
    if (!solvable && (needs_solution || (puzzle_solvable(&page->puzzle) && !parity_is_free)))
        return error_set(error, HW_BAD_INPUT,
                         "this page needs a puzzle that has a solution; swap two tiles");
    if (solvable && !puzzle_solvable(&page->puzzle) && !parity_is_free)
        return error_set(error, HW_BAD_INPUT,
                         "this page is about a puzzle without a solution; swap two tiles");
    return HW_OK;
}

const Page *lesson_find_giveaway(const Lesson *lesson, const Page *question)
{
    const Puzzle *asked = &question->puzzle;
    for (size_t i = 0; question->ask != ASK_NOTHING && i < lesson->page_count; i++) {
        const Page *page = &lesson->pages[i];
        if (page != question && rules_equal(&page->puzzle.rules, &asked->rules) &&
            position_equal(&asked->rules, &page->puzzle.start, &asked->start))
            return page;
    }
    return NULL;
}

typedef struct {
    Lesson *lesson;
    Page defaults; /* set above the first page */
    unsigned long line;
    size_t bars;
    bool has_text;
} Reader;

static Page *present_page(Reader *reader)
{
    Lesson *lesson = reader->lesson;
    return lesson->page_count > 0 ? &lesson->pages[lesson->page_count - 1] : &reader->defaults;
}

static hw_status finish_page(Reader *reader, hw_error *error)
{
    const Page *page = present_page(reader);
    hw_error refusal;
    if (page == &reader->defaults)
        return HW_OK;
    if (!page->puzzle.rules.type)
        return error_at_line(error, page->line,
                             "this page has no @puzzle, and neither has the lesson");
    if (page->live == LIVE_COUNT)
        return error_at_line(error, page->line, "this page needs a line with @show or @ask");
    if (!reader->has_text)
        return error_at_line(error, page->line, "this page has no text");
    if ((page->live == LIVE_BARS) != (reader->bars > 0) || reader->bars > MAX_BARS)
        return error_at_line(error, page->line, "@show bars goes with 1 to %d @bar lines",
                             MAX_BARS);
    if (page_accepts(page, &page->puzzle, &refusal) != HW_OK)
        return error_at_line(error, page->line, "%s", refusal.message);
    return HW_OK;
}

static hw_status begin_page(Reader *reader, Span title, Span rest, hw_error *error)
{
    Lesson *lesson = reader->lesson;
    if (finish_page(reader, error) != HW_OK)
        return HW_BAD_INPUT;
    if (title.length == 0)
        return error_at_line(error, reader->line, "a page needs a title after the ##");
    if (lesson->page_count == MAX_PAGES)
        return error_at_line(error, reader->line, "a lesson has at most %d pages", MAX_PAGES);
    Page *pages = memory_reserve(NULL, lesson->pages, &lesson->page_capacity,
                                 lesson->page_count + 1, sizeof *pages);
    if (!pages)
        return error_no_memory(error);
    lesson->pages = pages;
    Page *page = &pages[lesson->page_count++];
    *page = reader->defaults;
    page->title = title;
    page->body = (Span){rest.bytes, 0};
    page->line = reader->line;
    reader->bars = 0;
    reader->has_text = false;
    return HW_OK;
}

static hw_status read_directive(Reader *reader, Span text, hw_error *error)
{
    Page *page = present_page(reader);
    Span rest = text;
    Span name = {"", 0};
    span_next_word(&rest, &name);
    const bool belongs_to_page =
        span_is(name, "show") || span_is(name, "ask") || span_is(name, "bar");
    if (belongs_to_page && page == &reader->defaults)
        return error_set(error, HW_BAD_INPUT,
                         "@%.*s belongs on a page; begin one with ## and its title",
                         SPAN_ARGS(name));
    if (!span_is(name, "bar"))
        return directive_apply(text, page, error);
    Span label;
    Span figure;
    reader->bars++;
    if (!bar_split(rest, &label, &figure))
        return error_set(error, HW_BAD_INPUT, "write a bar as: @bar Label = {figure}");
    return template_check(rest, error);
}

static hw_status read_line(Reader *reader, LineKind kind, Span text, hw_error *error)
{
    Lesson *lesson = reader->lesson;
    if (kind == LINE_EMPTY || kind == LINE_COMMENT)
        return HW_OK;
    if ((kind == LINE_LESSON_TITLE) != (lesson->title.length == 0) ||
        (kind == LINE_LESSON_TITLE && text.length == 0))
        return error_set(error, HW_BAD_INPUT,
                         "a lesson has one title, on its first line: # and the title; a page's has "
                         "##, and a comment //");
    if (kind == LINE_LESSON_TITLE) {
        lesson->title = text;
    } else if (kind == LINE_DIRECTIVE) {
        return read_directive(reader, text, error);
    } else if (kind == LINE_TEXT && lesson->page_count > 0) {
        reader->has_text = true;
        return template_check(text, error);
    } else if (kind == LINE_TEXT) {
        if (lesson->summary.length > 0)
            return error_set(
                error, HW_BAD_INPUT,
                "above the first page there is room for one line of summary; begin a page with ##");
        lesson->summary = text;
    }
    return HW_OK;
}

static hw_status read_lines(Reader *reader, hw_error *error)
{
    Span rest = buffer_span(&reader->lesson->source);
    for (Span line; span_next_line(&rest, &line);) {
        Span text;
        const LineKind kind = line_classify(line, &text);
        reader->line++;
        if (read_line(reader, kind, text, error) != HW_OK) {
            error->line = reader->line;
            return HW_BAD_INPUT;
        }
        const hw_status status =
            kind == LINE_PAGE_TITLE ? begin_page(reader, text, rest, error) : HW_OK;
        if (status != HW_OK)
            return status;
        Page *page = present_page(reader);
        if (page != &reader->defaults)
            page->body.length = (size_t)(rest.bytes - page->body.bytes);
    }
    if (reader->lesson->page_count == 0)
        return error_at_line(error, reader->line,
                             "the lesson has no page; begin one with ## and its title");
    return finish_page(reader, error);
}

/* Tabs and non-breaking spaces become plain ones; other control characters are made visible. */
static void copy_source(Span text, Buffer *source)
{
    while (text.length > 0) {
        const Span before = text;
        const uint32_t character = utf8_next(&text);
        char visible[16];
        text_make_visible((Span){before.bytes, before.length - text.length}, visible,
                          sizeof visible);
        if (character == '\n' || character == '\r')
            buffer_put_character(source, character);
        else if (character != 0xFEFF)
            buffer_put(source, character == '\t' || character == 0xA0 ? " " : visible);
    }
}

hw_status lesson_parse(Span text, Lesson *lesson, hw_error *error)
{
    hw_error ignored;
    Reader reader = {
        .lesson = lesson,
        .defaults = {.live = LIVE_COUNT,
                     .search = search_options(true),
                     .algorithm_list = {{ALGORITHM_TWO_WAY}, 1},
                     .to.kind = MARK_END,
                     .moves = 3},
    };
    *lesson = (Lesson){.title = span_of(""), .summary = span_of("")};
    copy_source(text, &lesson->source);
    const hw_status status = lesson->source.failed ? error_no_memory(error)
                                                   : read_lines(&reader, error ? error : &ignored);
    if (status != HW_OK)
        lesson_free(lesson);
    return status;
}

void lesson_free(Lesson *lesson)
{
    buffer_free(&lesson->source);
    memory_free(NULL, lesson->pages);
    *lesson = (Lesson){0};
}
