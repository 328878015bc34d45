#include "export/handout.h"

#include "draw/small_board.h"
#include "puzzles/solitaire/notation.h"
#include "screens/lesson/exhibit.h"
#include "views/show.h"

#include <string.h>

enum { WIDTH = 78, PICTURE_ROWS = 21, EXHIBIT_ROWS = 14, TRIAL_ROWS = 16 };

/* Whatever Markdown or HTML could take for markup stays text. */
static void put_text(Buffer *out, Span text)
{
    bool numbering = true; /* nothing but digits so far on this line */
    for (size_t i = 0; i < text.length; i++) {
        const char byte = text.bytes[i];
        if (strchr("\\`*_[]<>&#|~$", byte) || (numbering && strchr("-+=.)", byte)))
            buffer_put(out, "\\");
        buffer_append(out, (Span){&byte, 1});
        buffer_put(out, byte == '\n' ? "\n" : "");
        numbering = byte == '\n' || (numbering && (byte == ' ' || (byte >= '0' && byte <= '9')));
    }
}

static void put_paragraph(Buffer *out, const char *prefix, Span text)
{
    if (text.length == 0)
        return;
    buffer_put(out, prefix);
    put_text(out, text);
    buffer_put(out, "\n\n");
}

/* Indented, since nothing can end such a block early. Empty rows at either end are dropped. */
static void put_picture(Buffer *out, const Canvas *canvas)
{
    Buffer picture = {0};
    canvas_print(canvas, &picture);
    Span rest = buffer_span(&picture);
    bool begun = false;
    for (Span line; span_trim(rest).length > 0 && span_next_line(&rest, &line);) {
        begun |= line.length > 0;
        if (begun)
            buffer_printf(out, "%s%.*s\n", line.length > 0 ? "    " : "", SPAN_ARGS(line));
    }
    buffer_put(out, "\n");
    out->failed |= picture.failed || !canvas->cells;
    buffer_free(&picture);
}

static void draw_boards(Canvas *canvas, const Puzzle *puzzle)
{
    const Rect size =
        small_board_size(&puzzle->rules, &canvas->look, WIDTH / 2 - 4, puzzle->rules.height);
    const int gap = size.width + 8;
    canvas_text(canvas, 0, 0, plain(INK_TEXT), "Start");
    canvas_text(canvas, gap, 0, plain(INK_TEXT), "Goal");
    small_board_draw(canvas, (Rect){0, 1, size.width, size.height}, &puzzle->rules, &puzzle->start,
                     INK_TEXT);
    small_board_draw(canvas, (Rect){gap, 1, size.width, size.height}, &puzzle->rules, &puzzle->goal,
                     INK_TEXT);
}

/* A question's search stops where it is asked, and says nothing. */
static void draw_search(Canvas *canvas, const Sheet *sheet, Buffer *sentence)
{
    const Page *page = sheet->facts.page;
    const View view = page->live == LIVE_RACE ? VIEW_MAP : (View)page->live;
    Show show = {.viewpoint = {.view = view,
                               .rescaled = page->rescaled,
                               .keeps_secrets = page->ask != ASK_NOTHING},
                 .by_state = view_follows_states(view)};
    if (!show_begin(&show, &sheet->facts.puzzle, &page->search, page->algorithm_list)) {
        sentence->failed = true;
        return;
    }
    while (!search_set_step(&show.search_set, 100000))
        if (search_set_stored(&show.search_set) > 100000000)
            search_set_give_up(&show.search_set);
    show.step = page->live == LIVE_RACE
                    ? search_set_length(&show.search_set)
                    : mark_step(page->to, search_record(show.search_set.recorded[0]));
    if (page->ask != ASK_NOTHING)
        show.step = sheet->question.asked_at;
    Scene scene = scene_make(&sheet->facts.puzzle.rules, &canvas->look);
    scene.still = true;
    show_build(&scene, canvas->clip, &show, sentence);
    scene_paint(&scene, canvas);
    scene_free(&scene);
    show_free(&show);
    if (page->ask != ASK_NOTHING)
        buffer_truncate(sentence, 0);
}

