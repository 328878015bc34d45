#include "screens/prompt/prompt_view.h"

#include "draw/glyph.h"

enum { BOX_WIDTH = 72, NOTE_ROWS = 4 };

/* A pasted grid keeps its line breaks, which the notation reads as it does a slash. */
static int draw_typed(Canvas *canvas, int x, int y, Style style, Span text)
{
    while (text.length > 0) {
        const uint32_t glyph = utf8_next(&text);
        if (glyph == '\n' || glyph == '\t')
            canvas_put(canvas, x, y, glyph == '\n' ? '/' : ' ', style);
        else
            canvas_put(canvas, x, y, glyph, style);
        x += glyph_width(glyph);
    }
    return x;
}

static void draw_field(Canvas *canvas, Rect field, const PromptView *view)
{
    const Style style = on_paper(plain(INK_BAR_TEXT), INK_BAR);
    const Rect before = canvas_clip(canvas, field);
    canvas_fill(canvas, field, ' ', style);
    const int hidden = max_int(span_width(view->before_cursor) + 3 - field.width, 0);
    const int cursor =
        draw_typed(canvas, field.x + 1 - hidden, field.y, style, view->before_cursor);
    draw_typed(canvas, cursor, field.y, style, view->after_cursor);
    const Cell *under = canvas_cell(canvas, cursor, field.y);
    if (under)
        canvas_put(canvas, cursor, field.y, under->glyph, (Style){style.ink, style.paper, REVERSE});
    canvas->clip = before;
}

void prompt_view_draw(Canvas *canvas, Rect area, const PromptView *view)
{
    const Rect box = rect_centred(area, min_int(area.width, BOX_WIDTH), NOTE_ROWS + 5);
    canvas_fill(canvas, rect_inset(box, -1, 0), ' ', plain(INK_TEXT));
    canvas_box(canvas, box, false, plain(INK_FORWARD));
    canvas_printf(canvas, box.x + 2, box.y, bold(INK_TEXT), " %s ", view->title);
    const Rect inside = rect_inset(box, 2, 2);
    draw_field(canvas, (Rect){inside.x, inside.y, inside.width, 1}, view);
    canvas_paragraph(canvas, (Rect){inside.x, inside.y + 2, inside.width, NOTE_ROWS},
                     view->note_style, view->note);
}
