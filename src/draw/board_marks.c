#include "draw/board_marks.h"

enum { ROOMY_HEIGHT = 4, NARROWEST_FRAME = 9 };

void board_mark_cursor(Canvas *canvas, Rect area, int cell)
{
    const Rect found = board_find_cell(canvas, area, cell);
    if (found.height >= ROOMY_HEIGHT && found.width >= NARROWEST_FRAME) {
        const Ink paper = (Ink)canvas_cell(canvas, found.x, found.y + 1)->style.paper;
        const Ink on_tile = paper == INK_HINT ? INK_HINT_TEXT : INK_HINT;
        canvas_box(canvas, found, true,
                   paper == INK_PAGE ? bold(INK_WARNING) : on_paper(bold(on_tile), paper));
        return;
    }
    const Style style = on_paper(bold(INK_HINT_TEXT), INK_HINT);
    const Style underlined = {INK_HINT_TEXT, INK_HINT, BOLD | UNDERLINE};
    for (int i = 0; i < found.width * found.height; i++) {
        const int x = found.x + i % found.width;
        const int y = found.y + i / found.width;
        const uint32_t glyph = canvas_cell(canvas, x, y)->glyph;
        canvas_put(canvas, x, y, glyph >= '0' && glyph <= '9' ? glyph : ' ',
                   y + 1 == found.y + found.height ? underlined : style);
    }
}

void board_renumber(Canvas *canvas, Rect area, int offset)
{
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            const Cell *cell = canvas_cell(canvas, x, y);
            if (cell && cell->hit.kind == HIT_CELL)
                canvas_mark(canvas, (Rect){x, y, 1, 1}, HIT_CELL, cell->hit.value + offset);
        }
    }
}