static void put_live_thing(Buffer *out, Sheet *sheet, const Theme *theme)
{
    const Live live = sheet->facts.page->live;
    const Puzzle *puzzle = &sheet->facts.puzzle;
    Canvas canvas = {0};
    Buffer sentence = {0};
    /* A bar's label is the teacher's text, which ASCII stand-ins would garble. */
    const Look look = look_make(theme, 0, live == LIVE_BARS);
    canvas_reset(&canvas, WIDTH, PICTURE_ROWS, &look);
    if (live_is_search(live)) {
        draw_search(&canvas, sheet, &sentence);
    } else if ((live_is_exhibit(live) && live != LIVE_BOARDS) ||
               puzzle->rules.type->kind == KIND_SOLITAIRE) {
        const bool asks = sheet->facts.page->ask != ASK_NOTHING;
        const Exhibit exhibit = {sheet,
                                 asks ? 0 : exhibit_last_beat(sheet),
                                 {&puzzle->rules, &puzzle->start, .selected = NO_CELL}};
        exhibit_draw(&canvas, (Rect){0, 0, WIDTH, live == LIVE_TRIAL ? TRIAL_ROWS : EXHIBIT_ROWS},
                     &exhibit, &sentence);
        if (live == LIVE_INVERSIONS)
            buffer_truncate(&sentence, 0);
    } else {
        draw_boards(&canvas, puzzle);
    }
    const Path *answer = live == LIVE_REPLAY ? facts_answer(&sheet->facts) : NULL;
    if (answer) {
        buffer_put(&sentence, puzzle->rules.type->kind == KIND_SLIDING ? "The blank goes: "
                                                                       : "The solution: ");
        path_print(&puzzle->rules, answer, 0, answer->length, &sentence);
    }
    put_picture(out, &canvas);
    put_paragraph(out, "", buffer_span(&sentence));
    out->failed |= sentence.failed;
    buffer_free(&sentence);
    canvas_free(&canvas);
}

static void put_question(Buffer *out, Buffer *answers, const Question *question, size_t page_number)
{
    const size_t right = question_answer(question);
    buffer_printf(answers, "**Page %zu: choice %zu.** ", page_number, right + 1);
    put_paragraph(answers, "", span_of(question->choices[right].reason));
    for (size_t i = 0; i < question->count; i++) {
        const Choice *choice = &question->choices[i];
        buffer_printf(out, "%zu. `%s`\n", i + 1, choice->text);
        if (strcmp(choice->reason, question->choices[right].reason) == 0)
            continue;
        buffer_printf(answers, "- Not %zu. ", i + 1);
        put_paragraph(answers, "", span_of(choice->reason));
    }
    buffer_put(out, "\n");
}

hw_status handout_write(const Lesson *lesson, size_t first, size_t end, bool answers, Buffer *out,
                        hw_error *error)
{
    Theme theme;
    hw_status status = theme_load("mono", &theme, error);
    Buffer key = {0};
    put_paragraph(out, "# ", lesson->title);
    put_paragraph(out, "", lesson->summary);
    for (size_t i = first; i < end && status == HW_OK; i++) {
        const Page *page = &lesson->pages[i];
        Sheet *sheet = sheet_new(page, &page->puzzle);
        if (!sheet) {
            status = error_no_memory(error);
            break;
        }
        sheet->facts.on_paper = true;
        status = sheet_finish(sheet, error);
        if (status == HW_OK) {
            buffer_printf(out, "## %zu. ", i + 1);
            put_paragraph(out, "", page->title);
            put_paragraph(out, "", buffer_span(&sheet->text));
            buffer_printf(out, "Puzzle: `%s`\n\n", puzzle_text_as_written(&page->puzzle).text);
            put_live_thing(out, sheet, &theme);
            if (page->ask != ASK_NOTHING)
                put_question(out, &key, &sheet->question, i + 1);
        }
        sheet_free(sheet);
    }
    if (answers && key.length > 0)
        buffer_printf(out, "## Answers\n\n%s", buffer_text(&key));
    buffer_truncate(out, out->length - 1);
    out->failed |= key.failed;
    buffer_free(&key);
    return status;
}
