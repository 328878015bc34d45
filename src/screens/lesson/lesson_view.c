#include "screens/lesson/lesson_view.h"

#include "draw/glyph.h"

enum { MAX_TEXT_WIDTH = 100, LEAST_LIVE_ROWS = 8, CHOICE_EXTRA = 8 };

static void write_verdict(const Choice *choice, bool told, Buffer *out)
{
    if (told && choice->right)
        buffer_printf(out, "The answer: %s. %s", choice->text, choice->reason);
    else
        buffer_printf(out, "%s %s", choice->right ? "Right." : "Not that one.", choice->reason);
}

static void draw_choice(Canvas *canvas, Rect place, const LessonView *view, size_t index)
{
    const Choice *choice = &view->sheet->question.choices[index];
    const bool chosen = index == view->chosen;
    Style style = chosen ? on_paper(bold(INK_TILE_TEXT), INK_TILE) : plain(INK_TEXT);
    if (view->answered && choice->right)
        style = chosen ? on_paper(bold(INK_TILE_TEXT), INK_TILE_HOME) : bold(INK_GOOD);
    const char *verdict = choice->right ? "✓" : "×";
    canvas_fill(canvas, place, ' ', style);
    const int x =
        canvas_printf(canvas, place.x, place.y, style, "%s%zu) ", chosen ? "▸" : " ", index + 1);
    const int end =
        canvas_elided(canvas, x, place.y, place.width - CHOICE_EXTRA + 1, style, choice->text);
    if (view->answered)
        canvas_text(canvas, end + 1, place.y, style, verdict);
    canvas_mark(canvas, place, HIT_ITEM, CHOICE_ITEM + (int)index);
}

/* Side by side if they fit, and otherwise one under another. */
static void draw_choices(Canvas *canvas, Rect *area, const LessonView *view)
{
    const Question *question = &view->sheet->question;
    const int count = (int)question->count;
    int width = 0;
    for (int i = 0; i < count; i++)
        width = min_int(max_int(width, text_width(question->choices[i].text) + CHOICE_EXTRA),
                        area->width);
    const bool in_a_row = count * width <= area->width;
    const Rect block = rect_centred(rect_take_bottom(area, in_a_row ? 1 : count),
                                    in_a_row ? count * width : width, in_a_row ? 1 : count);
    for (int i = 0; i < count; i++)
        draw_choice(canvas,
                    (Rect){block.x + (in_a_row ? i * width : 0), block.y + (in_a_row ? 0 : i),
                           width - 1, 1},
                    view, (size_t)i);
    rect_take_bottom(area, area->height > 14);
}

/* A question keeps room for its longest reason, so that the picture does not jump. */
static int rows_needed(const Sheet *sheet, int width)
{
    int rows = text_rows(buffer_text(&sheet->text), width);
    for (size_t i = 0; i < sheet->question.count; i++) {
        Buffer verdict = {0};
        write_verdict(&sheet->question.choices[i], true, &verdict);
        rows = max_int(rows, text_rows(buffer_text(&verdict), width));
        buffer_free(&verdict);
    }
    return rows;
}

LessonRoom lesson_view_draw(Canvas *canvas, Rect area, const LessonView *view)
{
    const Sheet *sheet = view->sheet;
    const int width = min_int(area.width, MAX_TEXT_WIDTH);
    if (sheet->question.count > 0)
        draw_choices(canvas, &area, view);
    rect_take_top(&area, area.height > 26);
    const int rows = min_int(rows_needed(sheet, width), max_int(area.height - LEAST_LIVE_ROWS, 3));
    const Rect block = rect_centred(rect_take_top(&area, rows), width, rows);
    Buffer verdict = {0};
    if (view->answered)
        write_verdict(&sheet->question.choices[view->chosen], view->told, &verdict);
    Span rest = buffer_span(view->answered ? &verdict : &sheet->text);
    int row = -view->scroll;
    for (Span line; span_next_wrapped(&rest, width, &line); row++)
        if (row >= 0 && row < rows)
            canvas_span(canvas, block.x, block.y + row,
                        view->answered ? bold(INK_TEXT) : plain(INK_TEXT), line);
    buffer_free(&verdict);
    if (area.height > LEAST_LIVE_ROWS)
        canvas_fill(canvas, rect_centred(rect_take_top(&area, 1), width, 1), GLYPH_LINE,
                    plain(INK_FAINT));
    return (LessonRoom){area, rows, max_int(row - rows, 0)};
}
